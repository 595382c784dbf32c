"""The model kind `paper-resnet`: the paper's residual network, which predicts the next move."""

from typing import ClassVar

from agents.clones.card import Settings
from agents.clones.networks.network import Network
from agents.clones.planes import disc_planes


class PaperResNet(Network):
    trainer = "agents.paper.layers:train_resnet"
    # The paper gives none of these. The rate and the decay are PyTorch's defaults for AdamW.
    defaults: ClassVar[Settings] = {
        "epochs": 4,
        "batch_size": 128,
        "learning_rate": 1e-3,
        "weight_decay": 0.01,
    }
    inputs = staticmethod(disc_planes)
