"""A share that remembers what it was counted from."""

from dataclasses import dataclass

from agents.intervals import wilson


@dataclass(frozen=True, slots=True)
class Rate:
    hits: int = 0
    chances: int = 0

    def __add__(self, other: "Rate") -> "Rate":
        return Rate(self.hits + other.hits, self.chances + other.chances)

    @property
    def share(self) -> float | None:
        return self.hits / self.chances if self.chances else None

    @property
    def interval(self) -> tuple[float, float] | None:
        """The 95% Wilson interval."""
        return wilson(self.hits, self.chances) if self.chances else None
