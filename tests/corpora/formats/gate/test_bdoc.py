import json

import pytest

from scopegate.corpora.formats.jsonfiles import MAX_JSON_DEPTH
from scopegate.pipeline import Document, InputError
from scopegate.pipeline.corpus import named_format


def bdoc(*annotations, text="It hailed.", **more):
    return json.dumps({"text": text, "annotation_sets": {"": {"annotations": annotations, "next_annid": 0}}, **more})


def cue(start=3, end=9, id=4):
    return {"id": id, "type": "Cue", "start": start, "end": end}


@pytest.mark.parametrize(("offset_type", "start"), [("j", 3), ("p", 2), (None, 2)])
def test_offset_types(read, spans, offset_type, start):
    [document] = read("a.bdocjs", bdoc(cue(start, start + 2), text="🎿 no!", offset_type=offset_type))
    assert spans(document) == [("Cue", "no")]


def test_a_repeated_id_and_a_stale_counter_lose_nothing(read):
    [document] = read("a.bdocjs", bdoc(cue(), cue(0.0, 2.0), features=None))
    assert ([one.id for one in document.annotations], document.annotations.next_id) == ([4, 5], 6)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (bdoc(cue(3, 60)), r"annotation 4 \(Cue, 3-60\)"),
        (bdoc(cue("3")), "'start' of annotation number 1 in the set '' must be a whole number"),
        (bdoc(offset_type="x"), "Valid choices: j, p"),
        ("{}", "'text' of the document"),
        ("[]", "not Bdoc"),
        ('{\n"text": }', "2: broken JSON"),
        ("[" * (MAX_JSON_DEPTH + 1) + "]" * (MAX_JSON_DEPTH + 1), "limit of 100"),
        ('{"a":' * (MAX_JSON_DEPTH + 1) + "1" + "}" * (MAX_JSON_DEPTH + 1), "limit of 100"),
        ("[" * 100_000, "limit of 100"),
    ],
    ids=["offset", "type", "offset type", "no text", "list", "broken", "deep lists", "deep objects", "very deep"],
)
def test_faults_name_the_file(read, content, message):
    with pytest.raises(InputError, match=rf"a\.bdocjs.*{message}"):
        read("a.bdocjs", content)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", '{"Text": "One", "n": 1}\r\n\r\n{"text": "Two"}'),
        ("a.json", '{"text": "One", "n": 1}\n{"text": "Two"}\n'),
        ("a.json", '[\n{"text": "One", "n": 1},\n"Two"\n]'),
        ("a.jsonl", f"{bdoc(text='One', features={'n': 1})}\n{bdoc(text='Two')}\n"),
    ],
)
def test_collections(read, name, content):
    assert [(one.name, one.text, one.features) for one in read(name, content)] == [
        ("a#1", "One", {"n": 1}),
        ("a#2", "Two", {}),
    ]


def test_chosen_keys_and_pythons_liberties(read):
    line = r'{"id": 7, "body": "cut \ud83c", "score": NaN}'
    [document] = read("a.jsonl", line, text_column="Body", name_column="id")
    assert (document.name, document.text, document.features) == ("7", "cut \ufffd", {"id": 7, "score": None})


def test_a_missing_text_key_names_the_line_and_the_keys(read):
    with pytest.raises(InputError, match=r"a\.jsonl:3: .*--text-column from: id, body"):
        read("a.jsonl", '{"text": ""}\n\n{"id": 1, "body": "x"}')


def test_a_feature_that_json_cannot_hold_is_an_error(save):
    with pytest.raises(InputError, match="JSON cannot hold: set"):
        save(Document("", features={"tags": {1}}), "bdoc")


def test_nesting_up_to_the_limit_is_read_and_written(read, trip):
    inner = "[" * (MAX_JSON_DEPTH - 2) + "]" * (MAX_JSON_DEPTH - 2)
    [document] = read("a.bdocjs", f'{{"text": "", "features": {{"x": {inner}}}}}')
    assert trip(document, "bdoc") == trip(document, "gatexml") == document


def test_a_long_document_is_written_in_small_pieces(trip):
    document = Document("x", "long")
    document.annotations.add_spans("Token", [(0, 1)] * 10_001)
    sizes = list(map(len, named_format("bdoc", writing=True).render_pieces(document)))
    assert max(sizes) < sum(sizes) / 4
    assert trip(document, "bdoc") == document
