"""Decodes the head of a format 1 model.

It anchors a relation at the first word of its later argument. The anchor says whether that argument is the cause or
the effect, and points at the relation's five other bounds.
"""

from __future__ import annotations

import math
from itertools import accumulate
from operator import mul
from typing import NamedTuple

import numpy as np

from scopegate.pipeline.relations import Span
from scopegate.resources.causal.model_decoding import MAX_SIGNAL_WORDS, Floats, Guess, log_softmax, sigmoid

LATER_IS_CAUSE, LATER_IS_EFFECT = range(2)
LATER_LAST, EARLIER_FIRST, EARLIER_LAST, SIGNAL_FIRST, SIGNAL_LAST = range(5)
BEAM = 8
SAME_RELATION_OVERLAP = 0.6


class PointerReading(NamedTuple):
    """Logits. `counts[k]` is for "more than k relations, given at least k"; a pointer's last column, for no signal."""

    counts: Floats
    anchors: Floats
    pointers: Floats
    faintest: float

    @property
    def chance(self) -> float:
        return sigmoid(float(self.counts[0]))

    def guesses(self) -> list[Guess]:
        chances = list(accumulate(map(sigmoid, self.counts.tolist()), mul))
        guesses: list[Guess] = []
        for guess, share in list(self._shares().items())[: len(chances)]:
            chance = min(guesses[-1].chance, sum(chances) * share) if guesses else chances[0]
            guesses.append(guess._replace(chance=chance))
        return guesses

    def _shares(self) -> dict[Guess, float]:
        """Distinct relations, best first, each with its share of the belief that the sentence has a relation."""
        candidates: list[tuple[float, float, Guess]] = []
        openings = log_softmax(self.anchors[1:].ravel())  # the first word cannot open the later argument
        for flat in np.argsort(-openings, kind="stable")[:BEAM].tolist():
            if candidates and math.exp(openings[flat]) < self.faintest:
                break
            anchor, role = flat // 2 + 1, flat % 2
            candidates.append((float(openings[flat]), *_follow(anchor, role, log_softmax(self.pointers[anchor]))))
        shares: dict[Guess, float] = {}
        for opening, bounds, guess in sorted(candidates, key=lambda candidate: -candidate[0] - candidate[1]):
            kept = next((other for other in shares if _same_relation(guess, other)), guess)
            shares[kept] = shares.get(kept, 0) + math.exp(opening + bounds / 2)
        return shares


def _follow(anchor: int, role: int, scores: Floats) -> tuple[float, Guess]:
    later_last = anchor + int(scores[LATER_LAST, anchor:-1].argmax())
    totals = np.maximum.accumulate(scores[EARLIER_FIRST, :anchor]) + scores[EARLIER_LAST, :anchor]
    end = int(totals.argmax()) + 1
    earlier, later = (int(scores[EARLIER_FIRST, :end].argmax()), end), (anchor, later_last + 1)
    cause, effect = (later, earlier) if role == LATER_IS_CAUSE else (earlier, later)
    return float(totals.max()) + float(scores[LATER_LAST, later_last]), Guess(cause, effect, _signal(scores))


def _signal(scores: Floats) -> Span | None:
    if np.exp(scores[[SIGNAL_FIRST, SIGNAL_LAST], -1]).mean() > 0.5:
        return None
    first = int(scores[SIGNAL_FIRST, :-1].argmax())
    return first, first + 1 + int(scores[SIGNAL_LAST, :-1][first : first + MAX_SIGNAL_WORDS].argmax())


def _same_relation(one: Guess, other: Guess) -> bool:
    pairs = zip(sorted([one.cause, one.effect]), sorted([other.cause, other.effect]), strict=True)
    return all(min(b, d) - max(a, c) > SAME_RELATION_OVERLAP * (max(b, d) - min(a, c)) for (a, b), (c, d) in pairs)
