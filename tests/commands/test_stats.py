import json
import subprocess
import sys

import pytest
from rich.cells import cell_len
from typer.testing import CliRunner

from benchmarks.simulated import simulated_games
from engine.errors import QuadConnectError
from quadconnect_tui.cli import app
from storage.records import Mover
from storage.store import Store
from tests.games import make_game

ADA, BEN = Mover("human", "a" * 32), Mover("human", "b" * 32)
AWKWARD = ["[/", "[red]x", "<script>alert(1)</script>", "李" * 60]


def stats(*arguments):
    """In this process, which is far quicker than a new one for each report."""
    return CliRunner().invoke(app, ["stats", *map(str, arguments)], catch_exceptions=False)


def as_json(*arguments):
    return json.loads(stats("--json", *arguments).stdout)


@pytest.fixture
def store():
    store = Store.open()
    games = [make_game("1212121", ADA), make_game("12121232", BEN), make_game("44", BEN)]
    store.add([*games, make_game("4455667", ADA, Mover("random"), event="fair")])
    store.players.set_names({ADA.player: "Ada Lovelace"}, "given")
    store.players.set_typed(BEN.player, "Unapproved")
    return store


def test_json_has_the_shape_that_scripts_read(store, qc):
    report = json.loads(qc("stats", "--event", "EXPO", "--json").stdout)
    assert (report["games"], report["moves"]) == (3, 17)
    human = report["agents"]["human"]
    assert (human["moves"], len(human["counts"])) == (9, 8)
    assert human["counts"][0] == [2, 0, 0, 1, 0, 0, 0]
    assert human["counts"][2] == [5, 0, 1, 0, 0, 0, 0]
    assert (human["missed_wins"]["count"], human["missed_wins"]["of"]) == (1, 2)
    assert as_json()["games"] == 4


def test_the_table_is_laid_out_as_in_the_paper_with_its_leaders_and_counts(store):
    lines = [line.split() for line in stats("--event", "expo").stdout.splitlines()]
    assert ["1", "▸67", "·", "▸83", *"·····", *"12050", *"0000"] in lines
    assert ["People", "minimax:4", "first", *"3101", "50.0%", "9–91%", "33%"] in lines


def test_the_heading_says_how_odd_games_and_anonymous_people_were_counted(store):
    store.add([make_game("4545454", Mover("human"), Mover("human"))])
    shown = stats("--event", "expo").stdout
    assert shown.splitlines()[:3] == [
        "expo  4 games · 24 moves · 2 players",
        "1 game left unfinished: the moves count.",
        "7 moves by anonymous people, who are not counted as players.",
    ]
    rows = [line.split()[:8] for line in shown.splitlines()]
    assert ["People", "each", "other", "first", *"1100"] in rows


def test_a_player_is_found_by_name_and_only_their_moves_are_human(store):
    report = as_json("--player", "ada lovelace")
    assert (report["games"], report["agents"]["human"]["moves"]) == (2, 8)
    assert "Lovelace" not in json.dumps(report)
    with pytest.raises(QuadConnectError, match="no games here"):
        stats("--player", "Unapproved", "--event", "fair")


def test_an_unknown_event_lists_the_known_ones(store, qc):
    assert "expo, fair" in qc("stats", "--event", "exp", ok=False).stderr


def test_an_empty_store_says_how_to_get_games(tmp_path):
    assert "qc import" in stats().stderr
    assert as_json()["games"] == 0
    with pytest.raises(QuadConnectError, match="No report was written"):
        stats("--html", tmp_path / "report.html")


def test_the_papers_event_shows_its_figure_as_published_but_never_in_json(store):
    shown = stats("--event", "SMD2021")
    assert "no games under smd2021" in shown.stderr
    assert "People, as published" in shown.stdout
    assert "▸67" in shown.stdout
    assert as_json("--event", "smd2021")["agents"] == {}
    store.add([make_game("4", event="smd2021")])
    assert "published" not in stats("--event", "smd2021").stdout


