"""The bottom line: what is wrong, or when each device last synced, or else people's habits."""

from collections.abc import Mapping

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from quadconnect_tui.dashboard.banner import totals_line
from quadconnect_tui.live.scene import Scene
from quadconnect_tui.reports.stats.wording import habits
from storage.records import HUMAN, now_ms

MINUTE_MS = 60_000
STALE_MINUTES = 15
BEATS_A_LINE = 2


class Status(Widget):
    DEFAULT_CSS = """
    Status { width: 1fr; padding: 0 1; color: $muted; text-wrap: nowrap; text-overflow: ellipsis; }
    """

    scene = reactive(Scene())
    trouble = reactive("")
    turn = reactive(0)

    def beat(self, number: int) -> None:
        self.turn = number // BEATS_A_LINE

    def render(self) -> Content:
        if self.trouble:
            return Content.styled(self.trouble, "$warning")
        scene = self.scene
        if others := [event for event in scene.other_events if event != scene.title]:
            return Content(f"No games under {scene.title} yet. Known events: {', '.join(others)}.")
        event = Content.assemble((scene.title, "bold $foreground"), "  ", totals_line(scene), "   ")
        # Under a banner of one line, that would say the same again.
        lead = event if self.screen.has_class("-large-banner") and scene.title else Content()
        lines = fleet_lines(scene.last_syncs, now_ms(), self.size.width - lead.cell_length)
        lines = lines or list(map(Content, habits(scene.tally.counts(HUMAN))))
        return lead + lines[self.turn % len(lines)] if lines else lead


def fleet_lines(last_syncs: Mapping[str, int], now: int, width: int) -> list[Content]:
    """As many lines as it takes to name every device; they are shown in turn."""
    lines: list[Content] = []
    for device, synced in sorted(last_syncs.items()):
        minutes = max(0, now - synced) // MINUTE_MS
        entry = Content(f"{device} {_age(minutes)}")
        if minutes >= STALE_MINUTES:
            entry = Content.styled(f"! {entry.plain}", "$warning")
        if lines and (longer := lines[-1] + " · " + entry).cell_length <= width:
            lines[-1] = longer
        else:
            lines.append(Content("Synced: ") + entry)
    return lines


def _age(minutes: int) -> str:
    if minutes < 1:
        return "just now"
    if minutes < 120:
        return f"{minutes} min ago"
    return f"{minutes // 60} h ago" if minutes < 48 * 60 else f"{minutes // (24 * 60)} days ago"
