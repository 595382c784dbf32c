import json

import pytest

from storage.records import Mover
from storage.store import Store
from tests.games import make_game

TURNING = "44444456233333565556626212"


@pytest.fixture
def stored():
    odd = Mover("[red]a-very-long-agent-name")
    Store.open().add(
        [
            make_game(TURNING, second=odd, id="abcd1" + "0" * 27, played_at=(2_000,) * 26),
            make_game("7171717", id="abcd2" + "0" * 27, played_at=(1_000,) * 7),
        ]
    )


def test_the_last_game_is_reviewed_in_80_columns_with_its_agents_as_plain_text(qc, stored):
    report = qc("review", "last", COLUMNS=80).stdout
    rows = {line.split()[0]: line for line in report.splitlines() if line.strip()}
    assert "[-10]" in rows["23"]
    assert "missed block, win to loss" in rows["23"]
    assert "[red]a" in rows["24"]
    assert "Turning point: move 24, column 2, win to loss. Best was 1." in report


def test_a_game_is_found_by_the_start_of_its_id_or_given_as_moves(qc, stored):
    by_id = json.loads(qc("review", "ABCD2", "--json").stdout)
    by_moves = json.loads(qc("review", "7 1 7 1, 7 1 7", "--json").stdout)
    assert by_id == by_moves | {"game_id": "abcd2" + "0" * 27}
    assert (by_id["winner"], by_id["turning_point"]) == ("first", 4)
    assert by_id["moves"][0] == {
        "ply": 1,
        "column": 7,
        "scores": [-2, -1, 0, 1, 0, -1, -2],
        "best_columns": [4],
        "missed_win": False,
        "missed_block": False,
        "changed_result": True,
    }


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("abcd", "2 games start with abcd"),
        ("ffff", "There is no game 'ffff'"),
        ("4480", "move 3 is '8'"),
        ("12121213", "ended at move 7"),
    ],
)
def test_what_names_no_game_is_refused_with_the_cause(qc, stored, game, words):
    assert words in qc("review", game, ok=False).stderr


def test_an_empty_store_says_how_to_get_a_game(qc):
    assert "qc play" in qc("review", "last", ok=False).stderr
