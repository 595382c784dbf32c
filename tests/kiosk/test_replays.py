from agents.match import play_out
from agents.registry import load_agent
from agents.uniform import Uniform
from engine.batch import Batch
from quadconnect_tui.kiosk.nicknames import ANIMALS, QUALITIES, nickname
from quadconnect_tui.kiosk.replays import LONGEST, draw_replay
from storage.records import Mover
from tests.games import PERSON, make_game

RANDOM = Mover("random")


def test_half_of_the_replays_are_people_and_each_clone_is_as_long_as_its_twin(rng):
    games = [make_game(moves, second=RANDOM) for moves in ("11223355664", "1122335566774")]
    replays = [draw_replay(games, "viewer", Uniform(), rng) for _ in range(120)]
    people = [replay for replay in replays if replay.was_human]
    clones = [replay for replay in replays if not replay.was_human]
    assert 45 <= len(people) <= 75
    assert {str(replay.position) for replay in people} == {game.moves for game in games}
    assert not {str(replay.position) for replay in clones} & {game.moves for game in games}
    assert {replay.position.ply for replay in clones} == {11, 13}
    assert {replay.opponent for replay in replays} == {"random"}


def test_a_long_game_is_cut_short(rng):
    played = play_out(Uniform(), load_agent("random"), Batch.empty_boards(20), rng).texts()
    game = make_game(max(played, key=len), second=RANDOM)
    assert len(game.moves) > LONGEST
    assert draw_replay([game], "viewer", Uniform(), rng).position.ply == LONGEST


def test_only_the_whole_unaided_games_of_other_people_are_shown(rng):
    unfit = [
        make_game("11223355664", Mover("human", "viewer"), RANDOM),
        make_game("11223355664", PERSON, RANDOM, assisted=True),
        make_game("11223355664", Mover("crowd"), RANDOM),
        make_game("11223355664", PERSON, Mover("a-model-that-is-gone")),
        make_game("1122335566", PERSON, RANDOM),
    ]
    assert draw_replay(unfit, "viewer", Uniform(), rng) is None


def test_generated_names_stay_distinct_when_the_plain_ones_run_out(rng):
    taken = {f"{quality} {animal}" for quality in QUALITIES for animal in ANIMALS}
    assert nickname(rng) in taken
    assert nickname(rng, taken).split()[-1].isdigit()
