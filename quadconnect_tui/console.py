"""Results go to stdout; progress and messages go to stderr. Users' text is never markup."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console

from engine.progress import Progress

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True, soft_wrap=True)


def print_json(report: object) -> None:
    print(json.dumps(report, allow_nan=False))


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar for the task in hand, which vanishes at the end. Drawn on a terminal only."""
    from rich import progress

    bar = progress.Progress(
        progress.SpinnerColumn(),
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        console=err,
        transient=True,
        redirect_stdout=False,
        disable=not err.is_terminal,
    )
    line = bar.add_task("Getting ready", total=None)

    def advance(task: str, done: int, total: int) -> None:
        bar.update(line, description=task, completed=done, total=total)

    with bar:
        yield advance
