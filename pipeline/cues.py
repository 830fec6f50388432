"""Triggers and scopes as the corpora of negation see them: a cue, a scope and an event, each of which may have gaps."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import NamedTuple

from scopegate.pipeline.annotations import Annotation, AnnotationSet, Features
from scopegate.pipeline.document import DEFAULT_SET, Document
from scopegate.pipeline.errors import InputError
from scopegate.pipeline.layers import made_layers

Span = tuple[int, int]


class CuedScope(NamedTuple):
    """Each part is a sorted list of stretches of text. `trigger` is the id of the cue's first Trigger."""

    cue: list[Span]
    scope: list[Span]
    event: list[Span]
    trigger: int = -1

    def add_to(self, annotations: AnnotationSet, phenomenon: str, **trigger_features: str) -> None:
        trigger = _add(annotations, "Trigger", self.cue, {"phenomenon": phenomenon, **trigger_features})
        owner = trigger
        if self.scope:
            owner = _add(annotations, "Scope", self.scope, {"trigger": trigger.id, "phenomenon": phenomenon})
        if self.event:
            owner.features["event"] = [list(span) for span in self.event]


def _add(annotations: AnnotationSet, type: str, spans: list[Span], features: Features) -> Annotation:
    gaps = {"segments": [list(span) for span in spans]} if len(spans) > 1 else {}
    return annotations.add(type, spans[0][0], max(end for _, end in spans), features | gaps)


def has_system_output(document: Document) -> bool:
    """False for a corpus file as it is read, whose annotations are all in `Key`."""
    return bool(made_layers(document)) or document.annotations.has_type("Trigger")


def cued_scopes(document: Document, set_name: str, phenomenon: str, *, without_cue: bool = False) -> list[CuedScope]:
    """One for each cue, in text order. A Trigger's `affix` narrows it, and a Scope's `partners` join it.

    With `without_cue`, scopes that a resource made lose their cue, as *SEM has it; those from a file stay as they are.
    """
    annotations = document.sets.get(set_name)
    if annotations is None:
        return []
    trim = without_cue and set_name == DEFAULT_SET and "Scope" in made_layers(document)
    triggers = {one.id: one for one in annotations.of_type("Trigger") if one.features.get("phenomenon") == phenomenon}
    try:
        scopes: dict[int, list[Annotation]] = defaultdict(list)
        events: dict[int, list[Span]] = defaultdict(list)
        for scope in annotations.of_type("Scope"):
            scopes[scope.features.get("trigger", -1)].append(scope)
        for event in annotations.of_type("Event"):
            for id in event.features.get("triggers", ()) if event.features.get("label") == "NEG" else ():
                events[id].append((event.start, event.end))
        found = []
        joined: set[int] = set()
        for id, trigger in triggers.items():
            partners = [triggers[one] for scope in scopes[id] for one in _listed(scope, "partners") if one in triggers]
            joined.update(partner.id for partner in partners)
            cue = sorted(span for part in [trigger, *partners] for span in _cue_spans(document, part))
            spans = sorted(span for scope in scopes[id] for span in _segments(scope))
            marked = [span for owner in [trigger, *scopes[id]] for span in _spans(owner, "event")] or events[id]
            if trim:
                # Of "hopelessly", the scope holds "hope".
                cut = [(start, trigger.end if trigger.start < start < end < trigger.end else end) for start, end in cue]
                spans, marked = _subtract(spans, cut), _subtract(marked, cut)
            found.append(CuedScope(cue, spans, sorted(marked), id))
    except (TypeError, ValueError) as error:
        raise InputError(f"a Trigger, Scope or Event of '{document.name}' has a damaged feature: {error}") from error
    return [one for one in found if one.trigger not in joined]


def _listed(annotation: Annotation, feature: str) -> list[int]:
    return list(annotation.features.get(feature) or ())


def _spans(annotation: Annotation, feature: str) -> list[Span]:
    return [(int(start), int(end)) for start, end in annotation.features.get(feature) or ()]


def _segments(annotation: Annotation) -> list[Span]:
    return _spans(annotation, "segments") or [(annotation.start, annotation.end)]


def _cue_spans(document: Document, trigger: Annotation) -> list[Span]:
    affix, word = trigger.features.get("affix"), document.text_of(trigger).lower()
    if not affix or affix not in word:
        return _segments(trigger)
    start = trigger.start + (0 if word.startswith(affix) else word.rindex(affix))
    return [(start, start + len(affix))]


def _subtract(spans: list[Span], cuts: list[Span]) -> list[Span]:
    for cut_start, cut_end in cuts:
        sides = (side for start, end in spans for side in ((start, min(end, cut_start)), (max(start, cut_end), end)))
        spans = [(start, end) for start, end in sides if start < end]
    return spans


def pieces(text: str, spans: Iterable[Span], tokens: Sequence[Span]) -> dict[int, str]:
    """For each token that the spans touch, by its index, the part of it that they cover."""
    found: dict[int, str] = {}
    for start, end in spans:
        at = bisect_right(tokens, start, key=itemgetter(1))
        while at < len(tokens) and tokens[at][0] < end:
            found.setdefault(at, text[max(start, tokens[at][0]) : min(end, tokens[at][1])])
            at += 1
    return found
