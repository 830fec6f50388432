"""Events in text as it comes: forms, damage from PDFs and exports, shorthand, and what is taken for granted."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import Pipeline
from scopegate.resources.syntax.splitter import SentenceSplitter
from scopegate.resources.syntax.tokeniser import Tokeniser

LINES = Path(__file__).with_name("untidy_text.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("row", [line for line in LINES if line and not line.startswith("#")])
def test_labels(relabel, row):
    row = row.replace(r"\n", "\n").replace(r"\r", "\r")
    assert relabel(row) == row


def test_the_following_is_no_event(pipeline):
    document = pipeline("default")("We did not check the following: oil, tyres.")
    assert [document.text_of(event) for event in document.annotations.of_type("Event")] == ["check"]


@pytest.fixture(scope="module")
def segment():
    return Pipeline([SentenceSplitter(), Tokeniser()])


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("didn 't", ["did", "n 't"]),
        ("nev-\ner,", ["nev-\ner", ","]),
        ("well-\nknown", ["well", "-", "known"]),
        ("pre- and post", ["pre", "-", "and", "post"]),
        ("Abdomen- soft", ["Abdomen", "-", "soft"]),
        ("harm³ in cm²", ["harm", "³", "in", "cm²"]),
    ],
)
def test_a_broken_word_is_one_token(segment, text, tokens):
    document = segment(text)
    assert [document.text_of(token) for token in document.annotations.of_type("Token")] == tokens


@pytest.mark.parametrize(
    "text", ["See Fig.3 Above it.", "Mail ann.Lee@example.com now.", "Open report.PDF now.", "Ask Dr.Lee today."]
)
def test_stops_that_end_nothing(segment, text):
    assert segment(text).annotations.count("Sentence") == 1


PARTS = ["did", "n", "t", "'", " ", "-", "\n", "nev", "er", "ﬃ", "\u00ad", ".", "The", "12", "³", "?", "’", "s"]


@given(
    st.lists(st.sampled_from([*PARTS, "didn 't", "didn?t", "nev-\ner", "n ' t", "nev -\ner"]), max_size=16).map("".join)
)
def test_tokens_cover_damaged_text_once(segment, text):
    tokens = segment(text).annotations.of_type("Token")
    assert "".join("".join(text[token.start : token.end].split()) for token in tokens) == "".join(text.split())
