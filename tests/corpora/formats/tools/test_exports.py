"""In `files/`, Label Studio's converter made the JSON-MIN and the CSV from `studio.json`, and dkpro-cassis the XMI."""

import io
import json
import random
import re
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scopegate.corpora.formats.records import record_document
from scopegate.corpora.formats.tools.conll import entities
from scopegate.pipeline import Document, InputError, read_documents

FILES = Path(__file__).parent / "files"
STUDIO = ["studio.json", "studio-min.json", "studio.csv"]
TEXT = "😀 Better.\r\nAspirin gave her a red\r\nrash."
XMI, TYPES = (FILES / "note.xmi").read_bytes(), (FILES / "TypeSystem.xml").read_bytes()


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()


@pytest.mark.parametrize("name", STUDIO)
def test_label_studio(name, spans):
    alone, shared, clear, unseen = read_documents(FILES / name)
    assert (alone.text, alone.features["urgency"], alone.features["ward"]) == (TEXT, "Urgent", "North")
    assert spans(alone, "Key")[:2] == [("Drug", "Aspirin"), ("Sign", "red\r\nrash")]
    assert list(shared.sets) == ["", "annotator 1", "annotator 2"]
    assert spans(shared, "annotator 2") == [("Sign", "cough"), ("urgency", shared.text)]
    assert "urgency" not in shared.features
    assert (spans(clear, "Key"), list(unseen.sets)) == ([], [""])


def test_every_task_has_its_text_in_the_same_field(read):
    changed = (
        (FILES / "studio.json").read_text().replace('"Not seen yet.", "ward": "South"', '"", "ward": "On the move"')
    )
    assert read("a.json", changed)[3].text == ""


def test_several_annotators_are_ready_for_agree(cli):
    outcome = cli("agree", FILES / "studio.json", "--type", "Sign", "--json")
    assert (outcome.status, "annotator 2" in outcome.out, '"Key"' in outcome.out) == (0, True, False)


def test_merging_keeps_the_tasks_that_one_annotator_did(cli, tmp_path, spans):
    cli("agree", FILES / "studio.json", "-o", tmp_path / "gold.jsonl")
    alone, shared, *_ = read_documents(tmp_path / "gold.jsonl")
    assert (spans(alone, "Key")[0], spans(shared, "Key")[0]) == (("Drug", "Aspirin"), ("Sign", "cough"))


def test_relations_and_choices_on_regions_go_to_label_studio_and_back(trip, save):
    gold = next(read_documents(FILES / "studio.json"))
    assert gold.sets["Key"].of_type("Relation")[0].features == {"from": 0, "to": 1, "kind": "causes"}
    gold.sets["Key"].get(1).features = {"label": "NEG", "temporality": "recent"}
    gold.annotations.add("Concept", 36, 39, {"label": "MOD"})
    again = trip(gold, "label-studio")
    assert (again.name, again.sets["Key"], len(again.annotations)) == (gold.name, gold.sets["Key"], 0)
    [task] = json.loads(save(gold, "label-studio").read_bytes())
    place = {"start": 36, "end": 39, "text": "ash"}
    values = [result["value"] for result in task["predictions"][0]["result"]]
    assert values == [place | {"labels": ["Concept"]}, place | {"choices": ["MOD"]}]


def test_the_tasks_come_with_a_labelling_config(cli, tmp_path):
    cli("convert", FILES / "studio.json", "--to", "label-studio", "-o", tmp_path)
    assert '<Label value="Drug"/>' in (tmp_path / "labeling-config.xml").read_text()
    assert len(list(read_documents(tmp_path))) == 4
    shared = json.loads((tmp_path / "studio.json").read_bytes())[1]
    assert (len(shared["annotations"]), shared["predictions"][0]["result"]) == (2, [])


def test_a_span_that_is_not_its_text_fails_its_task_alone(cli, tmp_path):
    (tmp_path / "a.json").write_text(
        (FILES / "studio.json").read_text().replace('"text": "Aspirin"', '"text": "Codeine"')
    )
    outcome = cli("convert", tmp_path / "a.json", "--to", "jsonl", "-o", tmp_path / "o")
    assert "the span 11-18 (Drug) is 'Codeine', but the text has 'Aspirin' there" in outcome.err
    assert (outcome.status, len((tmp_path / "o" / "a.jsonl").read_bytes().splitlines())) == (1, 3)


