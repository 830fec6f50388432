"""Error analysis: every decision of one or more runs, with its likely cause."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from scopegate.pipeline import Document
from scopegate.scorer.cases import Case, Cause, Lane, Span, Tally, Task, total
from scopegate.scorer.evidence import NEARBY
from scopegate.scorer.html.drawing import Drawing
from scopegate.scorer.layout import figure, one_line, shortened, text_table
from scopegate.scorer.metrics.counts import Confusion
from scopegate.scorer.pairing import Coverage

if TYPE_CHECKING:
    import pandas as pd

MENDED, BROKEN = "mended", "broken"
ERROR_COLUMNS = (
    *("run", "document", "start", "end", "text", "gold", "system", "cause"),
    *("triggers", "rules", "governor", "change", "system_text", "sentence"),
)
_SHOWN_IN_TERMINAL, _EXAMPLE_REACH = 5, 26


@dataclass
class DocumentResult:
    name: str
    tally: Tally
    scores: dict[str, float | None]
    cases: list[Case]
    drawing: Drawing
    lanes: list[Lane] = field(default_factory=list)

    @cached_property
    def errors(self) -> list[Case]:
        return [case for case in self.cases if case.cause]

    def words(self, span: Span) -> str:
        return " ".join(self.drawing.text[span[0] : span[1]].split())

    def context(self, span: Span, reach: int = 4 * NEARBY) -> Span:
        """The sentence around a span, within `reach` characters of it."""
        sentences = self.drawing.sentences
        at = bisect_right(sentences, span[0], key=lambda sentence: sentence[0]) - 1
        is_inside = at >= 0 and sentences[at][1] > span[0]
        start, end = sentences[at] if is_inside else (span[0] - NEARBY, span[1] + NEARBY)
        left, right = max(start, span[0] - reach, 0), max(min(end, span[1] + reach), span[1])
        # Only whole words are quoted, unless a sentence ends sooner.
        text = self.drawing.text
        while left < span[0] and (left > start or not is_inside) and left > 0 and not text[left - 1].isspace():
            left += 1
        while right > span[1] and (right < end or not is_inside) and text[right : right + 1].strip():
            right -= 1
        return left, right


class Account(NamedTuple):
    """How many errors a trigger, rule or word had a part in, and how many right decisions."""

    name: str
    errors: int
    right: int


@dataclass
class Run:
    name: str
    task: Task
    documents: dict[str, DocumentResult]
    coverage: Coverage

    def cases(self) -> Iterator[Case]:
        return (case for document in self.documents.values() for case in document.cases)

    @cached_property
    def tally(self) -> Tally:
        return total(document.tally for document in self.documents.values())

    @cached_property
    def scores(self) -> dict[str, float | None]:
        return self.task.measures(self.tally)

    @cached_property
    def confusion(self) -> Confusion:
        return Counter(cell for case in self.cases() for cell in case.cells)

    def gold_count(self, label: str) -> int:
        if label in self.task.near_misses:
            return sum(number for (gold, _), number in self.confusion.items() if gold == label)
        return round(self.tally[label].support)

    @cached_property
    def causes(self) -> Counter[Cause]:
        return Counter(case.cause for case in self.cases() if case.cause)

    @cached_property
    def changes(self) -> Counter[str]:
        return Counter(case.change for case in self.cases())

    @cached_property
    def worst_first(self) -> list[DocumentResult]:
        """By the headline measure; a document on which it is undefined comes last."""

        def rank(document: DocumentResult) -> tuple[float, int, str]:
            score = document.scores[self.task.headline]
            return 2 if score is None else score, -len(document.errors), document.name

        return sorted(self.documents.values(), key=rank)

    @cached_property
    def _blames(self) -> Counter[tuple[str, str, bool]]:
        return Counter((*blame, bool(case.cause)) for case in self.cases() for blame in case.blames)

    def _accounts(self, kind: str) -> list[Account]:
        names = sorted({name for of_kind, name, _ in self._blames if of_kind == kind})
        return [Account(name, self._blames[kind, name, True], self._blames[kind, name, False]) for name in names]

    def costliest(self, kind: str) -> list[Account]:
        """Of the kind `trigger`, `rule` or `word`."""
        return sorted((one for one in self._accounts(kind) if one.errors), key=lambda one: (-one.errors, one.right))

    def best_earning(self, kind: str) -> list[Account]:
        return sorted((one for one in self._accounts(kind) if one.right), key=lambda one: (-one.right, one.errors))


@dataclass
class Analysis:
    task: Task
    runs: list[Run]

    def errors(self) -> pd.DataFrame:
        """One row for each error of each run, worst document first.

        `change` is `mended` for a first run's error that the second lacks, and `broken` for a later run's new one.
        """
        import pandas as pd

        mended = {
            (self.runs[0].name, document.name, case.span, case.gold, case.before)
            for run in self.runs[1:2]
            for document in run.documents.values()
            for case in document.cases
            if case.change == MENDED
        }
        rows = [
            (
                *(run.name, document.name, *case.span, document.words(case.span), case.gold, case.system),
                str(case.cause),
                *("; ".join(name for of, name in case.blames if of == kind) for kind in ("trigger", "rule", "word")),
                MENDED if (run.name, document.name, case.span, case.gold, case.system) in mended else case.change,
                document.words(case.system_span) if case.system_span else "",
                document.words(document.context(case.span)),
            )
            for run in self.runs
            for document in run.worst_first
            for case in document.errors
        ]
        return pd.DataFrame(rows, columns=ERROR_COLUMNS)

    def as_text(self) -> str:
        """For each run: the causes with an example, the costliest triggers and rules, and the worst documents."""
        return "\n\n".join(
            [*(block for run in self.runs for block in self._blocks(run)), one_line(self.task.signature)]
        )

    def _blocks(self, run: Run) -> Iterator[str]:
        import pandas as pd

        headline, title = self.task.headline, self.task.titles[self.task.headline]
        lines = [f"{run.name}: {title} {figure(run.scores[headline])}. Errors: {run.causes.total()}."]
        if run is not self.runs[0]:
            lines += [f"Against {self.runs[0].name}: {run.changes[MENDED]} mended, {run.changes[BROKEN]} broken."]
        yield "\n".join(map(one_line, [*lines, *run.coverage.notes()]))
        examples = {case.cause: (one, case) for one in reversed(run.worst_first) for case in reversed(one.errors)}
        causes = [(str(cause), errors, _example(*examples[cause])) for cause, errors in run.causes.most_common()]
        worst = [(one.name, one.scores[headline], len(one.errors)) for one in run.worst_first if one.errors]
        tables = [
            pd.DataFrame(causes, columns=["likely cause", "errors", "example"]),
            *(
                pd.DataFrame(run.costliest(kind)[:_SHOWN_IN_TERMINAL], columns=[f"costliest {kind}", "errors", "right"])
                for kind in ("trigger", "rule")
            ),
            pd.DataFrame(
                [account[:2] for account in run.costliest("word")[:_SHOWN_IN_TERMINAL]],
                columns=["word that may be a trigger", "errors"],
            ),
            pd.DataFrame(worst[:_SHOWN_IN_TERMINAL], columns=["worst document", title, "errors"]),
        ]
        yield from (text_table(table) for table in tables if len(table))


def _example(document: DocumentResult, case: Case) -> str:
    start, end = case.span
    left, right = document.context(case.span, _EXAMPLE_REACH)
    text = document.drawing.text
    inside = shortened(text[start:end], 40, "...")
    labels = f"gold {case.gold or 'nothing'}, system {case.system_words}"
    return f"{text[left:start].lstrip()}[{inside}]{text[end:right].rstrip()} ({labels})"


def analyse(
    task: Task, gold: Callable[[], Iterable[Document]], systems: Mapping[str, Iterable[Document] | None] | None = None
) -> Analysis:
    """`gold` is called once for each named run. A run of None, or no run, is the gold documents' own default set."""
    runs: list[Run] = []
    for name, system in (systems or {"system": None}).items():
        run = Run(name, task, {}, Coverage())
        for pair, judged in task.judge_all(gold(), system, run.coverage):
            if runs:
                _mark_changes(runs[0].documents[pair.name].cases, judged.cases)
            scores = task.measures(total([judged.tally]))
            drawing = Drawing.of(pair.system)
            if judged.lanes:  # they show the same spans, without the clutter
                drawing.marks.clear()
            run.documents[pair.name] = DocumentResult(
                pair.name, judged.tally, scores, judged.cases, drawing, judged.lanes
            )
        runs.append(run)
    return Analysis(task, runs)


