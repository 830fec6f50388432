"""From a model's pointer scores to relations.

A relation is anchored at the first word of its later argument, which few relations of one sentence share. The anchor
says whether that argument is the cause or the effect, and points at the relation's five other boundaries.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scopegate.pipeline.relations import Span

Floats = NDArray[np.float32]

LATER_IS_CAUSE, LATER_IS_EFFECT = range(2)
LATER_LAST, EARLIER_FIRST, EARLIER_LAST, SIGNAL_FIRST, SIGNAL_LAST = range(5)
POINTER_COUNT = 5
MAX_SIGNAL_WORDS = 6
BEAM = 8
# Two readings whose causes and effects both overlap by more than this are one relation.
SAME_RELATION_OVERLAP = 0.6


class WordRelation(NamedTuple):
    """Spans count words, end exclusive."""

    cause: Span
    effect: Span
    signal: Span | None = None


def best_relations(anchors: Floats, pointers: Floats, count: int) -> list[WordRelation]:
    """Up to `count` distinct relations, best first."""
    return list(relation_shares(anchors, pointers))[:count]


def relation_shares(anchors: Floats, pointers: Floats, faintest: float = 0) -> dict[WordRelation, float]:
    """Distinct relations, best first, each with its share of the model's belief that the sentence has a relation.

    `anchors[word, role]` and `pointers[anchor, pointer, word]` are logits; a pointer's last column means "no signal".
    Anchors with less probability than `faintest` are passed over, but for the best.
    """
    if len(anchors) < 2:
        return {}
    candidates: list[tuple[float, float, WordRelation]] = []
    # The first word cannot open the later argument.
    openings = _log_softmax(anchors[1:].ravel())
    for flat in np.argsort(-openings, kind="stable")[:BEAM].tolist():
        if candidates and math.exp(openings[flat]) < faintest:
            break
        anchor, role = flat // 2 + 1, flat % 2
        bounds, relation = _follow_pointers(anchor, role, _log_softmax(pointers[anchor]))
        candidates.append((float(openings[flat]), bounds, relation))
    shares: dict[WordRelation, float] = {}
    for opening, bounds, relation in sorted(candidates, key=lambda candidate: -candidate[0] - candidate[1]):
        kept = next((other for other in shares if _same_relation(relation, other)), relation)
        # Doubt about its bounds counts half, as a relation with a wrong bound is half right.
        shares[kept] = shares.get(kept, 0) + math.exp(opening + bounds / 2)
    return shares


def _follow_pointers(anchor: int, role: int, scores: Floats) -> tuple[float, WordRelation]:
    later_last = anchor + int(scores[LATER_LAST, anchor:-1].argmax())
    earlier_score, earlier = _best_span(scores[EARLIER_FIRST, :anchor], scores[EARLIER_LAST, :anchor])
    later = (anchor, later_last + 1)
    cause, effect = (later, earlier) if role == LATER_IS_CAUSE else (earlier, later)
    score = earlier_score + float(scores[LATER_LAST, later_last])
    return score, WordRelation(cause, effect, _signal(scores))


def _signal(scores: Floats) -> Span | None:
    if np.exp(scores[[SIGNAL_FIRST, SIGNAL_LAST], -1]).mean() > 0.5:
        return None
    first = int(scores[SIGNAL_FIRST, :-1].argmax())
    return first, first + 1 + int(scores[SIGNAL_LAST, :-1][first : first + MAX_SIGNAL_WORDS].argmax())


def _best_span(firsts: Floats, lasts: Floats) -> tuple[float, Span]:
    totals = np.maximum.accumulate(firsts) + lasts
    last = int(totals.argmax())
    return float(totals[last]), (int(firsts[: last + 1].argmax()), last + 1)


def _log_softmax(logits: Floats) -> Floats:
    shifted = logits - logits.max(axis=-1, keepdims=True)
    result: Floats = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return result


def _overlap(one: Span, other: Span) -> float:
    return (min(one[1], other[1]) - max(one[0], other[0])) / (max(one[1], other[1]) - min(one[0], other[0]))


def _same_relation(one: WordRelation, other: WordRelation) -> bool:
    """The same two arguments, whichever is called the cause."""
    pairs = zip(sorted([one.cause, one.effect]), sorted([other.cause, other.effect]), strict=True)
    return all(_overlap(*pair) > SAME_RELATION_OVERLAP for pair in pairs)
