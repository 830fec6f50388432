import json

import numpy as np
import pytest
from scipy import stats

from scopegate.scorer.analysis.significance import compare_tallies
from scopegate.scorer.metrics.counts import Counts
from scopegate.scorer.tasks.events import EventsTask

EVENTS = 10


def accuracy(first, second, **settings):
    """Compares two runs that get these many of each document's ten events right."""
    runs = [
        {f"{at:03}": {"NEG": Counts(right, 0, EVENTS - right)} for at, right in enumerate(run)}
        for run in (first, second)
    ]
    return compare_tallies(EventsTask(), *runs, **settings).measures["accuracy"]


def scipy_p(first, second):
    test = stats.permutation_test((first, second), lambda a, b, axis: np.mean(b - a, axis), permutation_type="samples")
    return test.pvalue


FIRST, SECOND = [5, 6, 7, 4, 8, 6, 5, 9, 3, 6, 7], [7, 7, 6, 6, 9, 9, 5, 8, 5, 7, 8]


def test_the_exact_test_agrees_with_scipy():
    assert accuracy(FIRST, SECOND, samples=1024).p_value == pytest.approx(scipy_p(FIRST, SECOND))


def test_the_sampled_test_comes_near_it():
    assert accuracy(FIRST, SECOND, samples=1000).p_value == pytest.approx(scipy_p(FIRST, SECOND), abs=0.02)


def test_the_interval_agrees_with_scipy():
    gains = (np.array(SECOND) - FIRST) / EVENTS
    expected = stats.bootstrap((gains,), np.mean, method="percentile", random_state=0).confidence_interval
    assert accuracy(FIRST, SECOND).difference_interval == pytest.approx(tuple(expected), abs=0.012)


def test_a_run_is_no_better_than_itself():
    same = accuracy(FIRST, FIRST, samples=100)
    assert (same.p_value, same.difference_interval) == (1, (0, 0))


def test_p_is_never_zero():
    assert accuracy([0] * 40, [9] * 40, samples=100).p_value == pytest.approx(1 / 101)


def test_the_seed_decides_the_figures():
    runs = [accuracy(FIRST * 3, SECOND * 3, samples=100, seed=seed) for seed in (1, 1, 2)]
    assert runs[0] == runs[1] != runs[2]


def test_whole_documents_are_resampled(cli, saved, labelled):
    """Fifty mended events in one document are one piece of evidence, not fifty."""
    old, new = (
        saved(name, labelled("NEG " * 50, f"{label} " * 50)) for name, label in (("old", "MOD"), ("new", "NEG"))
    )
    scores = json.loads(cli("compare", "events", old, old, new, "--json", "--samples", 100).out)
    assert (scores["measures"]["macro_f1"]["difference"], scores["measures"]["macro_f1"]["p_value"]) == (1, 1)
    assert "too few documents" in cli("compare", "events", old, old, new, "--samples", 100).out
