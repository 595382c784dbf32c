"""The opponents that a visitor can pick, from the easiest up."""

from dataclasses import dataclass

from agents.clones.library import CROWD
from agents.clones.people.event_names import event_agent, event_clone_name
from agents.registry import MINIMAX_DEPTHS
from quadconnect_tui.kiosk.settings import Settings
from quadconnect_tui.reports.figures import counted

EXPERT = "xgb"
YOURSELF = "yourself"
MOST_STARS = 5


@dataclass(frozen=True, slots=True)
class Challenger:
    key: str
    title: str
    blurb: str
    stars: int
    agent: str


def challengers(settings: Settings, event: str) -> list[Challenger]:
    """All of them, whether on offer or not."""
    depth = settings.depth
    ahead = f"Looks {counted(depth, 'move')} ahead"
    thinker_stars = 2 if depth < 3 else 3 if depth < 5 else 4
    return [
        Challenger("easy", "Easy", "Plays anywhere", 1, "random"),
        Challenger("crowd", "Today’s crowd", "Learns from visitors", 2, event_agent(event)),
        Challenger("thinker", "Thinker", ahead, thinker_stars, f"minimax:{depth}"),
        Challenger("expert", "Expert", "An expert’s clone", 4, EXPERT),
        Challenger("perfect", "Perfect", "Makes no mistakes", MOST_STARS, "perfect"),
    ]


def title_of(agent: str, event: str) -> str:
    """An agent from the log, under the name that visitors know."""
    if agent in MINIMAX_DEPTHS:
        return f"Thinker {MINIMAX_DEPTHS[agent]}"
    if agent in (CROWD, event_clone_name(event)):
        return "the crowd"
    titles = {each.agent: each.title for each in challengers(Settings(), event)}
    return (titles | {YOURSELF: "their clone"}).get(agent, agent)
