import time

import pytest

from quadconnect_tui.kiosk.settings import SettingsFile
from quadconnect_tui.kiosk.shift import REHEARSAL_SECONDS, begin_shift, running_shifts
from quadconnect_tui.kiosk.supervision.chores import events_on_screen
from storage.files import NewerFormatError


def event_after_start(home, chosen):
    settings = SettingsFile(home)
    started_as = settings.starting_event(chosen)
    settings.change(started_as=started_as)
    return settings.read().event_for(started_as)


def test_an_event_changed_in_the_panel_survives_autostart_with_the_old_one(home):
    assert event_after_start(home, "Typo2021") == "typo2021"
    SettingsFile(home).change_event("typo2021", "smd2021")
    assert event_after_start(home, "typo2021") == "smd2021"
    assert event_after_start(home, None) == "smd2021"


def test_another_event_on_the_command_line_is_taken_as_given(home):
    SettingsFile(home).change_event("typo2021", "smd2021")
    assert event_after_start(home, "expo") == "expo"
    assert event_after_start(home, "typo2021") == "smd2021"


def test_without_an_event_the_environment_comes_before_the_last_one(home, monkeypatch):
    assert event_after_start(home, None) == "casual"
    monkeypatch.setenv("QC_EVENT", "Fair")
    assert event_after_start(home, None) == "fair"


def test_settings_from_a_newer_release_are_refused_and_left_untouched(home):
    settings, path = SettingsFile(home), home / "kiosk/settings.json"
    path.write_text('{"format": 2, "depth": "deep"}')
    with pytest.raises(NewerFormatError):
        settings.change(depth=3)
    assert path.read_text() == '{"format": 2, "depth": "deep"}'


@pytest.mark.parametrize("clock_moves_by", [REHEARSAL_SECONDS, -86_400])
def test_a_rehearsal_ends_by_itself(home, monkeypatch, clock_moves_by):
    with begin_shift(home, "expo") as shift:
        shift.begin_rehearsal()
        assert shift.rehearsal_seconds_left > REHEARSAL_SECONDS - 60
        later = time.time() + clock_moves_by
        monkeypatch.setattr(time, "time", lambda: later)
        assert shift.rehearsal_seconds_left == 0


def test_chores_cover_the_event_of_every_running_kiosk_and_of_no_other(home):
    with begin_shift(home, "a") as first, begin_shift(home, "b"):
        left_by_a_power_cut = first.path.with_name("old.json")
        left_by_a_power_cut.write_text('{"started_as": "old"}')
        SettingsFile(home).change_event("b", "c")
        assert events_on_screen(home) == {"a", "c"}
        assert not left_by_a_power_cut.exists()
    assert running_shifts(home) == []
