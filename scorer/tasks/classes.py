"""A class for each document: the gold is a feature of the document, and the answer a `Class` annotation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from scopegate.pipeline import Annotation, Document
from scopegate.pipeline.classes import CLASS_TYPE, class_column, gold_class, usual_spellings, value_key, value_of
from scopegate.scorer.cases import Case, Cause, Judgement, Tally, Task
from scopegate.scorer.evidence import facts_of
from scopegate.scorer.layout import figure, one_line, text_table
from scopegate.scorer.metrics.counts import Confusion, averages, counts_by_label, signature
from scopegate.scorer.metrics.events import MEASURES, label_summary, matrix_text
from scopegate.scorer.pairing import Coverage, DocumentPair

if TYPE_CHECKING:
    import pandas as pd

_MOST_IN_A_MATRIX = 12


class ClassesTask(Task):
    name, unit = "classes", "documents"
    titles = {key: MEASURES[key][0] for key in ("macro_f1", "accuracy", "weighted_f1")}
    no_gold = "no gold document has a class"

    def __init__(self, gold: Iterable[Document], column: str | None) -> None:
        headers = [Document("", one.name, one.features) for one in gold]
        self.column = class_column(headers, column)
        values = (gold_class(one, self.column) for one in headers)
        spellings = usual_spellings(value for value in values if value is not None)
        self._labels = {key: str(value) for key, value in spellings.items()}
        self.labels = tuple(self._labels.values())
        self.signature = signature("classes", column=self.column, macro="labels-that-occur", zero_by_zero="undefined")

    def _answer(self, document: Document) -> Annotation | None:
        answers = document.annotations.of_type(CLASS_TYPE)
        own = (one for one in answers if value_key(one.features.get("column", "")) == value_key(self.column))
        return next(own, answers[0] if len(answers) == 1 else None)

    def judge(self, pair: DocumentPair) -> Judgement | None:
        if (value := gold_class(pair.gold, self.column)) is None:
            return None
        gold, answer, system = self._labels[value_key(value)], self._answer(pair.system), None
        if answer and (said := value_of(answer.features, "class", f"the document '{pair.name}'")) is not None:
            system = self._labels.setdefault(value_key(said), str(said))
            self.labels += (system,) * (system not in self.labels)
        case = Case((0, len(pair.gold.text)), gold, system, facts=facts_of(pair.system, answer) if answer else ())
        if gold != system:
            case.cause = Cause.WRONG_CLASS if system else Cause.NOT_FOUND
        return Judgement(counts_by_label(Counter([(gold, system)])), [case])

    def measures(self, tally: Tally) -> dict[str, float | None]:
        return averages(tally)


@dataclass
class ClassScores:
    task: ClassesTask
    confusion: Confusion
    coverage: Coverage

    def notes(self) -> list[str]:
        return self.coverage.notes()

    def as_dict(self) -> dict[str, Any]:
        summary = label_summary(self.confusion, self.task.labels, "answers")
        return summary | self.coverage.as_dict() | {"signature": self.task.signature}

    def table(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame([{"class": label, **counts} for label, counts in self.as_dict()["labels"].items()])

    def as_text(self) -> str:
        scores = self.as_dict()
        matrix = [matrix_text(scores["confusion"])] if len(self.task.labels) <= _MOST_IN_A_MATRIX else []
        totals = [f"{title:<12} {figure(scores[key])}" for key, title in self.task.titles.items()]
        counted = f"Documents: {scores['answers']}, of which the system gives no class to {scores['missing_answers']}."
        notes = [counted, *map(one_line, [*self.notes(), self.task.signature])]
        return "\n\n".join([text_table(self.table()), *matrix, "\n".join(totals), "\n".join(notes)])


def score_classes(task: ClassesTask, gold: Iterable[Document], system: Iterable[Document] | None) -> ClassScores:
    coverage = Coverage()
    cases = (case for _, judged in task.judge_all(gold, system, coverage) for case in judged.cases)
    return ClassScores(task, Counter((case.gold, case.system) for case in cases), coverage)
