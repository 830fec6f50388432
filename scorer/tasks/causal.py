"""Causal sentences, and the spans of their relations."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

from scopegate.pipeline import Annotation, AnnotationSet
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.relations import PART_TYPES, is_causal, relations_in
from scopegate.scorer.cases import Case, Cause, Judgement, Lane, Span, Tally, Task
from scopegate.scorer.evidence import Evidence, span_of
from scopegate.scorer.metrics import faireval
from scopegate.scorer.metrics.binary import BinaryCounts
from scopegate.scorer.metrics.causal import gold_sentences, has_causal_gold, relation_tally
from scopegate.scorer.metrics.cnc import score_row
from scopegate.scorer.metrics.counts import Counts, counts_by_label, signature
from scopegate.scorer.metrics.matching import match_spans, same_span
from scopegate.scorer.pairing import DocumentPair

CAUSAL, NOT_CAUSAL = "causal", "not causal"
TAGGED_FEATURE = "tagged"
"""The document feature in which `CncSpansTask` expects each side's tagged copies of the text."""
COPIED_FEATURE = "copied"
"""The one that gives the number of the relation behind each of the system's copies. Default: by falling score."""

_SENTENCE_TITLES = {"f1": "F1", "precision": "Precision", "recall": "Recall", "accuracy": "Accuracy", "mcc": "MCC"}


class CausalTask(Task):
    """Whether each sentence is causal; with `spans`, also its relations, where the gold has any."""

    unit = "decisions"
    plain_label = NOT_CAUSAL
    no_gold = f"the gold has no Sentence with the feature 'causal', and no Cause, in the set '{GOLD_SET}'"

    def __init__(self, name: str = "causal", spans: bool = False) -> None:
        self.name, self._spans = name, spans
        self.labels = (CAUSAL, NOT_CAUSAL, *(PART_TYPES if spans else ()))
        self.near_misses = PART_TYPES
        self.titles = _SENTENCE_TITLES | ({"spans_f1": "Span F1"} if spans else {})
        self.signature = signature(
            name, positive=CAUSAL, spans="faireval" if spans else "none", zero_by_zero="undefined"
        )

    def judge(self, pair: DocumentPair) -> Judgement | None:
        gold, system, evidence = pair.gold.sets.get(GOLD_SET), pair.system.annotations, Evidence(pair.system)
        if gold is None or not (self._spans or has_causal_gold(gold)):
            return None
        if not (sentences := gold_sentences(gold, system)):
            return None
        stated = {span_of(one) for one in gold.of_type("Sentence") if one.features.get("causal")}
        cases = [_sentence_case(span, span in stated or is_causal(gold, *span), evidence) for span in sentences]
        tally = counts_by_label(Counter((case.gold, case.system) for case in cases), (CAUSAL, NOT_CAUSAL))
        # A sentence that is labelled causal but has no gold spans says nothing about the system's spans.
        if self._spans and (gold.has_type("Cause") or not tally[CAUSAL].support):
            tally |= _fair_counts(relation_tally(pair.gold.text, gold, system))
            cases = _part_cases(gold, _parts(system), evidence) + cases
        return Judgement(tally, cases, _lanes(gold, system) if self._spans else [])

    def measures(self, tally: Tally) -> dict[str, float | None]:
        causal = tally[CAUSAL]
        binary = BinaryCounts(*map(int, (causal.tp, causal.fp, causal.fn, tally[NOT_CAUSAL].tp)))
        spans = sum((tally.get(type, Counts()) for type in PART_TYPES), Counts())
        return causal.as_dict() | {"accuracy": binary.accuracy, "mcc": binary.mcc, "spans_f1": spans.f1}


class CncSpansTask(Task):
    """Subtask 2 of the Causal News Corpus. The scores are the official ones; the cases compare characters."""

    name, unit = "cnc-2", "spans"
    labels = near_misses = PART_TYPES
    titles = {"f1": "F1", "precision": "Precision", "recall": "Recall"}
    signature = signature("cnc-2", spans="faireval", relations="as-many-as-gold", zero_by_zero="undefined")
    no_gold = "the gold has no causal relations"

    def judge(self, pair: DocumentPair) -> Judgement | None:
        if not (wanted := pair.gold.features.get(TAGGED_FEATURE)):
            return None
        tally = _fair_counts(score_row(wanted, pair.system.features.get(TAGGED_FEATURE, [])))
        gold, system, evidence = pair.gold.sets[GOLD_SET], pair.system.annotations, Evidence(pair.system)
        relations = relations_in(system)
        ranked = sorted(relations, key=lambda number: -(relations[number].score or 0))
        kept = pair.system.features.get(COPIED_FEATURE, ranked)[: len(wanted)]
        dropped = [part for part in _parts(system) if part.features["relation"] not in kept]
        cases = _part_cases(gold, [part for part in _parts(system) if part.features["relation"] in kept], evidence)
        for case in cases:
            _look_among_dropped(case, dropped, evidence)
        return Judgement(tally, cases, _lanes(gold, system, {part.features["relation"] for part in dropped}))

    def measures(self, tally: Tally) -> dict[str, float | None]:
        return sum(tally.values(), Counts()).as_dict()


