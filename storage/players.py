"""Players' names, which are kept apart from games so that one can be erased."""

import re
import threading
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from engine.errors import QuadConnectError
from storage import forgetting
from storage.archive import Archive
from storage.live import unpacked_games
from storage.packs import FORGOTTEN, GAMES, NAMES
from storage.records import Forgotten, Game, Name, NameKind, new_id, players_of

MAX_NAME_LENGTH = 80
SHORT_ID_LENGTH = 8
_LIKE_AN_ID = re.compile("[0-9a-f]+")

Status = Literal["none", "pending", "approved", "hidden"]


class UnknownPlayerError(QuadConnectError):
    pass


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    generated: str = ""
    typed: str = ""
    status: Status = "none"
    """Of the typed name."""
    given: bool = False
    """The typed name is the operator's own, so `--player` finds it."""

    def label(self, *, typed_names: bool = True) -> str:
        """What may be shown in public. Pass `typed_names=False` for what leaves the machine."""
        if typed_names and self.status == "approved":
            return self.typed
        return self.generated or f"Player {self.id[:SHORT_ID_LENGTH]}"


def player_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not 0 < len(name) <= MAX_NAME_LENGTH or not name.isprintable():
        raise QuadConnectError(f"A name takes 1 to {MAX_NAME_LENGTH} printable characters.")
    return name


class Players:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._seen: set[str] = set()
        self._refreshing = threading.Lock()
        self._names: dict[str, tuple[Name, ...]] = {}
        self.forgotten: frozenset[str] = frozenset()

    def refresh(self) -> None:
        """Read what other processes have stored since."""
        with self._refreshing:
            self.forgotten |= {each.player for each in self._archive.read(FORGOTTEN, self._seen)}
            for name in self._archive.read(NAMES, self._seen):
                self._names[name.player] = (*self._names.get(name.player, ()), name)
            for player in self.forgotten:
                self._names.pop(player, None)

    def get(self, player: str) -> Player:
        generated = self._latest(player, "generated")
        typed = self._latest(player, "typed", "given")
        return Player(
            player,
            generated.text if generated and self._status(generated) != "hidden" else "",
            typed.text if typed else "",
            self._status(typed) if typed else "none",
            typed is not None and typed.kind == "given",
        )

    def label(self, player: str, *, typed_names: bool = True) -> str:
        return self.get(player).label(typed_names=typed_names)

    def named(self) -> list[Player]:
        return [self.get(player) for player in list(self._names)]

    def pending(self) -> list[Player]:
        """Those whose typed name waits for the operator."""
        return [player for player in self.named() if player.status == "pending"]

    def id_for(self, name: str) -> str:
        """The id to record for `--player`; a new name gets a new one.

        A name typed at a kiosk is a label, never a login, so it is not looked up.
        """
        name = player_name(name)
        if given := [each.id for each in self._called(name) if each.given]:
            return min(given)
        if _LIKE_AN_ID.fullmatch(name) and len(ids := self._ids_like(name) - self.forgotten) == 1:
            return ids.pop()
        player = new_id()
        self.set_names({player: name}, "given")
        return player

    def resolve(self, name_or_id: str, among: Iterable[Game] = ()) -> str:
        """The id of the one player with this name, this id, or an id that starts so.

        Of several with one name, those who played in the games `among` are meant.
        """
        wanted = player_name(name_or_id)
        found = {each.id for each in self._called(wanted)} or self._ids_like(wanted)
        if not found:
            raise UnknownPlayerError(f"No player is called {wanted!r}. `qc players` lists them.")
        if len(found) > 1:
            found = found & players_of(among) or found
        if len(found) > 1:
            choices = ", ".join(sorted(found)[:5])
            raise UnknownPlayerError(
                f"{len(found)} players are called {wanted!r}. Give an id instead: {choices}"
            )
        return found.pop()

    def set_generated(self, player: str, name: str) -> None:
        self.set_names({player: name}, "generated")

    def set_typed(self, player: str, name: str) -> None:
        """A visitor's own choice, which waits for approval."""
        self.set_names({player: name}, "typed")

    def set_names(
        self, names: Mapping[str, str], kind: Literal["generated", "typed", "given"]
    ) -> None:
        """Name many players at once. A `given` name is the operator's, and needs no approval."""
        self.refresh()
        rivals: tuple[NameKind, ...] = ("generated",) if kind == "generated" else ("typed", "given")
        cleaned = {player: player_name(name) for player, name in names.items()}
        self._add(
            (player, kind, name)
            for player, name in cleaned.items()
            if (latest := self._latest(player, *rivals)) is None or latest.text != name
        )

    def approve(self, *players: str) -> None:
        self._add((player, "approval", self._judged(player).id) for player in players)

    def hide(self, *players: str) -> None:
        self._add((player, "ban", self._judged(player).id) for player in players)

    def forget(self, player: str) -> None:
        """Erase a player's names and clones for good. Their games stay, under the bare id."""
        self._archive.add(FORGOTTEN, [Forgotten(player)])
        self.refresh()
        with self._archive.lock():
            forgetting.erase_names(self._archive.shelf, self.forgotten)
        forgetting.erase_clones(self._archive.home, self.forgotten)

    def _judged(self, player: str) -> Name:
        name = self._latest(player, "typed", "given") or self._latest(player, "generated")
        if name is None:
            raise UnknownPlayerError(f"Player {player} has no name in this store.")
        return name

    def _add(self, entries: Iterable[tuple[str, NameKind, str]]) -> None:
        names = [self._record(*entry) for entry in entries if entry[0] not in self.forgotten]
        self._archive.add(NAMES, names)
        self.refresh()

    def _record(self, player: str, kind: NameKind, text: str) -> Name:
        counter = 1 + max((name.counter for name in self._names.get(player, ())), default=0)
        # An approval must fit one typed name only, and tell nothing of it. The other ids repeat,
        # so that a file imported on two machines gives the same records.
        name_id = new_id()[:12] if kind == "typed" else f"{kind}-{counter}"
        return Name(player=player, id=name_id, counter=counter, kind=kind, text=text)

    def _latest(self, player: str, *kinds: NameKind, text: str | None = None) -> Name | None:
        names = [
            name
            for name in self._names.get(player, ())
            if name.kind in kinds and text in (None, name.text)
        ]
        return max(names, key=lambda name: (name.counter, name.id, name.text)) if names else None

    def _status(self, name: Name) -> Status:
        if verdict := self._latest(name.player, "approval", "ban", text=name.id):
            return "approved" if verdict.kind == "approval" else "hidden"
        return "pending" if name.kind == "typed" else "approved"

    def _called(self, name: str) -> list[Player]:
        folded = name.casefold()
        return [p for p in self.named() if folded in (p.typed.casefold(), p.generated.casefold())]

    def _ids_like(self, text: str) -> set[str]:
        games = chain(unpacked_games(self._archive), self._archive.read(GAMES))
        ids = players_of(games) | self._names.keys()
        long_enough = len(text) >= SHORT_ID_LENGTH
        return ids & {text} or {each for each in ids if long_enough and each.startswith(text)}
