"""Games in progress: one small TinyDB file each, and a lock that dies with its player."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import msgspec
from msgspec.structs import asdict, replace
from tinydb import TinyDB
from tinydb.storages import Storage
from tinydb.table import Document

from engine.errors import QuadConnectError
from storage import packs
from storage.archive import Archive, check
from storage.corrections import Corrections
from storage.files import WriteError, make_folder, write_atomically
from storage.packs import CORRECTIONS, GAMES, HEADER, DamagedFileError
from storage.records import Game, Mover, now_ms

if TYPE_CHECKING:
    from filelock import BaseFileLock

LIVE = "live"
_GAME_FILE = re.compile(rf"{LIVE}/[0-9a-f]{{32}}\.json")


class AtomicStorage(Storage):
    """TinyDB's own storage writes in place, so that a crash or a full disk ruins the file."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._tables: dict[str, dict[str, Any]] = {}

    def read(self) -> dict[str, dict[str, Any]]:
        # The file has one writer, so what that wrote last is what it holds.
        return self._tables

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        write_atomically(self._path, json.dumps(HEADER | data).encode())
        self._tables = data


class LiveGame:
    """Each change is on disk when its call returns. One that raises has changed nothing.

    Nothing is stored until the first move.
    """

    def __init__(self, archive: Archive, game: Game) -> None:
        self.game = game
        self._archive = archive
        self._path = archive.home / LIVE / f"{game.id}.json"
        self._database = TinyDB(self._path, storage=AtomicStorage)
        self._lock = _lock_of(self._path)
        self._closed = False

    def record(self, column: int, mover: Mover, think_ms: int | None = None) -> None:
        """Add a move in `column`, counted from 0."""
        from engine.position import Position

        game = self.game
        movers = game.movers if mover in game.movers else (*game.movers, mover)
        game = replace(
            game,
            moves=str(Position.parse(game.moves).play(column)),
            movers=movers,
            turns=(*game.turns, movers.index(mover)),
            think_ms=(*game.think_ms, None if think_ms is None else max(0, round(think_ms))),
            played_at=(*game.played_at, now_ms()),
        )
        if not self.game.moves:
            game = Corrections(self._archive.read(CORRECTIONS)).sparing(game)
        if mover not in self.game.movers:
            check(GAMES, [game])
        self._save(game)

    def undo(self, plies: int) -> None:
        """Take back the last `plies` moves."""
        game = self.game
        kept = max(0, len(game.moves) - plies)
        if kept < len(game.moves):
            self._save(
                replace(
                    game,
                    moves=game.moves[:kept],
                    movers=game.movers[: len(set(game.turns[:kept]))],
                    turns=game.turns[:kept],
                    think_ms=game.think_ms[:kept],
                    played_at=game.played_at[:kept],
                    assisted=True,
                    undone=(*game.undone, game.moves),
                )
            )

    def mark_assisted(self) -> None:
        if not self.game.assisted:
            self._save(replace(self.game, assisted=True))

    def close(self) -> None:
        """End the game, finished or not. This cannot fail: its moves are safe already."""
        self._closed = True
        if self._lock.is_locked:
            with suppress(OSError, QuadConnectError):
                if self._path.exists():
                    self._archive.add(GAMES, [self.game])
                    self._path.unlink()
            _release(self._lock)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _save(self, game: Game) -> None:
        if self._closed:
            raise RuntimeError("This game is closed.")
        if game.moves or game.undone:
            self._hold_lock()
            # Defaults too, since an upsert keeps the old value of any field that is left out.
            fields = msgspec.to_builtins(asdict(game))
            self._database.upsert(Document(fields, doc_id=1))
        self.game = game

    def _hold_lock(self) -> None:
        if not self._lock.is_locked:
            try:
                make_folder(self._path.parent)
                self._lock.acquire()
            except OSError as error:
                raise WriteError(self._path.parent, error) from error


def unpacked_games(archive: Archive) -> list[Game]:
    """The games in progress, and those that a crash cut off."""
    return [game for name in _game_files(archive) for game in _load(archive, name)]


def is_being_played(archive: Archive, game_id: str) -> bool:
    lock = _lock_of(archive.home / LIVE / f"{game_id}.json")
    if not Path(lock.lock_file).exists():
        return False
    try:
        with lock.acquire(blocking=False):
            return False
    except OSError:
        return True


def pack_abandoned(archive: Archive) -> int:
    """Pack the games that a crash cut off, and count those that are still being played."""
    playing = 0
    for name in _game_files(archive):
        lock = _lock_of(archive.home / name)
        try:
            lock.acquire(blocking=False)
        except TimeoutError:
            playing += 1
            continue
        try:
            archive.add(GAMES, _load(archive, name))
            archive.shelf.remove(name)
        finally:
            _release(lock)
    return playing


def _game_files(archive: Archive) -> list[str]:
    return sorted(filter(_GAME_FILE.fullmatch, archive.shelf.files(LIVE)))


def _load(archive: Archive, name: str) -> list[Game]:
    data = archive.shelf.get(name)
    try:
        return [] if data is None else packs.parse(GAMES, name, data)
    except DamagedFileError:
        archive.set_aside(name)
        return []


def _lock_of(path: Path) -> "BaseFileLock":
    # Importing filelock takes longer than reading most stores, and readers never lock.
    from filelock import FileLock

    return FileLock(path.with_suffix(".lock"), thread_local=False)


def _release(lock: "BaseFileLock") -> None:
    lock.release()
    with suppress(OSError):
        Path(lock.lock_file).unlink()
