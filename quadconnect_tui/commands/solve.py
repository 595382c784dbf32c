from typing import Annotated

import typer


def command(
    no_book: Annotated[
        bool, typer.Option("--no-book", help="Search openings instead of looking them up.")
    ] = False,
    threads: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="How many cores to use. Default: 2.")
    ] = None,
) -> None:
    """Print the exact score of each position on stdin.

    A position is its moves, one position a line; anything after a space is ignored.

    The score is for the side to move: 0 is a draw, above 0 a win, and a larger win comes sooner.

    Example: echo 4453 | qc solve
    """
    from engine.solver import Solver
    from quadconnect_tui.commands.position_lines import position_batches

    solver = Solver(book=not no_book, threads=threads)
    for positions in position_batches():
        for position, score in zip(positions, solver.scores(positions), strict=True):
            print(position, score, flush=True)
