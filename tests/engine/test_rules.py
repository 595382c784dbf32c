import numpy as np
import pyspiel
import pytest

from engine import bitboard
from engine.batch import Batch
from engine.position import IllegalMoveError, MalformedMoveError, Position, Side
from tests.games import random_position


def test_a_win_with_the_last_disc_is_no_draw():
    position = Position.parse("211131416572345677654327654322345677654321")
    assert position.winner is Side.SECOND
    assert Batch.of([position]).is_won.all()


def test_four_in_the_edge_column_wins():
    position = Position.parse("7171717")
    assert position.winner is Side.FIRST
    assert position.winning_line == {(6, 0), (6, 1), (6, 2), (6, 3)}


def test_the_winning_line_holds_all_five_of_five_in_a_row():
    assert Position.parse("112244553").winning_line == {(column, 0) for column in range(5)}


@pytest.mark.parametrize(
    ("moves", "error", "reason"),
    [
        ("4444444", IllegalMoveError, "move 7 is in column 4, which is full"),
        ("4444440", MalformedMoveError, "move 7 is '0', but columns are 1 to 7"),
        ("4444448", MalformedMoveError, "move 7 is '8', but columns are 1 to 7"),
        ("12121213", IllegalMoveError, "the game ended at move 7"),
        ("121212134", IllegalMoveError, "the game ended at move 7"),
    ],
)
def test_a_bad_move_is_refused_with_its_number_and_the_reason(moves, error, reason):
    with pytest.raises(error, match=reason):
        Position.parse(moves)


def test_play_goes_on_beside_a_full_column():
    assert Position.parse("4444445").legal_columns == [0, 1, 2, 4, 5, 6]


def test_distinct_positions_match_the_known_counts():
    boards, counts = Batch.empty_boards(1), [1]
    for _ in range(8):
        rows, columns = np.nonzero(boards.legal & ~boards.is_over[:, None])
        boards = boards[rows].play(columns)
        boards = boards[np.unique(boards.keys, return_index=True)[1]]
        counts.append(len(boards))
    assert counts == [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275]


def test_the_rules_agree_with_openspiel_on_thousands_of_games(rng):
    rules = pyspiel.load_game("connect_four")
    endings = set()
    for _ in range(3000):
        theirs, ours = rules.new_initial_state(), Position()
        while not theirs.is_terminal():
            legal = theirs.legal_actions()
            assert ours.legal_columns == legal
            column = legal[rng.integers(len(legal))]
            theirs.apply_action(column)
            ours = ours.play(column)
        assert ours.is_over
        assert ours.winner == {1: Side.FIRST, -1: Side.SECOND, 0: None}[theirs.returns()[0]]
        endings.add(ours.winner)
    assert endings == {Side.FIRST, Side.SECOND, None}


def test_a_batch_agrees_with_its_positions(rng):
    positions = [random_position(rng, plies) for plies in range(43) for _ in range(10)]
    batch = Batch.of(positions)
    assert batch.texts() == [str(position) for position in positions]
    assert batch.mover.tolist() == [position.mover for position in positions]
    assert batch.is_over.tolist() == [position.is_over for position in positions]
    assert batch.previous_column(2).tolist() == [(-1, -1, *p.moves)[-2] for p in positions]


def test_winning_cells_are_the_empty_cells_that_would_make_four(rng):
    cells = [bitboard.cell(column, row) for column in range(7) for row in range(6)]
    positions = [random_position(rng, plies) for plies in range(43) for _ in range(10)]
    expected = [
        sum(cell for cell in cells if not cell & p.occupied and bitboard.fours(p.mover | cell))
        for p in positions
    ]
    batch = Batch.of(positions)
    assert [bitboard.winning_cells(p.mover, p.occupied) for p in positions] == expected
    assert bitboard.winning_cells(batch.mover, batch.occupied).tolist() == expected
