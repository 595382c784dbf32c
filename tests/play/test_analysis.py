import asyncio
import threading

from quadconnect_tui.play.background import OneAtATime
from tests.play.table import stored_games, table


async def test_a_hint_gives_each_columns_result_and_marks_the_game_assisted():
    async with table("human") as t:
        await t.press("h")
        outcomes = t.text.splitlines()[1].split()
        assert outcomes == ["lose", "lose", "draw", "win", "draw", "lose", "lose"]
        assert "in 21" in t.text
        await t.press("4")
        assert "lose" not in t.text
    assert stored_games()[0].assisted


async def test_the_review_opens_at_the_turning_point_and_steps_through_the_game():
    async with table("human") as t:
        await t.press("r")
        assert "once the game is over" in t.text
        await t.press(*"12121232", "r")
        assert "Move 7: Player 1 played 3, missing four in a row. The turning point." in t.text
        assert str(t.board.position) == "1212123"
        await t.press("left")
        assert "Move 6: Player 2 played 2, missing a block." in t.text
        await t.press("end", "right")
        assert "Move 8: Player 2 played 2, a best move." in t.text
        await t.press("home", "left", "4")
        assert str(t.board.position) == "1"
        await t.tap("═")
        assert str(t.board.position) == "12"
        await t.tap("Close")
        assert "Player 2 wins" in t.text
    (game,) = stored_games()
    assert (game.moves, game.assisted) == ("12121232", False)


async def test_work_that_is_no_longer_wanted_is_told_to_stop_and_never_overlaps_the_next():
    queue, begun, order = OneAtATime(), threading.Event(), []

    def endless(stop):
        begun.set()
        stop.wait()
        order.append("stopped")

    unwanted = asyncio.create_task(queue.run(endless))
    await asyncio.to_thread(begun.wait)
    wanted = asyncio.create_task(queue.run(lambda _: order.append("next")))
    unwanted.cancel()
    await wanted
    assert order == ["stopped", "next"]
