"""What is asserted of concepts. Each feature of each concept is a case of its own."""

from __future__ import annotations

import re

from scopegate.pipeline import Annotation
from scopegate.pipeline.document import GOLD_SET
from scopegate.scorer.cases import Case, Cause, Judgement, Reason, Tally, Task
from scopegate.scorer.evidence import Evidence, facts_of
from scopegate.scorer.metrics.concepts import FEATURES, ConceptRules, Decision
from scopegate.scorer.metrics.counts import averages, counts_by_label
from scopegate.scorer.metrics.events import event_confusion
from scopegate.scorer.pairing import DocumentPair
from scopegate.scorer.tasks.events import blame_reach, label_case

__all__ = ["ConceptsTask"]

_AS_EVENT_LABEL = {None: None, "affirmed": "NONE", "negated": "NEG"}
_UNREAL = ("condition", "contingency", "future")


class ConceptsTask(Task):
    """`rules` must be filled in, as `ConceptRules.checked` leaves them."""

    name, unit = "concepts", "decisions"

    def __init__(self, rules: ConceptRules) -> None:
        self.rules, self.labels, self.signature = rules, rules.labels, rules.signature()
        self.groups = {feature: FEATURES[feature] for feature in rules.features}
        self._telling = [label for label in self.labels if label not in self.plain_labels]
        self.titles = {"macro_f1": "Macro F1", **{f"{label}_f1": f"F1 of {label}" for label in self._telling}}
        self.titles["accuracy"] = "Accuracy"

    def judge(self, pair: DocumentPair) -> Judgement | None:
        if GOLD_SET not in pair.gold.sets:
            return None
        evidence = Evidence(pair.system)
        decisions = [one for _, own in self.rules.matches(pair) for one in own.items()]
        tally = counts_by_label(event_confusion(decision for _, decision in decisions), self.labels)
        return Judgement(tally, sorted((_case(evidence, *one) for one in decisions), key=lambda case: case.span))

    def measures(self, tally: Tally) -> dict[str, float | None]:
        return averages(tally) | {f"{label}_f1": tally[label].f1 for label in self._telling}


def _case(evidence: Evidence, feature: str, decision: Decision) -> Case:
    match, gold, system = decision
    if feature == "label":
        case = label_case(evidence, *decision)
    elif feature == "negated":
        case = label_case(evidence, match, _AS_EVENT_LABEL[gold], _AS_EVENT_LABEL[system])
        case.gold, case.system = gold, system
    else:
        case = label_case(evidence, match, "NONE", system and "NONE")
        case.gold, case.system = gold, system
        _trace_context(case, evidence, feature, match.system)
    if feature in ("label", "negated"):
        beside = evidence.blames(_naming(case, "historical") + _naming(case, "other"))
        case.blames = tuple(blame for blame in case.blames if blame not in beside)
    if case.cause is Cause.EVENT_NOT_FOUND:
        case.cause = Cause.NOT_FOUND
    if match.system and (case.cause or system != FEATURES[feature][0]):
        case.facts = facts_of(evidence.document, match.system)
    return case


def _naming(case: Case, label: str | None) -> list[Reason]:
    """The steps that bear on temporality or experiencer are those whose effect names the label that they give."""
    return [step for step in case.steps if label in re.findall(r"\w+", step.effect)]


def _trace_context(case: Case, evidence: Evidence, feature: str, concept: Annotation | None) -> None:
    deciding, is_plain = _naming(case, case.system), case.system == FEATURES[feature][0]
    if not is_plain:
        case.blames = evidence.blames(deciding)
    if case.cause or case.gold == case.system or concept is None:
        return
    if deciding:
        case.cause = Cause.OVERREACH
    elif not is_plain or "triggers" not in concept.features:
        case.cause = Cause.WRONG_LABEL
    elif cues := [one for one in evidence.nearby_triggers(concept) if _gives(one, feature, case.gold)]:
        blame_reach(case, evidence, cues[0], concept)
    else:
        case.cause = Cause.NO_TRIGGER


def _gives(trigger: Annotation, feature: str, value: str | None) -> bool:
    said = trigger.features.get("phenomenon"), trigger.features.get("kind")
    return said == (feature, value) or (value == "hypothetical" and said[0] == "modality" and said[1] in _UNREAL)
