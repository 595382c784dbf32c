"""How hard each opponent is to beat, on the scale of MiniMax's depth."""

from agents.registry import MAX_DEPTH, MINIMAX_DEPTHS
from storage.records import HUMAN

# The expert's clones fall a little short of their teacher, minimax:5.
STRENGTHS = {"random": 0, **MINIMAX_DEPTHS, "xgb": 4.5, "resnet": 4.5, "perfect": MAX_DEPTH + 1}
# Any other agent is taken for a clone of people, who see a threat but seldom a trap.
CLONE_STRENGTH = 1.5


def strength(agent: str) -> float:
    return STRENGTHS.get(agent, CLONE_STRENGTH)


def weakest_first(agent: str) -> tuple[bool, float, str]:
    """The order of agents in every report, after the people."""
    return agent != HUMAN, strength(agent), agent
