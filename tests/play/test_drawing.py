from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.segment import Segment
from textual.color import Color
from textual.geometry import Region, Size

from engine.position import Side
from quadconnect_tui.play.discs import Mark, Square, draw, square_width
from quadconnect_tui.play.geometry import Geometry
from quadconnect_tui.play.lettering import block_letters
from tests.play.table import table

SIZES = range(1, 11)


@pytest.mark.parametrize("lines", SIZES)
def test_without_colour_the_glyphs_alone_tell_sides_and_marks_apart(lines):
    marks = (Mark.NONE, Mark.LAST, Mark.WINNING)
    squares = [Square(), *(Square(side, mark) for side in Side for mark in marks)]
    looks = {
        "".join(segment.text for line in draw(square, lines, True) for segment in line)
        for square in squares
    }
    assert len(looks) == len(squares)


@pytest.mark.parametrize("colourless", [False, True])
@pytest.mark.parametrize("lines", SIZES)
def test_a_falling_disc_fills_its_square_exactly(lines, colourless):
    for offset in range(1 - lines, lines):
        drawn = draw(Square(Side.SECOND, offset=offset), lines, colourless)
        assert Segment.get_shape(drawn) == (square_width(lines), lines)


@pytest.mark.parametrize("colourless", [False, True])
@pytest.mark.parametrize("lines", SIZES)
def test_a_falling_disc_changes_no_line_but_its_own_since_only_those_are_redrawn(lines, colourless):
    empty = draw(Square(), lines, colourless)
    for offset in range(1 - lines, lines):
        drawn = draw(Square(Side.SECOND, offset=offset), lines, colourless)
        others = [y for y in range(lines) if not 0 <= y - offset < lines]
        assert [drawn[y] for y in others] == [empty[y] for y in others]


@given(st.integers(21, 400), st.integers(7, 130), st.booleans())
def test_the_board_fits_its_box_and_a_tap_on_a_square_finds_its_column(width, height, with_lane):
    geometry = Geometry.fitting(Size(width, height), with_lane=with_lane)
    for column in range(7):
        square = geometry.region_of(column, geometry.top_of(0))
        assert Region(0, 0, width, height - geometry.foot).contains_region(square)
        assert geometry.column_at(square.x) == geometry.column_at(square.right - 1) == column


@pytest.mark.parametrize(("size", "lines"), [((80, 24), 3), ((120, 40), 5), ((240, 67), 9)])
async def test_discs_grow_with_the_window(size, lines):
    async with table("human", size=size) as t:
        assert t.board.geometry.lines == lines


def test_block_letters_fill_their_box_or_give_way_to_plain_text():
    small, large = block_letters("You win!", 50, 3), block_letters("You win!", 160, 8)
    assert (len(small), len(large)) == (3, 8)
    assert len(large[0]) == 3 * len(small[0]) <= 160
    assert (
        block_letters("You win!", 20, 3)
        == block_letters("A", -4, 3)
        == block_letters("李", 80, 8)
        == []
    )


@pytest.mark.parametrize("lines", SIZES)
def test_without_colour_a_disc_stands_out_from_what_is_behind_it(lines):
    for side in Side:
        for segment in chain.from_iterable(draw(Square(side), lines, True)):
            ink, paper = map(Color.from_rich_color, (segment.style.color, segment.style.bgcolor))
            assert ink.brightness - paper.brightness > 0.5