@pytest.mark.parametrize(
    ("other", "kinds"),
    [
        ("Paper", ["published", "published"]),
        ("fair", ["event"]),
        ("minimax:4", ["logged"]),
        ("agent:random", ["asked"]),
    ],
)
def test_the_paper_an_event_or_an_agent_can_be_set_beside_the_people(store, other, kinds):
    store.add([make_game("4444")])
    comparisons = as_json("--event", "expo", "--compare", other)["comparisons"]
    assert [each["kind"] for each in comparisons] == kinds
    distance = comparisons[-1]["distance"]
    assert f"distance {distance:.3f}" in stats("--event", "expo", "--compare", other).stdout


def test_an_agent_that_never_played_is_asked_about_the_peoples_positions(store):
    [comparison] = as_json("--event", "expo", "--compare", "random")["comparisons"]
    assert comparison["distance"] == pytest.approx(5 / 7)


def test_comparing_with_nothing_known_says_what_can_be_named(store):
    with pytest.raises(QuadConnectError, match=r"event \(expo, fair\), an agent"):
        stats("--compare", "nonsense")


def test_right_guesses_are_shown_with_their_interval(store):
    for said_human in (True, True, True, False):
        store.add_guess("expo", was_human=True, said_human=said_human)
    assert "3 of 4 (75%), 95% interval 30–95%" in stats().stdout
    assert "Human or clone" not in stats("--event", "fair").stdout


def test_the_solvers_figure_comes_when_asked_for_and_then_from_the_cache():
    store = Store.open()
    store.add([make_game("12121232")])
    assert as_json()["agents"]["human"]["keeps_result"] is None
    solved = as_json("--skill")["agents"]
    assert 0 < solved["human"]["keeps_result"]["count"] < solved["human"]["keeps_result"]["of"] == 4
    assert as_json()["agents"] == solved
    store.add([make_game("77")])
    assert as_json()["agents"]["human"]["keeps_result"] is None


def test_names_stay_text_and_the_report_fits_80_columns(qc):
    games = [make_game("1212121", second=Mover(name), event=name) for name in AWKWARD]
    Store.open().add([*games, *simulated_games(50, events=AWKWARD)])
    shown = qc("stats", "--compare", "paper", COLUMNS=200).stdout
    assert max(map(cell_len, shown.splitlines())) == 80
    assert all(f"{name} · 3 moves" in shown for name in AWKWARD[:2])


def test_a_report_imports_nothing_heavy(store):
    command = [sys.executable, "-X", "importtime", "-m", "quadconnect_tui", "stats"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert "numpy" in loaded
    assert not loaded & {"numba", "xgboost", "onnxruntime", "textual", "plotly"}


def test_typed_names_reach_the_web_page_only_when_asked_for_and_approved(store, tmp_path):
    store.add([make_game("1313131", BEN)])
    page = tmp_path / "report.html"
    for options in ([], ["--player", "Ada Lovelace"]):
        stats("--html", page, *options)
        assert "Lovelace" not in page.read_text("utf-8")
    stats("--html", page, "--names")
    assert "Ada Lovelace" in page.read_text("utf-8")
    assert "Unapproved" not in page.read_text("utf-8")


def test_the_web_page_draws_its_sankey_with_no_network(browser, tmp_path):
    Store.open().add([make_game("4453", second=Mover(AWKWARD[2]), event=AWKWARD[2])])
    stats("--html", tmp_path / "report.html", "--compare", "paper")
    page, happenings = browser.new_page(), []
    page.on("request", lambda request: happenings.append(request.url))
    page.on("pageerror", lambda error: happenings.append(error))
    page.goto((tmp_path / "report.html").as_uri())
    page.wait_for_function("document.querySelectorAll('.sankey-link').length == 4")
    assert page.inner_text("h1") == AWKWARD[2]
    assert happenings == [page.url]
