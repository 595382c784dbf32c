"""The screen that asks whom to play, and who starts."""

from typing import ClassVar, NamedTuple, get_args

from rich.table import Table
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Grid, Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Label, OptionList
from textual.widgets.option_list import Option

from agents.registry import MINIMAX_DEPTHS, listings
from quadconnect_tui.play.choice import Choice
from quadconnect_tui.play.key_bar import Key, KeyBar
from quadconnect_tui.play.lettering import Headline
from quadconnect_tui.play.opponent import TITLES
from quadconnect_tui.play.sitting import First
from storage.records import HUMAN

MINIMAX = "minimax"
"""The one row that stands for every depth."""
DEPTHS = list(MINIMAX_DEPTHS)
USUAL_DEPTH = "minimax:4"
EASIEST_FIRST = ("random", "crowd", MINIMAX, "xgb", "resnet", "perfect", HUMAN)
ROOMY_HEIGHT = 34
"""From this height, a line parts the opponents, so that a finger hits the right one."""
FIRSTS: tuple[First, ...] = get_args(First)


class Pick(NamedTuple):
    opponent: str
    first: First


class Picker(Screen[Pick | None], inherit_bindings=False):
    DEFAULT_CSS = """
    Picker {
        align: center middle;
        overflow: hidden;
        #logo { height: 3; align: center middle; }
        #quad { width: 21; height: 100%; color: $red; }
        #connect { width: 34; height: 100%; color: $yellow; }
        #menu { max-width: 100; height: auto; }
        OptionList, OptionList:focus {
            height: auto; max-height: 66vh; margin: 0 1; padding: 0; scrollbar-size: 1 1;
            background: $background; background-tint: transparent;
            border: round $board; border-title-color: $foreground; border-title-style: bold;
            & > .option-list--option { padding: 0 1; }
            & > .option-list--option-highlighted { background: $board; color: $foreground; }
            & > .option-list--option-hover { background: $surface; }
            & > .option-list--separator { color: $surface; }
        }
        #settings {
            grid-size: 2; grid-columns: 22 1fr; grid-rows: 1; grid-gutter: 1 0;
            height: 3; margin: 0 3 1 3;
        }
        KeyBar { dock: bottom; }
        &.-tall, &.-towering {
            #logo { margin-bottom: 1; }
            #menu OptionList { max-height: 58vh; margin-bottom: 1; }
        }
        &.-wide.-tall, &.-wide.-towering, &.-huge.-tall {
            #logo { height: 5; }
            #quad { width: 42; }
            #connect { width: 68; }
        }
        &.-huge.-towering {
            #logo { height: 8; margin-bottom: 3; }
            #quad { width: 63; }
            #connect { width: 102; }
        }
        &.-narrow, &.-short {
            #logo { display: none; }
            #menu OptionList { max-height: 58vh; }
            #settings { margin-bottom: 0; }
        }
        &.-narrow #settings { grid-size: 1; grid-columns: 1fr; grid-gutter: 0; height: 4; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "deepen(-1)"),
        Binding("right", "deepen(1)"),
        Binding("tab", "pass_first", priority=True),
        Binding("escape", "back"),
    ]

    def __init__(self, first: First, present: str | None = None) -> None:
        """`present` is the opponent of a game that the player can go back to."""
        super().__init__()
        self._present = present
        self._descriptions = {listing.name: listing.description for listing in listings()}
        minimax = present if present in DEPTHS else USUAL_DEPTH
        depths = [str(depth) for depth in MINIMAX_DEPTHS.values()]
        self._depth = Choice(depths, DEPTHS.index(minimax), id="depth")
        self._first = Choice(("You", "Opponent", "Take turns"), FIRSTS.index(first), id="first")

    def compose(self) -> ComposeResult:
        rows = dict.fromkeys(_row_of(name) for name in self._descriptions)
        ordered = dict.fromkeys([*(row for row in EASIEST_FIRST if row in rows), *rows])
        yield Horizontal(Headline("Quad", id="quad"), Headline("Connect", id="connect"), id="logo")
        with Center(), Vertical(id="menu"):
            options = [Option(self._prompt(row), id=row) for row in ordered]
            roomy = self.app.size.height >= ROOMY_HEIGHT
            yield OptionList(*(part for option in options for part in (option, *[None] * roomy)))
            with Grid(id="settings"):
                yield Label("[b $accent]← →[/] MiniMax’s depth")
                yield self._depth
                yield Label("[b $accent]Tab[/] Who starts")
                yield self._first
        back = [Key("Esc", "Back", "back")] if self._present else []
        yield KeyBar(
            Key("Enter", "Play", "play"),
            *back,
            Key("?", "Help", "app.help"),
            Key("Q", "Quit", "app.quit"),
        )

    def on_mount(self) -> None:
        opponents = self.query_one(OptionList)
        opponents.border_title = "Who would you like to play?"
        rows = [option.id for option in opponents.options]
        wanted = _row_of(self._present or "crowd")
        opponents.highlighted = rows.index(wanted) if wanted in rows else 0

    def action_deepen(self, step: int) -> None:
        self._depth.choose(min(max(self._depth.index + step, 0), len(DEPTHS) - 1))

    def action_pass_first(self) -> None:
        self._first.choose(self._first.index + 1)

    def action_back(self) -> None:
        if self._present:
            self.dismiss(None)

    def action_play(self) -> None:
        self.query_one(OptionList).action_select()

    @on(Choice.Changed, "#depth")
    def _show_depth(self) -> None:
        opponents = self.query_one(OptionList)
        opponents.replace_option_prompt(MINIMAX, self._prompt(MINIMAX))
        opponents.highlighted = opponents.get_option_index(MINIMAX)

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        if self.is_current and selected.option_id:
            self.dismiss(Pick(self._agent_of(selected.option_id), FIRSTS[self._first.index]))

    def _agent_of(self, row: str) -> str:
        return DEPTHS[self._depth.index] if row == MINIMAX else row

    def _prompt(self, row: str) -> Table:
        name = self._agent_of(row)
        prompt = Table.grid(expand=True, padding=(0, 1))
        prompt.add_column(width=13, style="bold", overflow="fold")
        prompt.add_column(ratio=1, style="not bold")
        prompt.add_row(Text(TITLES.get(name, name)), Text(self._descriptions[name]))
        return prompt


def _row_of(agent: str) -> str:
    return MINIMAX if agent in DEPTHS else agent
