"""Scores for a yes-or-no decision, from counts that add up."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import cast

from scopegate.scorer.metrics import counts

BINARY_METRICS = ("precision", "recall", "f1", "accuracy", "mcc")

ratio = cast("Callable[[float, float], float]", partial(counts.ratio, undefined=0.0))


@dataclass(frozen=True)
class BinaryCounts:
    """Precision, recall and F1 are those of the positive class."""

    tp: int = 0
    fp: int = 0
    fn: int = 0
    tn: int = 0

    @classmethod
    def of(cls, gold: Iterable[object], system: Iterable[object]) -> BinaryCounts:
        pairs = Counter(zip(map(bool, gold), map(bool, system), strict=True))
        return cls(pairs[True, True], pairs[False, True], pairs[True, False], pairs[False, False])

    def __add__(self, other: BinaryCounts) -> BinaryCounts:
        return BinaryCounts(self.tp + other.tp, self.fp + other.fp, self.fn + other.fn, self.tn + other.tn)

    @property
    def total(self) -> int:
        return self.tp + self.fp + self.fn + self.tn

    @property
    def precision(self) -> float:
        return ratio(self.tp, self.tp + self.fp)

    @property
    def recall(self) -> float:
        return ratio(self.tp, self.tp + self.fn)

    @property
    def f1(self) -> float:
        return ratio(2 * self.tp, 2 * self.tp + self.fp + self.fn)

    @property
    def accuracy(self) -> float:
        return ratio(self.tp + self.tn, self.total)

    @property
    def mcc(self) -> float:
        margins = (self.tp + self.fp) * (self.tp + self.fn) * (self.tn + self.fp) * (self.tn + self.fn)
        return ratio(self.tp * self.tn - self.fp * self.fn, math.sqrt(margins))

    def scores(self) -> dict[str, float]:
        return {metric: getattr(self, metric) for metric in BINARY_METRICS}
