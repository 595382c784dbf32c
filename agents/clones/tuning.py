"""`--tune`: a search with Optuna's tree-structured Parzen estimator, for any kind of model."""

import numpy as np
import optuna

from agents.clones.card import Settings
from agents.clones.examples import Examples
from agents.clones.kinds import Model
from engine.progress import Progress, unwatched

# Optuna would draw its first ten trials blindly, which is all of a short search.
BLIND_TRIALS = 4


def tune(
    kind: type[Model],
    training: Examples,
    validation: Examples,
    fixed: Settings,
    trials: int,
    rng: np.random.Generator,
    progress: Progress = unwatched,
) -> Settings:
    """The settings with the lowest log-loss on `validation`: `fixed`, if no trial beats it."""
    if not trials:
        return fixed
    seed = int(rng.integers(2**31))
    tried: list[tuple[float, Settings]] = []

    def attempt(settings: Settings) -> float:
        task = f"Tuning: trial {len(tried)} of {trials}" if tried else "Tuning: the usual settings"
        model = kind.fit(
            training,
            validation,
            settings,
            np.random.default_rng(seed),
            lambda _, done, total: progress(task, done, total),
        )
        surprise = -np.log(model.probabilities(validation.positions) + 1e-12)
        tried.append((float((validation.wanted * surprise).sum(axis=1).mean()), settings))
        return tried[-1][0]

    attempt(fixed)
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    sampler = optuna.samplers.TPESampler(n_startup_trials=BLIND_TRIALS, seed=seed)
    study = optuna.create_study(sampler=sampler)
    for _ in range(trials):
        trial = study.ask()
        study.tell(trial, attempt(fixed | kind.suggest(trial)))
    return min(tried, key=lambda each: each[0])[1]
