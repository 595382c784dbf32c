"""Pictures of the real program in a real terminal. Needs Pillow, fontconfig and DejaVu Sans Mono.

    python -m docs.screenshots
        remakes the images of the docs
    python -m docs.screenshots "play --opponent minimax:4" "wait:Your turn" 4 shot:a.png
        runs one `qc` command, and takes the steps that follow it

A step is `wait:WORDS`, `click:WORDS`, `tap:X,Y`, `size:120x40`, `pause:SECONDS`, `shot:FILE.png`,
a key such as `<enter>`, `<escape>`, `<tab>` or `<left>`, or else text to type.
"""

import argparse
import shlex
import tempfile
import time
from pathlib import Path

from docs.camera import photograph
from docs.staged_event import EVENT, stage_event
from tests import terminal as keys
from tests.terminal import Terminal

IMAGES = Path(__file__).parent / "images"
NAMED_KEYS = {
    f"<{name}>": getattr(keys, name.upper())
    for name in ("enter", "escape", "tab", "up", "down", "left", "right")
}
CHOOSE_PIN = ["wait:Choose a PIN", "2468", "<enter>", "wait:again", "2468", "<enter>"]


def turns(columns):
    """The moves of a player who starts, each once it is due."""
    return [step for n, column in enumerate(columns) for step in (f"wait:move {2 * n + 1}", column)]


SCENES = [
    (
        "play --opponent minimax:4",
        (120, 40),
        [*turns("4443346656"), "wait:move 21", "<left>", "shot:play.png"],
    ),
    (
        "play --opponent minimax:4",
        (80, 24),
        [*turns("44433462"), "wait:Review", "r", "wait:turning point.", "shot:review.png"],
    ),
    (
        f"dashboard --event {EVENT}",
        (200, 56),
        ["wait:unseen moves", "wait:After column 4", "shot:dashboard.png"],
    ),
    (
        f"kiosk --event {EVENT}",
        (120, 40),
        [*CHOOSE_PIN, "wait:Leaderboard", "pause:12", "shot:kiosk.png"],
    ),
]
"""For each run: the command, the size of its terminal, and its steps."""


def parse_size(text):
    columns, lines = text.split("x")
    return int(columns), int(lines)


def take_step(terminal, step, folder):
    match step.partition(":"):
        case "wait", ":", words:
            terminal.wait_for(words)
        case "click", ":", words:
            terminal.click_on(words)
        case "tap", ":", place:
            terminal.click(*map(int, place.split(",")))
        case "size", ":", size:
            terminal.resize(*parse_size(size))
        case "pause", ":", seconds:
            end = time.monotonic() + float(seconds)
            terminal.wait_for(lambda: time.monotonic() > end)
        case "shot", ":", name:
            photograph(terminal.screen).save(folder / name, optimize=True)
        case _:
            terminal.send(NAMED_KEYS.get(step, step))
    terminal.settle()


def run_scene(command, size, steps, folder, **environment):
    with Terminal.qc(*shlex.split(command), size=size, **environment) as terminal:
        for step in steps:
            take_step(terminal, step, folder)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", nargs="?", help="what follows `qc`, in quotes")
    parser.add_argument("steps", nargs="*")
    parser.add_argument("--size", type=parse_size, default=(80, 24))
    parser.add_argument("--colours", choices=("full", "256", "none"), default="full")
    given = parser.parse_intermixed_args()
    colours = {"full": {}, "256": {"COLORTERM": None}, "none": {"NO_COLOR": 1}}[given.colours]
    if given.command:
        run_scene(given.command, given.size, given.steps, Path(), **colours)
        return
    with tempfile.TemporaryDirectory() as home:
        stage_event(Path(home))
        for scene in SCENES:
            run_scene(*scene, IMAGES, QC_HOME=home, **colours)


if __name__ == "__main__":
    main()
