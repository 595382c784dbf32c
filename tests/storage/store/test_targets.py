import json
import os
import shutil
from pathlib import Path

import pytest

from engine.errors import QuadConnectError
from storage.sync import targets, transfer
from storage.sync.scope import Scope
from storage.sync.shared import UnreachableError
from storage.sync.watch import watch
from tests.games import make_game
from tests.storage.store.steps import sync


@pytest.fixture(autouse=True)
def mounts(monkeypatch):
    """The folders that count as mounted sticks."""
    mounted = []
    monkeypatch.setattr(
        os.path, "ismount", lambda path: Path(path) in [*mounted, Path(Path(path).anchor)]
    )
    monkeypatch.setattr(targets, "_plugged_in", lambda: mounted)
    return mounted


def empty(folder):
    shutil.rmtree(folder)
    Path(folder).mkdir()


def test_a_mistyped_path_is_refused_and_not_made(store, tmp_path):
    with pytest.raises(UnreachableError, match="no folder"):
        sync(store, tmp_path / "stcik")
    assert not (tmp_path / "stcik").exists()
    with pytest.raises(QuadConnectError, match="no target yet"):
        transfer.sync(store)


def test_a_remembered_target_must_still_be_the_same_store(store, other, stick):
    sync(store, stick)
    assert transfer.sync(store).target == targets.remembered_target(store) == stick
    empty(stick)
    with pytest.raises(UnreachableError, match="no shared store"):
        transfer.sync(store, may_start=True)
    assert not list(Path(stick).iterdir())

    sync(other, stick)
    with pytest.raises(UnreachableError, match="not the store that it was"):
        transfer.sync(store)
    assert not sync(store, stick).started


def test_a_bare_mount_point_is_refused_even_when_named(store, stick, mounts):
    mounts.append(Path(stick))
    sync(store, stick)
    empty(stick)
    mounts.clear()
    with pytest.raises(UnreachableError, match="Nothing is mounted"):
        sync(store, stick)
    mounts.append(Path(stick))
    assert sync(store, stick).started, "a blank stick in the same place is welcome"


def test_a_known_stick_is_found_wherever_it_is_mounted(store, stick, tmp_path, mounts):
    mounts.append(Path(stick))
    (Path(stick) / "booth").mkdir()
    sync(store, Path(stick) / "booth")
    moved = Path(stick).rename(tmp_path / "STICK1")
    assert targets.find_known_stick(store) is None
    mounts[:] = [moved]
    assert targets.find_known_stick(store) == transfer.sync(store).target == str(moved / "booth")


def test_a_sync_on_the_side_leaves_the_last_target_as_it_was(store, stick, tmp_path):
    (share := tmp_path / "share").mkdir()
    sync(store, stick), sync(store, share)
    transfer.sync(store, stick, becomes_target=False)
    assert targets.remembered_target(store) == str(share)


def test_the_shared_folder_itself_names_the_same_store(store, stick):
    sync(store, stick)
    assert not sync(store, Path(stick) / "quadconnect-shared").started


def test_the_local_store_is_no_target(store, home):
    store.add([make_game("4")])
    with pytest.raises(QuadConnectError, match="own store"):
        sync(store, home)


def test_what_file_managers_scatter_is_ignored(store, other, stick):
    store.add([make_game("4")])
    sync(store, stick)
    [pack] = Path(stick).rglob("games/*/*.json")
    pack.with_name(f"._{pack.name}").write_bytes(b"\0")
    (pack.parent.parent / "Thumbs.db").write_bytes(b"\0")
    report = sync(other, stick)
    assert (report.received.games, report.damaged) == (1, {})


def test_watching_says_once_that_the_stick_is_out_and_carries_on(store, stick, monkeypatch):
    away = Path(f"{stick}-away")

    def pull():
        Path(stick).rename(away)
        Path(stick).mkdir()
        store.add([make_game("4")])

    def put_back():
        Path(stick).rmdir()
        away.rename(stick)

    between_tries = iter([None, pull, None, None, put_back])
    monkeypatch.setattr("time.sleep", lambda _: (step := next(between_tries)) and step())
    news = watch(store, stick, Scope(), 0)
    assert next(news).started
    assert "no shared store" in next(news)
    assert next(news).sent.games == 1


def test_the_command_says_what_moved_and_remembers_its_target(qc, store, stick):
    store.add([make_game("4"), make_game("5", event="web")])
    assert qc("sync", stick, "--event", "expo").stdout.splitlines() == [
        f"Started a new shared store at {stick}",
        "Sent: 1 game.",
        "Received: nothing.",
        "Still waiting: 1 game.",
    ]
    assert "Known events: expo, web" in qc("sync", "--event", "wbe", ok=False).stderr
    assert json.loads(qc("sync", "--json").stdout)["sent"]["games"] == 1
