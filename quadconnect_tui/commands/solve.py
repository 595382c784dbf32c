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
    import sys
    from contextlib import nullcontext

    from engine.progress import unwatched
    from engine.solver import Solver
    from quadconnect_tui.commands.position_lines import position_batches
    from quadconnect_tui.console import progress_bar

    solver = Solver(book=not no_book, threads=threads)
    # Answers that go to a file show no progress of their own.
    with progress_bar() if sys.stdout.seekable() else nullcontext(unwatched) as progress:
        for positions in position_batches():
            for row, score in enumerate(solver.scores(positions)):
                print(positions[row], score, flush=True)
                progress("Solving", row + 1, len(positions))