@pytest.mark.parametrize(
    "fields",
    [
        {"id": 1, "label": [[12, 19, "Drug"]]},  # marked in doccano's page
        {"id": 1, "label": [[11, 18, "Drug"]]},  # imported into it
        {"id": 1, "label": [[10, 17, "Drug"]]},  # in its grapheme mode
        {"labels": [[11, 18, "Drug"]]},
        {"id": 1, "entities": [{"id": 5, "label": "Drug", "start_offset": 12, "end_offset": 19}], "relations": []},
        {"spans": [{"start": 11, "end": 18, "label": "Drug", "text": "Aspirin"}], "answer": "accept"},
    ],
)
def test_spans_among_json_fields(read, spans, fields):
    [document] = read("a.jsonl", json.dumps({"text": TEXT} | fields))
    assert spans(document, "Key") == [("Drug", "Aspirin")]
    assert document.features.keys() <= {"id", "answer"}


def test_spans_as_json_in_a_cell(read, spans):
    [document] = read("a.csv", 'Text,ner\nNo rash,"[{""start"": 3, ""end"": 7, ""labels"": [""A"", ""B""]}]"\n')
    assert spans(document, "Key") == [("A", "rash"), ("B", "rash")]


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text("a 😀\r\né", max_size=8), st.text("😀é ", max_size=3), st.sampled_from(["utf-16-le", "utf-32-le"]))
def test_a_quoted_span_is_found_in_either_unit(before, after, unit):
    start = len(before.encode(unit)) // len("a".encode(unit))
    span = {"start": start, "end": start + 3, "label": "X", "text": "xyz"}
    [found] = record_document({"text": f"{before}xyz{after}", "spans": [span]}, None, None).sets["Key"]
    assert (found.start, found.end) == (len(before), len(before) + 3)


@pytest.mark.parametrize(
    ("fields", "features"),
    [
        ({"label": ["urgent"]}, {"label": "urgent"}),
        ({"label": ["a", "b"]}, {"label": ["a", "b"]}),
        ({"cats": {"a": 0.0, "b": 1.0}}, {"cats": "b"}),
        ({"accept": ["a"], "answer": "accept"}, {"label": "a", "answer": "accept"}),
        ({"label": "a", "answer": "reject"}, {"unaccepted_label": "a", "answer": "reject"}),
    ],
)
def test_document_classes(read, fields, features):
    [document] = read("a.jsonl", json.dumps({"text": "Dry."} | fields))
    assert (document.features, list(document.sets)) == (features, [""])


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"label": [[0, 9, "X"]]}, r"0-9 \(X\) does not fit the text, which has 4"),
        ({"spans": [{"start": 0, "label": "X"}]}, "its offset is None"),
        ({"entities": [], "relations": [{"from_id": 1, "to_id": 2, "type": "of"}]}, "'of' cannot be placed"),
    ],
)
def test_what_cannot_be_placed_is_named(read, fields, message):
    with pytest.raises(InputError, match=message):
        read("a.jsonl", json.dumps({"text": "Dry."} | fields))


def test_doccano_zip_has_a_file_for_each_annotator(read, spans):
    def line(*labels):
        return json.dumps({"id": 1, "text": "No rash.", "label": labels})

    [one] = read("a.zip", zipped({"admin.jsonl": line(), "a.jsonl": line([3, 7, "Sign"])}))
    [two] = read("a.zip", zipped({"b.jsonl": line([0, 7, "Sign"]), "a.jsonl": line([3, 7, "Sign"])}))
    assert [spans(one, "Key"), spans(two, "a"), spans(two, "b")] == [[("Sign", "rash")]] * 2 + [[("Sign", "No rash")]]


def test_xmi_with_its_type_system_or_without(read, spans, tmp_path):
    [bare] = read("note.xmi", XMI)
    (tmp_path / "TypeSystem.xml").write_bytes(TYPES)
    [typed] = read_documents(tmp_path)
    for document in (bare, typed):
        assert (document.text, spans(document, "Key")) == (TEXT, [("Drug", "Aspirin"), ("Sign", "red\r\nrash")])
        features = {"negated": False, "cause": [{"role": "drug", "target": 2}], "sites": ["left arm", "neck"]}
        assert document.sets["Key"].get(4).features == features
    assert typed.sets["Key"].get(2).features == {"code": "1191"}


def test_xmi_as_webanno_wrote_it(shared):
    path = shared / "data/e3c/xmi/EN100017.xmi"
    [document] = read_documents(path)
    gold = document.sets["Key"]
    assert len(gold) == len(re.findall(r'<custom:\w+ xmi:id="\d+" sofa=', path.read_text()))
    event = gold.of_type("EVENT")[0]
    assert (document.text_of(event), event.features["polarity"]) == ("history", "NEG")
    assert document.text_of(gold.get(event.features["TLINK"][0]["target"])) == "presented"


