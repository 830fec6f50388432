from itertools import combinations_with_replacement

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.resources.causal.model_decoding import HeadReading, best_arguments
from scopegate.resources.causal.model_folder import Head
from scopegate.resources.causal.model_words import word_spans


def words(text, split=False):
    return [text[start:end] for start, end in word_spans(text, split=split)]


@pytest.mark.parametrize(
    ("raw", "spaced"),
    [
        ("The mayor’s plan (2019) failed.", "The mayor ’ s plan ( 2019 ) failed ."),
        ('"Low-cost fares rose 1,200.50%," she said', '" Low-cost fares rose 1,200.50 % , " she said'),
        ("rain,\r\nsnow--and cafe\u0301s", "rain , snow -- and cafe\u0301s"),
    ],
)
def test_raw_and_spaced_out_text_give_the_same_words(raw, spaced):
    assert words(raw) == words(spaced) == spaced.split()


@given(st.text(), st.booleans())
def test_words_hold_all_but_the_white_space(text, split):
    assert "".join(words(text, split)) == "".join(text.split())


def reading_of(length, *relations):
    """Each relation is an anchor, its logit, its five bounds and its three kinds."""
    anchors = np.full(length, -20, np.float32)
    pointers, kinds = np.zeros((len(relations), length, 7), np.float32), np.zeros((len(relations), 8), np.float32)
    for row, (anchor, logit, bounds, (sense, polarity, is_signal)) in enumerate(relations):
        anchors[anchor] = logit
        pointers[row, bounds, range(5)] = 20
        kinds[row, [sense, 4 + polarity, 6 + is_signal]] = 1
    return HeadReading(Head(), anchors, np.array([one[0] for one in relations]), pointers, kinds)


def test_relations_come_best_first_without_near_copies():
    reading = reading_of(
        12,
        (9, 1, [4, 8, 9, 11, 0], (0, 1, 0)),
        (2, 3, [4, 8, 0, 1, 3], (1, 0, 1)),
        (3, 2, [5, 8, 0, 1, 3], (1, 0, 1)),
    )
    assert [(*one[:3], one.sense, one.polarity) for one in reading.guesses()] == [
        ((4, 9), (0, 2), (2, 4), "purpose", "promotes"),
        ((4, 9), (9, 12), None, "cause", "inhibits"),
    ]


def test_a_sentence_is_causal_if_any_word_is_an_anchor():
    even = [(anchor, 0, [0, 0, 1, 1, 0], (0, 0, 0)) for anchor in (0, 1)]
    assert reading_of(3, *even).chance == pytest.approx(0.75, abs=1e-4)


@given(st.integers(2, 7), st.integers(0, 1000))
def test_the_arguments_are_the_best_two_spans_that_do_not_overlap(length, seed):
    bounds = np.random.default_rng(seed).normal(size=(4, length))
    spans = list(combinations_with_replacement(range(length), 2))
    apart = [(a, b, c, d) for a, b in spans for c, d in spans if b < c or d < a]
    a, b, c, d = best = max(apart, key=lambda places: bounds[range(4), places].sum())
    assert best_arguments(bounds) == (pytest.approx(bounds[range(4), best].sum()), (a, b + 1), (c, d + 1))
