"""The opponents that a visitor can pick, from the easiest up."""

from dataclasses import dataclass

from agents.clones.library import CROWD
from quadconnect_tui.kiosk.settings import Settings
from quadconnect_tui.reports.figures import counted
from quadconnect_tui.titles import EXPERT, YOURSELF, title_of

MOST_STARS = 5


@dataclass(frozen=True, slots=True)
class Challenger:
    key: str
    blurb: str
    stars: int
    agent: str

    @property
    def title(self) -> str:
        return {"thinker": "Thinker", YOURSELF: "Yourself"}.get(self.key) or title_of(self.agent)


def challengers(settings: Settings, crowd: str = CROWD) -> list[Challenger]:
    """All of them, whether on offer or not. `crowd` names the event's clone."""
    depth = settings.depth
    ahead = f"Looks {counted(depth, 'move')} ahead"
    thinker_stars = 2 if depth < 3 else 3 if depth < 5 else 4
    return [
        Challenger("easy", "Plays anywhere", 1, "random"),
        Challenger("crowd", "Learns from people", 2, crowd),
        Challenger("thinker", ahead, thinker_stars, f"minimax:{depth}"),
        Challenger("expert", "An expert’s clone", 4, EXPERT),
        Challenger("perfect", "Makes no mistakes", MOST_STARS, "perfect"),
    ]
