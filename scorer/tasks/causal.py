"""Causal sentences, and the spans of their relations."""

from __future__ import annotations

from collections import Counter

from scopegate.pipeline import Annotation, AnnotationSet
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.relations import PART_TYPES, is_causal, relations_in
from scopegate.scorer.cases import Case, Cause, Judgement, Reason, Span, Tally, Task
from scopegate.scorer.evidence import Evidence, span_of
from scopegate.scorer.metrics import faireval
from scopegate.scorer.metrics.binary import BinaryCounts
from scopegate.scorer.metrics.causal import gold_sentences, relation_tally
from scopegate.scorer.metrics.cnc import score_row
from scopegate.scorer.metrics.counts import Counts, counts_by_label, signature
from scopegate.scorer.metrics.matching import match_spans, same_span
from scopegate.scorer.pairing import DocumentPair

CAUSAL, NOT_CAUSAL = "causal", "not causal"
TAGGED_FEATURE = "tagged"
"""The document feature in which `CncSpansTask` expects each side's tagged copies of the text."""

_SENTENCE_TITLES = {"f1": "F1", "precision": "Precision", "recall": "Recall", "accuracy": "Accuracy", "mcc": "MCC"}


class CausalTask(Task):
    """Whether each sentence is causal; with `spans`, also its relations, where the gold has any."""

    unit = "decisions"
    plain_labels = (NOT_CAUSAL,)
    no_gold = f"the gold has no Sentence with the feature 'causal', and no Cause, in the set '{GOLD_SET}'"

    def __init__(self, name: str = "causal", spans: bool = False) -> None:
        self.name, self._spans = name, spans
        self.labels = (CAUSAL, NOT_CAUSAL, *(PART_TYPES if spans else ()))
        self.titles = _SENTENCE_TITLES | ({"spans_f1": "Span F1"} if spans else {})
        self.signature = signature(
            name, positive=CAUSAL, spans="faireval" if spans else "none", zero_by_zero="undefined"
        )

    def judge(self, pair: DocumentPair) -> Judgement | None:
        gold, system, evidence = pair.gold.sets.get(GOLD_SET), pair.system.annotations, Evidence(pair.system)
        if gold is None or not (sentences := gold_sentences(gold, system)):
            return None
        stated = {span_of(one) for one in gold.of_type("Sentence") if one.features.get("causal")}
        cases = [_sentence_case(span, span in stated or is_causal(gold, *span), evidence) for span in sentences]
        tally = counts_by_label(Counter((case.gold, case.system) for case in cases), (CAUSAL, NOT_CAUSAL))
        # A sentence that is labelled causal but has no gold spans says nothing about the system's spans.
        if self._spans and (gold.has_type("Cause") or not tally[CAUSAL].support):
            tally |= _fair_counts(relation_tally(pair.gold.text, gold, system))
            cases = _part_cases(gold, _parts(system), evidence) + cases
        return Judgement(tally, cases)

    def measures(self, tally: Tally) -> dict[str, float | None]:
        causal = tally[CAUSAL]
        binary = BinaryCounts(*map(int, (causal.tp, causal.fp, causal.fn, tally[NOT_CAUSAL].tp)))
        spans = sum((tally.get(type, Counts()) for type in PART_TYPES), Counts())
        return causal.as_dict() | {"accuracy": binary.accuracy, "mcc": binary.mcc, "spans_f1": spans.f1}


