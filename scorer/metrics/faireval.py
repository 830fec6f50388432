"""FairEval (Ortmann 2022): a span with the wrong bounds or label is one error, not a false alarm and a miss."""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from scopegate.scorer.metrics.binary import ratio

Tally = Counter[tuple[str, str]]
"""Counts by label and outcome: `tp`, `fp`, `fn` or `near`."""


class TokenSpan(NamedTuple):
    label: str
    start: int
    end: int


class FairCounts(NamedTuple):
    """A near miss is half a false positive and half a false negative."""

    tp: int = 0
    fp: int = 0
    fn: int = 0
    near: int = 0

    @classmethod
    def of(cls, tally: Tally, label: str | None = None) -> FairCounts:
        """The counts of one label, or of all."""
        totals: Counter[str] = Counter()
        for (counted, outcome), count in tally.items():
            if label in (None, counted):
                totals[outcome] += count
        return cls(**totals)

    @property
    def errors(self) -> int:
        return self.fp + self.fn + self.near

    @property
    def f1(self) -> float:
        return ratio(2 * self.tp, 2 * self.tp + self.errors)

    def scores(self) -> dict[str, float]:
        precision, recall = (ratio(self.tp, self.tp + wrong + self.near / 2) for wrong in (self.fp, self.fn))
        return {"precision": precision, "recall": recall, "f1": self.f1}


@dataclass(eq=False)
class _Open:
    """A span without an exact match, and those of its tokens that no pairing has used up."""

    span: TokenSpan
    free: set[int] = field(default_factory=set)
    paired: bool = False


def compare_spans(gold: Iterable[TokenSpan], system: Iterable[TokenSpan]) -> Tally:
    """Compares one layer, in which spans do not overlap. Near misses count under the gold label."""
    tally: Tally = Counter()
    wanted, found = list(gold), list(system)
    for outcome, key in (("tp", slice(None)), ("near", slice(1, None))):
        for span in list(wanted):
            if twin := next((other for other in found if other[key] == span[key]), None):
                wanted.remove(span)
                found.remove(twin)
                tally[span.label, outcome] += 1
    golds, systems = _shortest_first(wanted), _shortest_first(found)
    for labels_fit in (operator.eq, operator.ne):
        for spans, others, paired in ((golds, systems, False), (golds, systems, True), (systems, golds, True)):
            for one in spans:
                if not one.paired and (other := _pair(one, others, paired, labels_fit)):
                    tally[(one if spans is golds else other).span.label, "near"] += 1
    tally.update((one.span.label, "fn") for one in golds if not one.paired)
    tally.update((one.span.label, "fp") for one in systems if not one.paired)
    return tally


def _shortest_first(spans: list[TokenSpan]) -> list[_Open]:
    return [_Open(span, set(range(span.start, span.end))) for span in sorted(spans, key=_length)]


def _length(span: TokenSpan) -> int:
    return span.end - span.start


def _pair(one: _Open, others: list[_Open], paired: bool, labels_fit: Callable[[str, str], bool]) -> _Open | None:
    """Pairs the span with the most similar candidate, if it has any."""
    candidates = [
        other
        for other in others
        if other.paired == paired and labels_fit(one.span.label, other.span.label) and one.free & other.free
    ]
    if not candidates:
        return None
    best = min(candidates, key=lambda other: (-len(one.free & other.free), len(other.free), _length(other.span)))
    one.free, best.free = one.free - best.free, best.free - one.free
    one.paired = best.paired = True
    return best
