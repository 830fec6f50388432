from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import Document, Pipeline
from scopegate.resources.parsed import ROOT, parsed_sentences, words_closing_cycles
from scopegate.resources.syntax.decoding import decode_heads


def is_tree(heads):
    return list(heads).count(ROOT) == 1 and not words_closing_cycles(list(heads))


def assert_trees(document):
    for sentence in parsed_sentences(document):
        heads = [token.features["head"] for token in sentence.tokens]
        assert is_tree([ROOT if head is None else sentence.index_of[head] for head in heads])
        assert [deprel == "root" for deprel in sentence.deprels] == [head is None for head in heads]


@given(st.integers(1, 5), st.integers(0, 10_000))
def test_decoding_finds_the_best_tree(words, seed):
    arcs = np.random.default_rng(seed).normal(size=(1, words + 2, words + 2)).astype(np.float32)
    is_word = np.array([[False, *[True] * words, False]])
    trees = [heads for heads in product(range(ROOT, words), repeat=words) if is_tree(heads)]
    best = max(trees, key=lambda heads: sum(arcs[0, word + 1, head + 1] for word, head in enumerate(heads)))
    assert tuple(decode_heads(arcs, is_word)[is_word] - 1) == best


@given(
    st.lists(st.sampled_from(["the", "not", "ran", "of", ",", "and", "\x07", "😀"]) | st.text(max_size=5), max_size=25)
)
def test_any_text_gets_proper_trees(pipeline, words):
    assert_trees(pipeline("syntax")(" ".join(words)))


def test_a_plain_sentence(pipeline):
    (sentence,) = parsed_sentences(pipeline("syntax")("The geese didn’t cross the wide lakes."))
    assert sentence.lemmas == ["the", "goose", "do", "not", "cross", "the", "wide", "lake", "."]
    assert sentence.deprels == ["det", "nsubj", "aux", "advmod", "root", "det", "amod", "obj", "punct"]
    assert (sentence.upos[4], sentence.xpos[1], sentence.feats[1]) == ("VERB", "NNS", "Number=Plur")


@pytest.mark.parametrize(
    ("word", "lemma"),
    [
        *[("froze", "freeze"), ("spurned", "spurn"), ("skidded", "skid"), ("solidified", "solidify")],
        *[("leaked", "leak"), ("corroded", "corrode"), ("chafed", "chafe"), ("blossomed", "blossom")],
    ],
)
def test_lemmas_of_rare_verbs(pipeline, word, lemma):
    assert parsed_sentences(pipeline("syntax")(f"Then it {word} again."))[0].lemmas[2] == lemma


@pytest.mark.parametrize(
    ("text", "upos"),
    [
        ("Will signed the lease.", "PROPN"),
        ("May opened the shop at nine.", "PROPN"),
        ("Will call tomorrow.", "AUX"),
        ("May cause drowsiness.", "AUX"),
    ],
)
def test_a_name_is_told_from_the_modal_that_it_looks_like(pipeline, text, upos):
    assert parsed_sentences(pipeline("syntax")(text))[0].upos[0] == upos


def test_a_sentence_scores_the_same_to_the_bit_in_any_batch(pipeline):
    model = pipeline("syntax").steps[2].resource._model
    words = np.random.default_rng(0).choice(["the", "ship", "not", "sank", "of", ",", "Rome", "old"], (9, 13))
    feed = model.subwords.feed([model.subwords.encode(row) for row in words.tolist()])
    together = model._encoder.run(None, feed)
    for row in (0, 4, 8):
        alone = model._encoder.run(None, {name: array[row : row + 1] for name, array in feed.items()})
        assert all(np.array_equal(one[0], many[row]) for one, many in zip(alone, together, strict=True))


@pytest.mark.parametrize("set_name", ["", "Key"])
def test_only_sentences_with_an_annotation_of_the_type_are_parsed(pipeline, set_name):
    text = "The pump did not start. The valve may leak. Nobody came."
    document = Document(text)
    document.annset(set_name).add("Part", text.index("valve"), text.index(" may"))
    Pipeline.load("default", ["parser.only=Part"])(document)
    parsed, whole = parsed_sentences(document), parsed_sentences(pipeline("default")(text))
    assert [any(sentence.deprels) for sentence in parsed] == [False, True, False]
    assert (parsed[1].heads, parsed[1].lemmas) == (whole[1].heads, whole[1].lemmas)
    events = document.annotations.of_type("Event")
    assert [(document.text_of(event), event.features["label"]) for event in events] == [("leak", "MOD")]


def test_a_type_that_no_document_has_is_reported_once(caplog):
    selective = Pipeline.load("syntax", ["parser.only=Prat"])
    selective("It rained.")
    selective("It snowed.")
    assert caplog.text.count("has no Prat") == 1


def test_threads_change_nothing():
    text = " ".join(f"They {'never ' * count}left." for count in range(12))
    assert Pipeline.load("syntax", ["parser.threads=3"])(text) == Pipeline.load("syntax", ["parser.threads=1"])(text)


def test_an_over_long_sentence_is_parsed_in_pieces_with_a_warning(pipeline, caplog):
    document = pipeline("default")("so the band played on " * 300)
    assert document.annotations.count("Token") == 1500
    assert "parsed in pieces" in caplog.text
    assert_trees(document)


@pytest.mark.parametrize(
    ("text", "group", "features"),
    [
        ("It has not been raining.", "has not been raining", ("present", "perfect-progressive", "active", True)),
        ("The hall was painted by hand.", "was painted", ("past", "simple", "passive", True)),
        ("They will be happy.", "will be", ("future", "simple", "active", True)),
        ("We hope to win.", "to win", ("none", "simple", "active", False)),
        ("Did the boat sink?", "sink", ("past", "simple", "active", True)),
    ],
)
def test_verb_groups(pipeline, text, group, features):
    document = pipeline("syntax")(text)
    last = document.annotations.of_type("VerbGroup")[-1]
    assert document.text_of(last) == group
    assert last.features == dict(zip(("tense", "aspect", "voice", "finite"), features, strict=True))
