"""What the rest of scopegate may assume of a syntax back end, be it the built-in one or Stanza."""

import copy
import pickle
import socket
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scopegate.pipeline import Document
from scopegate.resources.parsed import ROOT, words_closing_cycles

PLAIN = "The pump did not leak. The crew tested the valve."
TEXTS = {
    "plain": PLAIN,
    "fused": "The crew didn't start. The pump won’t leak. We cannot say, I'm gonna look.",
    "crlf": "The pump leaked.\r\n\r\nThe crew\r\ndid not help.\r\n",
    "emoji": "🎉 The crew 👩‍🔧 started. Cafe\u0301 «naïve» 水",
    "spaces": "\n \n\t The\u00a0pump   leaked.\n \n\n  The crew helped.  ",
    "markup": "<PAD> <UNK> _ ( a|b=c ) #1 www.example.org/a?b=1",
    "one character": ".",
    "no stop": "and then the crew helped " * 90,
    "no space": "x" * 3000,
}


def words(document):
    return [document.text_of(token) for token in document.annotations.of_type("Token")]


def assert_well_formed(document):
    tokens, sentences = document.annotations.of_type("Token"), document.annotations.of_type("Sentence")
    assert "".join("".join(words(document)).split()) == "".join(document.text.split())
    assert all(word and word == word.strip() for word in words(document))
    assert all(first.end <= second.start for first, second in pairwise(sentences))
    grouped = [document.annotations.within(sentence.start, sentence.end, "Token") for sentence in sentences]
    assert [token for group in grouped for token in group] == tokens
    for group in grouped:
        index_of = {token.id: index for index, token in enumerate(group)} | {None: ROOT}
        heads = [index_of[token.features["head"]] for token in group]
        assert heads.count(ROOT) == 1
        assert words_closing_cycles(heads) == []
    for token in tokens:
        assert all(token.features[name] for name in ("upos", "xpos", "lemma", "deprel"))
        assert token.features["feats"] == "" or "=" in token.features["feats"]


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_tokens_spell_the_text_and_each_sentence_is_a_tree(backend, text):
    assert_well_formed(backend(text))


@settings(max_examples=25)
@given(st.lists(st.sampled_from(["The", "pump", "didn't", "won’t", ".", "🎉", "é", " ", " ", "\n", "\r", "\t"])))
def test_any_text_is_well_formed(backend, pieces):
    assert_well_formed(backend("".join(pieces)))


def test_both_read_a_plain_sentence_alike(backend):
    document = backend("The pump didn’t leak.")
    tokens = document.annotations.of_type("Token")
    assert [(token.start, token.end, *map(token.features.get, ("lemma", "upos", "deprel"))) for token in tokens] == [
        (0, 3, "the", "DET", "det"),
        (4, 8, "pump", "NOUN", "nsubj"),
        (9, 12, "do", "AUX", "aux"),
        (12, 15, "not", "PART", "advmod"),
        (16, 20, "leak", "VERB", "root"),
        (20, 21, ".", "PUNCT", "punct"),
    ]
    assert [group.features["tense"] for group in document.annotations.of_type("VerbGroup")] == ["past"]


def test_empty_texts_keep_their_places_in_a_batch(backend):
    documents = list(backend.pipe(["", PLAIN, "  \n", PLAIN, ""]))
    assert [len(document.annotations.of_type("Sentence")) for document in documents] == [0, 2, 0, 2, 0]
    assert len(backend("").annotations) == 0


def test_a_document_gets_the_same_alone_as_in_a_batch(backend):
    assert list(backend.pipe(TEXTS.values())) == [backend(text) for text in TEXTS.values()]


def test_a_second_run_changes_nothing(backend):
    once = backend(PLAIN)
    assert backend(copy.deepcopy(once)) == once


def test_given_sentences_are_kept(backend):
    document = Document(PLAIN)
    document.annotations.add("Sentence", 0, len(PLAIN))
    assert_well_formed(backend(document))
    assert len(document.annotations.of_type("Sentence")) == 1


def test_given_tokens_are_kept_and_get_sentences_and_a_parse(backend):
    document = Document("The pump didn't leak. The crew helped.")
    document.annotations.add_spans("Token", [(0, 8), (9, 15), (16, 21), (22, 25), (26, 30), (31, 38)])
    assert_well_formed(backend(document))
    assert words(document) == ["The pump", "didn't", "leak.", "The", "crew", "helped."]
    assert len(document.annotations.of_type("Sentence")) == 2


def test_given_features_and_other_sets_are_kept(backend):
    document = Document("The pump leaked")
    document.annotations.add("Token", 0, 3)
    document.annotations.add("Token", 4, 8, {"lemma": "PUMP", "upos": "PROPN", "feats": "odd", "own": 1})
    document.annotations.add("Token", 9, 15)
    document.annset("Key").add("Token", 0, 1)
    features = backend(backend(document)).annotations[1].features
    assert [features[name] for name in ("lemma", "upos", "feats", "own")] == ["PUMP", "PROPN", "odd", 1]
    assert features["head"] == 2
    assert [token.features for token in document.sets["Key"]] == [{}]


def test_it_loads_and_runs_without_the_network(backend, monkeypatch):
    attempts = []

    def refuse(*arguments, **_):
        attempts.append(arguments)
        raise OSError("no network")

    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    unloaded = copy.copy(backend)
    unloaded.steps = [step._replace(resource=pickle.loads(pickle.dumps(step.resource))) for step in backend.steps]
    assert (unloaded(PLAIN), attempts) == (backend(PLAIN), [])