class CncSpansTask(Task):
    """Subtask 2 of the Causal News Corpus. The scores are the official ones; the cases compare characters."""

    name, unit = "cnc-2", "spans"
    labels = PART_TYPES
    titles = {"f1": "F1", "precision": "Precision", "recall": "Recall"}
    signature = signature("cnc-2", spans="faireval", relations="as-many-as-gold", zero_by_zero="undefined")
    no_gold = "the gold has no causal relations"

    def judge(self, pair: DocumentPair) -> Judgement | None:
        if not (wanted := pair.gold.features.get(TAGGED_FEATURE)):
            return None
        tally = _fair_counts(score_row(wanted, pair.system.features.get(TAGGED_FEATURE, [])))
        relations = relations_in(pair.system.annotations)
        kept = sorted(relations, key=lambda number: (-(relations[number].score or 0), str(number)))[: len(wanted)]
        parts = [part for part in _parts(pair.system.annotations) if part.features["relation"] in kept]
        return Judgement(tally, _part_cases(pair.gold.sets[GOLD_SET], parts, Evidence(pair.system)))

    def measures(self, tally: Tally) -> dict[str, float | None]:
        return sum(tally.values(), Counts()).as_dict()


def _fair_counts(tally: faireval.Tally) -> Tally:
    fair = {type: faireval.FairCounts.of(tally, type) for type in PART_TYPES}
    return {type: Counts(one.tp, one.fp + one.near / 2, one.fn + one.near / 2) for type, one in fair.items()}


def _parts(annotations: AnnotationSet) -> list[Annotation]:
    return [part for type in PART_TYPES for part in annotations.of_type(type)]


def _steps(evidence: Evidence, span: Span, relation: object = None) -> tuple[Reason, ...]:
    """The signals and rules of the relations in a span, or of one of them."""

    def found(type: str) -> list[Annotation]:
        nearby = evidence.annotations.overlapping(*span, type)
        return [one for one in nearby if relation in (None, one.features.get("relation"))]

    rules = {str(one.features.get("relation")): str(one.features.get("rule") or "") for one in found("CausalRelation")}
    steps = [
        Reason(span_of(one), rules.get(str(one.features.get("relation")), ""), "", "signal") for one in found("Signal")
    ]
    return tuple(dict.fromkeys(steps or (Reason(None, rule, effect="relation") for rule in rules.values() if rule)))


def _sentence_case(span: Span, causal: bool, evidence: Evidence) -> Case:
    found = is_causal(evidence.annotations, *span)
    case = Case(span, CAUSAL if causal else NOT_CAUSAL, CAUSAL if found else NOT_CAUSAL)
    if found:
        case.steps = _steps(evidence, span)
        case.cause = None if causal else Cause.OVERREACH if case.steps else Cause.WRONG_LABEL
    elif causal:
        triggers = evidence.annotations.within(*span, "Trigger")
        unused = (one for one in triggers if one.features.get("phenomenon") == "causality")
        case.steps = tuple(evidence.step_for(one, "gave no relation") for one in unused)
        searched = evidence.annotations.has_type("Token")
        case.cause = Cause.NO_RELATION if case.steps else Cause.NO_TRIGGER if searched else Cause.WRONG_LABEL
    case.blames = evidence.blames(case.steps)
    return case


def _part_cases(gold: AnnotationSet, system: list[Annotation], evidence: Evidence) -> list[Case]:
    """Causes and effects are matched together, so that a relation the wrong way round shows as such."""
    cases = []
    for layer in (("Cause", "Effect"), ("Signal",)):
        wanted, found = ([part for part in parts if part.type in layer] for parts in (_parts(gold), system))
        for match in match_spans(
            wanted, found, lambda one, other: 2 * same_span(one, other) + (one.type == other.type)
        ):
            key, response = match
            case = Case(span_of(match.anchor), key.type if key else None, response.type if response else None)
            if response:
                case.steps = _steps(evidence, evidence.sentence(response), response.features.get("relation"))
                case.blames = evidence.blames(case.steps)
            if not key or not response:
                case.cause = Cause.NOT_FOUND if key else Cause.SPURIOUS
            else:
                case.system_span = None if same_span(key, response) else span_of(response)
                case.cause = Cause.REVERSED if key.type != response.type else case.system_span and Cause.BOUNDARY
            cases.append(case)
    return sorted(cases, key=lambda case: case.span)
