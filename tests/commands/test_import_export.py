import codecs
import json

from storage.store import Store
from tests.storage.exchange.files import HEADER, numbered


def test_games_go_in_and_out_and_names_only_when_asked_for(qc, tmp_path):
    imported = qc("import", "-", "--event", "Expo", stdin=numbered("4453", "33"))
    assert imported.stdout == "Read 2 games (6 moves) of expo: 2 new.\n"

    exported = qc("export").stdout
    assert exported.startswith(f"{HEADER},event,think_ms,played_at,")
    assert len(exported.splitlines()) == 7
    assert "Zoë" not in exported

    qc("export", "--names", "--output", file := tmp_path / "out.csv")
    assert file.read_bytes().startswith(codecs.BOM_UTF8)
    qc("import", file, QC_HOME=tmp_path / "copy")
    copy = Store.open(tmp_path / "copy")
    assert copy.games() == Store.open().games()
    assert copy.players.resolve("Zoë")

    qc("export", "--output", file := tmp_path / "out.jsonl")
    assert json.loads(file.read_text().splitlines()[0])["ply"] == 1
    qc("export", "--output", file := tmp_path / "out.tsv")
    assert file.read_text() == exported.replace(",", "\t")


def test_bad_games_are_listed_whether_or_not_they_are_skipped(qc):
    arguments, content = ("import", "-", "--agent", "human", "--json"), "4453\n4444444\n"
    reason = "Line 2: move 7 is in column 4, which is full."
    assert reason in qc(*arguments, stdin=content, ok=False).stderr
    skipping = qc(*arguments, "--skip-bad", stdin=content)
    assert reason in skipping.stderr
    assert json.loads(skipping.stdout)["new"] == 1


def test_a_failed_export_leaves_the_earlier_file(qc, tmp_path):
    (file := tmp_path / "out.csv").write_text("earlier")
    assert "has no games" in qc("export", "--event", "typo", "--output", file, ok=False).stderr
    assert file.read_text() == "earlier"
