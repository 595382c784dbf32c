from importlib.util import find_spec

import pytest

from tests.postgres import find_binaries, query, running_server


@pytest.fixture(scope="session")
def server():
    if not find_binaries() or not find_spec("psycopg"):
        pytest.skip("needs the PostgreSQL server and psycopg")
    with running_server() as running:
        yield running


@pytest.fixture
def database(server, monkeypatch):
    """Emptied rather than made anew, which copies hundreds of files."""
    monkeypatch.delenv("PGPASSWORD", raising=False)
    url = server.url("postgres")
    query(url, "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return url


@pytest.fixture(params=["stick", "database"])
def target(request):
    """Each kind of shared store in turn."""
    return request.getfixturevalue(request.param)
