import hashlib

import numpy as np
import pytest

from agents.clones.features.columns import column_features
from agents.clones.features.lines import neighbours, open_lines
from agents.clones.features.threats import threats
from agents.clones.features.view import View
from agents.clones.fingerprints import MIRRORED
from engine.batch import Batch
from engine.position import Position
from tests.games import random_position


@pytest.fixture
def positions(rng):
    drawn = (random_position(rng, rng.integers(42)) for _ in range(600))
    return [position for position in drawn if not position.is_over]


def planes(group, batch):
    view = View(batch)
    return np.stack([np.broadcast_to(plane, view.row.shape) for plane in group(view)]).T


def test_the_released_feature_set_never_changes():
    game = "211131416572345677654327654322345677654321"
    batch = Batch.from_text([game[:ply] for ply in range(len(game))])
    features = column_features(batch)[batch.legal]
    assert hashlib.sha256(features.tobytes()).hexdigest().startswith("876fdb2eb923")


def test_the_features_of_a_position_do_not_depend_on_its_batch(positions):
    batch = Batch.of(positions)
    together = column_features(batch)
    for row in range(0, len(batch), 17):
        assert (column_features(batch[row : row + 1]) == together[row]).all()


@pytest.mark.parametrize(("group", "leftmost"), [(threats, 0), (neighbours, 0), (open_lines, 2)])
def test_a_mirrored_board_looks_the_same_but_for_ties_broken_to_the_left(
    positions, group, leftmost
):
    batch = Batch.of(positions)
    mirrored = Batch.from_text([text.translate(MIRRORED) for text in batch.texts()])
    differs = (planes(group, batch) != planes(group, mirrored)[:, ::-1])[batch.legal]
    assert differs.any(axis=0).sum() == leftmost


def test_a_column_is_safe_exactly_when_no_reply_to_it_wins(positions):
    for position, safe in zip(positions, View(Batch.of(positions)).safe.T, strict=True):
        for column in position.legal_columns:
            after = position.play(column)
            if after.winner is None:
                loses = any(after.play(reply).winner is not None for reply in after.legal_columns)
                assert safe[column] != loses


def test_the_empty_board_has_the_known_number_of_lines_through_each_bottom_cell():
    empty_lines = planes(open_lines, Batch.of([Position()]))[0, :, 0]
    assert empty_lines.tolist() == [3, 4, 5, 7, 5, 4, 3]
