"""Whether a draft is a legal game."""

from collections.abc import Sequence

from engine.bitboard import COLUMNS
from engine.errors import QuadConnectError
from engine.position import Position
from storage.exchange.drafts import Draft
from storage.exchange.faults import UnreadableFileError


def check_numbering(drafts: Sequence[Draft], first_column: int) -> None:
    """Refuse a file that counts columns the other way, whose games would be legal but shifted."""
    used = [{move[2] for move in draft.moves} for draft in drafts]
    stray, proof = (0, COLUMNS) if first_column else (COLUMNS, 0)
    suspects = [draft for draft, columns in zip(drafts, used, strict=True) if stray in columns]
    if not suspects or len(suspects) < sum(proof in columns for columns in used):
        return
    line = min(move[1] for draft in suspects for move in draft.moves if move[2] == stray)
    numbering, remedy = ("0 to 6", "add") if first_column else ("1 to 7", "leave out")
    raise UnreadableFileError(
        f"Line {line} has column {stray}, so the file's columns seem to be numbered {numbering}. "
        f"If they are, {remedy} --zero-based; if not, correct that line."
    )


def checked_moves(draft: Draft, first_column: int) -> str:
    """Put the draft's moves in order and give them as `4453`, or else blame a line."""
    draft.moves.sort(key=lambda move: move[:2])
    first_ply = 0 if draft.moves and draft.moves[0][0] == 0 else 1
    position = Position()
    for expected, (ply, line, column, *_) in enumerate(draft.moves, first_ply):
        if ply < expected:
            other = draft.moves[position.ply - 1][1]
            draft.blame(line, f"ply {ply} is also on line {other}; give each game its own game_id")
        elif ply > expected:
            draft.blame(line, f"ply {expected} is missing")
        elif not 0 <= column - first_column < COLUMNS:
            columns = f"{first_column} to {first_column + COLUMNS - 1}"
            draft.blame(line, f"move {position.ply + 1} is {column}, but columns are {columns}")
        if draft.fault:
            break
        try:
            position = position.play(column - first_column)
        except QuadConnectError as error:
            draft.blame(line, error)
    return str(position)