def test_inception_zips(read, cli, tmp_path):
    inner = zipped({"x.xmi": XMI, "TypeSystem.xml": TYPES})
    assert len(read("a.zip", inner)[0].sets["Key"]) == 2
    members = [
        "annotation/a.txt/one",
        "annotation/a.txt/two",
        "annotation/a.txt/INITIAL_CAS",
        "curation/a.txt/CURATION_USER",
    ]
    project = {f"{name}.zip": inner for name in [*members, "annotation/b.txt/one"]} | {"source/a.txt": TEXT}
    found = {one.name: set(one.sets) - {"", "Original markups"} for one in read("a.zip", zipped(project))}
    assert found == {"a": {"one", "two", "Key"}, "b": {"Key"}}
    report = cli("agree", tmp_path / "a.zip", "--json").out
    assert ('"two"' in report, '"Key"' in report) == (True, False)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.zip", zipped({"exportedproject.json": "{}"})),
        ("a.tsv", "#FORMAT=WebAnno TSV 3.3\n"),
        ("a.json", '{"%FEATURE_STRUCTURES": []}'),
    ],
    ids=["zip", "tsv", "json"],
)
def test_other_inception_exports_name_the_one_to_choose(read, name, content):
    with pytest.raises(InputError, match="UIMA CAS XMI"):
        read(name, content)


@pytest.mark.parametrize("tags", ["B-A I-A B-A O B-C", "I-A I-A B-A O I-C", "B-A E-A S-A O S-C", "B-A L-A U-A O U-C"])
@pytest.mark.parametrize(
    ("name", "line"), [("a.conll", "{} NN I-NP {}\r\n"), ("train.txt", "{} {}\n"), ("a.tsv", "{}\t{}\n")]
)
def test_conll_columns(read, spans, tags, name, line):
    sentence = "".join(map(line.format, ["red", "😀", "rash", "#", "O"], tags.split()))
    documents = read(name, f"-DOCSTART- -X- O\n\n{sentence}\n{sentence}" * 2)
    assert [document.text for document in documents] == ["red 😀 rash # O\nred 😀 rash # O"] * 2
    assert spans(documents[1], "Key") == [("A", "red 😀"), ("A", "rash"), ("C", "O")] * 2


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["O", *(f"{kind}-{type}" for kind in "BIES" for type in "XY")]), max_size=8))
def test_every_tagged_word_is_in_one_entity_of_its_type(tags):
    covered = [(at, type) for first, last, type in entities(tags) for at in range(first, last + 1)]
    assert covered == [(at, tag[2:]) for at, tag in enumerate(tags) if tag != "O"]


def test_a_line_without_a_tag_is_named_and_a_list_of_blood_groups_is_text(read):
    with pytest.raises(InputError, match=r"a.bio:2: 'rash' is not a word and a tag"):
        read("a.bio", "No O\nrash\n")
    assert list(read("a.txt", "Mother O\nFather B\nChild O\n")[0].sets) == [""]


def test_spacy_both_ways(trip, save, spans, pipeline):
    from spacy.tokens import DocBin
    from spacy.vocab import Vocab

    gold = Document(f" {TEXT}  ", "d", {"label": "a"})
    for span in (("Drug", 12, 19, {"code": 1}), ("Part", 12, 15, {}), ("Sign", 30, 40, {})):
        gold.annset("Key").add(*span)
    again = trip(gold, "spacy")
    assert (again.text, again.name, again.features) == (gold.text, "d", gold.features)
    assert sorted(spans(again, "Key")) == sorted(spans(gold, "Key"))
    assert again.sets["Key"].of_type("Drug")[0].features == {"code": 1}
    [doc] = (
        DocBin().from_disk(save(pipeline("default")("😀 It did not\r\nclose.  We left."), "spacy")).get_docs(Vocab())
    )
    assert [(one.text, one.label_) for one in doc.ents] == [("close", "Event"), ("left", "Event")]
    assert (doc[2].head.text, len(list(doc.sents))) == ("close", 2)


@pytest.mark.parametrize("name", [*STUDIO, "note.xmi"])
def test_damage_never_crashes(name, tmp_path):
    content, chance, outcomes = (FILES / name).read_bytes(), random.Random(0), set()
    for _ in range(60):
        pieces = re.findall(rb'"[^"]*"|\w+|.', content, re.S)
        pieces[chance.randrange(len(pieces))] = chance.choice(
            [b"null", b"[]", b"{}", b'""', b"-1", b"[1]", chance.choice(pieces)]
        )
        (tmp_path / name).write_bytes(b"".join(pieces))
        try:
            outcomes.add(bool(list(read_documents(tmp_path / name))))
        except InputError:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}
