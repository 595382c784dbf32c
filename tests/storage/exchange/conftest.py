import pytest

from storage.exchange.importing import import_contents
from storage.exchange.reading import Hints, read_file


@pytest.fixture
def read(tmp_path):
    def read(content, event="expo", **hints):
        path = tmp_path / "games"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_file(path, Hints(event, **hints))

    return read


@pytest.fixture
def bring_in(read, store):
    def bring_in(content, into=store, skip_bad=False, **hints):
        return import_contents(into, read(content, **hints), skip_bad=skip_bad)

    return bring_in
