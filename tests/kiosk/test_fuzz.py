"""Seeded random keys, clicks, pastes, resizes and bad bytes, in a real terminal."""

import random

import pytest

from quadconnect_tui.kiosk.lock import PinLock
from quadconnect_tui.kiosk.settings import SettingsFile
from tests.kiosk.test_supervisor import child, logged, open_kiosk
from tests.kiosk.visitor import ATTRACT, TURN
from tests.terminal import DOWN, ENTER, ESCAPE, LEFT, RIGHT, TAB, UP

PLAYING_KEYS = [*"1234567" * 4, ENTER, ENTER, " ", TAB, UP, DOWN, LEFT, RIGHT, RIGHT]
ODD_KEYS = [
    *map(chr, range(128)),
    *(f"\x1b[{code}~" for code in range(1, 25)),
    *("\x1b[Z", "\x1bOP", "\x1bq", "\x1b[I", "\x1b[O", "\x1b[99;5u", "é", "李", "🙂"),
]
PASTES = ["[/", "[red]x", "=1+1", "../x", "Zoë\n李", "\x03\x1a", "exit\n", "4" * 5000, "\u202e\x00"]
BAD_BYTES = [b"\x1b[M \x90\x30", b"\xff\xfe", b"\x1b[<0;0;0M", b"\x1b[<0;9999;9999M", b"\x1b[;;u"]
SIZES = [(80, 24), (80, 24), (120, 40), (240, 67), (40, 12), (100, 60), (9, 3), (1, 1)]
INPUTS_AT_ONCE = 5


def one_input(terminal, chance):
    roll = chance.random()
    if roll < 0.55:
        terminal.send(chance.choice(PLAYING_KEYS))
    elif roll < 0.77:
        size = terminal.screen.columns, terminal.screen.lines
        x, y = (chance.randint(1, cells) for cells in size)
        button = chance.choice([0, 0, 0, 0, 1, 2, 35, 64])
        terminal.send(f"\x1b[<{button};{x};{y}M\x1b[<{button};{x};{y}m")
    elif roll < 0.92:
        terminal.send(chance.choice(ODD_KEYS))
    elif roll < 0.93:
        terminal.send(ESCAPE + "\x1b[I")
    elif roll < 0.96:
        terminal.send(f"\x1b[200~{chance.choice(PASTES)}\x1b[201~")
    elif roll < 0.995:
        terminal.send(chance.choice([*BAD_BYTES, chance.randbytes(4)]))
    else:
        terminal.resize(*chance.choice(SIZES))


def back_to_the_start(terminal):
    terminal.resize(80, 24)

    def has_arrived():
        if ATTRACT in terminal.text and "PIN" not in terminal.text:
            return True
        terminal.send(ESCAPE)
        terminal.settle(quiet=0.7, at_most=2)
        return False

    terminal.wait_for(has_arrived)


@pytest.mark.parametrize("inputs", [200, pytest.param(20_000, marks=pytest.mark.long)])
@pytest.mark.timeout(1800)
def test_random_input_neither_crashes_nor_leaves_the_kiosk(home, store, inputs):
    PinLock(home).choose("908172635445")
    chance = random.Random(6)
    with open_kiosk(TEXTUAL_ANIMATIONS="none") as terminal:
        terminal.wait_for(ATTRACT)
        screen, settings = child(terminal, "screen_process"), SettingsFile(home).read()
        for _ in range(inputs // INPUTS_AT_ONCE):
            for _ in range(INPUTS_AT_ONCE):
                one_input(terminal, chance)
            terminal.settle(quiet=0.02, at_most=0.5)
        terminal.send("\x1b[200~a paste that never ends")
        back_to_the_start(terminal)
        terminal.settle(quiet=0.7, at_most=2)
        terminal.click_on("Easy")
        terminal.wait_for(TURN)
        assert child(terminal, "screen_process") == screen, logged(home)
        assert b"Sync now" not in terminal.output
    assert "Traceback" not in logged(home)
    assert SettingsFile(home).read() == settings
    assert store.games()
