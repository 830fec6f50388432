"""How good a learnt model is: its cross-validated scores, as a table and as JSON."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any

from scopegate.scorer.analysis.significance import Difference, compare_tallies
from scopegate.scorer.cases import Tally, Task, total
from scopegate.scorer.layout import ALL, UNDEFINED, one_line, text_table
from scopegate.scorer.metrics.counts import Counts, averages
from scopegate.training.learning.subject import FOLDS, Subject, Tallies

_SAMPLES = 500
_FEW_EXAMPLES = 20
_WORTH_MORE_GOLD = 0.01

Interval = tuple[float, float] | None


class _Measures(Task):
    signature = ""

    def __init__(self, labels: list[str], overall: dict[str, str]) -> None:
        self._labels = labels
        self.titles = overall | {f"f1 {label}": label for label in labels}

    def measures(self, tally: Tally) -> dict[str, float | None]:
        return averages(tally) | {f"f1 {label}": tally.get(label, Counts()).f1 for label in self._labels}


@dataclass
class Row:
    gold: int
    precision: float | None
    recall: float | None
    f1: float | None
    interval: Interval
    baseline: float | None


@dataclass
class Report:
    """All scores are fractions. `overall` has F1 over all spans, or else macro F1."""

    task: str
    method: str
    baseline_name: str
    labels: dict[str, Row]
    overall: Row
    accuracy: Row | None
    f1_at_half: float | None
    notes: list[str] = field(default_factory=list)

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)

    def as_text(self) -> str:
        import pandas as pd

        def percent(value: float | None) -> str:
            return "" if value is None else f"{100 * value:5.1f}"

        def cells(name: str, row: Row) -> dict[str, Any]:
            interval = " to ".join(percent(end).strip() for end in row.interval) if row.interval else UNDEFINED
            figures = {"precision": percent(row.precision), "recall": percent(row.recall), "F1": percent(row.f1)}
            baseline = {self.baseline_name: percent(row.baseline)} if self.baseline_name else {}
            return {
                "type" if self.task == "spans" else "value": name,
                "gold": row.gold,
                **figures,
                "95% interval": interval,
                **baseline,
            }

        rows = [*self.labels.items(), (ALL if self.task == "spans" else "(macro)", self.overall)]
        rows += [("(accuracy)", self.accuracy)] if self.accuracy else []
        table = text_table(pd.DataFrame([cells(*row) for row in rows]))
        return "\n".join([self.method, "", table, "", *map(one_line, self.notes)]).rstrip()


def headline(task: str, tallies: Tallies) -> float:
    return averages(total(tallies.values()))["micro_f1" if task == "spans" else "macro_f1"] or 0


def make_report(subject: Subject, learnt: Tallies, at_half: Tallies | None, seed: int) -> Report:
    task, counts, baseline = subject.manifest.task, total(learnt.values()), subject.baseline()
    labels = [label for label in subject.labels if counts[label].f1 is not None]
    main = "micro_f1" if task == "spans" else "macro_f1"
    measures = _Measures(labels, {main: main, "accuracy": "accuracy"})
    compared = compare_tallies(measures, baseline or learnt, learnt, samples=_SAMPLES, seed=seed).measures

    def row(own: Counts, one: Difference, *, plain: bool = False) -> Row:
        parts = (None, None) if plain else (own.precision, own.recall)
        return Row(int(own.support), *parts, one.second, one.second_interval, one.first if baseline else None)

    pooled = sum(counts.values(), Counts())
    units = "documents" if subject.folds.by_document else "stretches of text (there are too few documents)"
    report = Report(
        task=task,
        method=f"Cross-validated in {FOLDS} folds of {len(learnt):,} {units}:",
        baseline_name=subject.baseline_name,
        labels={label: row(counts[label], compared[f"f1 {label}"]) for label in labels},
        overall=row(pooled, compared[main], plain=task != "spans"),
        accuracy=None if task == "spans" else row(pooled, compared["accuracy"], plain=True),
        f1_at_half=headline(task, at_half) if at_half else None,
        notes=list(subject.notes),
    )
    if few := [label for label in labels if 0 < counts[label].support < _FEW_EXAMPLES]:
        listed = ", ".join(few[:10]) + ", ..." * (len(few) > 10)
        report.notes.append(f"Fewer than {_FEW_EXAMPLES} examples, too few to learn or to measure well: {listed}.")
    if report.f1_at_half is not None:
        gain = (report.overall.f1 or 0) - report.f1_at_half
        if gain >= _WORTH_MORE_GOLD:
            advice = "more gold should help"
        else:
            advice = (
                "there is too little to tell whether more would help"
                if few == labels
                else "the second half added little"
            )
        report.notes.append(f"With half the gold, F1 is {100 * report.f1_at_half:.1f}: {advice}.")
    return report
