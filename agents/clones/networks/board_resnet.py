"""The model kind `board-resnet`: a convolutional network that sees the bare board and no rules."""

from typing import ClassVar

from agents.clones.card import Settings
from agents.clones.networks.network import Network
from agents.clones.planes import disc_planes


class BoardResNet(Network):
    trainer = "agents.clones.networks.board_layers:train"
    defaults: ClassVar[Settings] = {
        "width": 32,
        "blocks": 4,
        "epochs": 4,
        "batch_size": 256,
        "learning_rate": 6e-3,
        "weight_decay": 0.05,
    }
    inputs = staticmethod(disc_planes)
