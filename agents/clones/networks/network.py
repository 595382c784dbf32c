"""What every kind of network shares: it is kept as ONNX, and only training imports PyTorch."""

import os
from abc import abstractmethod
from collections.abc import Callable
from importlib.util import find_spec
from pkgutil import resolve_name
from typing import TYPE_CHECKING, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from agents.clones.card import Settings
from agents.clones.examples import Examples, slices
from agents.clones.kinds import Model, Scores
from engine.batch import Batch
from engine.errors import QuadConnectError
from engine.progress import Progress, unwatched

if TYPE_CHECKING:
    from optuna import Trial

Inputs = NDArray[np.int8]
"""One row for each position. Small integers, so that millions of rows fit in memory."""

Trainer = Callable[[Inputs, Examples, Settings, np.random.Generator, Progress], bytes]
"""Returns a trained network as ONNX."""

INPUT = "inputs"
POSITIONS_AT_ONCE = 512
TRAINING_LIBRARIES = ("torch", "onnx", "onnxscript")
HOW_TO_INSTALL = "In QuadConnect's folder, with its environment active, run: pip install '.[nets]'"


def can_train_networks() -> bool:
    return all(find_spec(library) for library in TRAINING_LIBRARIES)


def require_pytorch() -> None:
    if not can_train_networks():
        raise QuadConnectError(f"Training a network needs PyTorch.\n{HOW_TO_INSTALL}")


class Network(Model):
    suffix = ".onnx"
    stops_early = False
    defaults: ClassVar[Settings]
    trainer: ClassVar[str]
    """Where its `Trainer` is, as `module:function`."""

    def __init__(self, onnx: bytes) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        # Idle threads spin, which would steal a core from the screen.
        options.intra_op_num_threads = 1
        self.onnx = onnx
        self.session = onnxruntime.InferenceSession(onnx, options, ["CPUExecutionProvider"])

    @staticmethod
    @abstractmethod
    def inputs(batch: Batch) -> Inputs:
        """What this kind of network is shown. Stored models rely on it never changing."""

    @classmethod
    def fit(
        cls,
        training: Examples,
        validation: Examples,
        settings: Settings,
        rng: np.random.Generator,
        progress: Progress = unwatched,
    ) -> Self:
        require_pytorch()
        first = cls.inputs(training.positions[:1])
        inputs = np.empty((len(training), *first.shape[1:]), np.int8)
        for rows in slices(len(training), POSITIONS_AT_ONCE):
            progress("Reading positions", rows.start, len(training))
            inputs[rows] = cls.inputs(training.positions[rows])
        train: Trainer = resolve_name(cls.trainer)
        return cls(train(inputs, training, cls.defaults | settings, rng, progress))

    @classmethod
    def suggest(cls, trial: "Trial") -> Settings:
        return {
            "learning_rate": trial.suggest_float("learning_rate", 2e-4, 1e-2, log=True),
            "weight_decay": trial.suggest_float("weight_decay", 1e-3, 0.3, log=True),
            "batch_size": trial.suggest_int("batch_size", 64, 512, log=True),
        }

    @classmethod
    def from_bytes(cls, data: bytes, features: str) -> Self:
        return cls(data)

    def to_bytes(self) -> bytes:
        return self.onnx

    def scores(self, batch: Batch) -> Scores:
        return self.outputs(batch)

    def outputs(self, batch: Batch) -> NDArray[np.float32]:
        parts = (self.inputs(batch[rows]) for rows in slices(len(batch), POSITIONS_AT_ONCE))
        return np.concatenate([self.session.run(None, {INPUT: part})[0] for part in parts])
