"""Counts that add up across documents, and the scores that follow from them. An undefined score is None."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib.metadata import version
from typing import overload

__all__ = ["Confusion", "Counts", "averages", "counts_by_label", "ratio"]

Confusion = Counter[tuple[str | None, str | None]]
"""How often each (gold label, system label) occurs. None stands for no annotation on that side."""


@overload
def ratio(part: float, whole: float) -> float | None: ...
@overload
def ratio(part: float, whole: float, undefined: float) -> float: ...
def ratio(part: float, whole: float, undefined: float | None = None) -> float | None:
    """0/0 is `undefined`. The shared tasks' scorers make it 0, as scikit-learn does."""
    return part / whole if whole else undefined


def mean_defined(values: Iterable[float | None]) -> float | None:
    defined = [value for value in values if value is not None]
    return ratio(sum(defined), len(defined))


@dataclass(frozen=True)
class Counts:
    """Hits, false alarms and misses. They may be fractions, where a task gives half marks."""

    tp: float = 0
    fp: float = 0
    fn: float = 0

    def __add__(self, other: Counts) -> Counts:
        return Counts(self.tp + other.tp, self.fp + other.fp, self.fn + other.fn)

    @property
    def support(self) -> float:
        return self.tp + self.fn

    @property
    def precision(self) -> float | None:
        return ratio(self.tp, self.tp + self.fp)

    @property
    def recall(self) -> float | None:
        return ratio(self.tp, self.support)

    @property
    def f1(self) -> float | None:
        """Undefined only if neither side has anything."""
        return ratio(2 * self.tp, 2 * self.tp + self.fp + self.fn)

    def as_dict(self) -> dict[str, float | None]:
        return {name: getattr(self, name) for name in ("precision", "recall", "f1", "tp", "fp", "fn", "support")}


def counts_by_label(confusion: Confusion, labels: Iterable[str] = ()) -> dict[str, Counts]:
    """The counts of the labels given, then of any others that occur."""
    cells = {label: [0, 0, 0] for label in labels}
    for (gold, system), number in confusion.items():
        if gold is not None:
            cells.setdefault(gold, [0, 0, 0])[0 if gold == system else 2] += number
        if system is not None and system != gold:
            cells.setdefault(system, [0, 0, 0])[1] += number
    return {label: Counts(*cell) for label, cell in cells.items()}


def averages(labels: Mapping[str, Counts]) -> dict[str, float | None]:
    """Micro, macro, harmonic macro and weighted F1, and accuracy. Means run over the labels that occur."""
    present = [counts for counts in labels.values() if counts.f1 is not None]
    pooled = sum(present, Counts())
    harmonic = None
    if present:
        # A label that one side never uses scores 0 here, so that both means run over the same labels.
        precision = sum(counts.precision or 0 for counts in present) / len(present)
        recall = sum(counts.recall or 0 for counts in present) / len(present)
        harmonic = ratio(2 * precision * recall, precision + recall, 0.0)
    return {
        "micro_f1": pooled.f1,
        "macro_f1": mean_defined(counts.f1 for counts in present),
        "macro_f1_harmonic": harmonic,
        "weighted_f1": ratio(sum((counts.f1 or 0) * counts.support for counts in present), pooled.support),
        "accuracy": pooled.recall,
    }


def signature(task: str, **settings: object) -> str:
    """One line with the version and every setting that affects a score."""
    parts = {"scopegate": version("scopegate"), "task": task, **settings}
    return "|".join(f"{name.replace('_', '-')}:{value}" for name, value in parts.items())
