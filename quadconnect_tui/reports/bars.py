"""Bar charts in block characters: games over time, and the lengths of games."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from rich.text import Text

from agents.behaviour.timeline import Timeline
from engine.bitboard import CELLS
from quadconnect_tui.theme import SKY

EIGHTHS = " ▁▂▃▄▅▆▇█"
SHORTEST_GAME = 7
WIDEST_BAR = 6


def bar_chart(values: Sequence[int], width: int, height: int, ends: tuple[str, str]) -> Text:
    """`ends` label the first bar and the last, on the bottom line."""
    pitch = max(1, min(width // len(values), WIDEST_BAR))
    lines = max(1, height - 1)
    # Rounded up, so that a single game shows beside a thousand; the tallest stops short of the top.
    levels = [-(-value * (lines * 8 - 4) // max(1, *values)) for value in values]
    rows = [
        "".join(
            (EIGHTHS[min(max(level - 8 * line, 0), 8)] * max(1, pitch - 1)).ljust(pitch)
            for level in levels
        )
        for line in reversed(range(lines))
    ]
    left, right = ends
    axis = left + f"  {right}".rjust(pitch * len(values) - (pitch > 1) - len(left))
    return Text("\n", no_wrap=True).join([*(Text(row, SKY) for row in rows), Text(axis, "dim")])


def timeline_chart(timeline: Timeline, width: int, height: int) -> Text:
    form = "%d %b %H:%M" if timeline.step < timedelta(days=1) else "%d %b %Y"
    first, last = (timeline.times[end].strftime(form).lstrip("0") for end in (0, -1))
    return bar_chart(timeline.games, width, height, (first, "" if last == first else last))


def lengths_chart(lengths: Mapping[int, int], width: int, height: int) -> Text:
    games = [lengths.get(moves, 0) for moves in range(SHORTEST_GAME, CELLS + 1)]
    if width < len(games):
        games = [odd + even for odd, even in zip(games[::2], games[1::2], strict=True)]
    return bar_chart(games, width, height, (f"{SHORTEST_GAME} moves", str(CELLS)))
