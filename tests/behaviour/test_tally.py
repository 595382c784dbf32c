from msgspec.structs import replace

from agents.behaviour import tally as tally_module
from agents.behaviour.leaderboard import Standing, leaderboard
from agents.behaviour.rate import Rate
from agents.behaviour.results import Record
from agents.behaviour.scope import Scope
from agents.behaviour.tally import Tally
from agents.match import OPENING
from benchmarks.simulated import simulated_games
from engine.position import Side
from storage.records import Mover
from tests.games import MINIMAX, PERSON, make_game

FIRST_WINS, SECOND_WINS = "1212121", "12121232"
DRAW = "547125662261271266215743771576315353334444"
ADA, BEN, RANDOM = Mover("human", "ada"), Mover("human", "ben"), Mover("random")


def played_by(moves, movers):
    once = tuple(dict.fromkeys(movers))
    return replace(make_game(moves), movers=once, turns=tuple(map(once.index, movers)))


def test_results_go_by_opponent_and_seat_with_the_unfinished_beside_them():
    games = [make_game(moves) for moves in (FIRST_WINS, SECOND_WINS, DRAW, "44")]
    results = Tally.of([*games, make_game(SECOND_WINS, MINIMAX, PERSON)]).results
    assert results.record("human", "minimax:4", Side.FIRST) == Record(1, 1, 1, 1)
    assert results.record("human", "minimax:4", Side.SECOND) == Record(1, 0, 0, 0)
    assert results.record("minimax:4", "human") == Record(1, 1, 2, 1)
    both = results.record("human", "minimax:4")
    assert (both.win_rate, both.unfinished_share) == (Rate(2, 4), 0.2)


def test_a_win_with_the_last_disc_is_no_draw():
    results = Tally.of([make_game("211131416572345677654327654322345677654321")]).results
    assert results.record("human", "minimax:4") == Record(0, 0, 1, 0)


def test_a_game_left_after_one_move_is_unfinished_whoever_made_it():
    games = [make_game("4", first, opponent="minimax:4") for first in (PERSON, MINIMAX)]
    results = Tally.of(games).results
    assert results.record("human", "minimax:4") == Record(0, 0, 0, 2)
    assert results.opponents("minimax:4") == ["human"]


def test_a_shared_seat_counts_in_the_tables_and_in_no_win_rate():
    tally = Tally.of([played_by(FIRST_WINS, [ADA, MINIMAX, RANDOM, MINIMAX, ADA, MINIMAX, ADA])])
    assert [tally.counts(agent).sum() for agent in tally.agents] == [3, 1, 3]
    assert (tally.totals["shared"], tally.results.pairings(), tally.wins) == (1, [], {})


def test_a_seat_that_two_people_share_wins_for_people_but_for_neither_of_them():
    games = [played_by(FIRST_WINS, [ADA, MINIMAX, BEN, MINIMAX, ADA, MINIMAX, ADA])]
    assert Tally.of(games).results.record("human", "minimax:4").wins == 1
    assert not Tally.of(games).wins
    ada = Tally.of(games, Scope(player="ada"))
    assert (ada.counts("human").sum(), ada.results.pairings()) == (3, [])


def test_an_assisted_game_is_left_out_of_peoples_figures_unless_asked_for():
    games = [make_game(FIRST_WINS, assisted=True)]
    default, asked = Tally.of(games), Tally.of(games, Scope(assisted=True))
    assert (default.games, default.agents, default.results.pairings()) == (1, ["minimax:4"], [])
    assert asked.counts("human").sum() == 4
    assert asked.results.record("human", "minimax:4").wins == 1
    assert not asked.wins


def test_the_set_opening_of_a_match_has_no_table_and_shares_no_seat():
    tally = Tally.of([played_by(FIRST_WINS, [OPENING] * 4 + [RANDOM, MINIMAX, RANDOM])])
    assert tally.agents == ["random", "minimax:4"]
    assert tally.results.record("random", "minimax:4") == Record(1, 0, 0, 0)


def test_missed_wins_and_blocks_are_counted_for_every_agent():
    tally = Tally.of([make_game(SECOND_WINS)])
    assert tally.missed("human", "win") == Rate(1, 1)
    assert tally.missed("minimax:4", "win") == Rate(0, 1)
    assert tally.missed("minimax:4", "block") == Rate(1, 1)


def test_tallies_add_and_subtract_to_what_a_recount_gives(monkeypatch):
    games = simulated_games(120)
    whole, early, late = Tally.of(games), Tally.of(games[:50]), Tally.of(games[50:])
    assert early + late == whole
    assert whole - late == early
    monkeypatch.setattr(tally_module, "GAMES_AT_ONCE", 7)
    assert Tally.of(games) == whole


def standings(*games):
    return leaderboard(Tally.of(games).wins)


def test_one_hard_win_outranks_any_number_of_easy_ones():
    easy = [make_game(moves, ADA, RANDOM) for moves in ("1212121", "1313131", "1414141")]
    assert standings(*easy, make_game(FIRST_WINS, BEN)) == [
        Standing("ben", "minimax:4", 1),
        Standing("ada", "random", 3),
    ]


def test_a_memorised_line_counts_once_for_whoever_played_it_first():
    def at(moment, player):
        return make_game(FIRST_WINS, player, played_at=(moment,) * 7)

    assert standings(at(30, ADA), at(10, BEN), at(20, BEN)) == [Standing("ben", "minimax:4", 1)]


def test_wins_by_agents_by_nobody_in_particular_or_over_a_friend_are_not_ranked():
    anonymous = make_game(FIRST_WINS, Mover("human"))
    assert standings(anonymous, make_game(SECOND_WINS), make_game(FIRST_WINS, ADA, BEN)) == []
