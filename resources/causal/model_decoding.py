"""From a head's scores to relations.

A relation is anchored at the first word of its signal or, if it has none, of its later argument. From there the head
points at the relation's bounds, and says what kind it is.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from scopegate.pipeline.relations import POLARITIES, SENSES, Span, overlap
from scopegate.resources.causal.model_folder import Head

Floats = NDArray[np.float32]

CAUSE_FIRST, CAUSE_LAST, EFFECT_FIRST, EFFECT_LAST, SIGNAL_LAST, IN_CAUSE, IN_EFFECT = range(7)
KIND_SIZES = (len(SENSES), len(POLARITIES), 2)
"""The groups of an anchor's kinds: its sense, its polarity, and whether it is a signal."""
MAX_SIGNAL_WORDS = 6
_INSIDE_WEIGHT = 0.2


class Guess(NamedTuple):
    """Spans count words, end exclusive. `evidence` is what `chance` was calibrated from."""

    cause: Span
    effect: Span
    signal: Span | None = None
    chance: float = 0.0
    sense: str | None = None
    polarity: str | None = None
    evidence: tuple[float, ...] = ()


class Reading(Protocol):
    """What a model makes of one sentence."""

    @property
    def chance(self) -> float:
        """That the sentence is causal."""

    def guesses(self) -> list[Guess]:
        """Distinct relations, best first."""


class SentenceReading(NamedTuple):
    chance: float

    def guesses(self) -> list[Guess]:
        return []


class HeadReading(NamedTuple):
    """Logits: `anchors` for each word and, for each word in `followed`, `pointers[:, word, pointer]` and `kinds`."""

    head: Head
    anchors: Floats
    followed: NDArray[np.int64]
    pointers: Floats
    kinds: Floats

    @property
    def evidence(self) -> float:
        """The logit of "some word is an anchor"."""
        hazard = float(np.logaddexp(0, self.anchors).sum()) + 1e-6
        return hazard + math.log(-math.expm1(-hazard))

    @property
    def chance(self) -> float:
        return _calibrated([self.evidence], self.head.sentence_weights)

    def guesses(self) -> list[Guess]:
        kept: list[Guess] = []
        for guess in sorted(map(self._guess, range(len(self.followed))), key=lambda one: -one.chance):
            if not any(_same_link(guess, other) for other in kept):
                kept.append(guess)
        return kept

    def _guess(self, index: int) -> Guess:
        anchor, pointers, head = int(self.followed[index]), self.pointers[index], self.head
        kinds = np.split(self.kinds[index], np.cumsum(KIND_SIZES[:-1]))
        sense, polarity, is_signal = (int(logits.argmax()) for logits in kinds)
        bounds = log_softmax(pointers.T[:SIGNAL_LAST])
        _, cause, effect = best_arguments(bounds + _INSIDE_WEIGHT * _inside_as_bounds(pointers.T[IN_CAUSE:]))
        log_chance = float(bounds[range(SIGNAL_LAST), [cause[0], cause[1] - 1, effect[0], effect[1] - 1]].sum())
        signal_words = 1 + int(pointers[anchor : anchor + MAX_SIGNAL_WORDS, SIGNAL_LAST].argmax())
        evidence = float(self.anchors[anchor]), log_chance
        return Guess(
            cause,
            effect,
            (anchor, anchor + signal_words) if is_signal else None,
            _calibrated(evidence, head.relation_weights),
            SENSES[sense] if head.gives_senses else None,
            POLARITIES[polarity] if head.gives_polarity else None,
            evidence,
        )


def _inside_as_bounds(inside: Floats) -> Floats:
    """Scores for first and last words whose sum, for any span, is that of the span's words."""
    totals = inside.cumsum(1)
    return np.stack([inside - totals, totals], axis=1).reshape(SIGNAL_LAST, -1)


def best_arguments(bounds: Floats) -> tuple[float, Span, Span]:
    """The best cause and effect that do not overlap, after their score."""
    of_cause, of_effect = bounds[[CAUSE_FIRST, CAUSE_LAST]], bounds[[EFFECT_FIRST, EFFECT_LAST]]
    score, effect, cause = _best_in_order(of_effect, of_cause)
    return max(_best_in_order(of_cause, of_effect), (score, cause, effect))


def _best_in_order(left: Floats, right: Floats) -> tuple[float, Span, Span]:
    """Each has a row of scores for its first word and one for its last."""
    ending = np.maximum.accumulate(left[0]) + left[1]
    starting = np.maximum.accumulate(right[1, ::-1])[::-1] + right[0]
    totals = np.maximum.accumulate(ending)[:-1] + starting[1:]
    start = int(totals.argmax()) + 1
    end = int(ending[:start].argmax()) + 1
    return float(totals.max()), (int(left[0, :end].argmax()), end), (start, start + int(right[1, start:].argmax()) + 1)


def _same_link(one: Guess, other: Guess) -> bool:
    """Whichever argument is called the cause."""
    ends = other.cause, other.effect
    return any(overlap(one.cause, cause) and overlap(one.effect, effect) for cause, effect in (ends, ends[::-1]))


def _calibrated(evidence: Sequence[float], weights: Sequence[float]) -> float:
    return sigmoid(sum(one * weight for one, weight in zip([*evidence, 1], weights, strict=True)))


def sigmoid(logit: float) -> float:
    return (1 + math.tanh(logit / 2)) / 2


def log_softmax(logits: Floats) -> Floats:
    shifted = logits - logits.max(axis=-1, keepdims=True)
    result: Floats = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return result
