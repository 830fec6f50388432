"""What the view of a document without gold lets the reader choose: events, relations and the user's own types."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from scopegate.pipeline import Annotation, Document
from scopegate.pipeline.document import DEFAULT_SET, GOLD_SET, MARKUP_SET
from scopegate.pipeline.relations import PART_TYPES
from scopegate.scorer.cases import Case
from scopegate.scorer.evidence import Evidence, facts_of, if_gapped, is_part_of, origin_of, segments_of, span_of
from scopegate.scorer.layout import shortened
from scopegate.scorer.metrics.concepts import FEATURES

_SYNTAX = {"Sentence", "Token", "MultiwordToken", "SpaceToken", "Split", "VerbGroup", "Constituent"}
_DRAWN = {"Event", "Trigger", "Scope", "CausalRelation", *PART_TYPES}
_ON_THE_BUTTON = ("label", "temporality", "experiencer", "category", "majorType")
_COMMONPLACE = [labels[0] for labels in FEATURES.values()]
_NAMED_TRIGGERS = 3


def labelled(document: Document, types: Collection[str] = ()) -> list[Case]:
    """Of `types`, or else of all but those of syntax. The gold is shown only where there is nothing else."""
    wanted = {type.casefold() for type in types}
    cases = list(_built_in(Evidence(document), wanted))
    for name in sorted(document.sets.keys() - {MARKUP_SET}, key=lambda name: (name == GOLD_SET, name)):
        if name == GOLD_SET and cases:
            break
        evidence, drawn = Evidence(document, name), _DRAWN if name == DEFAULT_SET else set()
        for type in document.sets[name].types:
            if type not in drawn and (type.casefold() in wanted if wanted else type not in _SYNTAX):
                cases += [
                    _own(evidence, one, f"{name}: {type}" if name else type)
                    for one in evidence.annotations.of_type(type)
                ]
    return cases


def _built_in(evidence: Evidence, wanted: Collection[str]) -> Iterator[Case]:
    def of_type(type: str) -> list[Annotation]:
        return evidence.annotations.of_type(type) if not wanted or type.casefold() in wanted else []

    for event in of_type("Event"):
        case = _explained(evidence, event, str(event.features.get("label") or "event"))
        case.facts = tuple(fact for fact in case.facts if fact[0] != "label")
        yield case
    for relation in of_type("CausalRelation"):
        yield _relation(evidence, relation)
    for sentence in evidence.annotations.of_type("Sentence") if not wanted else ():
        span = span_of(sentence)
        if sentence.features.get("causal") is True and not evidence.annotations.within(*span, "CausalRelation"):
            note = "The sentence was classed as causal, but no cause and effect were found in it."
            yield Case(span, None, "causal", facts=facts_of(evidence.document, sentence), note=note)


def _explained(evidence: Evidence, annotation: Annotation, label: str) -> Case:
    steps = evidence.steps(annotation)
    case = Case(span_of(annotation), None, label, steps=origin_of(annotation) + steps)
    case.facts, case.pieces = facts_of(evidence.document, annotation), if_gapped(segments_of(annotation))
    if annotation.features.get("label") == "NONE" and not steps and evidence.annotations.name != GOLD_SET:
        case.note = f"No trigger reaches it, so it stands as a fact. {_idle_triggers(evidence, annotation)}".strip()
    return case


def _idle_triggers(evidence: Evidence, annotation: Annotation) -> str:
    others = (one for one in evidence.nearby_triggers(annotation) if not is_part_of(one, annotation))
    idle = [one for one in others if one.features.get("phenomenon") in ("negation", "modality")]
    words = ", ".join(dict.fromkeys(f"“{evidence.document.text_of(one)}”" for one in idle[:_NAMED_TRIGGERS]))
    return words and f"Elsewhere in the sentence, with no bearing on it: {words}."


def _relation(evidence: Evidence, relation: Annotation) -> Case:
    features = relation.features
    told = (str(features.get(name) or "") for name in ("sense", "polarity", "label"))
    label = " · ".join([f"relation {features.get('relation', '')}", *filter(None, told)])
    found, facts = evidence.relation_steps(relation), evidence.relation_facts(relation)
    steps, score = evidence.steps(relation), dict(facts).get("score")
    rule = next((step.rule for step in found if step.rule), "")
    notes = [
        f"Found by the rule {rule}." if rule else f"Found by the model, with a score of {score}." if score else "",
        "No trigger reaches the link, so it is asserted." if features.get("label") == "NONE" and not steps else "",
    ]
    return Case(span_of(relation), None, label, steps=found + steps, facts=facts, note=" ".join(notes).strip())


def _own(evidence: Evidence, annotation: Annotation, type: str) -> Case:
    values = (annotation.features.get(name) for name in _ON_THE_BUTTON)
    told = [shortened(value, 30) for value in values if isinstance(value, str) and value and value not in _COMMONPLACE]
    case = _explained(evidence, annotation, " · ".join([type, *told]))
    case.type = type
    return case
