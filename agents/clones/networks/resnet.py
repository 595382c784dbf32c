"""The model kind `resnet`: a residual network that compares what it sees of the seven columns."""

from typing import ClassVar

import numpy as np

from agents.clones.card import Settings
from agents.clones.networks.network import Inputs, Network
from agents.clones.planes import disc_planes
from agents.clones.teacher.sight import Sight
from agents.clones.teacher.summary import small_integers, summary
from engine.batch import Batch
from engine.bitboard import COLUMNS

PAIR_FEATURES = 24


class ResNet(Network):
    trainer = "agents.clones.networks.resnet_layers:train"
    defaults: ClassVar[Settings] = {
        "width": 192,
        "pair_width": 48,
        "blocks": 4,
        "epochs": 7,
        "batch_size": 384,
        "learning_rate": 2.5e-3,
        "weight_decay": 0.05,
    }

    @staticmethod
    def inputs(batch: Batch) -> Inputs:
        """For each column, `PAIR_FEATURES` for each second disc, and then the column's own."""
        sight = Sight.of(batch)
        threats = (sight.ours_after_reply, sight.theirs_after_reply, sight.ours_after_two)
        pairs = (
            sight.open_after,
            np.eye(COLUMNS, dtype=np.bool_),
            sight.ours_now.gains[0][..., None],
            *sight.ours_after.gains,
            *sight.ours_after.wins,
            *sight.theirs_after.gains,
            *sight.theirs_after.wins,
            *(count for t in threats for count in (t.anywhere, t.playable, t.unstoppable)),
        )
        last_moves = np.stack([batch.previous_column(back) for back in (1, 2)], axis=1)
        parts = (
            small_integers(pairs).reshape(len(batch), COLUMNS, -1),
            summary(batch, sight),
            disc_planes(batch).transpose(0, 3, 1, 2).reshape(len(batch), COLUMNS, -1),
            np.arange(COLUMNS)[:, None] == last_moves[:, None],
        )
        return np.concatenate(parts, axis=2, dtype=np.int8)
