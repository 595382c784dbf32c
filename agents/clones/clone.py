"""A model and its card, as an agent."""

import hashlib
import platform
from importlib import metadata
from typing import Self

import numpy as np
from msgspec.structs import replace

from agents.agent import Agent, Probabilities
from agents.clones.card import Card
from agents.clones.kinds import Model
from engine.batch import Batch
from engine.position import Position

CHECK_POSITIONS = ("", "4", "4453", "121212", "444444", "226744515337", "43344556224276775533")
# Other processors and library releases round differently; a wrong model is out by far more.
CHECK_TOLERANCE = 2e-3
LIBRARIES = {"quadconnect", "numpy", "xgboost", "xgboost-cpu", "onnxruntime", "torch"}


class Clone(Agent):
    def __init__(self, name: str, model: Model, card: Card) -> None:
        self.name = name
        self.model = model
        self.card = card
        self.version = card.version
        self.deterministic = card.deterministic

    @classmethod
    def newly_trained(cls, name: str, model: Model, card: Card) -> Self:
        """Completes the card with the model's features, version, checks and software."""
        outputs = model.probabilities(Batch.from_text(CHECK_POSITIONS)).round(6).tolist()
        completed = replace(
            card,
            features=model.features,
            version=version_of(model.to_bytes()),
            software=_software(),
            checks=dict(zip(CHECK_POSITIONS, outputs, strict=True)),
        )
        return cls(name, model, completed)

    def probabilities(self, batch: Batch) -> Probabilities:
        return self.model.probabilities(batch)

    def passes_its_checks(self) -> bool:
        checks = self.card.checks
        outputs = self.probabilities(Batch.of(map(Position.parse, checks)))
        expected = list(checks.values())
        return bool(checks) and np.allclose(outputs, expected, rtol=0, atol=CHECK_TOLERANCE)


def version_of(model_file: bytes) -> str:
    return hashlib.sha256(model_file).hexdigest()[:12]


def _software() -> dict[str, str]:
    installed = (found for name in sorted(LIBRARIES) for found in metadata.distributions(name=name))
    return {"python": platform.python_version()} | {each.name: each.version for each in installed}
