"""The panel that says how near the event's clone is."""

from collections.abc import Sequence

from rich.align import Align
from rich.console import Group, RenderableType
from rich.text import Text
from textual.reactive import reactive

from agents.behaviour.nearness import LATEST_GAMES, Nearness, clone_of, nearness
from agents.clones import library
from agents.clones.clone import Clone
from engine.errors import QuadConnectError
from quadconnect_tui.dashboard.panel import Panel
from quadconnect_tui.live.feed import Feed
from quadconnect_tui.live.scene import Scene
from quadconnect_tui.play.background import in_background
from quadconnect_tui.play.lettering import block_letters
from quadconnect_tui.reports.figures import counted, distance, interval, percent
from quadconnect_tui.theme import GREEN
from storage.records import Game

BEATS_BETWEEN_MEASURES = 3
# Fewer fresh moves than this say less than the figure on the clone's card.
ENOUGH_MOVES = 50
NOT_YET = "Meeting the clone…"


class Likeness(Panel):
    measured: reactive[Nearness | str] = reactive(NOT_YET)
    """The figures, or why there are none."""

    def __init__(self, feed: Feed) -> None:
        super().__init__()
        self._feed = feed
        self._clone: Clone | None = None
        self._games: Sequence[Game] = ()
        self._busy = False

    def subject(self, scene: Scene) -> object:
        return scene.guesses

    def redraw(self) -> None:
        if self.measured == NOT_YET:
            self.beat(0)
        self.refresh()

    def watch_measured(self, measured: Nearness | str) -> None:
        self.caption("How near is the clone?", "" if isinstance(measured, str) else measured.clone)

    def beat(self, number: int) -> None:
        if number % BEATS_BETWEEN_MEASURES == 0 and self.scene.is_read and not self._busy:
            self._busy = True
            self.run_worker(self._remeasure())

    async def _remeasure(self) -> None:
        events = self._feed.events or sorted(self.scene.tally.events)
        try:
            self.measured = await in_background(lambda: self._measure(events)) or self.measured
        except (QuadConnectError, OSError) as error:
            self.measured = str(error).splitlines()[0]
        self._busy = False

    def _measure(self, events: Sequence[str]) -> Nearness | None:
        """None while the clone and the games are the ones that were last measured."""
        name, games, clone = clone_of(events), self._feed.latest_games(LATEST_GAMES), self._clone
        if clone is None or (clone.name, clone.version) != (name, library.card(name).version):
            clone = library.load(name)
        elif games == self._games and isinstance(self.measured, Nearness):
            return None
        self._clone, self._games = clone, games
        return nearness(clone, games)

    def render(self) -> RenderableType:
        near = self.measured
        if isinstance(near, str):
            return self.placeholder(near)
        if near.matched.chances >= ENOUGH_MOVES:
            share = near.matched.share
            story = [f"of {counted(near.matched.chances, 'unseen move')} guessed"]
            details = [f"95% interval {interval(near.matched)}"]
        elif near.matched_in_training is not None:
            share, story, details = (
                near.matched_in_training,
                ["of moves guessed in its own test"],
                [],
            )
        else:
            return self.placeholder("Waiting for games that it has not learned from.")
        if near.distance is not None:
            details.append(f"table distance {distance(near.distance)}")
        if (guesses := self.scene.guesses).chances:
            story.append(f"Human or clone? {percent(guesses.share)} right ({interval(guesses)})")
        return self.centred(self._figure(percent(share), story, details))

    def _figure(self, figure: str, story: list[str], details: list[str]) -> RenderableType:
        width, height = self.size
        joined = " · ".join(details)
        details = [joined] if 0 < len(joined) <= width else details
        words = [Text(story[0]), *(Text(line, "dim") for line in details), *map(Text, story[1:])]
        # A line is left free under the title, if the smallest letters still fit.
        room = height - len(words)
        large = block_letters(figure.rstrip("%"), width - 4, room - (room > 3))
        if not large:
            words[0] = Text.assemble((figure, f"bold {GREEN}"), " ", words[0])
        large = [f"  {line}  " for line in large[:-1]] + [f"  {line} %" for line in large[-1:]]
        lines = [*(Text(line, f"bold {GREEN}") for line in large), *words]
        return Group(*(Align.center(line) for line in lines))
