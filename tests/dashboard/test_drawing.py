import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from agents.behaviour import published
from quadconnect_tui.dashboard.sankey import IN_GREYS, LIGHT, Layout, sankey
from quadconnect_tui.dashboard.status import MINUTE_MS, fleet_lines
from quadconnect_tui.live.scene import Flow

TABLES = arrays(np.int64, (8, 7), elements=st.sampled_from([0, 1, 9, 5000])).filter(np.any)


@given(TABLES)
@settings(max_examples=25)
def test_flows_are_as_thick_as_their_share_and_never_overlap_at_a_node(counts):
    layout = Layout.of(counts, 30)
    assert layout.thickness / layout.thickness.sum() == pytest.approx(counts / counts.sum())
    for tops in (layout.leaves, layout.arrives):
        order = np.argsort(tops[counts > 0])
        top, thickness = tops[counts > 0][order], layout.thickness[counts > 0][order]
        assert (np.append(top, 30) - np.append(0, top + thickness) > -1e-9).all()


@given(TABLES, st.integers(1, 60), st.integers(1, 20))
@settings(max_examples=25)
def test_the_diagram_fills_a_box_of_any_size_exactly(counts, width, height):
    lines = sankey(counts, width, height, Flow(*np.argwhere(counts)[0].tolist()))
    assert [line.cell_length for line in lines] == [width] * height


def test_the_lit_flow_runs_from_its_previous_move_to_its_answer():
    lines = sankey(published.HUMAN_TABLE, 80, 48, Flow(0, 3))

    def lit_at(x):
        papers = [next(iter(line.crop(x, x + 1))).style.bgcolor.triplet for line in lines]
        return [y for y, paper in enumerate(papers) if np.allclose(paper, LIGHT, atol=4)]

    def line_of(words):
        return next(y for y, line in enumerate(lines) if words in line.text)

    assert line_of("▸start") in lit_at(10)
    assert line_of(" 3   6%") < min(lit_at(68)) <= line_of(" 4  67%")


def test_for_256_colours_the_flows_are_pure_greys():
    lines = sankey(published.HUMAN_TABLE, 80, 24, Flow(4, 3), IN_GREYS)
    styles = [segment.style for line in lines for segment in line.crop(10, 69)]
    colours = {colour.triplet for style in styles for colour in (style.color, style.bgcolor)}
    assert len(colours) > 10
    assert all(red == green == blue for red, green, blue in colours)


def test_every_device_gets_its_turn_and_a_stale_one_is_marked():
    now = 10_000 * MINUTE_MS
    minutes = {"a": -5, "b": 3, "c": 180, "[red]d": 5000}
    lines = fleet_lines({name: now - age * MINUTE_MS for name, age in minutes.items()}, now, 45)
    assert [line.plain for line in lines] == [
        "Synced: ! [red]d 3 days ago · a just now",
        "Synced: b 3 min ago · ! c 3 h ago",
    ]
