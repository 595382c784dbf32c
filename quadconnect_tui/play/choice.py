"""A line of a few alternatives, of which one is chosen."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget


class Choice(Widget):
    DEFAULT_CSS = "Choice { width: 1fr; height: 1; }"

    index = reactive(0)

    @dataclass
    class Changed(Message):
        choice: "Choice"

        @property
        def control(self) -> "Choice":
            return self.choice

    def __init__(self, labels: Sequence[str], index: int, *, id: str) -> None:
        super().__init__(id=id)
        self._labels = labels
        self.index = index

    def choose(self, index: int) -> None:
        self.index = index % len(self._labels)
        self.post_message(self.Changed(self))

    def on_click(self, event: events.Click) -> None:
        if (index := event.style.meta.get("index")) is not None:
            self.choose(index)

    def render(self) -> Content:
        width = self.size.width // len(self._labels)
        return Content().join(
            Content.styled(
                label.center(width),
                "bold $background on $accent" if index == self.index else "$muted on $surface",
            ).stylize(Style.from_meta({"index": index}))
            for index, label in enumerate(self._labels)
        )
