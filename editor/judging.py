"""The scorer's view of one document: each task's own measures, and the reason for each decision."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from scopegate.editor.comparison import MARKED_TYPES, Pair, State
from scopegate.pipeline import AnnotationSet, Document, InputError
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.relations import PART_TYPES
from scopegate.scorer.cases import ADVICE, Case, Span, Task, total
from scopegate.scorer.evidence import Evidence, facts_of, origin_of, span_of
from scopegate.scorer.html.drawing import case_data
from scopegate.scorer.metrics.concepts import ConceptRules
from scopegate.scorer.pairing import DocumentPair
from scopegate.scorer.tasks.causal import CausalTask
from scopegate.scorer.tasks.concepts import ConceptsTask
from scopegate.scorer.tasks.events import EventsTask

_REACH = 2000
"""The characters on either side from which one decision is explained."""


def _tasks(gold: Document, types: Collection[str]) -> Iterator[tuple[Task, Collection[str], Collection[str]]]:
    """Each task, the types that it judges, and the measures to show."""
    if "Event" in types:
        yield EventsTask(), ["Event"], ["macro_f1"]
    if "Concept" in types:
        with suppress(InputError):  # the gold has no labelled concept
            yield ConceptsTask(ConceptRules().checked([gold])), ["Concept"], ["macro_f1", "negated_f1"]
    if "Cause" in types or "Sentence" in types:
        yield CausalTask(spans=True), [*PART_TYPES, "Sentence"], ["f1", "spans_f1"]


class Judged(NamedTuple):
    gold: AnnotationSet | None
    system: Document
    pairs: list[Pair]
    types: Collection[str]

    def _documents(self, span: Span, types: Collection[str]) -> DocumentPair:
        """As a run would give them, without what is only offered, and with only these types in this span."""
        text, name, annotations = self.system.text, self.system.name, self.system.annotations
        gold, system = Document(text, name), Document(text, name, self.system.features)
        scored = {pair.system.id for pair in self.pairs if pair.system and pair.state is not State.OFFERED}
        for source, target in ((self.gold, gold.annset(GOLD_SET)), (annotations, system.annotations)):
            for one in (one for type in types for one in source.within(*span, type)) if source else ():
                if source is self.gold or one.type not in MARKED_TYPES or one.id in scored:
                    target.add(one.type, one.start, one.end, one.features, id=one.id)
        return DocumentPair(name, gold, system)

    def measures(self) -> list[dict[str, Any]]:
        measures: list[dict[str, Any]] = []
        documents = self._documents((0, len(self.system.text)), [*MARKED_TYPES, *PART_TYPES, "Sentence"])
        for task, _, shown in _tasks(documents.gold, self.types) if self.gold is not None else ():
            try:
                if judgement := task.judge(documents):
                    values = task.measures(total([judgement.tally]))
                    titled = [(task.titles[name], values[name]) for name in shown if name in task.titles]
                    measures.append({"task": task.name, "values": [one for one in titled if one[1] is not None]})
            except InputError as error:
                measures.append({"task": task.name, "fault": error.message})
        return measures

    def explanation(self, pair_key: str) -> dict[str, Any] | None:
        """As the report's view takes a case."""
        if (pair := next((pair for pair in self.pairs if pair.key == pair_key), None)) is None:
            return None
        span = span_of(pair.anchor)
        case = Case(span, None, None)
        if made := pair.system:
            case.system = str(made.features.get("label")) if made.type == "Event" else None
            case.steps = (*origin_of(made), *Evidence(self.system).steps(made))
            case.facts = tuple(fact for fact in facts_of(self.system, made) if fact[0] not in made.features)
        if pair.state is not State.OFFERED:
            documents = self._documents(
                (span[0] - _REACH, span[1] + _REACH), {*self.system.annotations.types, *self.types}
            )
            with suppress(InputError):  # `measures` reports it
                judgements = [
                    task.judge(documents)
                    for task, own, _ in _tasks(documents.gold, self.types)
                    if pair.anchor.type in own
                ]
                cases = [one for judgement in judgements if judgement for one in judgement.cases if one.span == span]
                if judged := max(cases, key=lambda one: one.cause is not None, default=None):
                    cause = None if pair.state is State.SAME else judged.cause
                    case = replace(case, cause=cause, steps=max(judged.steps, case.steps, key=len))
        return case_data(case) | ({"advice": ADVICE[case.cause]} if case.cause else {})
