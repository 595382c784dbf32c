"""What agents are called at a booth, on the kiosk and on the dashboard beside it."""

from agents.clones.library import CROWD
from agents.registry import MINIMAX_DEPTHS

EXPERT = "xgb"
YOURSELF = "yourself"
BOOTH_TITLES = {
    "random": "Easy",
    CROWD: "Today’s crowd",
    EXPERT: "Expert",
    "perfect": "Perfect",
    YOURSELF: "Own clone",
    **{name: f"Thinker {depth}" for name, depth in MINIMAX_DEPTHS.items()},
}


def title_of(agent: str) -> str:
    return BOOTH_TITLES.get(CROWD if agent.startswith(f"{CROWD}-") else agent, agent)