def _fair_counts(tally: faireval.Tally) -> Tally:
    fair = {type: faireval.FairCounts.of(tally, type) for type in PART_TYPES}
    return {type: Counts(one.tp, one.fp + one.near / 2, one.fn + one.near / 2) for type, one in fair.items()}


def _parts(annotations: AnnotationSet) -> list[Annotation]:
    return [part for type in PART_TYPES for part in annotations.of_type(type)]


def _lanes(gold: AnnotationSet, system: AnnotationSet, dropped: Collection[object] = ()) -> list[Lane]:
    """In the order of their sentences, the gold's first."""

    def lanes(side: str, annotations: AnnotationSet) -> Iterator[Lane]:
        parts = defaultdict(list)
        for part in _parts(annotations):
            parts[part.features.get("relation")].append((part.start, part.end, part.type))
        for number, own in parts.items():
            title = f"{side.capitalize()} {number}"
            is_dropped = side == "system" and number in dropped
            yield Lane("dropped", f"{title}, dropped", own) if is_dropped else Lane(side, title, own)

    def place(lane: Lane) -> tuple[int, bool, bool]:
        start = min(lane.parts)[0]
        around = gold.covering(start, start, "Sentence") or system.covering(start, start, "Sentence")
        return around[-1].start if around else start, lane.side != "gold", lane.side == "dropped"

    return sorted([*lanes("gold", gold), *lanes("system", system)], key=place)


def _look_among_dropped(case: Case, dropped: list[Annotation], evidence: Evidence) -> None:
    """A gold span that only a relation beyond the official cut has was found, though it scores as missed."""
    near = [
        part for part in dropped if part.type == case.gold and part.start < case.span[1] and case.span[0] < part.end
    ]
    exact = [part for part in near if span_of(part) == case.span]
    if case.cause and (found := exact or (near if case.cause is Cause.NOT_FOUND else [])):
        how = "exactly this span" if exact else f"“{evidence.document.text_of(found[0])}”"
        case.note = (
            f"Relation {found[0].features['relation']} of the system has {how} as its {case.gold}, but was dropped."
        )
        if case.cause is Cause.NOT_FOUND:
            case.cause, case.facts = Cause.DROPPED, evidence.relation_facts(found[0])


def _sentence_case(span: Span, causal: bool, evidence: Evidence) -> Case:
    found = is_causal(evidence.annotations, *span)
    case = Case(span, CAUSAL if causal else NOT_CAUSAL, CAUSAL if found else NOT_CAUSAL)
    if found:
        causes = evidence.annotations.overlapping(*span, "Cause")
        case.steps = tuple(dict.fromkeys(step for cause in causes for step in evidence.relation_steps(cause)))
        case.cause = None if causal else Cause.OVERREACH if case.steps else Cause.WRONG_LABEL
    elif causal:
        triggers = evidence.annotations.within(*span, "Trigger")
        unused = (one for one in triggers if one.features.get("phenomenon") == "causality")
        case.steps = tuple(evidence.step_for(one, "gave no relation") for one in unused)
        searched = evidence.annotations.has_type("Token")
        case.cause = Cause.NO_RELATION if case.steps else Cause.NO_TRIGGER if searched else Cause.WRONG_LABEL
    case.blames = evidence.blames(case.steps)
    scored = (one for one in evidence.annotations.overlapping(*span, "Sentence") if "causal_score" in one.features)
    case.facts = tuple(("causal_score", str(one.features["causal_score"])) for one in scored)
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
            case.type = match.anchor.type
            if response:
                case.steps, case.facts = evidence.relation_steps(response), evidence.relation_facts(response)
                case.blames = evidence.blames(case.steps)
            if not key or not response:
                case.cause = Cause.NOT_FOUND if key else Cause.SPURIOUS
            else:
                case.system_span = None if same_span(key, response) else span_of(response)
                case.cause = Cause.REVERSED if key.type != response.type else case.system_span and Cause.BOUNDARY
            cases.append(case)
    return sorted(cases, key=lambda case: case.span)
