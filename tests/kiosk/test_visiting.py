import pytest
from textual import events

from agents.clones.people.booth import guessed_moves
from agents.clones.people.event_names import event_clone_name
from agents.registry import load_agent
from storage.records import Mover
from tests.games import PERSON, make_game
from tests.kiosk.visitor import ATTRACT, EVENT, REVIEWED, TURN


async def test_the_first_disc_drops_in_the_tapped_column_within_two_taps(kiosk, store):
    async with kiosk() as visitor:
        assert "Moves are recorded" in visitor.text
        await visitor.tap("Easy")
        await visitor.sees(TURN)
        column = visitor.board.geometry.region_of(5, 8)
        await visitor.pilot.click(visitor.board, offset=column.offset)
        await visitor.sees(lambda: visitor.booth.sitting.position.ply == 2)
        assert "Undo" not in visitor.text
        await visitor.press("u", "h")
    [game] = store.games([EVENT])
    assert (game.moves[0], len(game.moves), game.assisted) == ("6", 2, False)
    assert [mover.agent for mover in game.movers] == ["human", "random"]


async def test_the_log_names_the_opponent_that_played_and_one_player_for_each_visit(kiosk, store):
    async with kiosk() as visitor:
        for keys, screen in (
            (["1"], TURN),
            (["escape", "right", "enter"], TURN),
            (["n", "2"], TURN),
        ):
            await visitor.press(*keys)
            await visitor.sees(screen)
            await visitor.play("4")
            await visitor.sees(lambda: visitor.booth.sitting.position.ply == 2)
    people, opponents = zip(*(game.movers for game in store.games()), strict=True)
    assert [mover.agent for mover in opponents] == ["random", "crowd", "crowd"]
    assert people[0].player == people[1].player != people[2].player


async def test_a_reply_that_comes_after_the_visitor_has_left_is_dropped(kiosk, store):
    async with kiosk() as visitor:
        slow = await visitor.sit_with()
        await visitor.press("4", "5", "5", "n")
        await visitor.sit_with("1")
        slow.tell("7")
        await visitor.play("3")
        await visitor.sees(lambda: visitor.booth.sitting.position.ply == 2)
    assert [game.moves for game in store.games()] == ["4", "31"]


async def test_the_result_tells_the_turn_the_guessed_moves_the_habits_and_the_place(kiosk, store):
    async with kiosk() as visitor:
        await visitor.win()
        [game] = store.games()
        player = game.movers[0].player
        guessed, total = guessed_moves(load_agent("crowd"), game, player)
        assert f"{guessed} of {total} of your moves" in visitor.text
        assert "The crowd’s clone, in your seat" in visitor.text
        name = store.players.label(player)
        assert f"You are {name}, number 1 on the leaderboard!" in visitor.text
        await visitor.tap("Next")
        await visitor.sees(f"1 {name}")


async def test_enter_held_through_the_end_of_a_game_leaves_the_result_up(kiosk, store):
    async with kiosk() as visitor:
        await visitor.sit_with("777")
        await visitor.play("444")
        await visitor.sees(lambda: visitor.booth.sitting.awaits_person)
        for repeat in range(30):
            key = events.Key("enter", "\r")
            key.time = repeat / 30
            visitor.app.post_message(key)
            await visitor.rest()
        await visitor.sees(REVIEWED)
        await visitor.press("enter")
        await visitor.sees(TURN)
    assert [game.moves for game in store.games()] == ["4747474"]


async def test_an_unrecorded_visit_leaves_nothing_and_the_next_one_is_recorded(kiosk, store):
    async with kiosk() as visitor:
        await visitor.tap("Play unrecorded")
        await visitor.sees("will not be recorded")
        await visitor.win()
        assert "This game was not recorded" in visitor.text
        await visitor.press("n")
        await visitor.sees("Moves are recorded")
    assert store.games(include_excluded=True) == store.players.named() == []


