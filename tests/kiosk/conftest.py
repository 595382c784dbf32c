from contextlib import asynccontextmanager

import pytest

from quadconnect_tui.kiosk.app import KioskApp
from quadconnect_tui.kiosk.booth import Booth
from quadconnect_tui.kiosk.lock import PinLock
from quadconnect_tui.kiosk.shift import begin_shift
from storage.store import Store
from tests.kiosk.visitor import ATTRACT, EVENT, PIN, Visitor


@pytest.fixture
def store(home):
    return Store.open(home)


@pytest.fixture
def pin(home):
    PinLock(home).choose(PIN)
    return PIN


@pytest.fixture
def kiosk(home, pin):
    """`async with kiosk() as visitor:` is one run of the kiosk's screen."""

    @asynccontextmanager
    async def run(size=(80, 24)):
        with begin_shift(home, EVENT) as shift:
            app = KioskApp(Booth(shift))
            app.animation_level = "none"
            async with app.run_test(size=size) as pilot:
                visitor = Visitor(pilot)
                await visitor.sees(ATTRACT)
                yield visitor

    return run
