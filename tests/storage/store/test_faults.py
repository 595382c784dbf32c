"""Real processes, killed, starved of disk, raced and cut off from their target."""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from storage.store import Store
from storage.sync import transfer
from tests.games import make_game, random_position
from tests.postgres import query
from tests.storage.store.steps import sync

FOR_EVER = 10**9
WORKER = [sys.executable, "-m", "tests.storage.store.worker"]
ROOT = Path(__file__).parents[3]


@contextmanager
def worker(job, rounds, *place, **how):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = [*WORKER, job, str(rounds), *map(str, place)]
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes, **how) as process:
        try:
            assert process.stdout.readline() == "ready\n", process.stderr.read()
            yield process
        finally:
            process.kill()


def shown_in(output):
    """The moves shown of each game. The last piece is an unfinished line."""
    return dict(line.split() for line in output.split("\n")[:-1])


def assert_kept(store, shown):
    stored = {game.id: game.moves for game in store.games()}
    lost = {key: moves for key, moves in shown.items() if not stored.get(key, "").startswith(moves)}
    assert not lost
    assert not store.archive.damaged()


@pytest.mark.parametrize("kills", [4, pytest.param(200, marks=pytest.mark.long)])
def test_kills_at_random_moments_lose_and_double_nothing(store, other, stick, tmp_path, rng, kills):
    file, lines, shown = tmp_path / "games.txt", [], {}
    jobs = [("play",), ("pack",), ("import_", file), ("push", stick)]
    for kill in range(kills):
        job, *place = jobs[kill % len(jobs)]
        if job == "import_":
            lines += [str(random_position(rng)) for _ in range(100)]
            file.write_text("\n".join(lines))
        with worker(job, FOR_EVER, *place) as process:
            time.sleep(rng.uniform(0, 0.15))
            assert process.poll() is None, process.stderr.read()
            process.kill()
            shown |= shown_in(process.stdout.read())
        assert_kept(store, shown)

    with worker("import_", 1, file) as process:
        assert process.wait() == 0
    assert not sync(store, stick).damaged
    sync(other, stick)
    assert other.games() == store.games()
    assert sorted(game.moves for game in other.games(["web"])) == sorted(lines)
    # A kill between saving a first move and showing it leaves a game that nobody saw.
    assert len(shown) <= len(other.games()) - len(lines) <= len(shown) + kills


def test_a_game_cut_off_by_a_crash_arrives(store, other, stick):
    with worker("play", FOR_EVER) as process:
        first = process.stdout.readline()
        process.kill()
        shown = shown_in(first + process.stdout.read())
    assert store.follow().poll().live == []
    assert sync(store, stick).in_progress == 0
    sync(other, stick)
    assert_kept(other, shown)


def test_a_refused_write_is_told_and_harms_nothing(store):
    resource = pytest.importorskip("resource")
    store.add([old := make_game("4453")])

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (450, 450))

    with worker("play", 1, preexec_fn=limit_files) as process:
        shown, told = shown_in(process.stdout.read()), process.stderr.read()
    assert told.startswith("Nothing can be saved")
    assert {game.id: game.moves for game in store.games()} == shown | {old.id: old.moves}
    assert len(shown) == 1


@pytest.mark.long
def test_a_full_disk_is_told_and_harms_nothing(other, tmp_path):
    """A tiny disk, mounted where only this test's processes can see it."""
    private = ["unshare", "--map-root-user", "--mount"]
    if not shutil.which("unshare") or subprocess.run([*private, "true"]).returncode:
        pytest.skip("needs Linux user namespaces")
    (disk := tmp_path / "disk").mkdir()
    script = 'mount -t tmpfs -o size=64k none "$QC_HOME" && "$@"; cp -r "$QC_HOME" "$COPY"'
    done = subprocess.run(
        [*private, "sh", "-c", script, "sh", *WORKER, "play", str(FOR_EVER)],
        cwd=ROOT,
        env=os.environ | {"QC_HOME": str(disk), "COPY": str(other.home)},
        capture_output=True,
        text=True,
    )
    assert done.stderr.startswith("The disk is full")
    shown = shown_in(done.stdout.removeprefix("ready\n"))
    assert len(shown) > 10
    assert {game.id: game.moves for game in other.games()} == shown


@pytest.mark.parametrize("games", [6, pytest.param(150, marks=pytest.mark.long)])
def test_four_writers_a_sync_and_a_reader_share_one_store(store, other, stick, games):
    with ExitStack() as stack:
        writers = [
            stack.enter_context(worker("pack" if n % 2 else "play", games)) for n in range(4)
        ]
        writers.append(stack.enter_context(worker("push", games // 2, stick)))
        with ThreadPoolExecutor(len(writers)) as pool:
            outputs = [pool.submit(writer.stdout.read) for writer in writers]
            seen, follower = {}, store.follow()
            while not all(output.done() for output in outputs):
                assert_kept(store, seen)
                follower.poll()
                assert follower.games.keys() >= seen.keys()
                seen = {game.id: game.moves for game in store.games()}
        assert [(writer.wait(), writer.stderr.read()) for writer in writers] == [(0, "")] * 5

    shown = shown_in("".join(output.result() for output in outputs))
    sync(store, stick), sync(other, stick), follower.poll()
    assert len(shown) == 4 * games + games // 2
    for stored in (store.games(), other.games(), follower.games.values()):
        assert sorted((game.id, game.moves) for game in stored) == sorted(shown.items())


def cut_off_half_way(store, target, cut):
    store.add(make_game("4453") for _ in range(100))
    with worker("stall", 1, target) as process:
        assert process.stdout.readline() == "half-way\n"
        cut()
        _, told = process.communicate()
        assert process.returncode == 1
    assert "went away" in told
    assert transfer.unsynced(store) == 100


def assert_resumes(store, target, tmp_path):
    assert 0 < sync(store, target).sent.games < 100
    sync(third := Store.open(tmp_path / "third"), target)
    assert third.games() == store.games()


def test_a_stick_pulled_in_mid_sync_is_told_and_the_next_sync_finishes(store, stick, tmp_path):
    away = tmp_path / "pocket"

    def pull():
        Path(stick).rename(away)
        Path(stick).mkdir()

    cut_off_half_way(store, stick, pull)
    Path(stick).rmdir()  # This fails if anything was written to the bare mount point.
    away.rename(stick)
    assert_resumes(store, stick, tmp_path)


def test_a_database_stopped_in_mid_sync_is_told_and_the_next_sync_finishes(
    store, server, database, tmp_path
):
    try:
        cut_off_half_way(store, database, server.stop)
    finally:
        server.start()
    assert_resumes(store, database, tmp_path)
    counts = "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM moves)"
    assert query(database, counts) == [(100, 400)]


def test_kiosks_that_start_one_target_at_once_end_up_together(other, target, tmp_path):
    kiosks = [Store.open(tmp_path / f"kiosk{number}") for number in range(3)]
    for kiosk in kiosks:
        kiosk.add([make_game("4")])
    with ThreadPoolExecutor(len(kiosks)) as pool:
        reports = pool.map(lambda kiosk: sync(kiosk, target), kiosks)
        assert [report.sent.games for report in reports] == [1, 1, 1]
    assert sync(other, target).received.games == 3