async def test_an_idle_game_warns_and_then_is_stored_as_unfinished(kiosk, store):
    async with kiosk() as visitor:
        await visitor.sit_with("1")
        await visitor.play("4")
        await visitor.sees(lambda: visitor.booth.sitting.position.ply == 2)
        await visitor.idle_until(5)
        await visitor.sees("carry on")
        await visitor.press("5")
        await visitor.sees(lambda: "carry on" not in visitor.text)
        await visitor.idle_until(5)
        await visitor.idle_until(0)
        await visitor.sees(ATTRACT)
        assert store.follow().poll().live == []
    assert [game.moves for game in store.games()] == ["41"]


async def test_a_name_typed_by_touch_waits_for_approval_and_is_gone_after_idling(kiosk, store):
    async with kiosk() as visitor:
        await visitor.win()
        await visitor.tap("Change")
        await visitor.sees("Your name")
        for label in ("J", "O", "X", "Delete", "Space", "B"):
            await visitor.tap_key(label)
        await visitor.tap("Done")
        await visitor.sees(REVIEWED)
        [player] = store.players.pending()
        assert player.typed == "Jo B"
        await visitor.idle_until(0)
        await visitor.sees(f"1 {player.generated}")
        assert "Jo B" not in visitor.text
        await visitor.win()
        assert player.generated not in visitor.text


@pytest.mark.parametrize("size", [(80, 24), (240, 67)])
async def test_odd_names_are_plain_text_on_the_leaderboard(kiosk, store, size):
    names = ["[/", "[red]x", "=1+1", "../x", "Zoë", "李"]
    for column, name in enumerate(names, 1):
        store.add([make_game(f"{column}7" * 3 + str(column), Mover("human", f"p{column}"))])
        store.players.set_names({f"p{column}": name}, "given")
    async with kiosk(size) as visitor:
        await visitor.sees(lambda: all(name in visitor.text for name in names))


async def test_after_three_games_a_visitor_meets_their_own_clone(kiosk, store):
    async with kiosk() as visitor:
        await visitor.win()
        await visitor.tap("yourself")
        await visitor.sees("Finish 2 more games")
        await visitor.win()
        await visitor.win()
        await visitor.tap("yourself")
        await visitor.sees("too little to learn from")
        await visitor.press("enter")
        await visitor.sees(TURN)
        await visitor.play("4")
        await visitor.sees(lambda: visitor.booth.sitting.position.ply == 2)
    assert store.games()[-1].movers[1].agent == "yourself"


async def test_a_guess_is_logged_once_with_the_truth(kiosk, store):
    async with kiosk() as visitor:
        await visitor.press("h")
        await visitor.sees("needs a few games")
        store.add([make_game("11223355664", PERSON, Mover("random"))])
        await visitor.press("escape", "n", "h")
        await visitor.sees("person or a clone?")
        await visitor.press("c", "c")
        await visitor.sees("You have")
        [guess] = store.guesses([EVENT])
        assert not guess.said_human
        assert ("a person at this event" in visitor.text) == guess.was_human


async def test_the_shipped_crowd_stands_in_for_a_damaged_clone_of_the_event(kiosk, store, home):
    (folder := home / "models" / event_clone_name(EVENT)).mkdir(parents=True)
    (folder / "card.json").write_text("{")
    async with kiosk() as visitor:
        await visitor.sees(lambda: visitor.app.screen.query_one("Board").position.ply)
        await visitor.press("2")
        await visitor.sees(TURN)
        await visitor.play("4")
        await visitor.sees(lambda: visitor.booth.sitting.position.ply == 2)
    assert store.games()[0].movers[1].agent == "crowd"


async def test_play_goes_on_while_the_store_holds_a_file_of_a_newer_release(kiosk, store, home):
    store.add([make_game("4453")])
    [pack] = (home / "games").rglob("*.json")
    pack.write_text('{"quadconnect": {"1": {"format": 99}}}')
    async with kiosk() as visitor:
        await visitor.win()
