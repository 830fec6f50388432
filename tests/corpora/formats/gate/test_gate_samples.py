"""Files that GATE and gatenlp wrote, and gatenlp as a reader of ours."""

import json

import gatenlp
import pytest

from scopegate.pipeline import Document, read_documents
from scopegate.pipeline.io.tables import read_table

GATE_XML = """tiny-utf8 tiny-surrogate-refs unicode emoji-annie item-class-lists xstream-values typed-features doubles
key-response no-version three-annotators old-no-ids-trimmed"""
BDOC = """legacy-keys.bdocjs legacy-keys.bdocjs.gz max-annid.bdocjson java-typed-features.bdocjs java-no-name.bdocjs.gz
emoji-offsets-j.bdocjs emoji-offsets-p.bdocjs zero-length.bdocjs span-relations.bdocjs"""
SAMPLES = [f"gatexml/{name}.xml" for name in GATE_XML.split()] + [f"bdoc/{name}" for name in BDOC.split()]


@pytest.fixture
def sample(shared):
    return lambda name: next(read_documents(shared / "gate/samples" / name))


@pytest.mark.parametrize("name", SAMPLES)
def test_samples_load_as_expected(shared, sample, name):
    [expected] = [row for row in read_table(shared / "gate/samples/EXPECTED.tsv", ["file"]) if row["file"] == name]
    document = sample(name)
    everything = [one for members in document.sets.values() for one in members]
    assert len(document.text) == expected.integer("text_length_code_points")
    assert {key: len(one) for key, one in document.sets.items()} == {"": 0} | json.loads(
        expected["annotations_per_set"]
    )
    assert sum(one.start for one in everything) == expected.integer("sum_of_starts_code_points")
    assert sum(one.end for one in everything) == expected.integer("sum_of_ends_code_points")


@pytest.mark.parametrize("name", SAMPLES)
def test_samples_survive_both_formats(sample, trip, name):
    assert trip(trip(sample(name), "gatexml"), "bdoc-utf16") == sample(name)


def test_typed_features_are_those_that_java_writes_as_json(sample):
    from_xml, from_json = sample("gatexml/typed-features.xml"), sample("bdoc/java-typed-features.bdocjs")
    assert (from_xml.features, from_xml.sets) == (from_json.features, from_json.sets)


@pytest.mark.parametrize(
    ("format", "their_name"), [("bdoc", "bdocjs"), ("bdoc-utf16", "bdocjs"), ("gatexml", "gatexml")]
)
def test_gatenlp_reads_what_we_write(save, format, their_name):
    document = Document("🎿 We did not\r\nski <today>.", features={"ward": 7})
    document.annotations.add("Token", 9, 12, {"head": None, "upos": "PART"})
    document.annset("Key").add("Event", 14, 17, {"triggers": [0, 2]}, id=5)
    theirs = gatenlp.Document.load(str(save(document, format)), fmt=their_name)
    [token], [event] = theirs.annset(), theirs.annset("Key")
    assert (theirs.text, theirs.features["ward"]) == (document.text, 7)
    assert (theirs[token], token.features["upos"], token.features.get("head")) == ("not", "PART", None)
    assert (theirs[event], event.id, event.features["triggers"]) == ("ski", 5, [0, 2])
