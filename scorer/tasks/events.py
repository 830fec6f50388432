"""Event labels, with each error traced to a trigger or to the lack of one."""

from __future__ import annotations

from scopegate.pipeline import Annotation
from scopegate.pipeline.labels import LABELS
from scopegate.scorer.cases import Case, Cause, Judgement, Tally, Task
from scopegate.scorer.evidence import Evidence, is_part_of, span_of
from scopegate.scorer.metrics.counts import averages, counts_by_label
from scopegate.scorer.metrics.events import (
    MEASURES,
    NO_GOLD,
    event_confusion,
    event_signature,
    has_gold_events,
    match_events,
)
from scopegate.scorer.metrics.matching import Match, same_span
from scopegate.scorer.pairing import DocumentPair

__all__ = ["EventsTask"]

_PHENOMENA = {"NONE": set(), "NEG": {"negation"}, "MOD": {"modality"}, "NEGMOD": {"negation", "modality"}}


class EventsTask(Task):
    name = unit = "events"
    signature = event_signature()
    labels = LABELS
    titles = {key: MEASURES[key][0] for key in ("macro_f1", *MEASURES)}
    plain_label = "NONE"
    no_gold = NO_GOLD

    def judge(self, pair: DocumentPair) -> Judgement | None:
        if not has_gold_events(pair.gold):
            return None
        matches, evidence = match_events(pair), Evidence(pair.system)
        tally = counts_by_label(event_confusion(matches), LABELS)
        return Judgement(tally, [label_case(evidence, *labelled) for labelled in matches])

    def measures(self, tally: Tally) -> dict[str, float | None]:
        return averages(tally)


def label_case(evidence: Evidence, match: Match, gold: str | None, system: str | None) -> Case:
    case = Case(span_of(match.anchor), gold, system)
    event = match.system
    if event is None or system is None:
        case.cause = Cause.EVENT_NOT_FOUND
        return case
    case.steps = evidence.steps(event)
    if match.gold is None:
        case.cause = Cause.SPURIOUS
    elif not same_span(match.gold, event):
        case.cause, case.system_span = Cause.BOUNDARY, span_of(event)
    elif gold != system:
        _trace(case, evidence, event)
    elif system != "NONE":  # which it would have been without any trigger
        case.blames = evidence.blames(case.steps)
    return case


def _trace(case: Case, evidence: Evidence, event: Annotation) -> None:
    """Finds why the label is wrong. Too much is blamed before too little, since its trigger is known for certain."""
    wanted, given = _PHENOMENA[case.gold or "NONE"], _PHENOMENA[case.system or "NONE"]

    def own_triggers(phenomena: set[str]) -> set[tuple[int, int]]:
        triggers = evidence.triggers_of(event)
        return {span_of(trigger) for trigger in triggers if str(trigger.features.get("phenomenon")) in phenomena}

    if "triggers" not in event.features and not evidence.annotations.has_type("Trigger"):
        case.cause = Cause.WRONG_LABEL
    elif given - wanted:
        culprits = own_triggers(given - wanted)
        case.cause = Cause.OVERREACH
        case.blames = evidence.blames([step for step in case.steps if step.span in culprits] or case.steps)
    elif culprits := own_triggers(wanted - given):
        case.cause = Cause.EFFECT
        case.blames = evidence.blames(step for step in case.steps if step.span in culprits)
    elif trigger := evidence.unused_trigger(event, wanted - given):
        blame_reach(case, evidence, trigger, event)
    elif event.type != "Event" and (beside := _beside(evidence, event, wanted - given)):
        blame_reach(case, evidence, beside[0], event)
    else:
        case.cause, case.blames = Cause.NO_TRIGGER, evidence.governor(event)


def _beside(evidence: Evidence, mention: Annotation, phenomena: set[str]) -> list[Annotation]:
    """A cue may reach a mention by word order alone, as in lists and forms, so the parse rules none out."""
    return [one for one in evidence.nearby_triggers(mention) if str(one.features.get("phenomenon")) in phenomena]


def blame_reach(case: Case, evidence: Evidence, trigger: Annotation, annotation: Annotation) -> None:
    """For a trigger of the kind that the gold calls for, which had no part in the label."""
    is_own = is_part_of(trigger, annotation)
    effect = "does not act on these words" if is_own else f"does not reach the {annotation.type.lower()}"
    unused = evidence.step_for(trigger, effect)
    case.cause = Cause.EFFECT if is_own else Cause.SHORT_SCOPE
    case.steps, case.blames = (*case.steps, unused), evidence.blames([unused])
