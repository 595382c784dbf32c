"""One person's time at the kiosk, from their first tap to "next player" or idling."""

from dataclasses import dataclass, field

from agents.agent import Agent
from quadconnect_tui.play.sitting import Sitting
from quadconnect_tui.reports.figures import counted
from storage.records import HUMAN, Game, Mover, new_id

GAMES_BEFORE_A_CLONE = 3


@dataclass(slots=True)
class Visit:
    player: str = field(default_factory=new_id)
    recorded: bool = True
    nickname: str = ""
    """Generated after the first game."""
    opponent: str | Agent = ""
    sitting: Sitting | None = None
    terms: tuple[object, ...] = ()
    """All that went into `sitting`."""
    games: list[Game] = field(default_factory=list)
    """Finished ones, kept here since an unrecorded visit has them nowhere else."""
    guesses: list[bool] = field(default_factory=list)
    """Whether each answer to "Human or clone?" was right."""

    @property
    def games_until_clone(self) -> int:
        return max(0, GAMES_BEFORE_A_CLONE - sum(not game.assisted for game in self.games))

    @property
    def clone_offer(self) -> str:
        if self.games_until_clone:
            return f"Your clone: in {counted(self.games_until_clone, 'game')}"
        return "Your clone is ready"

    def remember(self, sitting: Sitting) -> None:
        """The game that has just ended. The visitor always moves first."""
        self.games.append(
            Game(
                id=new_id(),
                event=sitting.event,
                moves=str(sitting.position),
                movers=(Mover(HUMAN, self.player), Mover(sitting.opponent.name)),
                turns=tuple(ply % 2 for ply in range(sitting.position.ply)),
                assisted=sitting.assisted,
            )
        )
