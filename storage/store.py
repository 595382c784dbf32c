"""The local store. Reading it needs no lock and no right to write."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from engine.errors import QuadConnectError
from storage import live
from storage.archive import Archive
from storage.corrections import Corrections
from storage.device import device_name
from storage.follower import Follower
from storage.home import data_home
from storage.live import LiveGame
from storage.packs import CORRECTIONS, GAMES, GUESSES
from storage.players import Players
from storage.records import Game, Guess, event_name, new_id, now_ms
from storage.versions import Latest, advance

HOW_TO_GET_GAMES = "Get some with `qc play`, `qc import FILE` or `qc sync TARGET`."


class UnknownEventError(QuadConnectError):
    def __init__(self, event: str, known: Iterable[str]) -> None:
        self.event = event
        self.known = sorted(known)
        if event in self.known:
            message = (
                f"Every game of the event {event!r} is excluded. "
                "`qc events restore` brings games back."
            )
        elif self.known:
            message = f"The event {event!r} has no games. Known events: {', '.join(self.known)}."
        else:
            message = f"The event {event!r} has no games, nor has any other. {HOW_TO_GET_GAMES}"
        super().__init__(message)


class Store:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.archive = Archive(home)
        self._players = Players(self.archive)

    @classmethod
    def open(cls, home: Path | None = None) -> Self:
        return cls(data_home() if home is None else home)

    @cached_property
    def device(self) -> str:
        return device_name(self.archive)

    @property
    def players(self) -> Players:
        """Brought up to date on each access; hold on to it to look up many."""
        self._players.refresh()
        return self._players

    def corrections(self) -> Corrections:
        return Corrections(self.archive.read(CORRECTIONS))

    def games(self, events: Sequence[str] = (), *, include_excluded: bool = False) -> list[Game]:
        """Each game once, corrected, oldest first; games in progress too.

        The order is the same in every store that holds the same games.
        """
        recorded, corrections = self.recorded().games.values(), self.corrections()
        everything = [corrections.applied_to(game) for game in recorded if game.moves]
        games = everything if include_excluded else [g for g in everything if not g.excluded]
        if wanted := set(map(event_name, events)):
            games = [game for game in games if game.event in wanted]
            if missing := wanted - {game.event for game in games}:
                raise UnknownEventError(min(missing), {game.event for game in everything})
        return sorted(games, key=lambda game: (game.started_at or 0, game.id))

    def require_events(self, events: Sequence[str]) -> None:
        """Refuse an event that has no games, and had none before a correction moved them."""
        recorded, corrections = self.recorded().games.values(), self.corrections()
        now = {corrections.standing(game).event for game in recorded}
        if missing := set(map(event_name, events)) - now - {game.event for game in recorded}:
            raise UnknownEventError(min(missing), now)

    def add(self, games: Iterable[Game]) -> int:
        """Store the games that are new or have grown, and count them. One bad game stops all."""
        recorded, corrections = self.recorded(), self.corrections()
        fresh = []
        for game in Latest(games).games.values():
            if game.id in recorded.replaced:
                continue
            held = next(filter(None, map(recorded.games.get, (*game.replaces, game.id))), None)
            if held is None:
                fresh.append(corrections.sparing(game))
            elif held.id != game.id or advance(game) > advance(held):
                # It stays where corrections have put its shorter self.
                fresh.append(
                    replace(game, event=held.event, excluded=held.excluded, spared=held.spared)
                )
        self.archive.add(GAMES, fresh)
        return len(fresh)

    def begin(self, event: str, *, opponent: str = "", excluded: bool = False) -> LiveGame:
        with suppress(OSError, QuadConnectError):
            live.pack_abandoned(self.archive)
        game = Game(
            id=new_id(),
            event=event_name(event),
            moves="",
            movers=(),
            turns=(),
            device=self.device,
            opponent=opponent,
            excluded=excluded,
        )
        return LiveGame(self.archive, game)

    def follow(self) -> Follower:
        return Follower(self.archive)

    def add_guess(
        self,
        event: str,
        *,
        was_human: bool,
        said_human: bool,
        player: str = "",
        clone: str = "",
        excluded: bool = False,
    ) -> None:
        guess = Guess(
            id=new_id(),
            event=event_name(event),
            was_human=was_human,
            said_human=said_human,
            started_at=now_ms(),
            player=player,
            clone=clone,
            device=self.device,
            excluded=excluded,
        )
        self.archive.add(GUESSES, [self.corrections().sparing(guess)])

    def guesses(self, events: Sequence[str] = ()) -> list[Guess]:
        """Corrected like games, oldest first, without the excluded ones."""
        wanted = set(map(event_name, events))
        guesses = map(self.corrections().applied_to, set(self.archive.read(GUESSES)))
        return sorted(
            (
                each
                for each in guesses
                if not each.excluded and (not wanted or each.event in wanted)
            ),
            key=lambda guess: (guess.started_at, guess.id),
        )

    def recorded(self) -> Latest:
        """The games as they were stored, before any correction."""
        # In this order, since a game is packed before its own file is removed.
        latest = Latest(live.unpacked_games(self.archive))
        latest.update(self.archive.read(GAMES))
        self.archive.recall_damage()
        return latest
