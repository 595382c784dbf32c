"""Games over time, in steps that suit the room there is."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Self

import numpy as np

from agents.behaviour.tally import QUARTER_HOUR_MS

QUARTER_HOUR = timedelta(milliseconds=QUARTER_HOUR_MS)
HOUR, DAY = 4, 96
STEPS = {
    1: "15 minutes",
    2: "30 minutes",
    HOUR: "an hour",
    **{hours * HOUR: f"{hours} hours" for hours in (2, 3, 6, 12)},
    DAY: "a day",
    **{days * DAY: f"{days} days" for days in (7, 30, 90, 365)},
}
"""In quarters of an hour."""
WRONG_CLOCK = 7 * 365 * DAY
"""Games this far from most others are left off: their kiosk did not know the date."""


@dataclass(frozen=True, slots=True)
class Timeline:
    first: datetime
    """When the first step begins, in local time."""
    step: timedelta
    step_name: str
    games: list[int]

    @classmethod
    def of(cls, starts: Mapping[int, int], most_steps: int) -> Self:
        """From a tally's `starts`, which must not be empty. What is too old to fit is left off."""
        epoch = datetime.fromtimestamp(0, UTC)
        # Steps begin on the local hour or at local midnight.
        ahead = datetime.now().astimezone().utcoffset() or timedelta()
        quarters, games = np.array(list(starts.items())).T
        middle = np.quantile(quarters, 0.5, weights=games, method="inverted_cdf")
        likely = np.abs(quarters - middle) < WRONG_CLOCK
        quarters, games = quarters[likely] + ahead // QUARTER_HOUR, games[likely]
        step = next((s for s in STEPS if np.ptp(quarters // s) < most_steps), max(STEPS))
        steps = quarters // step
        first = max(int(steps.min()), int(steps.max()) - most_steps + 1)
        shown = steps >= first
        totals = np.bincount(steps[shown] - first, games[shown])
        began = (epoch + first * step * QUARTER_HOUR).replace(tzinfo=None)
        return cls(began, step * QUARTER_HOUR, STEPS[step], totals.astype(int).tolist())

    @property
    def times(self) -> list[datetime]:
        return [self.first + index * self.step for index in range(len(self.games))]
