"""Spans as a tag for each word, and back again."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scopegate.resources.learnt.network import Floats

# Tag 0 is outside all spans. Each type then has four.
BEGIN, INSIDE, END, SINGLE = range(1, 5)
_LEAST_CHANCE = 0.02


class WordSpan(NamedTuple):
    """`kind` is the type's number in its group, and `after` the word after the last."""

    kind: int
    first: int
    after: int
    chance: float = 1.0


def tag_count(types: int) -> int:
    return 1 + 4 * types


def tags_of(spans: Iterable[WordSpan], words: int) -> NDArray[np.int32]:
    """The spans must not overlap."""
    tags = np.zeros(words, np.int32)
    for kind, first, after, _ in spans:
        tags[first:after] = 4 * kind + INSIDE
        tags[first], tags[after - 1] = 4 * kind + BEGIN, 4 * kind + (END if after - first > 1 else SINGLE)
    return tags


def likely_spans(log_chances: Floats) -> Iterator[WordSpan]:
    """Each span that has some chance, summed over all well-formed sequences of tags (the forward-backward sums)."""
    chances = np.exp(np.maximum(log_chances, -30, dtype=float))
    outside, words = chances[:, 0], len(chances)
    begin, inside, end, single = (chances[:, tag::4] for tag in (BEGIN, INSIDE, END, SINGLE))
    before, opened = _sweep(outside + single.sum(1), begin, inside, end)
    behind, _ = _sweep((outside + single.sum(1))[::-1], end[::-1], inside[::-1], begin[::-1])
    behind = behind[::-1]
    whole = before[words]
    singles = np.exp(before[:-1] + behind[1:] - whole)[:, None] * single
    for word, kind in zip(*np.nonzero(singles > _LEAST_CHANCE), strict=True):
        yield WordSpan(int(kind), int(word), int(word) + 1, float(singles[word, kind]))
    endings = opened + np.log(end) + (behind[1:] - whole)[:, None]
    for last, kind in zip(*np.nonzero(endings > np.log(_LEAST_CHANCE)), strict=True):
        left, tail = np.exp(endings[last, kind]), np.log(end[last, kind]) + behind[last + 1] - whole
        for first in reversed(range(last)):
            chance = float(np.exp(before[first] + np.log(begin[first, kind]) + tail))
            if chance > _LEAST_CHANCE:
                yield WordSpan(int(kind), first, int(last) + 1, chance)
            if (left := left - chance) < _LEAST_CHANCE:
                break
            tail += np.log(inside[first, kind])


def _sweep(
    alone: NDArray[np.float64], begin: NDArray[np.float64], inside: NDArray[np.float64], end: NDArray[np.float64]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Before each word, the log weight of the sequences with no span open, and of those with one of each type open."""
    closed, opened = np.zeros(len(alone) + 1), np.zeros(begin.shape)
    ratios = np.zeros(begin.shape[1])  # open against closed
    for word, weight in enumerate(alone.tolist()):
        opened[word] = ratios
        closed[word + 1] = growth = weight + ratios @ end[word]
        ratios = (ratios * inside[word] + begin[word]) / growth
    closed[1:] = np.log(closed[1:]).cumsum()
    return closed, np.log(opened + 1e-300) + closed[:-1, None]


def without_overlap(spans: Iterable[WordSpan]) -> list[WordSpan]:
    """Of those that overlap, the one that comes first stays."""
    taken: set[int] = set()
    kept = []
    for span in spans:
        if taken.isdisjoint(words := range(span.first, span.after)):
            taken.update(words)
            kept.append(span)
    return kept
