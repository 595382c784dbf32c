import asyncio
import shutil

import pytest
from textual.events import MouseDown, MouseUp

from agents.clones.library import SHIPPED
from quadconnect_tui.play.sitting import Sitting
from storage.records import Mover
from tests.play.table import Puppet, stored_games, stored_moves, table

DRAWN_GAME = "547125662261271266215743771576315353334444"


async def test_each_move_is_logged_with_its_mover_and_its_times():
    async with table(Puppet("35"), player="a" * 32) as t:
        await t.press("4", "right", "right", "enter")
        (game,) = stored_games()
    assert (game.event, game.moves, game.turns) == ("expo", "4365", (0, 1, 0, 1))
    assert game.movers == (Mover("human", "a" * 32), Mover("puppet", version="v7"))
    assert len(game.think_ms) == len(game.played_at) == 4
    assert None not in game.think_ms + game.played_at
    assert game.device
    assert not game.assisted


async def test_keys_pressed_while_the_opponent_thinks_are_dropped():
    puppet = Puppet()
    async with table(puppet) as t:
        await t.hurry("4", "5", "enter", "6")
        assert "is thinking" in t.text
        puppet.tell("1")
        await t.rest()
    assert stored_moves() == ["41"]


async def test_a_key_during_the_fall_of_the_reply_is_the_players_next_move(monkeypatch):
    async with table(Puppet("1")) as t:
        t.hang_discs(monkeypatch)
        await t.hurry("4", "7")
        t.land()
        while t.board.position.ply < 2:
            await t.pilot.pause(0)
        assert t.board.is_falling
        await t.hurry("5")
    assert stored_moves() == ["415"]


async def test_a_double_press_does_not_move_for_the_other_person(monkeypatch):
    async with table("human") as t:
        t.hang_discs(monkeypatch)
        await t.hurry("4", "4")
        t.land()
        await t.rest()
        assert "Player 2’s turn" in t.text
    assert stored_moves() == ["4"]


@pytest.mark.parametrize(("key", "games"), [("n", ["4", "52"]), ("u", ["52"])])
async def test_a_reply_from_before_a_new_game_or_an_undo_is_dropped(key, games):
    puppet = Puppet()
    async with table(puppet) as t:
        await t.hurry("4")
        await asyncio.to_thread(puppet.asked.get)
        await t.hurry(key, "5")
        puppet.tell("72")
        await t.rest()
        assert str(t.board.position) == "52"
    assert sorted(stored_moves()) == games


async def test_enter_held_through_the_end_of_a_game_leaves_the_result_up():
    async with table(Puppet("111")) as t:
        await t.press(*["enter"] * 8)
        await t.pilot.click(t.board, offset=(27, 10))
        assert "you win!" in t.text
    assert stored_moves() == ["4141414"]


async def test_a_full_column_is_refused_in_words():
    async with table(Puppet("444")) as t:
        await t.press(*"4444")
        assert "Column 4 is full" in t.text
    assert stored_moves() == ["444444"]


async def test_undo_goes_back_to_the_players_turn_and_marks_the_game_assisted():
    async with table(Puppet("12"), first="opponent") as t:
        await t.rest()
        await t.press("u")
        assert not stored_games()[0].assisted
        await t.press("4", "u")
        assert "assisted" in t.text
    (game,) = stored_games()
    assert (game.moves, game.assisted) == ("1", True)


async def test_the_score_runs_over_rematches_and_an_undone_win_leaves_it():
    async with table(Puppet("111" + "2222"), first="alternate") as t:
        await t.press(*"4444", "n", *"717")
        sitting = t.app.screen.sitting
        assert "puppet wins" in t.text
        assert sitting.score == (1, 0, 1)
        await t.press("u")
        assert sitting.score == (1, 0, 0)
    assert [game.movers[0].agent for game in stored_games()] == ["human", "puppet"]


async def test_two_people_can_play_to_a_draw():
    async with table("human", player="a" * 32) as t:
        await t.press(*DRAWN_GAME)
        assert "it’s a draw" in t.text
    (game,) = stored_games()
    assert game.movers == (Mover("human", "a" * 32), Mover("human"))


async def test_without_aids_there_is_no_undo_and_no_hint():
    async with table(Puppet("1"), aids=False) as t:
        await t.press("4", "u", "h")
        assert "Undo" not in t.text
    (game,) = stored_games()
    assert (game.moves, game.assisted) == ("41", False)


async def test_the_log_names_the_opponent_that_played_each_game():
    async with table(None) as t:
        await t.tap("Random")
        await t.press("4", "o", "left", "left", "tab", "enter")
        await t.press("o", "escape")
        assert "MiniMax 2" in t.text
    first, second = stored_games()
    assert [mover.agent for mover in first.movers] == ["human", "random"]
    assert (second.moves, second.movers) == ("4", (Mover("minimax:2"),))


async def test_the_picker_and_the_buttons_work_by_touch_alone():
    async with table(None) as t:
        for words in ("Help", "Any key", "11", "Opponent", "MiniMax 11", "New game"):
            await t.tap(words)
    assert [game.movers for game in stored_games()] == [(Mover("minimax:11"),)] * 2


@pytest.mark.parametrize(("seconds_apart", "games"), [(0.1, 0), (1, 1)])
async def test_the_second_half_of_a_double_tap_drops_no_disc(seconds_apart, games):
    async with table(None) as t:
        x, y = t.find("two players")
        for moment in (0, seconds_apart):
            for kind in (MouseDown, MouseUp):
                event = kind(None, x, y, 0, 0, 1, False, False, False)
                event.time = moment
                t.app.post_message(event)
            while "Player 1" not in t.text:
                await t.rest()
        await t.rest()
    assert len(stored_games()) == games


async def test_a_model_that_will_not_load_is_explained_and_another_can_be_chosen(home):
    shutil.copytree(SHIPPED / "crowd", home / "models/broken", ignore=shutil.ignore_patterns("m*"))
    async with table("broken", size=(200, 24)) as t:
        await t.press("4")
        assert "missing" in t.text
        await t.press("o")
        await t.tap("Random")
        assert "missing" not in t.text


async def test_names_and_events_are_plain_text():
    async with table("human") as t:
        for text in ("[/", "[red]x", "=1+1", "../x", "Zoë", "李"):
            t.app.screen.sit_down(Sitting(None, text, "human", name=text))
            await t.rest()
            assert t.text.count(text) == 3
            assert f"{text}’s turn" in t.text


async def test_a_window_that_is_too_small_says_so_and_the_game_goes_on_afterwards():
    async with table("human") as t:
        await t.press("4")
        await t.pilot.resize_terminal(20, 8)
        assert "larger" in t.text
        await t.pilot.resize_terminal(80, 24)
        assert "Player 2’s turn" in t.text
