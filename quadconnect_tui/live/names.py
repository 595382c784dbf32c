"""What the two sides of a game are called in public."""

from agents.behaviour.seating import absent_agent
from agents.match import OPENING
from engine.position import Side
from quadconnect_tui.titles import title_of
from storage.players import Players
from storage.records import HUMAN, Game


def seat_name(game: Game, side: Side, players: Players) -> str:
    movers = {game.movers[turn] for turn in game.turns[side::2]}
    movers -= {OPENING}
    agents = {mover.agent for mover in movers} or {absent_agent(game) or HUMAN}
    if len(agents) == 1 and HUMAN not in agents:
        return title_of(agents.pop())
    if len(movers) > 1:
        return "Several players"
    player = players.get(movers.pop().player if movers else "")
    return player.label() if player.generated or player.status == "approved" else "A visitor"
