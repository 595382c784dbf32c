"""Made-up files of games."""

HEADER = "game_id,ply,column,agent,player"


def move_rows(games):
    """A person against a bot, from labels and their moves."""
    return [
        f"{label},{ply},{column},{'human,Zoë' if ply % 2 else 'web-bot,'}"
        for label, moves in games.items()
        for ply, column in enumerate(moves, 1)
    ]


def table(games):
    return "\n".join([HEADER, *move_rows(games), ""])


def numbered(*games):
    return table(dict(enumerate(games, 1)))
