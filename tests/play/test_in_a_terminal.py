"""`qc play` as a real process in a real terminal."""

import os
import resource
import shutil
import signal

import pytest

from agents.clones.library import SHIPPED
from engine.position import Position, Side
from quadconnect_tui.play.discs import COLOURS
from quadconnect_tui.posix_driver import PASTE_PAUSE_SECONDS
from storage.store import Store
from tests.play.table import stored_moves
from tests.terminal import Terminal

MIDDLE_OF_COLUMN_1, MIDDLE_OF_BOTTOM_ROW = 18, 20
"""At 80 by 24, where a square is 7 by 3."""
LEAVE_ALTERNATE_SCREEN = b"\x1b[?1049l"


def play(opponent, *options, **environment):
    terminal = Terminal.qc("play", "--opponent", opponent, *options, **environment)
    terminal.wait_for("Quit")
    return terminal


def middle_of(terminal, column, row):
    return terminal.screen.buffer[MIDDLE_OF_BOTTOM_ROW - 3 * row][MIDDLE_OF_COLUMN_1 + 7 * column]


def discs_shown(terminal):
    sides = {colour.lstrip("#"): side for colour, side in zip(COLOURS, Side, strict=True)}
    return [sides.get(middle_of(terminal, c, r).bg) for c in range(7) for r in range(6)]


def discs_in(moves):
    position = Position.parse(moves)
    return [position.disc_at(column, row) for column in range(7) for row in range(6)]


def wait_for_board(terminal, moves):
    terminal.wait_for(lambda: discs_shown(terminal) == discs_in(moves))


def test_a_game_typed_in_and_killed_has_every_shown_move_in_the_store():
    with play("minimax:4", "--event", "SMD2021", "--player", "Zoë") as terminal:
        for turn, key in enumerate("41", 1):
            terminal.send(key)
            terminal.wait_for(
                lambda turn=turn: (
                    "Your turn" in terminal.text
                    and discs_shown(terminal).count(Side.SECOND) == turn
                )
            )
        terminal.kill()
        (game,) = Store.open().games(["smd2021"])
        assert discs_in(game.moves) == discs_shown(terminal)
    assert game.moves[::2] == "41"
    assert game.movers[0].player == Store.open().players.resolve("Zoë")
    assert game.movers[1].agent == "minimax:4"


def test_bad_bytes_change_nothing_and_a_tap_without_hover_drops_in_its_column():
    with play("human") as terminal:
        terminal.send(b"\x1b[M \x90\x30" + b"\xff\xfe" + b"\x1b[99999999999u")
        terminal.click(MIDDLE_OF_COLUMN_1 + 7 * 5, 10)
        wait_for_board(terminal, "6")
        terminal.send("q")
        assert terminal.wait_for_exit() == 0
        assert LEAVE_ALTERNATE_SCREEN in terminal.output
    assert stored_moves() == ["6"]


def test_a_paste_drops_no_disc_and_one_that_never_ends_does_not_deafen_the_program():
    with play("human") as terminal:
        terminal.send("\x1b[200~123\x1b[201~" + "\x1b[200~567")

        def hears_a_key():
            terminal.settle(quiet=1.2 * PASTE_PAUSE_SECONDS)
            terminal.send("4")
            terminal.settle(quiet=0.1)
            return stored_moves()

        terminal.wait_for(hears_a_key)
    assert set(stored_moves()[0]) == {"4"}


@pytest.mark.parametrize("ending", ["hang-up", "SIGTERM", "Ctrl-C"])
def test_the_program_exits_in_order_with_the_game_saved(ending, home):
    with play("human") as terminal:
        terminal.send("4")
        wait_for_board(terminal, "4")
        {
            "hang-up": terminal.hang_up,
            "SIGTERM": lambda: terminal.process.kill(signal.SIGTERM),
            "Ctrl-C": lambda: terminal.send("\x03"),
        }[ending]()
        assert terminal.wait_for_exit() == 0
    assert stored_moves() == ["4"]
    assert not list((home / "live").iterdir())


def test_the_end_of_input_ends_a_program_that_gets_no_hang_up_signal():
    command = ("setsid", "--wait", *Terminal.QC, "play", "--opponent", "human")
    with Terminal("sh", "-c", 'trap "" HUP; "$@"', "sh", *command) as terminal:
        terminal.wait_for("Quit")
        terminal.hang_up()
        assert terminal.wait_for_exit() == 0


def test_the_player_can_move_and_quit_while_an_opponent_takes_for_ever_to_load(home):
    (model,) = shutil.copytree(SHIPPED / "crowd", home / "models/slow").glob("model-*")
    model.unlink()
    os.mkfifo(model)
    with play("slow") as terminal:
        terminal.send("4")
        terminal.wait_for("slow is getting ready")
        wait_for_board(terminal, "4")
        terminal.send("q")
        assert terminal.wait_for_exit() == 0
    assert stored_moves() == ["4"]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can limit another process")
def test_a_move_that_cannot_be_saved_is_not_shown_and_the_player_is_told():
    with play("human") as terminal:
        terminal.send("4")
        terminal.wait_for("Player 2’s turn")
        pid, unlimited = terminal.process.pid, resource.RLIM_INFINITY
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, unlimited))
        terminal.send("1")
        terminal.wait_for("can be saved")
        assert stored_moves() == ["4"]
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        terminal.send("2")
        wait_for_board(terminal, "42")
        assert "can be saved" not in terminal.text
    assert stored_moves() == ["42"]


def test_without_colour_the_last_move_hints_and_the_winning_line_are_all_in_the_text():
    with play("human", NO_COLOR=1, TEXTUAL_ANIMATIONS="none") as terminal:
        terminal.send("121212h")
        terminal.wait_for("in 1 ")
        terminal.wait_for("best")
        assert [middle_of(terminal, 0, 2).data, middle_of(terminal, 1, 1).data] == ["█", " "]
        assert middle_of(terminal, 1, 2).data == "●"
        terminal.send("1")
        terminal.wait_for(lambda: all(middle_of(terminal, 0, r).data == "◆" for r in range(4)))
        cells = [cell for line in terminal.screen.buffer.values() for cell in line.values()]
        colours = {cell.bg for cell in cells} | {cell.fg for cell in cells if cell.data != " "}
        assert all(colour[:2] * 3 == colour for colour in colours)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (("--opponent", "nobody"), "no agent called 'nobody'"),
        (("--opponent", "minimax:13"), "depth from 1 to 12"),
        (("--opponent", "random"), "needs a terminal"),
    ],
)
def test_a_mistake_is_told_plainly_before_any_screen_opens(qc, options, words):
    refusal = qc("play", *options, ok=False)
    assert words in refusal.stderr
    assert "\x1b" not in refusal.stderr
