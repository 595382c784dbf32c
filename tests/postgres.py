"""A real PostgreSQL server of our own, on loopback, in a temporary folder."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

PASSWORD = "s3cret-word"
# PostgreSQL refuses to run as root.
USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def find_binaries():
    on_path = shutil.which("initdb")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].resolve().parent if found else None


class Server:
    def __init__(self, folder, durable):
        self._folder = folder
        self._durable = durable
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        (folder / "password").write_text(PASSWORD)
        self._run(
            "initdb",
            "-U",
            "qc",
            "-A",
            "md5",
            "--pwfile=password",
            "-E",
            "UTF8",
            "--no-locale",
            "-N",
        )

    def start(self):
        options = (
            f"-p {self.port} -h 127.0.0.1 -c unix_socket_directories= -c fsync={self._durable}"
        )
        self._run("pg_ctl", "start", "--log=log", "-o", options)

    def stop(self):
        """As abruptly as a power cut."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def url(self, database, password=PASSWORD):
        return f"postgresql://qc:{password}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"fleet_{uuid.uuid4().hex[:8]}"
        query(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program, *arguments):
        command = [find_binaries() / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=USER, check=True, stdout=subprocess.DEVNULL)


def query(url, statement, parameters=None):
    import psycopg

    with psycopg.connect(url, autocommit=True) as database:
        cursor = database.execute(statement, parameters)
        return cursor.fetchall() if cursor.description else None


@contextmanager
def running_server(durable=False):
    with tempfile.TemporaryDirectory(prefix="qc-postgres-") as folder:
        if USER:
            shutil.chown(folder, USER)
        server = Server(Path(folder), durable)
        server.start()
        try:
            yield server
        finally:
            server.stop()
