import pytest
import typer

from quadconnect_tui.cli import app
from storage.store import Store
from tests.games import make_game

HEAVY = {"numba", "xgboost", "onnxruntime", "torch", "textual", "plotly", "psycopg", "optuna"}


def every_command(group):
    for command in getattr(group, "commands", {}).values():
        yield command
        yield from every_command(command)


def test_every_command_has_an_example_in_its_help():
    commands = list(every_command(typer.main.get_command(app)))
    assert len(commands) >= 17
    assert [each.name for each in commands if "Example" not in f"{each.help}{each.epilog}"] == []


@pytest.mark.parametrize(
    ("line", "also_spared"),
    [
        ("--help", {"numpy", "tinydb"}),
        ("stats", set()),
        ("events", set()),
        ("agents", set()),
        ("export", set()),
    ],
)
def test_light_commands_import_nothing_heavy(qc, line, also_spared):
    Store.open().add([make_game("4453")])
    report = qc(line, PYTHONPROFILEIMPORTTIME=1).stderr
    imported = {row.rpartition("|")[2].strip() for row in report.splitlines()}
    assert "typer" in imported
    assert not imported & (HEAVY | also_spared)


@pytest.mark.parametrize(
    ("typed", "completed"), [("play --opponent cr", "crowd"), ("stats --event ex", "expo")]
)
def test_the_shell_completes_agents_and_events(qc, typed, completed):
    Store.open().add([make_game("4453")])
    offered = qc(_QC_COMPLETE="complete_bash", COMP_WORDS=f"qc {typed}", COMP_CWORD=3)
    assert offered.stdout.split() == [completed]


def test_a_mistyped_option_gets_two_plain_lines(qc):
    fault, remedy = qc("stats", "--evnt", "expo", ok=False).stderr.splitlines()
    assert "--event" in fault
    assert remedy == "See `qc stats --help`."


def test_reports_are_utf_8_whatever_the_system_prefers(qc):
    Store.open().add([make_game("4453", event="李")])
    assert "李" in qc("stats", PYTHONIOENCODING="cp1252").stdout


@pytest.mark.parametrize("before", [(), ("import",), ("sync", "stick")])
def test_a_url_in_the_wrong_place_does_not_show_its_password(qc, before):
    message = qc(*before, "postgresql://booth:s3cr@t@host/games?password=s3cret", ok=False).stderr
    assert "booth:***@host" in message
    assert "s3cr" not in message
