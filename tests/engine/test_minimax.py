import pytest

from engine.batch import Batch
from engine.minimax import FULL_COLUMN, WIN, best_columns, column_values
from engine.position import Position
from tests.games import random_position

DEPTHS = range(1, 13)
LINES = [
    sum(1 << (column + step * across) * 7 + row + step * up for step in range(4))
    for column in range(7)
    for row in range(6)
    for across, up in [(0, 1), (1, 0), (1, 1), (1, -1)]
    if column + 3 * across < 7 and 0 <= row + 3 * up < 6
]


def points(discs, others):
    return sum((0, 1, 4, 16)[(line & discs).bit_count()] for line in LINES if not line & others)


def plain_value(after, depth_left):
    """The value of a move to its maker, with no pruning."""
    if after.winner is not None:
        return WIN + depth_left
    if depth_left == 0 or after.is_over:
        return points(after.waiter, after.mover) - points(after.mover, after.waiter)
    return -max(plain_value(after.play(column), depth_left - 1) for column in after.legal_columns)


def best_column(moves, depth):
    return int(best_columns(Batch.from_text([moves]), depth)[0]) + 1


@pytest.mark.parametrize(
    ("depth", "plies", "count"),
    [(1, 1, 100), (2, 1, 60), (3, 1, 20), (4, 1, 4), (5, 20, 4), (8, 33, 6), (12, 35, 4)],
)
def test_values_and_moves_are_those_of_a_plain_unpruned_minimax(rng, depth, plies, count):
    positions = []
    while len(positions) < count:
        position = random_position(rng, rng.integers(plies, 42))
        if not position.is_over:
            positions += [position]
    expected = [
        [
            plain_value(position.play(column), depth - 1)
            if column in position.legal_columns
            else FULL_COLUMN
            for column in range(7)
        ]
        for position in positions
    ]
    batch = Batch.of(positions * 2)
    assert column_values(batch, depth).tolist() == expected * 2
    assert best_columns(batch, depth).tolist() == [row.index(max(row)) for row in expected] * 2


@pytest.mark.parametrize("depth", DEPTHS)
def test_every_depth_opens_in_the_centre_and_does_not_put_off_a_win(depth):
    assert best_column("", depth) == 4
    assert best_column("121212", depth) == 1


def test_a_lost_position_still_gets_the_leftmost_of_its_slowest_losses():
    assert {best_column("44553", depth) for depth in DEPTHS[1:]} == {1}


def test_no_positions_get_no_moves():
    assert best_columns(Batch.empty_boards(0), 5).shape == (0,)


@pytest.mark.parametrize(
    ("depth", "game"),
    [
        (1, "444433552"),
        (2, "444444355553333531111177777751222222666"),
        (3, "44354521532334411353451152212277777766"),
        (4, "444432655563254665522224663311111133777777"),
        (5, "43333444436764262655552223271111115566"),
        (6, "444443323334377717111116775666226222655"),
        (7, "4444416333376341375566515"),
        (8, "444441655556766645651112222227331133337777"),
        (9, "444443333136566664361111122222277775555"),
        (10, "4444411666664161115222733552225557777733"),
        (11, "444444326555553676523332221111112366677777"),
        (12, "444444233332125522233111555666661156777777"),
    ],
)
def test_each_depth_plays_itself_as_it_always_has(depth, game):
    """Stored games name their opponent, so its moves must never change."""
    position = Position()
    while not position.is_over:
        position = position.play(best_column(str(position), depth) - 1)
    assert str(position) == game
