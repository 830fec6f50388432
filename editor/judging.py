"""The scorer's view of one document: its counts, and the reason for each decision."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from scopegate.editor.comparison import MARKED_TYPES, Pair, State, SystemResult, differences
from scopegate.editor.scoring import Scoring
from scopegate.pipeline import AnnotationSet, Document, InputError
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.relations import PART_TYPES
from scopegate.scorer.cases import ADVICE, Case, Span, Task
from scopegate.scorer.evidence import Evidence, facts_of, origin_of, span_of
from scopegate.scorer.html.drawing import case_data
from scopegate.scorer.metrics.concepts import ConceptRules
from scopegate.scorer.metrics.counts import Counts
from scopegate.scorer.pairing import DocumentPair
from scopegate.scorer.tasks.causal import CausalTask
from scopegate.scorer.tasks.concepts import ConceptsTask
from scopegate.scorer.tasks.events import EventsTask

_REACH = 2000
"""The characters on either side from which one decision is explained."""


def _task(gold: Document, type: str) -> Task | None:
    if type == "Concept":
        return ConceptsTask(ConceptRules().checked([gold]))
    if type in (*PART_TYPES, "Sentence"):
        return CausalTask(spans=True)
    return EventsTask() if type == "Event" else None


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

    def counts(self, scoring: Scoring) -> Counts:
        """Raises what `score` would, for a label that it cannot read."""
        return scoring.counts(self._documents((0, len(self.system.text)), scoring.types))

    def explanation(self, pair_key: str) -> dict[str, Any] | None:
        """As the report's view takes a case."""
        if (pair := next((pair for pair in self.pairs if pair.key == pair_key), None)) is None or pair.learnt:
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
            with suppress(InputError):  # the page has that beside the score
                judgement = (task := _task(documents.gold, pair.anchor.type)) and task.judge(documents)
                cases = [one for one in judgement.cases if one.span == span] if judgement else []
                if judged := max(cases, key=lambda one: one.cause is not None, default=None):
                    cause = None if pair.state is State.SAME else judged.cause
                    case = replace(case, cause=cause, steps=max(judged.steps, case.steps, key=len))
        return case_data(case) | ({"advice": ADVICE[case.cause]} if case.cause else {})


def judged_fields(
    document: Document,
    gold: AnnotationSet | None,
    result: SystemResult | None,
    pairs: list[Pair],
    scoring: Scoring | None,
) -> dict[str, Any]:
    """A document's `differences` and `counts`, for its row in the list."""
    counts: Counts | str = ""
    if gold is not None and scoring:
        system = result.document if result else Document(document.text, document.name)
        try:
            counts = Judged(gold, system, pairs, scoring.types).counts(scoring)
        except InputError as error:
            counts = error.message
    return {"differences": differences(pairs) if result and gold is not None else None, "counts": counts}
