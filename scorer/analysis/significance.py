"""Whether one run is really better than another: a bootstrap and a paired permutation test over whole documents."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scopegate.pipeline import Document, InputError
from scopegate.scorer.cases import Tally, Task
from scopegate.scorer.layout import UNDEFINED, figure, one_line, text_table
from scopegate.scorer.metrics.counts import Counts
from scopegate.scorer.pairing import Coverage

__all__ = ["Comparison", "Difference", "compare_runs"]

Floats = NDArray[np.float64]
Interval = tuple[float, float] | None
FEW_DOCUMENTS = 10
_ROUNDING = 1e-12


@dataclass
class Difference:
    """One measure of both runs. `difference` is the second less the first, and `p_value` is two-sided."""

    first: float | None
    second: float | None
    difference: float | None
    first_interval: Interval
    second_interval: Interval
    difference_interval: Interval
    p_value: float | None


@dataclass
class Comparison:
    task: Task
    measures: dict[str, Difference]
    documents: int
    differing_documents: int
    exact: bool
    confidence: float
    signature: str
    notes: list[str]

    def as_dict(self) -> dict[str, Any]:
        plain = {name: value for name, value in vars(self).items() if name != "task"}
        return plain | {"measures": {key: asdict(one) for key, one in self.measures.items()}}

    def as_text(self, first: str = "first", second: str = "second") -> str:
        import pandas as pd

        def estimate(value: float | None, interval: Interval, sign: str = "") -> str:
            if value is None or interval is None:
                return UNDEFINED
            return f"{value:{sign}.4f} [{interval[0]:{sign}.4f}, {interval[1]:{sign}.4f}]"

        rows = [
            (
                self.task.titles[key],
                estimate(one.first, one.first_interval),
                estimate(one.second, one.second_interval),
                estimate(one.difference, one.difference_interval, "+"),
                one.p_value,
            )
            for key, one in self.measures.items()
        ]
        table = text_table(pd.DataFrame(rows, columns=["measure", first, second, "difference", "p"]))
        method = (
            f"Documents: {self.documents}, of which the runs score differently on {self.differing_documents}."
            f" Brackets are {self.confidence * 100:g}% bootstrap intervals;"
            f" p is from {'an exact' if self.exact else 'a sampled'} paired permutation test."
        )
        lines = [self._verdict(first, second), method, *self.notes, self.signature]
        return table + "\n\n" + "\n".join(map(one_line, lines))

    def _verdict(self, first: str, second: str) -> str:
        key, headline = next(iter(self.measures.items()))
        title, level = self.task.titles[key], 1 - self.confidence
        if headline.p_value is None or headline.p_value >= level:
            return f"{title}: no significant difference at the {level:.3g} level (p = {figure(headline.p_value)})."
        better = second if (headline.difference or 0) > 0 else first
        return f"{title}: {better} is significantly better at the {level:.3g} level (p = {figure(headline.p_value)})."


def compare_runs(
    task: Task,
    gold: Callable[[], Iterable[Document]],
    first: Iterable[Document] | None,
    second: Iterable[Document] | None,
    *,
    samples: int = 2000,
    seed: int = 0,
    confidence: float = 0.95,
) -> Comparison:
    """`gold` is called once for each run. A run of None is the gold documents' own default set."""
    tallies, notes = [], []
    for ordinal, system in (("First", first), ("Second", second)):
        coverage = Coverage()
        tallies.append({pair.name: judged.tally for pair, judged in task.judge_all(gold(), system, coverage)})
        notes += [f"{ordinal} run: {note}" for note in coverage.notes()]
    comparison = compare_tallies(task, *tallies, samples=samples, seed=seed, confidence=confidence)
    comparison.notes += notes
    return comparison


def compare_tallies(
    task: Task, *runs: Mapping[str, Tally], samples: int = 2000, seed: int = 0, confidence: float = 0.95
) -> Comparison:
    """Two runs' tallies by document name. The result does not depend on the order of the documents."""
    if not 0 < confidence < 1:
        raise InputError(f"the confidence level must lie between 0 and 1, as 0.95 does, and not be {confidence:g}")
    names = sorted(runs[0])
    labels = sorted({label for run in runs for tally in run.values() for label in tally})

    def cells(tally: Tally) -> list[float]:
        return [cell for label in labels for cell in vars(tally.get(label, Counts())).values()]

    def measure(sums: Floats) -> Floats:
        scores = task.measures(dict(zip(labels, (Counts(*row) for row in sums.reshape(-1, 3).tolist()), strict=True)))
        return np.array([scores[key] for key in task.titles], dtype=float)

    first, second = (np.array([cells(run[name]) for name in names], dtype=float) for run in runs)
    first_sums, second_sums = first.sum(axis=0), second.sum(axis=0)
    observed = np.array([measure(first_sums), measure(second_sums)])
    generator = np.random.default_rng(seed)

    draws = (np.bincount(generator.integers(len(names), size=len(names)), minlength=len(names)) for _ in range(samples))
    resampled = np.array([(measure(times @ first), measure(times @ second)) for times in draws])

    # Swapping a document on which the runs are level changes nothing, so only the others are permuted.
    gaps = (second - first)[(second != first).any(axis=1)]
    exact = 2 ** len(gaps) <= samples
    moves = (swapped @ gaps for swapped in _swaps(len(gaps), None if exact else generator, samples))
    permuted = np.array([measure(second_sums - move) - measure(first_sums + move) for move in moves])
    differences = observed[1] - observed[0]
    p_values = (~(np.abs(permuted) < np.abs(differences) - _ROUNDING)).mean(axis=0)

    measures = {
        key: Difference(
            first=_defined(observed[0, at]),
            second=_defined(observed[1, at]),
            difference=_defined(differences[at]),
            first_interval=_interval(resampled[:, 0, at], confidence),
            second_interval=_interval(resampled[:, 1, at], confidence),
            difference_interval=_interval(resampled[:, 1, at] - resampled[:, 0, at], confidence),
            p_value=None if np.isnan(differences[at]) else float(p_values[at]),
        )
        for at, key in enumerate(task.titles)
    }
    notes = []
    if len(names) < FEW_DOCUMENTS:
        notes.append(f"With fewer than {FEW_DOCUMENTS} documents the intervals are too narrow to trust.")
    if exact and len(gaps) and (floor := 2 / 2 ** len(gaps)) >= 1 - confidence:
        notes.append(f"The runs differ on too few documents for significance: p cannot fall below {floor:.4f}.")
    signature = f"{task.signature}|resampled:documents|samples:{samples}|seed:{seed}|confidence:{confidence:g}"
    return Comparison(task, measures, len(names), len(gaps), exact, confidence, signature, notes)


def _swaps(documents: int, generator: np.random.Generator | None, samples: int) -> Iterator[Floats]:
    """Which documents change sides: every way, or a sample that includes the observed one, so that p is never 0."""
    if generator is None:
        yield from map(np.array, product((0.0, 1.0), repeat=documents))
    else:
        yield np.zeros(documents)
        yield from (generator.integers(2, size=documents).astype(float) for _ in range(samples))


def _defined(value: float) -> float | None:
    return None if np.isnan(value) else float(value)


def _interval(values: Floats, confidence: float) -> Interval:
    defined = values[~np.isnan(values)]
    if not len(defined):
        return None
    low, high = np.quantile(defined, [(1 - confidence) / 2, (1 + confidence) / 2])
    return float(low), float(high)
