import json
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import QuadConnectError
from storage.exchange import drafts, lines
from storage.exchange.faults import UnreadableFileError
from storage.exchange.reading import Hints, read_file
from storage.validation import fault_in_games
from tests.storage.exchange.files import HEADER, move_rows, numbered, table

GAMES = {"001": "4453", "002": "1212121", "010": "44336271221"}
CLEAN = table(GAMES)
ROWS = move_rows(GAMES)


def each_line(change):
    return "\n".join(map(change, CLEAN.splitlines()))


def as_json(row):
    label, ply, column, agent, player = row.split(",")
    record = {"game_id": label, "ply": int(ply), "column": int(column), "agent": agent}
    return json.dumps(record | {"player": player or None, "notes": [1, {}]})


AS_PEOPLE_HAVE_IT = {
    "byte-order mark": "\ufeff" + CLEAN,
    "semicolons": "sep=;\n" + CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "a title": "Moves\nOur games, day 1,,,\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,,,\n\n"),
    "comments": CLEAN + "# the end\n",
    "capitals": CLEAN.upper(),
    "spaced headings": CLEAN.replace(HEADER, "Game ID,Ply,Column,Agent,Player"),
    "spaces": CLEAN.replace(",", " , "),
    "quotes": each_line(lambda line: ",".join(f'"{cell}"' for cell in line.split(","))),
    "extra columns": each_line(lambda line: f'x,{line},"a, ""b""\nc"').replace(
        '"a, ""b""\nc"', "notes", 1
    ),
    "columns reversed": each_line(lambda line: ",".join(line.split(",")[::-1])),
    "rows sorted as text": "\n".join([HEADER, *sorted(ROWS, key=lambda row: row[4:])]),
    "rows reversed": "\n".join([HEADER, *reversed(ROWS)]),
    "the header again": "\n".join([HEADER, *ROWS[:4], HEADER, *ROWS[4:]]),
    "empty last cells dropped": CLEAN.replace(",\n", "\n"),
    "leading zeros dropped": re.sub(r"(?m)^0+", "", CLEAN),
    "numbers as floats": re.sub(r",(\d+),(\d),", r",\1.0,\2.0,", CLEAN),
    "plies from 0": re.sub(r"(?m)^(\d+),(\d+)", lambda m: f"{m[1]},{int(m[2]) - 1}", CLEAN),
    "decomposed accents": CLEAN.replace("ë", "e\u0308", 1),
    "JSON Lines": "\n".join(map(as_json, ROWS)),
}


@pytest.mark.parametrize("form", AS_PEOPLE_HAVE_IT)
def test_a_file_as_people_have_it_gives_the_games_of_a_clean_one(read, form):
    contents = read(AS_PEOPLE_HAVE_IT[form])
    assert contents.faults == []
    assert set(contents.games) == set(read(CLEAN).games)
    assert sorted(game.moves for game in contents.games) == sorted(GAMES.values())


@pytest.mark.parametrize(
    "content",
    [
        "4453\n7171717\n",
        "Games of the day\n\n4 4 5 3  # short\n7,1,7,1,7,1,7\n",
        "Moves;Result\n4453.0;?\n'7171717;1-0\n",
        '{"moves": 4453}\n{"moves": [7, 1, 7, 1, 7, 1, 7]}\n',
    ],
)
def test_one_game_a_line_is_played_by_the_agents_named_for_each_seat(read, content):
    games = read(content, agents=("Human", "minimax:4")).games
    assert [game.moves for game in games] == ["4453", "7171717"]
    assert [mover.agent for mover in games[0].movers] == ["human", "minimax:4"]
    assert games[0].turns == (0, 1, 0, 1)


def test_two_games_under_one_exported_id_are_not_silently_made_one(read):
    contents = read(f"game_id,moves,agent\n{'a' * 32},44,human\n{'a' * 32},33,human\n")
    assert "the game on line 2 has the same id" in str(*contents.faults)


def test_an_empty_player_is_anonymous(read):
    contents = read(CLEAN.replace("Zoë", ""))
    assert {mover.player for game in contents.games for mover in game.movers} == {""}
    assert contents.players == {}


def test_the_event_is_the_option_then_the_column_then_the_variable_then_casual(read, monkeypatch):
    content = "moves,agent,event\n44,human,Own\n45,human,\n"

    def events(chosen):
        return [game.event for game in read(content, chosen).games]

    assert events("SMD2021") == ["smd2021", "smd2021"]
    assert events(None) == ["own", "casual"]
    monkeypatch.setenv("QC_EVENT", "booth")
    assert events(None) == ["own", "booth"]


@pytest.mark.parametrize(
    "written",
    ["2021-10-18T14:30:00Z", "2021-10-18 16:30+02:00", "2021-10-18 14:30", "1634567400"],
)
def test_times_are_read_in_utc(read, written):
    (game,) = read(f"{HEADER},think_ms,played_at\n1,1,4,human,,1234.6,{written}\n").games
    assert (game.think_ms, game.played_at) == ((1235,), (1_634_567_400_000,))


