"""Whether a draft is a legal game."""

from collections.abc import Sequence
from operator import itemgetter

import numpy as np

from engine.batch import Batch
from engine.bitboard import COLUMNS, fours
from engine.position import COLUMN_NAMES, IllegalMoveError, Position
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


def check_agents(drafts: Sequence[Draft]) -> None:
    """Blame the games in which a move has no agent, or the file if no move has one."""
    unsaid = [[move[1] for move in draft.moves if not move[3].agent] for draft in drafts]
    if any(unsaid) and sum(map(len, unsaid)) == sum(len(draft.moves) for draft in drafts):
        raise UnreadableFileError(
            "The file does not say who moved. Add --agent human, "
            "or one for each seat: --agent human --agent minimax:4."
        )
    for draft, lines in zip(drafts, unsaid, strict=True):
        if lines:
            draft.blame(lines[0], "agent is empty; fill it in, or add --agent")


def move_strings(drafts: Sequence[Draft], first_column: int) -> list[str]:
    """Each draft's moves, such as `4453`. A draft that is no legal game is blamed."""
    strings = [_in_order(draft, first_column) for draft in drafts]
    for index in _suspects(strings):
        _replay(drafts[index], strings[index])
    return strings


def _in_order(draft: Draft, first_column: int) -> str:
    if draft.fault:
        return ""
    moves = draft.moves
    moves.sort(key=itemgetter(0))
    first_ply = min(moves[0][0], 1)
    for index, (ply, line, column, _, _, _) in enumerate(moves):
        if ply < first_ply + index:
            other = moves[index - 1][1]
            draft.blame(line, f"ply {ply} is also on line {other}; give each game its own game_id")
        elif ply > first_ply + index:
            draft.blame(line, f"ply {first_ply + index} is missing")
        elif not first_column <= column < first_column + COLUMNS:
            columns = f"{first_column} to {first_column + COLUMNS - 1}"
            draft.blame(line, f"move {index + 1} is {column}, but columns are {columns}")
    return "" if draft.fault else "".join([COLUMN_NAMES[move[2] - first_column] for move in moves])


def _suspects(strings: list[str]) -> list[int]:
    """Screens all games at once: no disc was lost to a full column, and none came after a four."""
    before = Batch.from_text([moves[:-1] for moves in strings])
    discs = np.bitwise_count(Batch.from_text(strings).occupied)
    decided = fours(before.mover) | fours(before.waiter)
    suspect = (discs != [len(moves) for moves in strings]) | (decided != 0)
    return [int(index) for index in np.flatnonzero(suspect)]


def _replay(draft: Draft, moves: str) -> None:
    position = Position()
    try:
        for name in moves:
            position = position.play(COLUMN_NAMES.index(name))
    except IllegalMoveError as error:
        draft.blame(draft.moves[position.ply][1], error)
