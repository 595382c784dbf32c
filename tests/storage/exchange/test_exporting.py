import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from storage.exchange.exporting import as_csv, as_json_lines
from storage.exchange.spreadsheet import shielded, unshielded
from storage.records import Game, Mover, new_id
from storage.store import Store
from tests.games import make_game

AWKWARD = ["[/", "[red]x", "=1+1", "../x", "Zoë", "李", "'a", 'b,"c"', "x;=1", "007", "NA", "#1"]


def fill(store):
    """Games that use every field, by players with every kind of name."""
    people = [Mover("human", new_id()) for _ in AWKWARD]
    pairs = zip(people, AWKWARD, strict=True)
    games = [make_game("4453", person, event=name.casefold()) for person, name in pairs]
    everything = make_game(
        "445",
        people[0],
        Mover("visitors", "", "12e45678"),
        id="1234567890123456789012345678e012",
        think_ms=(0, None, 1500),
        played_at=(1_634_567_400_007, None, 1_634_567_461_000),
        device="booth-1",
        opponent="visitors",
        assisted=True,
        undone=("44536271234561234", "447"),
        excluded=True,
        replaces=(new_id(), new_id()),
    )
    assert [name for name in Game.__struct_fields__ if not getattr(everything, name)] == ["spared"]
    store.add([*games, everything, make_game("1", Mover("human"))])
    players, ids = store.players, [person.player for person in people]
    players.set_names(dict(zip(ids[:4], AWKWARD, strict=False)), "given")
    players.set_names(dict(zip(ids[4:], AWKWARD[4:], strict=True)), "typed")
    players.set_generated(ids[4], "Brave Otter")
    players.approve(ids[4])
    players.hide(ids[5])


@pytest.mark.parametrize("encode", [as_csv, as_json_lines])
def test_export_with_names_and_then_import_loses_nothing(store, bring_in, tmp_path, encode):
    fill(store)
    games, copy = store.games(include_excluded=True), Store.open(tmp_path / "copy")
    exported = encode(games, store.players)
    bring_in(exported, into=copy, event=None)
    assert copy.games(include_excluded=True) == games
    assert set(copy.players.named()) == set(store.players.named())
    assert bring_in(exported, event=None).new == 0


def test_ids_survive_the_loss_of_every_optional_column(store, read):
    fill(store)
    rows = as_csv(store.games(), None).decode().splitlines()
    games = read("\n".join(",".join(row.split(",")[:5]) for row in rows)).games
    assert [(g.id, g.movers) for g in games] == [(g.id, g.movers) for g in store.games()]


def test_no_cell_is_a_formula_or_loses_digits_in_a_spreadsheet(store):
    fill(store)
    text = as_csv(store.games(include_excluded=True), store.players).decode()
    for delimiter in ",;":
        cells = {cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row}
        assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    assert "'1234567890123456789012345678e012," in text
    assert "'44536271234561234 447," in text


@pytest.mark.parametrize("text", ["+1", "-x", "@a", "1/2", "Mar 5", "may2021", "1e5", "TRUE", "5%"])
def test_text_that_a_spreadsheet_would_convert_gets_an_apostrophe(text):
    assert shielded(text) == f"'{text}"


@pytest.mark.parametrize("text", ["", "Ada", "May", "smd2021", "minimax:4", "O'Neil", "3fa9c0"])
def test_other_text_is_left_as_it_is(text):
    assert shielded(text) == text


@given(st.text("'=;+-\" 1a#"))
def test_shielding_can_always_be_undone(text):
    assert unshielded(shielded(text)) == text
