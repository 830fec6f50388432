"""The four event labels, and where an input marks its events."""

from __future__ import annotations

from scopegate.pipeline.annotations import Annotation, Features
from scopegate.pipeline.document import GOLD_SET, MARKUP_SET, Document

__all__ = ["LABELS", "label_for", "marked_events"]

LABELS = ("NONE", "NEG", "MOD", "NEGMOD")


def label_for(negated: bool, modal: bool) -> str:
    return LABELS[negated + 2 * modal]


def is_current(concept: Features) -> bool:
    """Whether the patient has it now, as far as its other features tell. What is `lasting` outlives its history."""
    is_there = concept.get("label", "NONE") == "NONE" and not concept.get("negated")
    temporality = concept.get("temporality", "recent")
    holds_now = temporality == "recent" or (temporality == "historical" and bool(concept.get("lasting")))
    return is_there and concept.get("experiencer", "patient") == "patient" and holds_now


def bring_into_line(concept: Features, changed: str) -> None:
    """After one feature of a concept has been corrected, mends those that it has which depend on that one."""
    is_hypothetical = concept.get("temporality") == "hypothetical"
    if changed == "negated" and "label" in concept:
        concept["label"] = "NEG" if concept["negated"] else "MOD" if "MOD" in concept["label"] else "NONE"
    elif changed == "label" and "negated" in concept:
        concept["negated"] = concept["label"] == "NEG" or (concept["label"] == "NEGMOD" and not is_hypothetical)
    if changed != "current" and "current" in concept:
        concept["current"] = is_current(concept)


def marked_events(document: Document) -> list[Annotation]:
    """The events that the input marks: `Event` in `Key`, or else inline `<event>` elements."""
    if GOLD_SET in document.sets and (gold := document.sets[GOLD_SET].of_type("Event")):
        return gold
    if MARKUP_SET in document.sets:
        return [element for element in document.sets[MARKUP_SET].of_type() if element.type.lower() == "event"]
    return []
