"""An analysis as one HTML file that works offline.

The overview is plain HTML. Each document's text and parse lie in script elements of their own, which the browser
does not interpret until that document is opened, and that is what keeps a large report responsive.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

from scopegate.pipeline.io.files import atomic_write
from scopegate.scorer.analysis.decisions import Analysis, DocumentResult, Run
from scopegate.scorer.cases import ADVICE, Task
from scopegate.scorer.html.drawing import case_data, script_json
from scopegate.scorer.html.pages import templates
from scopegate.scorer.layout import UNDEFINED
from scopegate.scorer.metrics.counts import Counts

__all__ = ["write_report"]

MAX_MATRIX_LABELS = 9
MAX_CHARTED_LABELS = 8
# Beyond these many documents, a chart has no room for names, and then none for a link on each bar.
MAX_NAMED_BARS, MAX_LINKED_BARS = 32, 150


class Strip(NamedTuple):
    """A bar chart with a score for each document."""

    title: str
    scores: list[float | None]
    overall: float | None

    def outline(self, width: float, height: float) -> str:
        """All bars as one SVG path. A score of 0 keeps a sliver, to tell it from an undefined one."""
        step = width / len(self.scores)
        return "".join(
            f"M{at * step:.2f} {height}v-{max(1.5, score * height):.1f}h{step:.2f}V{height}z"
            for at, score in enumerate(self.scores)
            if score is not None
        )


def write_report(analysis: Analysis, path: Path, gold_name: str = "") -> None:
    task, runs = analysis.task, analysis.runs
    names = [document.name for document in runs[0].worst_first]
    ordered = [[run.documents[name] for name in names] for run in runs]
    place = {name: at for at, name in enumerate(names)}
    orders = [[place[document.name] for document in run.worst_first] for run in runs]
    charted = [[at for at in order if any(documents[at].cases for documents in ordered)] for order in orders]
    occurring = {label for run in runs for cell in run.confusion for label in cell if label}
    groups = task.groups or {"": (*task.labels, *sorted(occurring - {*task.labels}))}
    matrices = {title: [label for label in labels if label in occurring] for title, labels in groups.items()}
    drawn = {mark[2] for documents in ordered for document in documents for mark in document.drawing.marks}
    data = {
        "unit": task.unit,
        "title": task.titles[task.headline],
        "labels": _charted_labels(task),
        "advice": ADVICE,
        "names": names,
        "runs": [
            {"name": run.name, "order": order, "documents": [_row(run, document) for document in documents]}
            for run, order, documents in zip(runs, orders, ordered, strict=True)
        ],
    }
    page = templates().get_template("report.html")
    stream = page.generate(
        task=task,
        runs=runs,
        names=names,
        gold_name=gold_name,
        gold_count=sum(number for (gold, _), number in runs[0].confusion.items() if gold),
        matrices=matrices if max(map(len, matrices.values())) <= MAX_MATRIX_LABELS else None,
        drawn=drawn,
        judged=True,
        kinds={},
        agreeing={(label, label) for label in occurring},
        blamed_kinds={blame.kind for run in runs for case in run.cases() for blame in case.blames},
        strips=[_strips(run, [run.documents[names[at]] for at in own]) for run, own in zip(runs, charted, strict=True)],
        charted=charted,
        named_bars=len(charted[0]) <= MAX_NAMED_BARS,
        linked_bars=len(charted[0]) <= MAX_LINKED_BARS,
        advice=ADVICE,
        link=_link,
        score=_score,
        data=script_json(data),
        stores=_stores(analysis, ordered),
    )
    with atomic_write(path) as output:
        output.writelines(piece.encode("utf-8", "replace") for piece in stream)


def _link(view: str, **filters: object) -> str:
    return f"#{view}?{urlencode(filters, errors='replace')}"


def _score(value: float | None) -> str:
    return UNDEFINED if value is None else f"{value:.3f}"


def _charted_labels(task: Task) -> list[str]:
    """Where labels come in groups, the commonplace one of each says little."""
    return [label for label in task.labels if not task.groups or label not in task.plain_labels][:MAX_CHARTED_LABELS]


def _label_f1(document: DocumentResult, label: str) -> float | None:
    return document.tally.get(label, Counts()).f1


def _row(run: Run, document: DocumentResult) -> dict[str, Any]:
    scores = [document.scores[run.task.headline]]
    scores += [_label_f1(document, label) for label in _charted_labels(run.task)]
    return {
        "scores": [score and round(score, 4) for score in scores],
        "cases": list(map(case_data, document.cases)),
    } | ({"lanes": document.lanes} if document.lanes else {})


def _strips(run: Run, documents: Sequence[DocumentResult]) -> list[Strip]:
    """The headline measure, and then each label's F1."""
    task = run.task
    headline = [document.scores[task.headline] for document in documents]
    return [
        Strip(task.titles[task.headline], headline, run.scores[task.headline]),
        *(
            Strip(f"{label} F1", [_label_f1(document, label) for document in documents], run.tally[label].f1)
            for label in _charted_labels(task)
        ),
    ]


def _stores(analysis: Analysis, ordered: list[list[DocumentResult]]) -> Iterator[tuple[str, str]]:
    """An id and a content for each script element. A parse that is the first run's is left out."""
    for at, first in enumerate(ordered[0]):
        yield f"text-{at}", script_json(first.drawing.text)
        for run, documents in enumerate(ordered):
            document = documents[at]
            yield f"markup-{at}-{run}", document.drawing.markup(document.cases, analysis.task.plain_labels)
            if document is first or document.drawing.parse != first.drawing.parse:
                yield f"parse-{at}-{run}", document.drawing.parse
