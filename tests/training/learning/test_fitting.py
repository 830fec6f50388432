import numpy as np
import pytest

from scopegate.resources.learnt.network import Rows, log_softmax
from scopegate.training.learning import fitting
from scopegate.training.learning.choices import _corrections
from scopegate.training.learning.fitting import UNKNOWN, Lesson, Recipe
from scopegate.training.learning.subject import make_folds


def test_the_gradients_are_those_of_the_stored_networks_loss(monkeypatch):
    random, groups = np.random.default_rng(0), [3, 2]

    def lesson(words, answers):
        states, marks = random.integers(-50, 50, (words, 6)).astype(np.int8), random.random((words, 2)) < 0.5
        rows = Rows(states, marks, np.arange(words, dtype=np.uint32), np.ones(words, np.int32))
        return Lesson(rows, np.array([answers] * words))

    lessons = [lesson(3, [1, 4]), lesson(1, [2, UNKNOWN]), lesson(4, [0, 3])]
    seen = []
    monkeypatch.setattr(fitting._AdamW, "step", lambda self, gradient, *_: seen.append((self._weights, gradient)))
    training = fitting._Fit(lessons, groups, Recipe(1, width=4, reads_neighbours=True, dropout=0, cue_rate=0), 0)
    training.step(np.arange(3), 1, 1.0)

    def loss():
        network = training.network()
        chances = [(log_softmax(network.scores(one.rows), groups), one.answers[0]) for one in lessons]
        return -sum(float(own[:, answers[answers != UNKNOWN]].sum()) for own, answers in chances) / 8

    assert len(seen) == 5
    for weights, gradient in seen:
        for place in np.ndindex(weights.shape):
            weights[place] += 5e-4
            above = loss()
            weights[place] -= 1e-3
            below = loss()
            weights[place] += 5e-4
            assert gradient[place] == pytest.approx((above - below) / 1e-3, abs=0.01)


def test_copies_of_a_text_share_a_fold_and_each_fold_has_each_kind():
    texts = [f"text {number % 20}" for number in range(40)]
    folds = make_folds(texts, [number % 20 < 5 for number in range(40)], 1)
    assert folds.by_document
    assert folds.folds[:20] == folds.folds[20:]
    assert sorted(folds.folds[:5]) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("texts", [["one"] * 100, ["one"] * 95 + list("abcde"), ["a", "a", "b", "b", "b"]])
def test_too_few_documents_are_cut_into_stretches(texts):
    folds = make_folds(texts, [0] * len(texts), 1)
    assert not folds.by_document
    assert folds.units == sorted(folds.units)
    assert set(folds.folds) == set(range(5))


@pytest.mark.parametrize(("mended", "broken", "is_made"), [(3, 0, False), (6, 0, True), (12, 8, False), (30, 8, True)])
def test_a_correction_must_mend_clearly_more_than_it_breaks(mended, broken, is_made):
    answers = np.array([1] * mended + [0] * (broken + 50))
    chances = np.array([[0.05, 0.95]] * (mended + broken) + [[0.9, 0.1]] * 50)
    made = _corrections(chances, np.zeros(len(answers), int), answers)
    assert [(one.old, one.new) for one in made] == [(0, 1)] * is_made
