"""A game's review, move by move."""

from rich.console import Group
from rich.table import Table
from rich.text import Text

from engine.position import COLUMN_NAMES, Position
from engine.review import MoveReview, Review
from engine.scores import result
from quadconnect_tui.reports.figures import counted
from storage.records import Game

RESULT_WORDS = {1: "win", 0: "draw", -1: "loss"}
RESULT_STYLES = {1: "green", 0: "yellow", -1: "dim"}
SEATS = ("First", "Second")
SCORE_WIDTH = 5
LEGEND = (
    "Scores are for the side that moves, with perfect play from there on: 0 draws,\n"
    "+ wins, - loses, and further from 0 is sooner. [ ] is the move played."
)


def review_report(review: Review, position: Position, game: Game | None) -> Group:
    title = f"Game {game.id} at {game.event}" if game else f"Game {position}"
    return Group(
        Text(title, "bold"),
        Text(_ending(position) + "\n"),
        _moves_table(review, game),
        Text(f"\n{LEGEND}\n", "dim"),
        *(Text(_tally(seat, review.moves[side::2])) for side, seat in enumerate(SEATS)),
        Text(_turning_words(review.turning_point), "bold"),
    )


def review_json(review: Review, position: Position, game: Game | None) -> dict[str, object]:
    turn, winner = review.turning_point, position.winner
    return {
        "game_id": game.id if game else None,
        "game": str(position),
        "finished": position.is_over,
        "winner": None if winner is None else winner.name.lower(),
        "turning_point": turn.ply + 1 if turn else None,
        "moves": [
            {
                "ply": move.ply + 1,
                "column": move.column + 1,
                "scores": move.scores,
                "best_columns": [column + 1 for column in move.best_columns],
                "missed_win": move.missed_win,
                "missed_block": move.missed_block,
                "changed_result": move.changed_result,
            }
            for move in review.moves
        ],
    }


def _ending(position: Position) -> str:
    moves = counted(position.ply, "move")
    if position.winner is not None:
        return f"The {position.winner.name.lower()} player won after {moves}."
    return f"A draw after {moves}." if position.is_over else f"Unfinished after {moves}."


def _moves_table(review: Review, game: Game | None) -> Table:
    table = Table(box=None, padding=0, header_style="bold underline")
    table.add_column("Move", justify="right")
    table.add_column("  By", no_wrap=True, max_width=12)
    for name in COLUMN_NAMES:
        table.add_column(f"{name} ".rjust(SCORE_WIDTH), min_width=SCORE_WIDTH, no_wrap=True)
    table.add_column("")
    for move in review.moves:
        mover = game.movers[game.turns[move.ply]].agent if game else move.side.name.lower()
        table.add_row(
            str(move.ply + 1),
            Text(f"  {mover}"),
            *(_score(move, column) for column in range(len(COLUMN_NAMES))),
            Text(f" {_remark(move)}", "bold" if move == review.turning_point else ""),
        )
    return table


def _score(move: MoveReview, column: int) -> Text:
    score = move.scores[column]
    if score is None:
        return Text("· ".rjust(SCORE_WIDTH), "dim")
    number = f"{score:+}" if score else "0"
    if column != move.column:
        return Text(f"{number} ".rjust(SCORE_WIDTH), RESULT_STYLES[result(score)])
    played = f"[{number}]"
    style = "bold reverse red" if move.changed_result else "bold"
    return Text.assemble(" " * (SCORE_WIDTH - len(played)), (played, style))


def _remark(move: MoveReview) -> str:
    remarks = {
        "missed win": move.missed_win,
        "missed block": move.missed_block,
        _change(move): move.changed_result,
    }
    return ", ".join(words for words, applies in remarks.items() if applies)


def _change(move: MoveReview) -> str:
    return f"{RESULT_WORDS[result(move.best_score)]} to {RESULT_WORDS[result(move.score)]}"


def _tally(seat: str, moves: tuple[MoveReview, ...]) -> str:
    kept = sum(not move.changed_result for move in moves)
    wins = counted(sum(move.missed_win for move in moves), "win")
    blocks = counted(sum(move.missed_block for move in moves), "block")
    return (
        f"{seat} player: {kept} of {counted(len(moves), 'move')} kept the result; "
        f"missed {wins} and {blocks}."
    )


def _turning_words(move: MoveReview | None) -> str:
    if move is None:
        return "No turning point: no move changed the result."
    *others, last = (COLUMN_NAMES[column] for column in move.best_columns)
    best = f"{', '.join(others)} or {last}" if others else last
    return (
        f"Turning point: move {move.ply + 1}, column {move.column + 1}, {_change(move)}. "
        f"Best was {best}."
    )
