"""Gathers a file's rows, in whatever order they stand, into one draft for each game."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from engine.bitboard import CELLS
from storage.exchange import cells
from storage.exchange.faults import BadGameError, Fault, UnreadableFileError
from storage.exchange.fields import FORMAT_VERSION, NAME_FIELDS, Row
from storage.exchange.layouts import Entry
from storage.exchange.lines import too_large

MAX_GAMES = 500_000
_MOVER_CELLS = attrgetter("agent", "player", "model_version", *NAME_FIELDS)
_GAME_CELLS = attrgetter(
    "device", "opponent", "assisted", "undone", "excluded", "replaces", "format_version"
)


class Who(NamedTuple):
    """A mover in the file's own words."""

    agent: str
    player: str
    version: str
    name: str
    name_status: str
    nickname: str


class Facts(NamedTuple):
    """What holds for a whole game."""

    device: str
    opponent: str
    assisted: bool
    undone: tuple[str, ...]
    excluded: bool
    replaces: tuple[str, ...]


Move = tuple[int, int, int, Who, int | None, int | None]
"""Ply, line, column as written, mover, think time and time of play. It sorts by ply."""


@dataclass(slots=True)
class Draft:
    label: str
    """What the file calls the game; empty if it gives games no ids."""
    event: str
    """The file's event for it, if any."""
    line: int
    facts: set[Facts] = field(default_factory=set)
    moves: list[Move] = field(default_factory=list)
    fault: Fault | None = None

    def blame(self, line: int, reason: object) -> None:
        self.fault = self.fault or Fault(line, self.label, str(reason).rstrip("."))


def gather(entries: Iterable[Entry]) -> list[Draft]:
    drafts: dict[tuple[str, str] | int, Draft] = {}
    stray_faults: dict[str, Fault] = {}
    for line, row in entries:
        if isinstance(row, Fault):
            if row.game:
                stray_faults.setdefault(row.game, row)
            else:
                drafts[line] = Draft("", "", line, fault=row)
            continue
        label, event = _spelling(row.game_id), _spelling(row.event)
        is_move = bool(row.ply or row.column)
        key = (event, label) if is_move and label else line
        if (draft := drafts.get(key)) is None:
            draft = drafts[key] = Draft(cells.words(row.game_id), event, line)
            if len(drafts) > MAX_GAMES:
                raise too_large(f"{MAX_GAMES:,} games")
        try:
            draft.facts.add(_facts(*_GAME_CELLS(row)))
            draft.moves += _move(line, row) if is_move else _whole_game(line, row)
        except BadGameError as error:
            draft.blame(line, error)
    return _with_faults(list(drafts.values()), stray_faults)


def _with_faults(drafts: list[Draft], faults: dict[str, Fault]) -> list[Draft]:
    """A row that could not be split into cells spoils the game whose id it bears."""
    for draft in drafts:
        if fault := faults.get(draft.label):
            draft.blame(fault.line, fault.reason)
    alone = faults.keys() - {draft.label for draft in drafts}
    return drafts + [Draft(label, "", faults[label].line, fault=faults[label]) for label in alone]


def _move(line: int, row: Row) -> list[Move]:
    if not row.game_id.strip():
        raise BadGameError("game_id is empty")
    ply = cells.whole_number("ply", row.ply)
    column = cells.whole_number("column", row.column)
    think_ms = cells.think_ms(row.think_ms) if row.think_ms else None
    played_at = cells.played_at(row.played_at) if row.played_at else None
    return [(ply, line, column, _who(*_MOVER_CELLS(row)), think_ms, played_at)]


def _whole_game(line: int, row: Row) -> list[Move]:
    # One move too many is enough to name the fault.
    digits = cells.move_digits(row.moves)[: CELLS + 1]
    who = _who(*_MOVER_CELLS(row))
    start = cells.played_at(row.played_at)
    return [
        (ply, line, int(digit), who, None, start if ply == 1 else None)
        for ply, digit in enumerate(digits, 1)
    ]


@lru_cache(maxsize=1 << 16)
def _spelling(cell: str) -> str:
    return cells.words(cell).casefold()


@lru_cache(maxsize=1 << 16)
def _who(agent: str, player: str, version: str, name: str, name_status: str, nickname: str) -> Who:
    return Who(
        "" if cells.is_missing(agent) else cells.text("agent", agent).lower(),
        "" if cells.is_missing(player) else cells.words(player),
        cells.text("model_version", version),
        cells.name(name),
        name_status.strip().lower(),
        cells.name(nickname),
    )


@lru_cache(maxsize=1 << 12)
def _facts(
    device: str,
    opponent: str,
    assisted: str,
    undone: str,
    excluded: str,
    replaces: str,
    version: str,
) -> Facts:
    if version.strip() and cells.whole_number("format_version", version) > FORMAT_VERSION:
        raise UnreadableFileError(
            "A newer QuadConnect exported this file. Upgrade QuadConnect to import it."
        )
    return Facts(
        cells.text("device", device),
        cells.text("opponent", opponent).lower(),
        cells.flag("assisted", assisted),
        tuple(cells.move_digits(moves) for moves in undone.split()),
        cells.flag("excluded", excluded),
        tuple(cells.text("replaces", each).lower() for each in replaces.split()),
    )