def _other_span(case: Case) -> tuple[Span, ...]:
    return case.system_pieces or ((case.system_span,) if case.system_span else ())


def _mark_changes(first: list[Case], second: list[Case]) -> None:
    """Marks the cases of `second`, and adds one to it for each error of `first` that has simply gone."""

    def key(case: Case) -> tuple[Span, str | None, str | None]:
        return case.span, case.gold, None if case.gold else case.system

    earlier: dict[object, list[Case]] = {}
    for case in sorted(first, key=lambda case: bool(case.cause), reverse=True):
        earlier.setdefault(key(case), []).append(case)
    for case in sorted(second, key=lambda case: bool(case.cause)):
        namesakes = earlier.get(key(case))
        old = namesakes.pop() if namesakes else Case(case.span, case.gold, case.gold)
        if bool(old.cause) != bool(case.cause):
            case.change, case.before = MENDED if old.cause else BROKEN, old.system
            case.before_pieces = _other_span(old)
    gone = (old for namesakes in earlier.values() for old in namesakes if old.cause)
    for old in gone:
        case = Case(old.span, old.gold, old.gold, change=MENDED, before=old.system, pieces=old.pieces)
        case.before_pieces = _other_span(old)
        second.append(case)
    second.sort(key=lambda case: case.span)
