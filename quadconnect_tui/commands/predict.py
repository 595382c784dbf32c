from typing import Annotated

import typer

from quadconnect_tui.commands.options import complete_agent


def command(
    agent: Annotated[str, typer.Argument(metavar="AGENT", autocompletion=complete_agent)],
) -> None:
    """Print an agent's seven probabilities for each position on stdin.

    A position is its moves, one position a line; an empty line is the empty board.

    Example: echo 4453 | qc predict crowd
    """
    from agents.registry import load_agent
    from engine.batch import Batch
    from engine.bitboard import COLUMNS
    from quadconnect_tui.commands.position_lines import position_batches

    predictor = load_agent(agent)
    # Significant digits, so that only a column that is never played prints as 0.
    line = " ".join(["%.8g"] * COLUMNS)
    for positions in position_batches():
        rows = predictor.probabilities(Batch.of(positions)).tolist()
        print("\n".join(line % tuple(row) for row in rows), flush=True)
