"""`qc paper`: both of the paper's studies, run again."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from agents.clones.networks.network import can_train_networks
from agents.paper.expert_study import study_expert
from agents.paper.people_study import study_people
from agents.paper.study import Bench, Size, Study
from engine.progress import Progress, unwatched
from storage.records import Game


@dataclass(frozen=True, slots=True)
class Rerun:
    size: Size
    seed: int
    people: Study | None
    """None if the store has too few games of people."""
    expert: Study
    networks_trained: bool


def rerun(games: Sequence[Game], size: Size, seed: int, progress: Progress = unwatched) -> Rerun:
    for_people, for_expert = np.random.default_rng(seed).spawn(2)
    people = study_people(games, Bench(size, for_people, progress))
    expert = study_expert(games, Bench(size, for_expert, progress))
    return Rerun(size, seed, people, expert, can_train_networks())
