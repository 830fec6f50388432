"""Logistic regression over named features, for the judge of doubtful rules and for a model's filters."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from scopegate.pipeline import InputError
from scopegate.resources.causal.weights import Weights

FOLDS = 5
_SMALLEST_WEIGHT = 0.02

Floats = NDArray[np.floating[Any]]


class Case(NamedTuple):
    """Cases of one `group` stay in one fold."""

    features: Collection[str]
    label: bool
    group: int
    weight: float = 1.0


class LinearFit(NamedTuple):
    """`held_out` has each case's score from a model that did not learn from its group."""

    weights: dict[str, float]
    held_out: Floats

    def accepting_from(self, score: float) -> Weights:
        weights = self.weights | {"bias": self.weights.get("bias", 0) - score}
        return {name: round(100 * one) for name, one in sorted(weights.items()) if abs(one) >= _SMALLEST_WEIGHT}


def fit_linear(cases: Sequence[Case], strength: float, vectors: Mapping[str, Floats] | None = None) -> LinearFit:
    """Logistic regression. A feature that has a vector also learns from those with like vectors, even if never seen."""
    labels = np.array([case.label for case in cases])
    if min(len({case.group for case in cases if case.label is label}) for label in (True, False)) < 2 * FOLDS:
        raise InputError(f"too little to learn from: {2 * FOLDS} causal and as many other sentences are the least")
    counts = Counter(feature for case in cases for feature in case.features)
    coder = DictVectorizer()
    table = coder.fit_transform([{one: 1 for one in case.features if counts[one] > 1} for case in cases])
    if vectors:
        nothing = np.zeros_like(next(iter(vectors.values())))
        dense = [sum((vectors[one] for one in case.features if one in vectors), nothing) for case in cases]
        table = sparse.hstack([sparse.csr_array(table), sparse.csr_array(np.array(dense))], format="csr")
    model = LogisticRegression(C=strength, max_iter=500)
    options = {"sample_weight": np.array([case.weight for case in cases])}
    groups, folds = [case.group for case in cases], GroupKFold(FOLDS)
    held_out = cross_val_predict(
        model, table, labels, groups=groups, cv=folds, params=options, method="decision_function"
    )
    learnt = model.fit(table, labels, **options).coef_[0]
    weights = Counter(dict(zip(coder.feature_names_, learnt.tolist(), strict=False)))
    weights.update(
        {name: float(vector @ learnt[len(coder.feature_names_) :]) for name, vector in (vectors or {}).items()}
    )
    weights.update(bias=model.intercept_[0].item())
    return LinearFit(dict(weights), held_out)
