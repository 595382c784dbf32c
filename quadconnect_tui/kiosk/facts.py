"""Figures for passers-by and players, each with one sentence that says what it counts."""

from typing import NamedTuple

import numpy as np

from agents.agent import Agent
from agents.behaviour.preferences import Table, count_table, expected_table
from agents.behaviour.rate import Rate
from agents.behaviour.tally import Tally
from agents.move_log import MoveLog
from engine.bitboard import CENTRE
from engine.position import Position, Side
from engine.review import Review
from engine.scores import result
from quadconnect_tui.kiosk.booth import EventSoFar
from quadconnect_tui.kiosk.visit import Visit
from quadconnect_tui.live.scene import Scene
from quadconnect_tui.reports.figures import percent
from storage.records import HUMAN

FEWEST_FOR_A_SHARE = 5
FEWEST_MOVES_TO_COMPARE = 50


class Fact(NamedTuple):
    figure: str = ""
    words: str = ""


def event_facts(scene: Scene) -> list[Fact]:
    if not scene.tally.games:
        return [Fact("Hello!", "Nobody has played here yet. Be the first!")]
    counts, games = scene.tally.counts(HUMAN), scene.tally.games
    shares = {
        "of people’s games here open in the middle column": Rate(
            counts[0, CENTRE], counts[0].sum()
        ),
        "of people’s moves here land on top of the last disc": _same_column(counts),
        "of the guesses in “Human or clone?” were right": scene.guesses,
    }
    return [
        Fact(str(games), f"{'game' if games == 1 else 'games'} played here so far"),
        Fact(str(counts.sum()), "moves for the crowd’s clone to learn from"),
        *(
            Fact(percent(rate.share), words)
            for words, rate in shares.items()
            if rate.chances >= FEWEST_FOR_A_SHARE
        ),
    ]


def turning_fact(review: Review, end: Position) -> Fact:
    """For a visitor who moved first, and so could have forced a win."""
    move = review.turning_point
    if move is None:
        return Fact("Flawless", "The game never turned: you kept the win from your first move.")
    column, better = move.column + 1, move.best_columns[0] + 1
    if move.side is Side.SECOND:
        gift = "the win" if end.winner is Side.FIRST else "a draw"
        story = f"your opponent played column {column}, and handed you {gift}."
    else:
        kept = "a win" if result(move.best_score) > 0 else "a draw"
        story = f"you played column {column}, when {better} would have kept {kept}."
    return Fact(f"Move {move.ply + 1}", f"is where it turned: {story}")


def guessed_fact(visit: Visit, clone: Agent) -> Fact:
    from agents.clones.people.booth import guessed_moves

    guessed, total = guessed_moves(clone, visit.games[-1], visit.player)
    return Fact(f"{guessed} of {total}", "of your moves were guessed by the crowd’s clone.")


def habit_fact(visit: Visit, so_far: EventSoFar, clone: Agent) -> Fact:
    """The habit in which this visitor differs most from the others."""
    log = MoveLog.of(visit.games)
    moves = log[log.by_player(visit.player)]
    own = count_table(moves.previous_column, moves.column)
    counted_in = [game for game in so_far.games if game.movers[0].player == visit.player]
    others: Table = so_far.scene.tally.counts(HUMAN) - Tally.of(counted_in).counts(HUMAN)
    who = "Other people here"
    if others.sum() < FEWEST_MOVES_TO_COMPARE:
        others = expected_table(moves.previous_column, clone.probabilities(moves.positions()))
        who = "The crowd’s clone, in your seat"
    habits = [
        (words, habit(own).share or 0, habit(others).share or 0)
        for words, habit in (
            ("land on top of the last disc", _same_column),
            ("go in the middle column", _middle_column),
        )
    ]
    words, mine, theirs = max(habits, key=lambda habit: abs(habit[1] - habit[2]))
    return Fact(percent(mine), f"of your moves {words}.\n{who}: {percent(theirs)}.")


def _same_column(table: Table) -> Rate:
    return Rate(np.trace(table[1:]), table[1:].sum())


def _middle_column(table: Table) -> Rate:
    return Rate(table[:, CENTRE].sum(), table.sum())
