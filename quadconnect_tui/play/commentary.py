"""What the screen says about a sitting."""

from engine.position import Side
from engine.review import MoveReview
from engine.scores import result
from quadconnect_tui.play.sitting import Sitting

HINT_LEGEND = "Each column with best play, and in how many moves"
COLOUR_NAMES = ("Red", "Yellow")


def name(sitting: Sitting, side: Side) -> str:
    if sitting.opponent.is_person:
        return (sitting.name or "Player 1") if side is sitting.person else "Player 2"
    return (sitting.name or "You") if side is sitting.person else sitting.opponent.title


def status(sitting: Sitting) -> str:
    position, opponent = sitting.position, sitting.opponent
    if position.is_over:
        if position.winner is None:
            return "The board is full: it’s a draw."
        if position.winner is sitting.person and not opponent.is_person:
            return "Four in a row: you win!"
        return f"Four in a row: {name(sitting, position.winner)} wins."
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
    """The one thing most worth a corner of the screen."""
    if not sitting.is_recorded:
        return "unrecorded"
    if sitting.assisted:
        return "assisted"
    if sitting.position.is_over:
        return f"{sitting.score.draws} drawn" if sitting.score.draws else ""
    return f"move {sitting.position.ply + 1}"


def leader(move: MoveReview) -> Side | None:
    """Who wins with best play after this move."""
    return {1: move.side, 0: None, -1: move.side.other}[result(move.score)]


def prospect(move: MoveReview, side: Side) -> str:
    ahead = leader(move)
    return "level" if ahead is None else "winning" if ahead is side else "losing"


def verdict(sitting: Sitting, move: MoveReview, turning: bool) -> str:
    if move.missed_win:
        judgement = "missing four in a row"
    elif move.missed_block:
        judgement = "missing a block"
    elif move.changed_result:
        judgement = f"giving up {'the win' if move.best_score else 'the draw'}"
    elif move.score == move.best_score:
        judgement = "a best move"
    else:
        judgement = "a slower win" if move.score > 0 else "a quicker loss"
    played = f"{name(sitting, move.side)} played {move.column + 1}, {judgement}."
    return f"Move {move.ply + 1}: {played}{' The turning point.' * turning}"
