"""Training a network to give each position's move, and exporting it. This imports PyTorch."""

import logging
import warnings
from collections.abc import Callable
from math import ceil

import numpy as np
import torch
from torch import nn

from agents.clones.card import Settings
from agents.clones.examples import Examples
from agents.clones.networks.network import INPUT, Inputs
from engine.progress import Progress

OPSET = 18
# Finite, because a full column's target is 0 and 0 times infinity is not a number.
FULL_COLUMN_SCORE = -1e4
WARM_UP_STEPS = 30

Schedule = Callable[[int, int], float]
"""The share of the learning rate to use, from the step and the number of steps."""


def warm_up_then_fade(step: int, steps: int) -> float:
    return min((step + 1) / WARM_UP_STEPS, 1 - step / steps)


def seed_torch(rng: np.random.Generator) -> None:
    torch.manual_seed(int(rng.integers(2**31)))


def learn_moves(
    network: nn.Module,
    inputs: Inputs,
    examples: Examples,
    settings: Settings,
    progress: Progress,
    schedule: Schedule = warm_up_then_fade,
) -> bytes:
    """Cross entropy over the legal columns, by AdamW, for a fixed number of epochs."""
    shown, wanted = torch.from_numpy(inputs), torch.from_numpy(examples.wanted)
    full = torch.from_numpy(~examples.positions.legal)
    epochs, batches = int(settings["epochs"]), ceil(len(shown) / int(settings["batch_size"]))
    optimiser = torch.optim.AdamW(
        network.parameters(),
        float(settings["learning_rate"]),
        weight_decay=float(settings["weight_decay"]),
        fused=True,
    )
    steps = epochs * batches
    scheduler = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: schedule(step, steps))
    # Half precision is several times as fast on a processor that has it, and slower elsewhere.
    halved = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    for _ in range(epochs):
        for rows in torch.randperm(len(shown)).tensor_split(batches):
            progress("Training the network", scheduler.last_epoch, steps)
            with torch.autocast("cpu", torch.bfloat16, enabled=halved):
                scores = network(shown[rows])
            scores = scores.float().masked_fill(full[rows], FULL_COLUMN_SCORE)
            descend(optimiser, nn.functional.cross_entropy(scores, wanted[rows]))
            scheduler.step()
    return as_onnx(network, inputs)


def descend(optimiser: torch.optim.Optimizer, loss: torch.Tensor) -> None:
    optimiser.zero_grad()
    torch.autograd.backward(loss)
    optimiser.step()


def as_onnx(network: nn.Module, inputs: Inputs) -> bytes:
    # The exporter complains of libraries that we do not use, and of its own use of PyTorch.
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            network.eval(),
            (torch.from_numpy(inputs[[0, 0]]),),
            input_names=[INPUT],
            dynamic_shapes=({0: "positions"},),
            opset_version=OPSET,
            verbose=False,
        )
    assert program is not None
    model = program.model_proto
    graph = model.graph
    # Its notes hold stack traces, with the paths of this machine.
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.value_info):
        del part.metadata_props[:]
    return bytes(model.SerializeToString())
