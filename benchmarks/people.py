"""Every figure in docs/cloning.md.

python -m benchmarks.people WEB_GAMES CLUB_GAMES [PART]...
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from agents.agent import Agent, Probabilities
from agents.clones import library
from agents.clones.evaluation.baselines import all_baselines
from agents.clones.evaluation.free_play import free_play
from agents.clones.evaluation.novelty import newcomers
from agents.clones.evaluation.prediction import Fit
from agents.clones.evaluation.skill import tactical_skills
from agents.clones.examples import Examples
from agents.clones.fingerprints import fingerprints
from agents.clones.people.adaptation import adapt
from agents.clones.people.crowd import WEB, fit_crowd, on_the_web, real_games
from agents.clones.people.model import PeopleModel
from agents.clones.people.selection import (
    TEST_ONE_IN,
    fifths,
    games_of,
    human_moves,
    in_test_games,
)
from agents.clones.people.training import Recipe, is_enough, train_on_people
from agents.match import play_match
from agents.move_log import MoveLog
from agents.registry import load_agent
from benchmarks.visitor import Planner, Visitor, games_as_a_person
from engine.position import Position
from engine.progress import unwatched
from storage.records import Game

BUSIEST = 5
CURVE_MOVES = (40, 100, 250, 600, 1500)
CURVE_DRAWS = 4
OPPONENTS = ("random", "minimax:1", "minimax:2", "minimax:3", "minimax:4")
VISITOR_GAMES = 400
CLONES = 3
GAMES_FOR_A_WIN_RATE = 2_000


def prediction(games: list[Game], rng: np.random.Generator) -> None:
    """Each fifth of the web games is predicted by models that were fitted on the rest."""
    moves = human_moves(games)
    web, fifth = on_the_web(moves), fifths(moves)
    players = {player: moves.by_player(player) for player in _busiest(moves[web])}
    crowd, scratch, personal = np.zeros((3, len(moves), 7))
    new = np.zeros(len(moves), np.bool_)
    for number in range(TEST_ONE_IN):
        scored = web & (fifth == number)
        taught, positions = moves[~scored], moves[scored].positions()
        new[scored] = newcomers(moves[scored], games_of(taught))
        base, seen = fit_crowd(taught), fingerprints(games_of(taught))
        crowd[scored] = base.probabilities(positions)
        scratch[scored] = _from_scratch(moves[web & ~scored], rng).probabilities(positions)
        for own in players.values():
            model = adapt(base, seen, moves[own & ~scored], rng).model
            personal[own & scored] = model.probabilities(moves[own & scored].positions())

    test, busy = web & in_test_games(moves), np.logical_or.reduce(list(players.values()))
    rows = [
        (
            f"{label} ({(among & web).sum():,}; {(among & test).sum():,})",
            *(_fit(given[among & part], moves[among & part]) for part in (web, test)),
        )
        for label, given, among in (
            ("`crowd`'s recipe", crowd, web),
            ("the same, on players absent from training", crowd, new),
            ("web games alone, `--from-scratch`", scratch, web),
            ("the same, on players absent from training", scratch, new),
            ("personal clones of the five busiest players", personal, busy),
            ("`crowd`'s recipe on those players", crowd, busy),
        )
    ]
    baselines = all_baselines(moves[test], moves[web & ~test], rng, unwatched)
    rows += [(name, "", _figures(fit)) for name, fit in baselines.items()]
    _print(["predictor (moves)", "cross-validated", "test games"], rows)

    skills = [tactical_skills(given[web], moves[web]) for given in (crowd, scratch)]

    def taken(name: str) -> list[str]:
        return [f"{each[name].agent:.1%}" for each in skills]

    _print(
        ["cross-validated", "chances", "people", "`crowd`'s recipe", "`--from-scratch`"],
        (
            (name, skill.people.chances, f"{skill.people.share:.1%}", *taken(name))
            for name, skill in skills[0].items()
        ),
    )


def tables(games: list[Game], rng: np.random.Generator) -> None:
    web = [game for game in games if game.event == WEB]
    rows = []
    for label, recipe in (("`crowd`", None), ("`--from-scratch`", Recipe(from_scratch=True))):
        agent = train_on_people("v", web, recipe).clone if recipe else library.load(library.CROWD)
        play = free_play(agent, human_moves(web), "", rng)
        rows.append((label, f"{play.distance:.3f}", f"{play.noise_floor:.3f}"))
    _print(["playing itself", "table distance to the web's people", "noise floor"], rows)


def curves(games: list[Game], rng: np.random.Generator) -> None:
    """The base has seen none of the moves that it is adapted to, and none of the test games."""
    moves = human_moves(games)
    web, test = on_the_web(moves), in_test_games(moves)
    players = [moves.by_player(player) for player in _busiest(moves[web])]
    without_club = _from_scratch(moves[web & ~test], rng)
    without_them = fit_crowd(moves[~test & ~np.logical_or.reduce(players)])

    def curve(base: PeopleModel | None, groups: list[NDArray[np.bool_]], size: int) -> str:
        given, scored = [], []
        for group in groups * (CURVE_DRAWS if base else 1):
            if size > (group & ~test).sum():
                return "–"
            model = base
            if size:
                sample = _sample(moves[group & ~test], size, rng)
                model = adapt(base, (), sample, rng).model if base else _from_scratch(sample, rng)
            if model is None:
                return "–"
            given.append(model.probabilities(moves[group & test].positions()))
            scored.append(np.flatnonzero(group & test))
        return _fit(np.concatenate(given), moves[np.concatenate(scored)])

    _print(
        ["moves", "club, adapted", "club, from scratch", "a person, adapted", "from scratch"],
        (
            (
                size,
                *(curve(base, [~web], size) for base in (without_club, None)),
                *(curve(base, players, size) for base in (without_them, None)),
            )
            for size in (0, *CURVE_MOVES)
        ),
    )


def visitors(games: list[Game], rng: np.random.Generator) -> None:
    opponents = [load_agent(name) for name in OPPONENTS]

    def win_rates(agent: Agent, count: int) -> list[float]:
        return [play_match(agent, other, count, rng).wins / count for other in opponents]

    def cloned(visitor: Agent) -> Agent:
        each = VISITOR_GAMES // len(opponents)
        played = [game for o in opponents for game in games_as_a_person(visitor, o, each, rng)]
        return train_on_people("clone", played, Recipe()).clone

    rows = []
    for visitor in (Visitor(), Planner()):
        original = np.array(win_rates(visitor, 10 * GAMES_FOR_A_WIN_RATE))
        clones = np.array([win_rates(cloned(visitor), GAMES_FOR_A_WIN_RATE) for _ in range(CLONES)])
        gaps = ", ".join(f"{100 * gap:.1f}" for gap in abs(clones - original).max(axis=1))
        rows.append([f"simulated {visitor.name}", *(f"{rate:.1%}" for rate in original), ""])
        rows.append([f"{CLONES} clones", *(f"{rate:.1%}" for rate in clones.mean(axis=0)), gaps])
    _print(["wins against", *(f"`{name}`" for name in OPPONENTS), "widest gap of each"], rows)


def speed(games: list[Game], rng: np.random.Generator) -> None:
    """Each position is new to the model, which must read the whole game so far."""
    crowd, times = library.load(library.CROWD), []
    for game in games[:500]:
        position = Position.parse(game.moves[: rng.integers(len(game.moves))])
        start = time.perf_counter()
        crowd.reply(position, rng)
        times.append(1000 * (time.perf_counter() - start))
    row = ["`crowd`", *(f"{ms:.1f} ms" for ms in np.percentile(times, (50, 99)))]
    _print(["one move", "median", "99th percentile"], [row])


def _busiest(moves: MoveLog) -> list[str]:
    made = Counter(moves.movers[who].player for who in moves.who.tolist())
    return [player for player, _ in made.most_common(BUSIEST)]


def _from_scratch(moves: MoveLog, rng: np.random.Generator) -> PeopleModel:
    examples = Examples.of(moves)
    return PeopleModel.fit(examples, examples[:0], {}, rng)


def _sample(moves: MoveLog, size: int, rng: np.random.Generator) -> MoveLog:
    """The first `size` moves of the games in a random order, if they span two games."""
    order = np.argsort(rng.permutation(len(moves.games))[moves.game], kind="stable")
    sample = moves[np.sort(order[:size])]
    return sample if is_enough(sample) else _sample(moves, size, rng)


def _fit(given: Probabilities, moves: MoveLog) -> str:
    return _figures(Fit.of(given, moves))


def _figures(fit: Fit) -> str:
    return f"{fit.matched.value:.1%}" + (f", {fit.log_loss.value:.3f}" if fit.log_loss else "")


def _print(header: list[str], rows: Iterable[Iterable[object]]) -> None:
    for cells in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(map(str, cells)), "|")
    print(flush=True)


def main() -> None:
    parts = {part.__name__: part for part in (prediction, tables, curves, visitors, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("web", type=Path)
    parser.add_argument("club", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"Any of: {', '.join(parts)}.")
    arguments = parser.parse_args()
    games = real_games(arguments.web, arguments.club)
    for name in arguments.parts or parts:
        parts[name](games, np.random.default_rng(0))


if __name__ == "__main__":
    main()
