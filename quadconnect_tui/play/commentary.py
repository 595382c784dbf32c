"""What the screen says about a sitting."""

from engine.position import Side
from quadconnect_tui.play.sitting import Sitting

HINT_LEGEND = "With best play from here on"
COLOUR_NAMES = ("Red", "Yellow")


def name(sitting: Sitting, side: Side) -> str:
    if sitting.opponent.is_person:
        return "Player 1" if side is sitting.person else "Player 2"
    return "You" if side is sitting.person else sitting.opponent.title


def status(sitting: Sitting) -> str:
    position, opponent = sitting.position, sitting.opponent
    if position.is_over:
        if position.winner is None:
            return "The board is full: a draw."
        winner = name(sitting, position.winner)
        return f"Four in a row: {'you win!' if winner == 'You' else f'{winner} wins.'}"
    if sitting.awaits_agent:
        return f"{opponent.title} is {'thinking' if opponent.is_ready else 'getting ready'}…"
    whose = f"{name(sitting, position.side_to_move)}’s" if opponent.is_person else "Your"
    advice = ": press 1 to 7, or tap a column" if position.ply < len(Side) else ""
    return f"{whose} turn{advice}"


def state(sitting: Sitting, side: Side) -> str:
    position = sitting.position
    if position.is_over:
        return "winner" if position.winner is side else ""
    if side is not sitting.person and not sitting.opponent.is_ready:
        return "getting ready…"
    if side is not position.side_to_move:
        return ""
    return "thinking…" if sitting.awaits_agent else "to move"


def banner(sitting: Sitting) -> str:
    winner = sitting.position.winner
    if winner is None:
        return "A draw" if sitting.position.is_over else ""
    if sitting.opponent.is_person:
        return f"{COLOUR_NAMES[winner]} wins"
    return "You win!" if winner is sitting.person else "You lose"


def remark(sitting: Sitting) -> str:
    draws = sitting.score.draws
    remarks = (
        "assisted" * sitting.assisted,
        "unrecorded" * (not sitting.is_recorded),
        f"{draws} drawn" * bool(draws),
    )
    return ", ".join(filter(None, remarks))
