import numpy as np
import pytest

from agents.clones.teacher import positions
from agents.clones.teacher.labels import ask
from agents.clones.teacher.lessons import REPEATED_BELOW_DISCS, Lessons
from agents.minimax import MiniMax
from agents.uniform import Uniform
from engine.batch import Batch
from engine.progress import unwatched
from tests.games import make_game


def lessons_from(withheld):
    rng = np.random.default_rng(0)
    return Lessons.well_spread(MiniMax(2), 60, withheld, lambda *_: MiniMax(1), rng, unwatched)


@pytest.fixture(scope="module")
def lessons():
    return lessons_from([])


@pytest.mark.parametrize("depth", [1, 2, 5])
def test_the_likeliest_graded_answer_is_the_very_move_of_minimax(boards, rng, depth):
    examples = ask(MiniMax(depth), boards, rng, unwatched)
    assert (examples.columns == MiniMax(depth).choose(boards, rng)).all()
    assert np.allclose(examples.wanted.sum(axis=1), 1)
    assert not examples.wanted[~boards.legal].any()


def test_a_teacher_that_samples_gives_its_probabilities_and_sampled_moves(boards, rng):
    examples = ask(Uniform(), boards, rng, unwatched)
    assert np.allclose(examples.wanted, Uniform().probabilities(boards))
    assert len(np.unique(examples.columns)) == 7


def test_no_board_is_in_two_parts_and_only_openings_are_repeated(lessons):
    parts = (lessons.training, lessons.validation, lessons.test)
    boards = Batch.join([part.positions for part in parts])
    keys = boards[boards.plies >= REPEATED_BELOW_DISCS].keys
    assert np.count_nonzero(boards.plies == 0) > 1
    assert all(len(part) for part in parts)
    assert len(np.unique(keys)) == len(keys)


def test_boards_set_aside_for_testing_are_never_taught(lessons, boards):
    late = boards[boards.plies >= positions.OPENING_DISCS]
    assert positions.never_taught(late).mean() == pytest.approx(1 / 16, abs=0.02)
    assert not positions.never_taught(lessons.training.positions).any()


def test_the_boards_set_aside_are_the_same_in_every_release_and_in_a_mirror():
    games = ["444444333333222", "12345671234567", "44534453112"]
    mirrored = [game.translate(str.maketrans("1234567", "7654321")) for game in games]
    drawn = [
        positions.never_taught(positions.positions_in(Batch.from_text(g)))
        for g in (games, mirrored)
    ]
    assert np.flatnonzero(drawn[0]).tolist() == np.flatnonzero(drawn[1]).tolist() == [23, 38]


def test_boards_from_stored_games_are_kept_out_of_training(lessons):
    taught = lessons.training.positions
    stored = [make_game(moves) for moves in taught[taught.plies >= 14].texts()[:20]]
    kept_back = positions.positions_past_the_opening(stored).keys
    assert np.isin(taught.keys, kept_back).any()
    assert not np.isin(lessons_from(stored).training.positions.keys, kept_back).any()
