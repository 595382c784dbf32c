"""How far a measured rate can be trusted."""

from math import sqrt

Z_95 = 1.959964


def wilson(successes: float, trials: int) -> tuple[float, float]:
    """The 95% Wilson interval of a rate, which stays sound near 0 and 1 and for few trials."""
    if trials == 0:
        return 0.0, 1.0
    centre = successes + Z_95**2 / 2
    spread = Z_95 * sqrt(successes * (trials - successes) / trials + Z_95**2 / 4)
    scale = trials + Z_95**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
