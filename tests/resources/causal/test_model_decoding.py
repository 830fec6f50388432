import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.resources.causal.model_decoding import LATER_IS_CAUSE, LATER_IS_EFFECT, WordRelation, best_relations
from scopegate.resources.causal.model_words import word_spans


def words(text):
    return [text[start:end] for start, end in word_spans(text)]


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


@given(st.text())
def test_words_hold_all_but_the_white_space(text):
    assert "".join(words(text)) == "".join(text.split())


def scores_for(length, *readings):
    """Each reading is an anchor, its role, its logit and its five pointers."""
    anchors, pointers = np.full((length, 2), -20, np.float32), np.zeros((length, 5, length + 1), np.float32)
    for anchor, role, logit, targets in readings:
        anchors[anchor, role] = logit
        pointers[anchor, range(5), targets] = 20
    return anchors, pointers


def test_relations_come_best_first_without_near_copies():
    scores = scores_for(
        12,
        (9, LATER_IS_EFFECT, 1, [11, 4, 8, -1, -1]),
        (4, LATER_IS_CAUSE, 3, [8, 0, 1, 2, 3]),
        (5, LATER_IS_CAUSE, 2, [8, 0, 1, 2, 4]),
    )
    assert best_relations(*scores, 2) == [WordRelation((4, 9), (0, 2), (2, 4)), WordRelation((4, 9), (9, 12), None)]


@given(st.integers(1, 12), st.integers(0, 1000))
def test_any_scores_give_well_formed_relations(length, seed):
    noise = np.random.default_rng(seed)
    relations = best_relations(noise.normal(size=(length, 2)), noise.normal(size=(length, 5, length + 1)), 3)
    assert (length > 1) <= len(relations) <= 3
    for relation in relations:
        earlier, later = sorted([relation.cause, relation.effect])
        assert 0 <= earlier[0] < earlier[1] <= later[0] < later[1] <= length
        assert relation.signal is None or 0 <= relation.signal[0] < relation.signal[1] <= length
