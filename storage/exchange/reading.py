"""From a file to games, without touching any store."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from engine.errors import QuadConnectError
from engine.position import Side
from engine.progress import Progress, unwatched
from storage.exchange import cells, identity
from storage.exchange.checks import check_agents, check_numbering, move_strings
from storage.exchange.drafts import Draft, Facts, Who, gather
from storage.exchange.faults import BadGameError, Fault, UnreadableFileError
from storage.exchange.layouts import Entry, entries
from storage.exchange.lines import DEFAULT_ENCODING, Lines, open_lines
from storage.records import HUMAN, Game, Mover, event_for_new_games

PROGRESS_STEP = 4096


@dataclass(frozen=True, slots=True)
class Hints:
    """What the user knows about a file."""

    event: str | None = None
    agents: tuple[str, ...] = ()
    """Who moved, in turn, wherever the file does not say."""
    zero_based: bool = False
    encoding: str = DEFAULT_ENCODING


class Naming(NamedTuple):
    name: str
    status: str
    nickname: str


@dataclass(slots=True)
class Contents:
    games: list[Game] = field(default_factory=list)
    players: dict[str, Naming] = field(default_factory=dict)
    """By player id, those whom the file gives a name."""
    faults: list[Fault] = field(default_factory=list)
    """One for each game that is left out."""
    game_labels: dict[str, str] = field(default_factory=dict)
    """For each id that was derived, what the file calls the game."""
    player_labels: dict[str, str] = field(default_factory=dict)


def read_file(path: Path, hints: Hints, progress: Progress = unwatched) -> Contents:
    builder = _Builder(hints)
    with open_lines(path, hints.encoding) as lines:
        drafts = gather(_watched(lines, progress))
    if not drafts:
        raise UnreadableFileError(
            "The file holds no games. It needs a header with game_id, ply and column, "
            "a header with moves, or one game such as 4453 on each line."
        )
    first_column = 0 if hints.zero_based else 1
    check_numbering(drafts, first_column)
    if not hints.agents:
        check_agents(drafts)
    for done, moves in enumerate(move_strings(drafts, first_column)):
        if done % PROGRESS_STEP == 0:
            progress("Checking games", done, len(drafts))
        builder.add(drafts[done], moves)
    builder.contents.faults.sort()
    return builder.contents


def read_games(path: Path, event: str) -> list[Game]:
    """The games of a file that needs no hints and has no bad game."""
    contents = read_file(path, Hints(event))
    if contents.faults:
        raise BadGameError(str(contents.faults[0]))
    return contents.games


def _watched(lines: Lines, progress: Progress) -> Iterator[Entry]:
    for entry in entries(lines):
        if entry[0] % PROGRESS_STEP == 0:
            progress("Reading", entry[0], lines.count)
        yield entry


class _Builder:
    def __init__(self, hints: Hints) -> None:
        self.contents = Contents()
        self._event = None if hints.event is None else event_for_new_games(hints.event)
        self._agents = [cells.text("--agent", agent).lower() for agent in hints.agents]
        if len(self._agents) > len(Side) or not all(self._agents):
            raise QuadConnectError("Give --agent one name for all moves, or one for each seat.")
        self._ids = identity.GameIds()
        self._first_lines: dict[str, int] = {}

    def add(self, draft: Draft, moves: str) -> None:
        if not draft.fault:
            try:
                self.contents.games.append(self._game(draft, moves))
            except QuadConnectError as error:
                draft.blame(draft.line, error)
        if draft.fault:
            self.contents.faults.append(draft.fault)

    def _game(self, draft: Draft, moves: str) -> Game:
        event = self._event or event_for_new_games(draft.event or None)
        facts = _agreed(draft.facts)
        seats = [
            who if who.agent else who._replace(agent=self._agents[ply % len(self._agents)])
            for ply, (_, _, _, who, _, _) in enumerate(draft.moves)
        ]
        mover_of = {who: self._mover(who, event) for who in dict.fromkeys(seats)}
        movers = tuple(dict.fromkeys(mover_of.values()))
        turn_of = {who: movers.index(mover) for who, mover in mover_of.items()}
        game = Game(
            id=draft.label.lower(),
            event=event,
            moves=moves,
            movers=movers,
            turns=tuple(turn_of[who] for who in seats),
            think_ms=_if_any_known([move[4] for move in draft.moves]),
            played_at=_if_any_known([move[5] for move in draft.moves]),
            device=facts.device,
            opponent=facts.opponent,
            assisted=facts.assisted,
            undone=facts.undone,
            excluded=facts.excluded,
            replaces=facts.replaces,
        )
        if not identity.is_own_id(draft.label):
            game = replace(game, id=self._ids.of(game, draft.label, event))
            self.contents.game_labels[game.id] = draft.label
        elif (first := self._first_lines.setdefault(game.id, draft.line)) != draft.line:
            raise BadGameError(f"the game on line {first} has the same id")
        return game

    def _mover(self, who: Who, event: str) -> Mover:
        if who.agent != HUMAN or not who.player:
            return Mover(who.agent, "", who.version)
        if identity.is_own_id(who.player):
            player, name = who.player.lower(), who.name
        else:
            player, name = identity.player_id(event, who.player), who.name or cells.name(who.player)
            self.contents.player_labels[player] = who.player
        if name or who.nickname:
            self.contents.players.setdefault(player, Naming(name, who.name_status, who.nickname))
        return Mover(HUMAN, player, who.version)


def _agreed(found: set[Facts]) -> Facts:
    """What a game's rows say of it; one row is enough to say something."""
    if len(found) == 1:
        return next(iter(found))
    for name, values in zip(Facts._fields, zip(*found, strict=True), strict=True):
        if len(set(filter(None, values))) > 1:
            raise BadGameError(f"its rows differ in {name}")
    return Facts._make(map(max, *found))


def _if_any_known(values: list[int | None]) -> tuple[int | None, ...]:
    return () if values.count(None) == len(values) else tuple(values)
