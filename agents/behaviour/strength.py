"""How hard each opponent is to beat, on the scale of MiniMax's depth."""

from agents.registry import MAX_DEPTH, MINIMAX_DEPTHS
from storage.records import HUMAN

# In matches, the expert's clones score more than half against depth 4, and less against depth 5.
STRENGTHS = {"random": 0, **MINIMAX_DEPTHS, "xgb": 4.5, "resnet": 4.5, "perfect": MAX_DEPTH + 1}
# Any other agent is taken for a clone of people. `crowd` is level with depth 1 and far below depth
# 2; it gets the higher place since it does not repeat itself.
CLONE_STRENGTH = 1.5


def strength(agent: str) -> float:
    return STRENGTHS.get(agent, CLONE_STRENGTH)


def weakest_first(agent: str) -> tuple[bool, float, str]:
    """The order of agents in every report, after the people."""
    return agent != HUMAN, strength(agent), agent
