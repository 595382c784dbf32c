"""A shared store in PostgreSQL: the packs in one table, and an analyst's tables beside it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from urllib.parse import unquote

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from engine.errors import QuadConnectError
from storage import packs
from storage.corrections import Corrections
from storage.files import FORMAT, NewerFormatError
from storage.packs import CORRECTIONS, GAMES, MAX_PACK_BYTES, DamagedFileError
from storage.records import Correction, new_id
from storage.shelf import Stamp, aside
from storage.sync import analyst_tables
from storage.sync.analyst_tables import Connection
from storage.sync.shared import UnreachableError, went_away

_SCHEMA = """
CREATE TABLE quadconnect_store (id uuid NOT NULL, format integer NOT NULL);
CREATE TABLE quadconnect_files (
    name text COLLATE "C" PRIMARY KEY,
    data bytea NOT NULL,
    written_at timestamptz NOT NULL DEFAULT now()
);
ALTER TABLE quadconnect_files ALTER data SET STORAGE EXTERNAL;
"""
# A booth's network drops without a word; these turn a hang into an error.
_PATIENCE = {"connect_timeout": "10", "keepalives_idle": "15", "tcp_user_timeout": "30000"}
_SECRETS = ("password", "sslpassword")
_WRITERS_LOCK = int.from_bytes(b"quadconn")


class SharedDatabase:
    def __init__(self, connection: Connection, address: str) -> None:
        self._database = connection
        self.address = address

    def ids(self) -> set[str]:
        # Unlike `to_regclass`, this sees a table that was made while we waited for the lock.
        started = self._database.execute(
            "SELECT FROM pg_tables WHERE tablename = 'quadconnect_store' "
            "AND schemaname = ANY(current_schemas(false))"
        )
        if not started.rowcount:
            return set()
        versions = dict(self._database.execute("SELECT id, format FROM quadconnect_store"))
        if (newest := max(versions.values(), default=FORMAT)) > FORMAT:
            raise NewerFormatError(self.address, newest)
        return {each.hex for each in versions}

    def start(self) -> None:
        with self._writing():
            if not self.ids():
                self._database.execute(_SCHEMA + analyst_tables.SCHEMA)
                self._database.execute(
                    "INSERT INTO quadconnect_store VALUES (%s, %s)", [new_id(), FORMAT]
                )

    def files(self, folder: str) -> dict[str, Stamp]:
        rows = self._database.execute(
            "SELECT name, octet_length(data), (extract(epoch FROM written_at) * 1000)::bigint "
            "FROM quadconnect_files WHERE starts_with(name, %s)",
            [f"{folder}/"],
        )
        return {name: Stamp(size, written_at) for name, size, written_at in rows}

    def get(self, name: str) -> bytes | None:
        row = self._database.execute(
            "SELECT substr(data, 1, %s) FROM quadconnect_files WHERE name = %s",
            [MAX_PACK_BYTES, name],
            binary=True,
        ).fetchone()
        return None if row is None else bytes(row[0])

    def put(self, name: str, data: bytes) -> None:
        with self._writing():
            self._database.execute(
                "INSERT INTO quadconnect_files VALUES (%s, %b) "
                "ON CONFLICT (name) DO UPDATE SET data = excluded.data, written_at = now()",
                [name, data],
            )
            if name.startswith(f"{GAMES.folder}/"):
                games = packs.unpack(GAMES, name, data, trusted=True)
                analyst_tables.add_games(self._database, games, self._corrections())
            elif name.startswith(f"{CORRECTIONS.folder}/"):
                analyst_tables.correct(self._database, self._corrections())

    def remove(self, name: str) -> None:
        self._database.execute("DELETE FROM quadconnect_files WHERE name = %s", [name])

    def set_aside(self, name: str) -> None:
        with self._writing():
            self.remove(aside(name))
            self._database.execute(
                "UPDATE quadconnect_files SET name = %s WHERE name = %s", [aside(name), name]
            )

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """One writer at a time, so that no game slips past a correction."""
        with self._database.transaction():
            self._database.execute("SELECT pg_advisory_xact_lock(%s)", [_WRITERS_LOCK])
            yield

    def _corrections(self) -> Corrections:
        corrections: list[Correction] = []
        for name, data in self._database.execute(
            "SELECT name, data FROM quadconnect_files WHERE starts_with(name, %s)",
            [f"{CORRECTIONS.folder}/"],
        ):
            with suppress(DamagedFileError):
                corrections += packs.unpack(CORRECTIONS, name, data)
        return Corrections(corrections)


@contextmanager
def open_database(url: str) -> Iterator[SharedDatabase]:
    settings = _settings(url)
    address = without_password(url)
    try:
        connection = psycopg.connect(
            make_conninfo(**_PATIENCE | settings), autocommit=True, client_encoding="utf8"
        )
    except psycopg.Error as error:
        reason = _first_line(error).rpartition("failed: ")[2].removeprefix("FATAL:").strip()
        advice = " Passwords are never saved: set PGPASSWORD." if "password" in reason else ""
        raise UnreachableError(f"Cannot connect to {address}: {reason}.{advice}") from None
    with connection:
        try:
            yield SharedDatabase(connection, address)
        except psycopg.errors.DuplicateTable as error:
            raise QuadConnectError(
                f"{address} is used for something else: {_first_line(error)}. "
                "Name an empty database."
            ) from None
        except psycopg.Error as error:
            if connection.broken:
                raise went_away(address) from None
            raise QuadConnectError(f"{address} refused: {_first_line(error)}.") from None


def without_password(url: str) -> str:
    scheme, _, rest = url.partition("://")
    login, at, place = rest.rpartition("@")
    place, _, query = place.partition("?")
    kept = [part for part in query.split("&") if unquote(part.partition("=")[0]) not in _SECRETS]
    return f"{scheme}://{login.partition(':')[0]}{at}{place}?{'&'.join(kept)}".removesuffix("?")


def _settings(url: str) -> dict[str, str]:
    # With a stray @, / or ?, or no @, the password would pass for a host or a port, and be printed.
    login = url.partition("://")[2].rpartition("@")[0]
    with suppress(psycopg.Error, UnicodeError):
        settings = {name: str(value) for name, value in conninfo_to_dict(url).items()}
        if not set(login) & set("@/?") and re.fullmatch("[0-9,]*", settings.get("port", "")):
            return settings
    raise QuadConnectError(
        "That is not a URL like postgresql://user@host/database. "
        "Put the password in PGPASSWORD, or write its @, /, ? and % as %40, %2F, %3F and %25."
    )


def _first_line(error: psycopg.Error) -> str:
    return str(error).partition("\n")[0].rstrip(".")
