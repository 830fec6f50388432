"""The scorer's view of one document: each task's own measures, and the reason for each decision."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from scopegate.editor.comparison import MARKED_TYPES, Pair, State
from scopegate.pipeline import AnnotationSet, Document, InputError
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.relations import PART_TYPES
from scopegate.scorer.cases import ADVICE, Case, Span, Task, total
from scopegate.scorer.evidence import Evidence, span_of
from scopegate.scorer.html.drawing import case_data
from scopegate.scorer.metrics.concepts import ConceptRules
from scopegate.scorer.pairing import DocumentPair
from scopegate.scorer.tasks.causal import CausalTask
from scopegate.scorer.tasks.concepts import ConceptsTask
from scopegate.scorer.tasks.events import EventsTask


def _tasks(gold: Document, types: Collection[str]) -> Iterator[tuple[Task, Collection[str], Collection[str]]]:
    """Each task, the types that it judges, and the measures to show, if not all."""
    if "Event" in types:
        yield EventsTask(), ["Event"], ["macro_f1"]
    if "Concept" in types:
        with suppress(InputError):  # the gold has no labelled concept
            yield ConceptsTask(ConceptRules().checked([gold])), ["Concept"], []
    if "Cause" in types or "Sentence" in types:
        yield CausalTask(spans=True), [*PART_TYPES, "Sentence"], ["f1", "spans_f1"]


def _as_run_would_give(system: Document, pairs: Iterable[Pair]) -> Document:
    """Without the events and concepts that are only offered."""
    scored = {pair.system.id for pair in pairs if pair.system and pair.state is not State.OFFERED}
    left_out = {one.id for type in MARKED_TYPES for one in system.annotations.of_type(type)} - scored
    if not left_out:
        return system
    copy = Document(system.text, system.name, system.features)
    for one in system.annotations:
        if one.id not in left_out:
            copy.annotations.add(one.type, one.start, one.end, one.features, id=one.id)
    return copy


class Verdicts:
    def __init__(
        self, gold: AnnotationSet | None, system: Document, pairs: Iterable[Pair], types: Collection[str]
    ) -> None:
        self.measures: list[dict[str, Any]] = []
        self._evidence = Evidence(system)
        self._cases: dict[tuple[str, Span], list[Case]] = defaultdict(list)
        if gold is None:
            return
        key = Document(system.text, system.name)
        key.sets[GOLD_SET] = gold
        documents = DocumentPair(system.name, key, _as_run_would_give(system, pairs))
        for task, judged_types, shown in _tasks(key, types):
            try:
                judgement = task.judge(documents)
            except InputError as error:
                self.measures.append({"task": task.name, "fault": error.message})
                continue
            if judgement:
                values = task.measures(total([judgement.tally]))
                titled = [(task.titles[name], values[name]) for name in shown or task.titles]
                self.measures.append({"task": task.name, "values": [one for one in titled if one[1] is not None]})
                for case in judgement.cases:
                    for type in judged_types:
                        self._cases[type, case.span].append(case)

    def explanation(self, pair: Pair) -> dict[str, Any]:
        """As the report's view takes a case."""
        span = span_of(pair.anchor)
        case = Case(span, None, None, steps=self._evidence.steps(pair.system) if pair.system else ())
        if pair.state is not State.OFFERED and (cases := self._cases.get((pair.anchor.type, span))):
            judged = max(cases, key=lambda one: one.cause is not None)
            case = replace(case, cause=judged.cause, steps=judged.steps or case.steps)
        return case_data(case) | ({"advice": ADVICE[case.cause]} if case.cause else {})
