import pytest

from engine.errors import QuadConnectError
from quadconnect_tui.kiosk.lock import LONGEST_WAIT, PinLock


class Clock:
    now = 1e9

    def __call__(self):
        return self.now


def test_there_is_no_default_pin(home):
    lock = PinLock(home)
    assert not lock.is_set
    assert not any(lock.try_pin(guess) for guess in ("", "0000"))


def test_the_pin_is_stored_salted_and_hashed(home):
    stored = []
    for _ in range(2):
        PinLock(home).choose("90817263")
        stored.append((home / "kiosk/pin.json").read_text())
    assert "90817263" not in stored[0]
    assert stored[0] != stored[1]
    assert PinLock(home).try_pin("90817263")


@pytest.mark.parametrize("typed", ["", "123", "12a4", "١٢٣٤", "1" * 13])
def test_a_pin_that_the_keypad_could_not_enter_is_refused(home, typed):
    with pytest.raises(QuadConnectError, match="4 to 12 digits"):
        PinLock(home).choose(typed)


def test_wrong_tries_slow_down_across_restarts_but_never_for_long(home, pin):
    clock, waits = Clock(), []
    for _ in range(8):
        assert not PinLock(home, clock).try_pin("0000")
        waits.append(PinLock(home, clock).seconds_to_wait)
        if waits[-1]:
            assert not PinLock(home, clock).try_pin(pin)
        clock.now += waits[-1]
    assert waits == [0, 0, 5, 10, 20, 40, LONGEST_WAIT, LONGEST_WAIT]
    assert PinLock(home, clock).try_pin(pin)
    assert PinLock(home, clock).seconds_to_wait == 0


def test_a_clock_set_back_does_not_shut_the_operator_out(home, pin):
    lock = PinLock(home, clock := Clock())
    for _ in range(3):
        lock.try_pin("0000")
    clock.now -= 86_400
    assert lock.try_pin(pin)
