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
from scopegate.scorer.cases import ADVICE
from scopegate.scorer.html.drawing import case_data, script_json
from scopegate.scorer.html.pages import templates
from scopegate.scorer.layout import UNDEFINED
from scopegate.scorer.metrics.counts import Counts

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
    charted = [at for at in range(len(names)) if any(documents[at].cases for documents in ordered)]
    occurring = {label for run in runs for cell in run.confusion for label in cell if label}
    matrix_labels = [label for label in task.labels if label in occurring] + sorted(occurring - {*task.labels})
    data = {
        "unit": task.unit,
        "title": task.titles[task.headline],
        "labels": task.labels[:MAX_CHARTED_LABELS],
        "advice": ADVICE,
        "names": names,
        "runs": [{"name": run.name, "documents": [_row(run, run.documents[name]) for name in names]} for run in runs],
    }
    page = templates().get_template("report.html")
    stream = page.generate(
        task=task,
        runs=runs,
        names=names,
        gold_name=gold_name,
        gold_count=sum(number for (gold, _), number in runs[0].confusion.items() if gold),
        matrix_labels=matrix_labels if len(matrix_labels) <= MAX_MATRIX_LABELS else None,
        agreeing={(label, label) for label in occurring},
        blamed_kinds={blame.kind for run in runs for case in run.cases() for blame in case.blames},
        strips=[_strips(run, [documents[at] for at in charted]) for run, documents in zip(runs, ordered, strict=True)],
        charted=charted,
        named_bars=len(charted) <= MAX_NAMED_BARS,
        linked_bars=len(charted) <= MAX_LINKED_BARS,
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


def _label_f1(document: DocumentResult, label: str) -> float | None:
    return document.tally.get(label, Counts()).f1


def _row(run: Run, document: DocumentResult) -> dict[str, Any]:
    scores = [document.scores[run.task.headline]]
    scores += [_label_f1(document, label) for label in run.task.labels[:MAX_CHARTED_LABELS]]
    return {
        "scores": [score and round(score, 4) for score in scores],
        "cases": list(map(case_data, document.cases)),
    }


def _strips(run: Run, documents: Sequence[DocumentResult]) -> list[Strip]:
    """The headline measure, and then each label's F1."""
    task = run.task
    headline = [document.scores[task.headline] for document in documents]
    return [
        Strip(task.titles[task.headline], headline, run.scores[task.headline]),
        *(
            Strip(f"{label} F1", [_label_f1(document, label) for document in documents], run.tally[label].f1)
            for label in task.labels[:MAX_CHARTED_LABELS]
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
