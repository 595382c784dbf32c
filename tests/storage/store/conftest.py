from importlib.util import find_spec

import pytest

from storage.store import Store
from tests.postgres import find_binaries, running_server


@pytest.fixture
def store(home):
    return Store.open(home)


@pytest.fixture
def other(tmp_path):
    """The store of a second kiosk."""
    return Store.open(tmp_path / "other")


@pytest.fixture(scope="session")
def server():
    if not find_binaries() or not find_spec("psycopg"):
        pytest.skip("needs the PostgreSQL server and psycopg")
    with running_server() as running:
        yield running


@pytest.fixture
def database(server, monkeypatch):
    monkeypatch.delenv("PGPASSWORD", raising=False)
    return server.new_database()


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return str(tmp_path / "stick")


@pytest.fixture(params=["stick", "database"])
def target(request):
    """Each kind of shared store in turn."""
    return request.getfixturevalue(request.param)
