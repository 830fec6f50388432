"""Annotations of any type, judged strictly."""

from __future__ import annotations

from scopegate.pipeline import Annotation
from scopegate.scorer.cases import Case, Cause, Judgement, Reason, Tally, Task
from scopegate.scorer.evidence import Evidence, facts_of, if_gapped, origin_of, segments_of, span_of
from scopegate.scorer.metrics.counts import Counts, mean_defined
from scopegate.scorer.metrics.matching import Match, same_span
from scopegate.scorer.metrics.spans import SpanRules
from scopegate.scorer.pairing import DocumentPair

__all__ = ["SpansTask"]


class SpansTask(Task):
    """`rules` must name their types, as `SpanRules.checked` leaves them."""

    name = unit = "spans"
    titles = {
        "f1": "Strict micro F1",
        "macro_f1": "Strict macro F1",
        "precision": "Strict precision",
        "recall": "Strict recall",
        "lenient_f1": "Lenient micro F1",
        "average_f1": "Average micro F1",
    }

    def __init__(self, rules: SpanRules) -> None:
        self.rules, self.labels, self.signature = rules, rules.types, rules.signature

    def judge(self, pair: DocumentPair) -> Judgement | None:
        if self.rules.gold_set not in pair.gold.sets:
            return None
        evidence = Evidence(pair.system, self.rules.system_set)
        judgement = Judgement({})
        for type, matches in self.rules.matches(pair):
            counts = self.rules.count(matches)
            judgement.tally |= {type: counts.counts("strict"), _lenient(type): counts.counts("lenient")}
            judgement.cases += [span_case(match, self.rules, evidence) for match in matches]
        judgement.cases.sort(key=lambda case: case.span)
        return judgement

    def measures(self, tally: Tally) -> dict[str, float | None]:
        strict = sum((tally[type] for type in self.labels), Counts())
        lenient = sum((tally[_lenient(type)] for type in self.labels), Counts())
        return {
            "f1": strict.f1,
            "macro_f1": mean_defined(tally[type].f1 for type in self.labels),
            "precision": strict.precision,
            "recall": strict.recall,
            "lenient_f1": lenient.f1,
            "average_f1": mean_defined([strict.f1, lenient.f1]),
        }


def _lenient(type: str) -> str:
    return f"{type}\tlenient"


def span_case(match: Match, rules: SpanRules, evidence: Evidence | None) -> Case:
    """Labelled with the type and then, after a colon, the values of the features that are compared."""

    def label(annotation: Annotation | None) -> str | None:
        if annotation is None:
            return None
        values = ", ".join(str(value) for _, value in sorted(rules.significant(annotation).items()))
        return f"{annotation.type}: {values}" if values else annotation.type

    gold, system = match
    case = Case(span_of(match.anchor), label(gold), label(system), type=match.anchor.type)
    case.pieces = if_gapped(segments_of(match.anchor))
    if gold and evidence:
        case.gold_facts = facts_of(evidence.document, gold)
    if system and evidence:
        own = (Reason(span_of(system), effect="trigger"),) if system.type == "Trigger" else ()
        case.steps = origin_of(system) + evidence.steps(system) or own
        case.facts = facts_of(evidence.document, system)
        case.blames = evidence.blames(case.steps)
    if system is None:
        case.cause = Cause.NOT_FOUND
    elif gold is None:
        case.cause = Cause.SPURIOUS
    elif not same_span(gold, system):
        case.cause, case.system_span = Cause.BOUNDARY, span_of(system)
        case.system_pieces = if_gapped(segments_of(system))
    elif not rules.agree(gold, system):
        case.cause = Cause.WRONG_LABEL
        if case.system == case.gold:
            case.system = f"{case.system} (typed otherwise)"
    else:
        case.system = case.gold
    return case
