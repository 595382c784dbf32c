"""What the dashboard calls players and agents in public."""

from agents.behaviour.seating import absent_agent
from agents.clones.library import CROWD
from agents.match import OPENING
from engine.position import Side
from quadconnect_tui.kiosk.opponents import YOURSELF
from quadconnect_tui.play.opponent import TITLES
from storage.players import Players
from storage.records import HUMAN, Game


def title_of(agent: str) -> str:
    if agent.startswith(f"{CROWD}-"):
        return "Today’s crowd"
    return "Own clone" if agent == YOURSELF else TITLES.get(agent, agent)


def seat_name(game: Game, side: Side, players: Players) -> str:
    movers = {game.movers[turn] for turn in game.turns[side::2]}
    movers -= {OPENING}
    agents = {mover.agent for mover in movers} or {absent_agent(game) or HUMAN}
    if len(agents) > 1:
        return "Several players"
    if (agent := agents.pop()) != HUMAN:
        return title_of(agent)
    if len(movers) > 1:
        return "Several people"
    player = players.get(movers.pop().player if movers else "")
    return player.label() if player.generated or player.status == "approved" else "A visitor"
