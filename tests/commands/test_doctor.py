import io
import json
import shutil
from types import SimpleNamespace

import pytest
from rich.console import Console

from agents.clones import library
from quadconnect_tui import checkup
from storage import doctor
from storage.records import now_ms
from storage.store import Store
from storage.sync.transfer import sync
from tests.games import make_game


@pytest.fixture
def store():
    store = Store.open()
    store.add([make_game("4453"), make_game("33")])
    return store


@pytest.fixture
def stick(store, tmp_path):
    (folder := tmp_path / "stick").mkdir()
    sync(store, str(folder), may_start=True)
    return folder


def damage(store):
    (pack,) = store.home.glob("games/*/*.json")
    pack.write_bytes(pack.read_bytes().replace(b"4453", b"4454"))
    return pack.name


def test_a_sound_booth_is_ready_and_is_told_of_unsynced_games(qc, store):
    report = json.loads(qc("doctor", "--json").stdout)
    assert list(report["checks"]) == ["store", "space", "clock", "models", "terminal", "sync"]
    assert report["ready"]
    assert report["checks"]["sync"]["detail"].endswith("only: 2.")


def test_a_damaged_file_is_repaired_from_the_shared_store(store, stick):
    games, name = store.games(), damage(store)
    finding = doctor.check_store(store)
    assert finding.verdict == "ok"
    assert name in finding.detail
    assert store.games() == games
    assert doctor.check_sync(store).verdict == "ok"


def test_damage_fails_the_check_until_the_stick_is_back(qc, store, stick):
    name = damage(store)
    away = stick.rename(stick.with_name("away"))
    report = qc("doctor", ok=False).stdout
    assert name in report
    assert max(map(len, report.splitlines())) <= 80
    away.rename(stick)
    assert doctor.check_store(store).verdict == "ok"


@pytest.mark.parametrize(("free", "verdict"), [(10**6, "fail"), (10**8, "warn"), (10**9, "ok")])
def test_little_free_space_is_noticed(store, monkeypatch, free, verdict):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    assert doctor.check_space(store).verdict == verdict


def test_a_clock_behind_its_own_games_or_years_out_is_noticed(store, monkeypatch):
    store.add([make_game("4", played_at=(now_ms() + 3_600_000,), device="booth-2")])
    finding = doctor.check_clock(store)
    assert finding.verdict == "warn"
    assert "booth-2" in finding.detail
    monkeypatch.setattr(doctor, "now_ms", lambda: 86_400_000)
    assert doctor.check_clock(store).verdict == "fail"


def test_a_damaged_model_is_named(home):
    folder = shutil.copytree(library.SHIPPED / "crowd", home / "models" / "visitors")
    next(folder.glob("model-*")).write_bytes(b"")
    finding = checkup.check_models()
    assert finding.verdict == "fail"
    assert "visitors" in finding.detail


@pytest.mark.parametrize(
    ("width", "colours", "encoding", "verdict"),
    [
        (80, "256", "utf-8", "ok"),
        (60, "truecolor", "utf-8", "warn"),
        (80, "standard", "utf-8", "warn"),
        (80, "256", "ascii", "fail"),
    ],
)
def test_a_terminal_needs_room_colours_and_utf8(width, colours, encoding, verdict):
    file = io.TextIOWrapper(io.BytesIO(), encoding)
    terminal = Console(
        file=file, force_terminal=True, width=width, height=24, color_system=colours, _environ={}
    )
    assert checkup.check_terminal(terminal).verdict == verdict
