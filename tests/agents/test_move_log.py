from agents.move_log import MoveLog
from engine.position import Position
from tests.games import make_game, random_position


def test_each_row_holds_what_its_mover_saw_and_did(rng):
    games = [make_game(str(random_position(rng))) for _ in range(30)]
    log = MoveLog.of(games)
    seen = [game.moves[:ply] for game in games for ply in range(len(game.moves))]
    assert log.positions().texts() == seen
    assert log.positions().mover.tolist() == [Position.parse(moves).mover for moves in seen]
    assert "".join(map(str, log.column + 1)) == "".join(game.moves for game in games)


def test_agents_and_assisted_games_are_not_human_behaviour():
    log = MoveLog.of([make_game("4455", assisted=True), make_game("1234")])
    assert log[log.by_people_unaided()].column.tolist() == [0, 2]
