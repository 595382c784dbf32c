"""The interface of a model, and the table of the kinds there are."""

from abc import ABC, abstractmethod
from pkgutil import resolve_name
from typing import TYPE_CHECKING, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from agents.agent import Probabilities
from agents.clones.card import Settings
from agents.clones.examples import Examples
from engine.batch import Batch
from engine.errors import QuadConnectError
from engine.progress import Progress, unwatched

if TYPE_CHECKING:
    from optuna import Trial

KIND_FOR_PEOPLE = "people"
KIND_FOR_TEACHERS = "xgb"
KINDS = {
    "people": "agents.clones.people.model:PeopleModel",
    "xgb": "agents.clones.trees:ColumnTrees",
    "resnet": "agents.clones.networks.resnet:ResNet",
    "board-resnet": "agents.clones.networks.board_resnet:BoardResNet",
    "paper-mlp": "agents.paper.mlp:PaperMlp",
    "paper-resnet": "agents.paper.resnet:PaperResNet",
    "paper-xgb": "agents.paper.xgb:PaperXgb",
}

Scores = NDArray[np.floating]
"""Shape (n, 7): log-probabilities, up to a constant in each row. Full columns may hold anything."""


class Model(ABC):
    """A fitted model. Each subclass is a kind."""

    suffix: ClassVar[str]
    """Of the model's file, such as `.onnx`."""
    learns_outcomes: ClassVar[bool] = False
    """It predicts who wins rather than what is played, and always plays its best move."""
    stops_early: ClassVar[bool] = True
    """Whether `fit` needs validation examples; if not, it may as well learn from them."""
    features: str = ""
    """The name of its inputs, for a kind that has more than one set."""

    @classmethod
    @abstractmethod
    def fit(
        cls,
        training: Examples,
        validation: Examples,
        settings: Settings,
        rng: np.random.Generator,
        progress: Progress = unwatched,
    ) -> Self:
        """`validation` only says when to stop. `settings` override the kind's own."""

    @classmethod
    @abstractmethod
    def suggest(cls, trial: "Trial") -> Settings:
        """One point in the space that `--tune` searches."""

    @classmethod
    @abstractmethod
    def from_bytes(cls, data: bytes, features: str) -> Self: ...

    @abstractmethod
    def to_bytes(self) -> bytes: ...

    @abstractmethod
    def scores(self, batch: Batch) -> Scores: ...

    def probabilities(self, batch: Batch) -> Probabilities:
        return softmax(self.scores(batch).astype(np.float64), batch.legal)


def model_kind(name: str) -> type[Model]:
    if name not in KINDS:
        raise QuadConnectError(f"There is no model kind {name!r}. Choose {', '.join(KINDS)}.")
    kind: type[Model] = resolve_name(KINDS[name])
    return kind


def softmax(scores: Scores, legal: NDArray[np.bool_]) -> Probabilities:
    masked = np.where(legal, scores, -np.inf)
    weights = np.exp(masked - masked.max(axis=1, keepdims=True))
    shares: Probabilities = weights / weights.sum(axis=1, keepdims=True)
    return shares
