import numpy as np
import pytest

from agents.clones.teacher.positions import Slipping, positions_met
from agents.minimax import MiniMax
from engine.progress import unwatched


@pytest.fixture(scope="package")
def boards():
    """Distinct boards from games of middling play, from the empty board to a nearly full one."""
    player = Slipping(MiniMax(2))
    return positions_met([(player, player, 1)], 150, np.random.default_rng(1), unwatched)
