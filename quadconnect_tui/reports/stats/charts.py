"""The plotly charts of the web page. Plotly reads labels as markup, so none holds a user's text."""

from collections.abc import Mapping

import numpy as np
from markupsafe import Markup
from plotly import io, offline

from agents.behaviour.preferences import Counts, leading_cells, shares
from agents.behaviour.timeline import Timeline
from quadconnect_tui.reports.preferences import PREVIOUS_MOVE_COLOURS, PREVIOUS_MOVES
from quadconnect_tui.theme import PANEL, SKY, WHITE

NODE_GAP = 0.025
LAYOUT = {
    "paper_bgcolor": "rgba(0,0,0,0)",
    "plot_bgcolor": "rgba(0,0,0,0)",
    "font": {"color": WHITE, "family": "system-ui, sans-serif", "size": 14},
    "margin": {"l": 8, "r": 8, "t": 12, "b": 12},
    "xaxis": {"automargin": True, "fixedrange": True},
    "yaxis": {"automargin": True, "fixedrange": True, "gridcolor": PANEL, "zeroline": False},
    "bargap": 0.15,
}


def script() -> Markup:
    return Markup("<script>") + Markup(offline.get_plotlyjs()) + Markup("</script>")


def sankey(counts: Counts) -> Markup:
    """Previous moves on the left, the moves that followed on the right, both in column order."""
    sources, targets = np.flatnonzero(counts.any(axis=1)), np.flatnonzero(counts.any(axis=0))
    flows = counts[np.ix_(sources, targets)]
    source, target = np.nonzero(flows)
    previous, played = sources[source], targets[target]
    opacities = np.where(leading_cells(counts)[previous, played], 0.8, 0.2)
    # A column has one colour on both sides, and its place among previous moves is its number.
    nodes = [*sources, *(targets + 1)]
    colours = PREVIOUS_MOVE_COLOURS
    trace = {
        "type": "sankey",
        "arrangement": "fixed",
        "valueformat": ",d",
        "node": {
            "label": [PREVIOUS_MOVES[node] for node in nodes],
            "color": [colours[node].hex for node in nodes],
            "x": [0.001] * len(sources) + [0.999] * len(targets),
            "y": [*_middles(flows.sum(axis=1)), *_middles(flows.sum(axis=0))],
            "pad": 14,
            "thickness": 18,
            "line": {"width": 0},
            "hovertemplate": "%{label}: %{value} moves<extra></extra>",
        },
        "link": {
            "source": source.tolist(),
            "target": (target + len(sources)).tolist(),
            "value": flows[source, target].tolist(),
            "customdata": shares(counts)[previous, played].tolist(),
            "color": [
                f"rgba{(*colours[before], opacity)}"
                for before, opacity in zip(previous, opacities.tolist(), strict=True)
            ],
            "hovertemplate": "After %{source.label}, column %{target.label}: "
            "%{value} moves, %{customdata:.0%}<extra></extra>",
        },
    }
    return _draw(trace, height=540)


def games_over_time(timeline: Timeline) -> Markup:
    return _bars([time.isoformat() for time in timeline.times], timeline.games, "%{x}")


def game_lengths(lengths: Mapping[int, int]) -> Markup:
    return _bars(list(lengths), list(lengths.values()), "%{x} moves")


def _bars(places: list[str] | list[int], games: list[int], place: str) -> Markup:
    trace = {
        "type": "bar",
        "x": places,
        "y": games,
        "marker": {"color": SKY, "line": {"width": 0}},
        "hovertemplate": place + ": %{y:,} games<extra></extra>",
    }
    return _draw(trace, height=240)


def _middles(sizes: Counts) -> list[float]:
    """Where the middle of each node falls, from 0 at the top to 1, when they are stacked."""
    heights = sizes / sizes.sum() * (1 - NODE_GAP * (len(PREVIOUS_MOVES) - 1))
    middles = heights.cumsum() - heights / 2 + NODE_GAP * np.arange(len(sizes))
    return list(map(float, middles + NODE_GAP * (len(PREVIOUS_MOVES) - len(sizes)) / 2))


def _draw(trace: Mapping[str, object], height: int) -> Markup:
    chart = io.to_html(
        {"data": [trace], "layout": LAYOUT},
        config={"displayModeBar": False, "responsive": True},
        include_plotlyjs=False,
        full_html=False,
        default_height=f"{height}px",
        validate=False,
    )
    return Markup(chart)
