"""Which style is at the board? A hidden Markov model reads it from the seat's moves so far."""

from collections import ChainMap

import numpy as np

from agents.clones.examples import slices
from agents.clones.features.columns import POSITIONS_AT_ONCE, column_features
from agents.clones.people.network import Floats, StyleNetwork
from engine.batch import Batch
from engine.position import COLUMN_NAMES


class StyleReader:
    def __init__(self, network: StyleNetwork, opening: Floats, handover: Floats) -> None:
        self.network = network
        self.opening = opening
        self.handover = handover
        self._first_turns = {"": opening[0]} | dict.fromkeys(COLUMN_NAMES, opening[1])
        # The answers of the last two calls, one for each seat, so that play reads each move once.
        self._recent: tuple[dict[str, Floats], ...] = ()

    def beliefs(self, batch: Batch) -> Floats:
        """Shape (n, styles): how likely each style is to make the next move."""
        games = batch.texts()
        known = dict(ChainMap(*self._recent, self._first_turns))
        unread: set[str] = set()
        for game in games:
            while game not in known and game not in unread:
                unread.add(game)
                game = game[:-2]
        shortest_first = sorted(sorted(unread), key=len)
        for rows in slices(len(unread), POSITIONS_AT_ONCE):
            turns = shortest_first[rows]
            for game, likelihood in zip(turns, self._likelihoods(turns), strict=True):
                evidence = known[game[:-2]] * likelihood
                known[game] = (evidence / evidence.sum()) @ self.handover
        self._recent = ({game: known[game] for game in games}, *self._recent[:1])
        return np.reshape([known[game] for game in games], (len(games), len(self.handover)))

    def _likelihoods(self, games: list[str]) -> Floats:
        """How likely each style was to make the move that the side to move made last."""
        before = Batch.from_text([game[:-2] for game in games])
        played = [COLUMN_NAMES.index(game[-2]) for game in games]
        inputs = self.network.inputs(column_features(before))
        _, by_style = self.network.forward(inputs, before.legal)
        return np.exp(np.maximum(by_style[np.arange(len(games)), played], -20))
