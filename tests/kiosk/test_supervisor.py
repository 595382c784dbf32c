"""`qc kiosk` as real processes in a real terminal."""

import os
import re
import signal
import sys

import psutil
import pytest

from quadconnect_tui.kiosk.lock import PinLock
from quadconnect_tui.kiosk.supervision.chores import GAMES_BETWEEN_TRAININGS
from quadconnect_tui.kiosk.supervision.log import log_path
from tests.games import make_game, random_position
from tests.kiosk.visitor import ATTRACT, EVENT, TURN
from tests.terminal import ENTER, PATIENCE_SECONDS, Terminal

QUIT_KEYS = "\x03\x1a\x1c\x04\x13"


def open_kiosk(**options):
    return Terminal.qc("kiosk", "--event", EVENT, **options)


def child(terminal, module):
    children = psutil.Process(terminal.process.pid).children()
    return next(
        each for each in children if any(word.endswith(f".{module}") for word in each.cmdline())
    )


def logged(home):
    return log_path(home).read_text() if log_path(home).exists() else ""


def have_ended(processes):
    def has_ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    for _ in range(10 * PATIENCE_SECONDS):
        if all(map(has_ended, processes)):
            return True
        psutil.wait_procs(processes, timeout=0.1)
    return False


def test_the_first_start_asks_for_a_pin_and_only_that_pin_quits(home):
    with open_kiosk() as terminal:
        for prompt, typed in (("Choose", "12"), ("again", "12"), ("A PIN is", "")):
            terminal.wait_for(prompt)
            terminal.send(typed + ENTER * bool(typed))
        for prompt in ("Choose", "again"):
            terminal.wait_for(lambda prompt=prompt: terminal.text.count(prompt) == 2)
            terminal.send("97531" + ENTER)
        terminal.wait_for(ATTRACT)
        terminal.send(QUIT_KEYS)
        terminal.wait_for("Operator’s PIN")
        terminal.send("97531" + ENTER)
        terminal.click_on("Quit")
        assert terminal.wait_for_exit() == 0
        assert b"97531" not in terminal.output
    assert PinLock(home).is_set


@pytest.mark.parametrize(("has_pin", "remedy"), [(False, "--new-pin"), (True, "--serve")])
def test_without_a_terminal_it_says_what_to_do(qc, home, has_pin, remedy):
    if has_pin:
        PinLock(home).choose("2468")
    assert remedy in qc("kiosk", ok=False).stderr


def test_after_a_crash_it_comes_back_and_no_key_gets_out_meanwhile(home, pin, store):
    with open_kiosk() as terminal:
        terminal.wait_for(ATTRACT)
        terminal.send("1")
        terminal.wait_for(TURN)
        terminal.send("4")
        terminal.wait_for(store.games)
        child(terminal, "screen_process").send_signal(signal.SIGSEGV)
        terminal.wait_for("Back in a moment")
        terminal.send("\x1a\x1c\x04\x13")
        os.killpg(terminal.process.pid, signal.SIGINT)
        terminal.wait_for(ATTRACT)

        settings = home / "kiosk/settings.json"
        kept = settings.read_bytes()
        settings.write_text('{"format": 99}')
        terminal.wait_for("Back in a moment")
        settings.write_bytes(kept)
        terminal.wait_for(ATTRACT)
        assert not re.search(b"Traceback|Segmentation|Error", terminal.output)
    assert "Segmentation fault" in logged(home)
    assert "NewerFormatError" in logged(home)
    assert store.games()[0].moves.startswith("4")


def test_one_kiosk_does_the_chores_and_another_takes_over_when_it_goes(home, pin, store, rng):
    moves = (str(random_position(rng, 2)) for _ in range(GAMES_BETWEEN_TRAININGS))
    store.add(map(make_game, moves))

    def doing_chores():
        return list(map(int, re.findall(r"\[(\d+)\] This process now", logged(home))))

    with open_kiosk() as first:
        first.wait_for(doing_chores)
        with open_kiosk() as second:
            second.wait_for(ATTRACT)
            first.wait_for(lambda: "Retrained on 10" in logged(home))
            assert doing_chores() == [child(first, "chores").pid]

            family = psutil.Process(first.process.pid).children(recursive=True)
            first.hang_up()
            assert first.wait_for_exit() == 0
            assert have_ended(family)
            second.wait_for(lambda: doing_chores()[-1] == child(second, "chores").pid)
    assert "stopped with status" not in logged(home)


def test_a_screen_that_hangs_is_ended(home):
    program = f"""
import pathlib, threading
from quadconnect_tui.kiosk import screen_process
from quadconnect_tui.terminal import QuadApp

class Hanging(QuadApp):
    def on_mount(self):
        self.set_timer(0.1, self.hang)

    def hang(self):
        threading.Event().wait()

screen_process.FROZEN_SECONDS = 0.5
screen_process.run_screen(pathlib.Path({str(home)!r}), Hanging)
"""
    with Terminal(sys.executable, "-c", program) as terminal:
        assert terminal.wait_for_exit() == 1
    assert "Timeout" in logged(home)
