import pytest

from storage.store import Store


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Only a power cut would tell. The processes that tests start and kill do flush."""
    monkeypatch.setattr("os.fsync", lambda descriptor: None)


@pytest.fixture
def store(home):
    return Store.open(home)


@pytest.fixture
def other(tmp_path):
    """The store of a second kiosk."""
    return Store.open(tmp_path / "other")


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return str(tmp_path / "stick")