@pytest.mark.parametrize(
    ("bad", "line", "reason"),
    [
        (move_rows({"x": "4444444"}), 8, "move 7 is in column 4, which is full"),
        (move_rows({"x": "12121213"}), 9, "the game ended at move 7"),
        (move_rows({"x": "48"}), 3, "move 2 is 8, but columns are 1 to 7"),
        (["x,1,4,human,", "x,3,4,human,"], 3, "ply 2 is missing"),
        (["x,1,4,human,", "x,1,5,human,"], 3, "ply 1 is also on line 2"),
        (["x,1,4,human,", "x,2,D,human,"], 3, "column is 'D'"),
        (["x,1,4,human,", "x,2,4,human,Smith, John"], 3, "6 cells, but the header has 5"),
        (["x,1,4,human,", "x,2,4"], 3, "agent is empty"),
        ([",1,4,human,"], 2, "game_id is empty"),
    ],
)
def test_a_bad_game_is_named_by_line_and_reason_and_the_rest_stand(read, bad, line, reason):
    contents = read("\n".join([HEADER, *bad, *ROWS]))
    (fault,) = contents.faults
    assert fault.line == line
    assert reason in fault.reason
    assert contents.games == read(CLEAN).games


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("4.45364E+17", "a spreadsheet turned the moves into the number 4.45364E+17"),
        ("moves;x\n4,45364E+17;", "a spreadsheet turned"),
        ("445364123567123000", "a spreadsheet turned"),
        ("moves,played_at\n44,01/02/2024 10:00", "must be written like 2021-10-18T14:30:00Z"),
        (f"{HEADER},think_ms\n1,1,4,human,,4.873", "think_ms is '4.873'"),
        (f"{HEADER},device\n1,1,4,human,,a\n1,2,4,human,,b", "its rows differ in device"),
        ("moves,event\n44," + "x" * 81, "event's name takes 1 to 80"),
        ('{"moves": "44', "no JSON object"),
        ("1234567" * 20, "too late"),
    ],
)
def test_what_cannot_be_known_is_never_guessed(read, content, reason):
    contents = read(content, None, agents=("human",))
    assert contents.games == []
    assert reason in str(*contents.faults)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no games"),
        ("\n".join(ROWS), "needs a header"),
        ("4453\n", "does not say who moved. Add --agent"),
        ("game_id,column,agent\n1,4,human\n", "the header lacks ply"),
        (f"{HEADER},Column\n", "two columns are column"),
        (CLEAN.replace("human", '"human', 1), "Line 2: a quotation mark is never closed"),
        (CLEAN.encode("cp1252"), "--encoding cp1252"),
        (CLEAN.encode("utf-16"), "--encoding utf-16"),
        ('[\n {"moves": "44"}\n]', "JSON Lines"),
        (f"{HEADER},format_version\n1,1,4,human,,2\n", "Upgrade QuadConnect"),
        (numbered("3342", "0101010"), "Line 6 has column 0.*numbered 0 to 6.*add --zero-based"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_file_that_cannot_be_read_says_why(read, content, cause):
    with pytest.raises(UnreadableFileError, match=cause):
        read(content)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_read_once_it_is_named(read, encoding):
    assert read(CLEAN.encode(encoding), encoding=encoding) == read(CLEAN)


def test_columns_from_zero_are_read_only_when_asked_for(read):
    games = read(numbered("3342", "0101010"), zero_based=True).games
    assert games == read(numbered("4453", "1212121")).games
    with pytest.raises(UnreadableFileError, match="leave out --zero-based"):
        read(CLEAN, zero_based=True)


def test_one_stray_zero_among_games_that_use_column_seven_spoils_only_its_game(read):
    contents = read(numbered("47", "40", "77"))
    assert [game.moves for game in contents.games] == ["47", "77"]


@pytest.mark.parametrize(
    ("module", "limit"), [(lines, "MAX_BYTES"), (lines, "MAX_LINES"), (drafts, "MAX_GAMES")]
)
def test_a_file_past_a_limit_is_refused(read, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 2)
    with pytest.raises(UnreadableFileError, match="Import it in parts"):
        read(CLEAN)


@settings(max_examples=200)
@given(
    st.sampled_from([CLEAN, AS_PEOPLE_HAVE_IT["JSON Lines"], "4453\n1212121\n"]),
    st.lists(st.tuples(st.integers(0, 400), st.text('0178,;"\n\0 {\\é²', max_size=3)), max_size=4),
)
def test_a_mangled_file_gives_storable_games_or_a_message(tmp_path_factory, content, edits):
    for place, text in edits:
        content = content[:place] + text + content[place + 1 :]
    path = tmp_path_factory.getbasetemp() / "mangled"
    path.write_text(content, "utf-8")
    with suppress(QuadConnectError):
        assert fault_in_games(read_file(path, Hints("expo", ("human",))).games) is None
