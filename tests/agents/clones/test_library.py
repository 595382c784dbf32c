import dataclasses
import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from agents.clones import library
from agents.clones.card import NewerModelError, UnusableModelError
from agents.clones.clone import Clone
from agents.clones.people.event_names import event_agent, event_clone_name
from engine.batch import Batch
from engine.errors import QuadConnectError
from storage import files

POSITIONS = Batch.from_text(["", "44553", "444444"])


@pytest.fixture(scope="module")
def crowd():
    return library.load("crowd")


@pytest.fixture
def folder(crowd):
    return library.save(Clone.newly_trained("mine", crowd.model, crowd.card))


def edit_card(folder, **changes):
    card = folder / "card.json"
    card.write_text(json.dumps(json.loads(card.read_text()) | changes))


def another_model(crowd):
    model = dataclasses.replace(crowd.model, tree_share=0.1)
    return Clone.newly_trained("mine", model, replace(crowd.card, description="Newer."))


def test_copying_a_folder_installs_the_model_under_the_folders_name(folder, crowd):
    shutil.copytree(folder, folder.with_name("Twin"))
    twin = library.load("twin")
    assert twin.name == "twin"
    assert twin.probabilities(POSITIONS) == pytest.approx(crowd.probabilities(POSITIONS), abs=1e-6)


def test_a_model_stored_in_format_1_still_gives_the_answers_on_its_card(home):
    shutil.copytree(Path(__file__).parents[2] / "fixtures/model-v1", home / "models/tiny")
    assert library.load("tiny").model.corrections[0].forest


@pytest.mark.parametrize(
    ("harm", "reason"),
    [
        (lambda model: model.write_bytes(model.read_bytes()[:999]), "not the one on its card"),
        (lambda model: model.unlink(), "model file is missing"),
        (lambda model: model.with_name("card.json").write_text("{"), "cannot be read"),
        (lambda model: edit_card(model.parent, checks={"4": [1, 0, 0, 0, 0, 0, 0]}), "answers"),
        (lambda model: edit_card(model.parent, checks={"x9": [1]}), "answers"),
        (lambda model: edit_card(model.parent, checks={}), "answers"),
        (lambda model: edit_card(model.parent, version="../../x"), "cannot be read"),
    ],
)
def test_a_damaged_model_is_named_with_the_reason_and_still_listed(folder, harm, reason):
    harm(next(folder.glob("model-*")))
    with pytest.raises(UnusableModelError, match=f"mine is damaged: .*{reason}"):
        library.load("mine")
    assert "mine" in library.names()
    assert library.describe("mine")


@pytest.mark.parametrize("change", [{"format": 2}, {"kind": "new"}, {"features": "columns-99"}])
def test_a_model_from_a_newer_release_is_refused(folder, change):
    edit_card(folder, **change)
    with pytest.raises(NewerModelError):
        library.load("mine")


def test_a_model_in_a_newer_format_is_never_overwritten(folder, crowd):
    edit_card(folder, format=2)
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(NewerModelError):
        library.save(another_model(crowd))
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == before


def test_saving_again_leaves_one_model_file_and_any_file_of_the_users(folder, crowd):
    (folder / "model-notes.txt").write_text("mine")
    newer = another_model(crowd)
    library.save(newer)
    names = {path.name for path in folder.iterdir()}
    assert names == {"card.json", f"model-{newer.version}.npz", "model-notes.txt"}
    assert library.describe("mine") == "Newer."


@pytest.mark.parametrize("stopped_at", [".npz", ".json"])
def test_an_interrupted_save_leaves_the_earlier_model(folder, crowd, monkeypatch, stopped_at):
    write, earlier = files.write_atomically, library.card("mine").version

    def interrupted(path, data):
        if path.suffix == stopped_at:
            raise KeyboardInterrupt
        write(path, data)

    monkeypatch.setattr(files, "write_atomically", interrupted)
    with pytest.raises(KeyboardInterrupt):
        library.save(another_model(crowd))
    assert library.load("mine").version == earlier


@pytest.mark.parametrize("name", ["crowd", "XGB", "human", "minimax:4", "../x", "a b", "", "nul"])
def test_a_built_in_or_unsafe_name_is_refused(name):
    with pytest.raises(QuadConnectError, match="visitors"):
        library.trainable_name(name)


def test_every_event_has_a_clone_name_of_its_own():
    events = ["smd2021", "../x", "x", "李", "zoë", "zo", "a" * 80, "a" * 79]
    names = [event_clone_name(event) for event in events]
    assert [library.trainable_name(name) for name in names] == names
    assert len(set(names)) == len(events)
    assert event_agent("smd2021") == "crowd"


def test_the_shipped_crowd_credits_its_sources_and_names_no_player(crowd):
    credits = " ".join(crowd.card.source.credits)
    assert "JonathanGin52" in credits
    assert "Little Golem" in credits
    assert not crowd.card.player
    assert not crowd.deterministic
