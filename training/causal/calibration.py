"""Makes an exported head's scores probabilities, on sentences that it has not learnt from."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from scopegate.pipeline.relations import Relation
from scopegate.resources.causal.model import CausalModel
from scopegate.resources.causal.model_decoding import HeadReading
from scopegate.resources.causal.model_folder import Head
from scopegate.resources.causal.model_graphs import CausalGraphs
from scopegate.scorer.metrics.causal_pairs import pair_credit
from scopegate.training.causal.examples import Example

RIGHT_FROM = 0.5
"""A relation is right if its cause and its effect each have this Dice overlap with a gold relation's."""
_PULL_OF_PRIOR = 2.0

Case = tuple[Sequence[float], bool]


def calibrated(folder: Path, head: Head, held_out: Sequence[Example]) -> Head:
    graphs = CausalGraphs(folder, CausalModel(model=folder).open_session)
    read = [(one, window) for one in held_out for window in list(graphs.windows(one.text, 0, len(one.text)))[:1]]
    sentences: list[Case] = []
    relations: list[Case] = []
    for index, reading in graphs.read([window for _, window in read]):
        assert isinstance(reading, HeadReading)
        example, window = read[index]
        sentences.append(([reading.evidence], bool(example.causal)))
        for guess in reading.guesses() if example.claims or not example.causal else ():
            found = Relation(window.characters(guess.cause), window.characters(guess.effect))
            is_right = any(pair_credit(claim.relation, found) >= RIGHT_FROM for claim in example.claims)
            relations.append((guess.evidence, is_right))
    weights = {
        "sentence_weights": _fitted(sentences, head.sentence_weights),
        "relation_weights": _fitted(relations, head.relation_weights),
    }
    return head.model_copy(update=weights)


def _fitted(cases: Sequence[Case], prior: Sequence[float]) -> tuple[float, ...]:
    """A logistic regression that stays near `prior` where the cases are few."""
    signed = np.array([np.append(evidence, 1) * (1 if label else -1) for evidence, label in cases])
    signed = signed.reshape(-1, len(prior))

    def loss(weights: np.ndarray) -> float:
        return float(np.logaddexp(0, -signed @ weights).sum() + _PULL_OF_PRIOR * np.square(weights - prior).sum())

    return tuple(minimize(loss, prior).x.round(3).tolist())
