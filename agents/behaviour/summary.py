"""All that `qc stats` reports, gathered from a store."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from agents.behaviour.comparison import Comparison, compare
from agents.behaviour.rate import Rate
from agents.behaviour.scope import EVERYONE, Scope
from agents.behaviour.soundness import Soundness, cached_soundness, solved_soundness
from agents.behaviour.tally import Tally
from engine.errors import QuadConnectError
from engine.progress import Progress, unwatched
from storage.records import Guess
from storage.store import Store


@dataclass(frozen=True, slots=True)
class Summary:
    tally: Tally = field(default_factory=Tally)
    scope: Scope = EVERYONE
    guesses: Rate = field(default_factory=Rate)
    """The answers to "Human or clone?" that were right."""
    soundness: dict[str, Soundness] = field(default_factory=dict)
    comparisons: Sequence[Comparison] = ()


def summarise(
    store: Store,
    events: Sequence[str],
    *,
    player: str | None = None,
    assisted: bool = False,
    beside: str | None = None,
    solve: bool = False,
    progress: Progress = unwatched,
) -> Summary:
    """`player` is a name or an id, and `beside` is what to compare with."""
    games = store.games(events)
    scope = Scope(None if player is None else store.players.resolve(player, games), assisted)
    games = scope.among(games)
    tally = Tally.of(games, scope)
    if scope.player is not None and not tally.games:
        raise QuadConnectError(
            "That player has no games here. `qc players` lists who played where."
        )
    guesses = [each for each in store.guesses(events) if scope.player in (None, each.player)]
    comparisons = []
    if beside is not None and games:
        comparisons = compare(beside, store, games, tally, scope, progress)
    soundness = (
        solved_soundness(games, scope, progress) if solve else cached_soundness(games, scope)
    )
    return Summary(tally, scope, right_guesses(guesses), soundness, comparisons)


def right_guesses(guesses: Collection[Guess]) -> Rate:
    return Rate(sum(guess.is_right for guess in guesses), len(guesses))
