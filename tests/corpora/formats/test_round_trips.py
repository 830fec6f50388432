import json
from dataclasses import asdict
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.corpora.formats.utf16 import Utf16Offsets
from scopegate.pipeline import Document

texts = st.lists(st.sampled_from([*"ab é\r\n\t<&\"'|\\#_\xa0\u2028🎉𝒳", "\r\n", "\n\n", "]]>"]), max_size=16).map(
    "".join
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | texts | st.just("7"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=4,
)
features = st.dictionaries(st.sampled_from(["note", "segments", "rule"]) | texts, values, max_size=2)


@st.composite
def documents(draw, names=texts, document_features=features):
    document = Document(draw(texts), "saved", draw(document_features))
    offsets = st.integers(0, len(document.text))
    for id in draw(st.lists(st.integers(0, 20), unique=True, max_size=4)):
        members = document.annset(draw(st.sampled_from(["", "Key"]) | names))
        members.add(draw(names), *sorted([draw(offsets), draw(offsets)]), draw(features), id=id)
    return document


def typed(document):
    """In Python 1, 1.0 and True are equal; in JSON they are not."""
    annotations = {name: {one.id: asdict(one) for one in members} for name, members in document.sets.items()}
    return json.dumps([document.name, document.text, document.features, annotations], sort_keys=True)


@pytest.mark.parametrize("format", ["bdoc", "bdoc-utf16", "bdoc-gz", "jsonl", "gatexml"])
@given(document=documents())
def test_lossless_formats(trip, losses, format, document):
    assert typed(trip(document, format)) == typed(document)
    assert losses(document, format) == []


@given(document=documents(st.sampled_from(["Event", "Cue-2"]), st.builds(dict)))
def test_brat(trip, losses, document):
    document.annset("Key").add("Event", 0, len(document.text))
    assert typed(trip(document, "brat")) == typed(document)
    assert losses(document, "brat") == []


@given(text=texts | st.just("\ufeffmarked"))
def test_text(trip, text):
    assert trip(Document(text), "text").text == text


@given(text=texts, data=st.data())
def test_conllu(trip, text, data):
    document = Document(text, "saved")
    cuts = sorted(data.draw(st.sets(st.integers(0, len(text)))))
    pieces = [(start, end) for start, end in pairwise(cuts) if text[start:end].isprintable()]
    tokens = document.annotations.add_spans("Token", [span for span in pieces if text[slice(*span)].strip()])
    parting = data.draw(st.integers(0, len(tokens)))
    for sentence in filter(None, [tokens[:parting], tokens[parting:]]):
        document.annotations.add("Sentence", sentence[0].start, sentence[-1].end)
        for token in sentence:
            token.features = {"head": None if token is sentence[0] else sentence[0].id, "deprel": "dep"}
    again = trip(document, "conllu")
    for sentence in again.annotations.of_type("Sentence"):
        del sentence.features["sent_id"]
    assert typed(again) == typed(document)


@pytest.mark.parametrize("format", ["bdoc", "bdoc-utf16", "gatexml", "brat", "conllu"])
@pytest.mark.parametrize(("text", "start"), [("It snowed.\r\nWe did not ski.", 19), ("🎿 We did not ski.", 9)])
def test_offsets_survive_line_ends_and_emoji(trip, format, text, start):
    document = Document(text)
    set_name = "Key" if format == "brat" else ""
    document.annset(set_name).add("Token", start, start + 3)
    again = trip(document, format)
    [token] = again.sets[set_name].of_type("Token")
    assert (again.text, token.start, again.text_of(token)) == (text, start, "not")


@given(texts)
def test_utf16_offsets_agree_with_the_codec(text):
    offsets = Utf16Offsets(text)
    for point in range(len(text) + 1):
        units = len(text[:point].encode("utf-16-le")) // 2
        assert (offsets.to_units(point), offsets.to_points(units)) == (units, point)


def test_an_offset_inside_a_pair_goes_to_its_start():
    assert Utf16Offsets("a🎉b").to_points(2) == 1
