"""The first release wrote `documents/`, and gave `expected.jsonl` for those and for `rules/`. Never change them."""

import json
from pathlib import Path

import pytest

from scopegate.pipeline import Pipeline, read_documents

HERE = Path(__file__).parent
ROWS = [json.loads(line) for line in (HERE / "expected.jsonl").read_text(encoding="utf-8").splitlines()]
EXPECTED = {row["file"]: row["documents"] for row in ROWS}


def read(name):
    return list(read_documents([HERE / "documents" / name]))


def rows(annotations):
    return [[one.id, one.type, one.start, one.end, one.features] for one in annotations]


def labels(document):
    return {document.text_of(one): one.features["label"] for one in document.annotations.of_type("Event")}


@pytest.mark.parametrize("name", [name for name in EXPECTED if "." in name])
def test_a_document_opens_whole(name):
    found = [
        {
            "name": one.name,
            "text": one.text,
            "features": one.features,
            "sets": {name: rows(annotations) for name, annotations in one.sets.items()},
        }
        for one in read(name)
    ]
    assert found == EXPECTED[name]


def test_a_config_with_its_lists_and_rules_annotates_as_it_did():
    document = Pipeline.load(HERE / "rules" / "workshop.xml")(*read("conllu.conllu"))
    assert rows(document.annotations) == EXPECTED["workshop"][0]["sets"][""]


def test_a_lexicon_still_decides_a_label():
    (expected,) = EXPECTED["lexical"]
    events = [row for row in expected["sets"][""] if row[1] == "Event"]
    document = Pipeline.load(HERE / "rules" / "lexical.xml")(*read("conllu.conllu"))
    assert labels(document) == {expected["text"][start:end]: features["label"] for _, _, start, end, features in events}


@pytest.mark.parametrize("name", ["bdoc.bdocjs", "gatexml.xml"])
def test_a_rerun_replaces_all_the_layers_of_a_file_that_has_no_checksums(pipeline, name):
    (document,) = read(name)
    document.annotations.of_type("Event")[0].features["label"] = "MOD"
    assert pipeline("default")(document).annotations == pipeline("default")(document.text).annotations
    assert document.annset("Key").has_type("Note")


def test_its_layers_that_a_rerun_keeps_are_still_ours(pipeline):
    (document,) = read("bdoc.bdocjs")
    pipeline("syntax")(pipeline("factuality")(document))
    assert document.annotations == pipeline("syntax")(document.text).annotations


def test_a_layer_whose_entry_was_removed_is_kept(pipeline):
    (document,) = read("bdoc.bdocjs")
    document.annotations.of_type("Event")[0].features["label"] = "MOD"
    for layer in ("Event", "Event.label"):
        del document.features["scopegate.layers"][layer]
    assert labels(pipeline("default")(document))["cool"] == "MOD"
