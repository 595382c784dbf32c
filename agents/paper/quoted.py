"""The paper's own results, in its own words where it gives no exact figure."""

from dataclasses import dataclass, field

from agents.behaviour import published
from agents.behaviour.preferences import Shares, table_distance
from agents.registry import MAX_DEPTH


@dataclass(frozen=True, slots=True)
class Quoted:
    model: str
    accuracy: str = ""
    wins: dict[str, str] = field(default_factory=dict)
    """By opponent."""
    table: Shares | None = None
    original_table: Shares | None = None
    """Of those whom the model imitates."""

    @property
    def distance(self) -> float | None:
        """Worked out from the two printed tables."""
        if self.table is None or self.original_table is None:
            return None
        return table_distance(self.table, self.original_table)


def _by_depth(*first: str, deeper: str) -> dict[str, str]:
    rates = [*first, *[deeper] * (MAX_DEPTH - len(first))]
    return {f"minimax:{depth}": rate for depth, rate in enumerate(rates, 1)}


PEOPLE_WINS = "38.8%"
FIRST_MODEL_WINS = "43.5%"
"""Both are over a mix of `random` and MiniMax games that the paper does not give."""

ON_PEOPLE = (
    Quoted(
        "paper-mlp",
        wins=_by_depth("<1%", deeper="0%"),
        table=published.FIRST_MODEL_TABLE,
        original_table=published.HUMAN_TABLE,
    ),
)
ON_THE_EXPERT = (
    Quoted("paper-resnet", accuracy="~33%"),
    Quoted(
        "paper-xgb",
        accuracy="56.72%",
        wins={"random": "99.5%"} | _by_depth("100%", "100%", "100%", "<1%", deeper="0%"),
        table=published.SECOND_MODEL_TABLE,
        original_table=published.MINIMAX_TABLE,
    ),
)
