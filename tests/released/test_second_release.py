"""0.2.0 wrote or read all of `0.2.0/`. Never change it.

`results/` holds three runs: two formats of one config, and then another config, by when one input had been deleted
and one had become unreadable. Only the paths in its manifest were shortened afterwards.
"""

import json
import shutil
from pathlib import Path

import pytest

from scopegate.pipeline import Pipeline, read_documents

HERE = Path(__file__).parent / "0.2.0"
ROWS = [json.loads(line) for line in (HERE / "expected.jsonl").read_text(encoding="utf-8").splitlines()]


def stored(name):
    (document,) = read_documents(HERE / "documents" / name)
    return document


def found(document, type, *names):
    return [(document.text_of(one), *map(one.features.get, names)) for one in document.annotations.of_type(type)]


@pytest.fixture(scope="module")
def surgery():
    return Pipeline.load(HERE / "rules/surgery.xml", terms=[HERE / "rules/terms.csv"])


@pytest.fixture
def results(tmp_path):
    return shutil.copytree(HERE / "results", tmp_path / "results")


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["file"])
def test_a_document_opens_whole(row):
    one = stored(row["file"])
    sets = {name: [[a.id, a.type, a.start, a.end, a.features] for a in held] for name, held in one.sets.items()}
    assert [{"name": one.name, "text": one.text, "features": one.features, "sets": sets}] == row["documents"]


@pytest.mark.parametrize(
    "shown",
    [
        ("Concept", "code", "label", "temporality", "experiencer"),
        ("Section", "category"),
        ("Salve", "kind"),
        ("Use", "verb"),
    ],
    ids=lambda shown: shown[0],
)
def test_a_config_with_its_lists_and_rules_annotates_as_it_did(surgery, shown):
    earlier = stored("potter.bdocjs")
    assert found(surgery(earlier.text), *shown) == found(earlier, *shown) != []


@pytest.mark.parametrize("name", ["potter.bdocjs", "potter.xml"])
def test_its_checksums_still_tell_an_edit_from_our_own_work(surgery, name):
    document = stored(name)
    document.annotations.of_type("Concept")[0].features["label"] = "MOD"
    surgery(document)
    assert found(document, "Concept", "label") == [("rash", "MOD"), ("burn", "NONE"), ("sore wrist", "NONE")]
    for type in ("Token", "Lookup", "Salve", "Use", "Section"):
        assert found(document, type) == found(stored(name), type)
    assert found(Pipeline.load("syntax")(document), "Concept") == [("rash",)]


def test_a_results_folder_is_read_as_its_latest_run(results):
    documents = list(read_documents(results))
    assert [one.text for one in documents] == ["The kiln is hot.", "Clay dries.", "Slip flows."]
    assert all(one.annotations.has_type("Token") for one in documents)


def test_a_run_replaces_what_it_wrote_there_and_keeps_an_edit(cli, results, tmp_path):
    (tmp_path / "kiln.txt").write_text("The kiln is cold.")
    (tmp_path / "rows.csv").write_text("text\nClay dries.\nSlip flows.\nSalt fumes.\n")
    rows = results / "rows.jsonl"
    (tmp_path / "a.xml").write_text('<pipeline><resource type="sentence-splitter"/></pipeline>')
    assert cli("run", tmp_path / "a.xml", tmp_path / "kiln.txt", "-o", results).status == 0
    assert [one.text for one in read_documents(results)] == ["The kiln is cold."]
    rows.write_text(rows.read_text().replace('"type":"Token"', '"type":"Mine"', 1))
    cli("run", tmp_path / "a.xml", tmp_path / "rows.csv", "-o", results)
    documents = list(read_documents(rows))
    assert (len(documents), documents[0].annotations.has_type("Mine")) == (3, True)
