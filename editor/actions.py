"""What the page may ask for, and what each request does to the gold."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from scopegate.editor.comparison import Pair, State
from scopegate.editor.draft import Draft
from scopegate.editor.relations import accept_relation, fit_relations, relation_for
from scopegate.editor.scheme import CHOICES, RELATION, own_features
from scopegate.pipeline import Annotation, AnnotationSet, InputError
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.labels import LABELS
from scopegate.pipeline.relations import PART_TYPES
from scopegate.scorer.evidence import segments_of

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200, pattern=r"^\P{Cc}*$")]
Scalar = str | bool | int | float

_IN_RELATIONS = (*PART_TYPES, RELATION)
# A concept's `label` and `negated` say one thing twice, so one key sets both.
_NEGATED_BY_LABEL = {"NONE": False, "MOD": False, "NEG": True}
_LABEL_BY_NEGATED = {("NONE", True): "NEG", ("MOD", True): "NEG", ("NEG", False): "NONE", ("NEGMOD", False): "MOD"}


class Action(BaseModel):
    """`change` takes a span, a type or features; a feature that is null is removed."""

    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)

    kind: Literal["add", "change", "delete", "accept", "accept-all", "done", "not-done", "undo", "redo"]
    revision: str
    pair: str = ""
    type: Name | None = None
    span: tuple[int, int] | None = None
    features: dict[Name, Scalar | list[Scalar] | None] = Field(default_factory=dict)


def apply(action: Action, draft: Draft, pairs: Mapping[str, Pair], system: AnnotationSet | None) -> Annotation | None:
    """Returns the annotation that the page should then show as chosen."""
    labelled = any(pair.anchor.type == RELATION for pair in pairs.values())
    if action.kind == "accept-all":
        _accept(draft, [pair for pair in pairs.values() if pair.state is not State.SAME], system, labelled)
        chosen = None
    elif action.kind == "add":
        chosen = _add(action, draft)
    elif (pair := pairs.get(action.pair)) is None:
        raise InputError("that annotation is no longer there")
    elif action.kind == "delete":
        if pair.gold is None:
            raise InputError("the gold has nothing here to delete")
        draft.remove(pair.gold)
        chosen = None
    else:
        if action.kind == "accept" and pair.system is None:
            raise InputError("the system has nothing here to accept")
        chosen = pair.gold
        if action.kind == "accept" or chosen is None:
            [chosen] = _accept(draft, [pair], system, labelled)
        chosen = _change(action, draft, chosen)
    fit_relations(draft)
    return chosen and draft.get(chosen.id)


def _accept(draft: Draft, pairs: list[Pair], system: AnnotationSet | None, labelled: bool) -> list[Annotation]:
    """Gold features that the system lacks stay. A part of a relation brings the whole relation."""
    accepted = []
    taken: dict[int, Annotation] = {}
    # Triggers first, since a Scope names its own.
    for pair in sorted(pairs, key=lambda pair: pair.anchor.type != "Trigger"):
        if (one := pair.system) is None or system is None:
            continue
        if one.type in _IN_RELATIONS and isinstance(one.features.get("relation"), int | str):
            if one.id not in taken:
                taken |= accept_relation(draft, system, one, labelled)
            accepted.append(taken[one.id])
            continue
        features = {**pair.gold.features, "segments": None} if pair.gold else {}
        features |= own_features(one) | _trigger_in_gold(draft, system, one)
        accepted.append(draft.put(pair.gold, one.type, one.start, one.end, features))
    return accepted


def _trigger_in_gold(draft: Draft, system: AnnotationSet, one: Annotation) -> Features:
    """An id from the system's set would name something else in the gold."""
    if type(id := one.features.get("trigger")) is not int or (trigger := system.get(id)) is None:
        return {}
    same = draft.at(trigger.type, trigger.start, trigger.end)
    return {"trigger": same.id if same else None}


def _span(action: Action, draft: Draft) -> tuple[int, int]:
    if action.span is None or not 0 <= action.span[0] < action.span[1] <= draft.text_length:
        raise InputError("an annotation must cover some of the text")
    return action.span


def _first_features(draft: Draft, type: str, start: int, end: int) -> Features:
    features = {name: values[0] for name, values in CHOICES.get(type, {}).items()}
    return features | ({"relation": relation_for(draft, type, start, end)} if type in _IN_RELATIONS else {})


def _add(action: Action, draft: Draft) -> Annotation:
    if action.type is None:
        raise InputError("a new annotation needs a type")
    type, span = action.type, _span(action, draft)
    if type not in _IN_RELATIONS and (same := draft.at(type, *span)):  # two relations may share a part
        return _change(action, draft, same)
    return _change(action, draft, draft.put(None, type, *span, _first_features(draft, type, *span)))


def _change(action: Action, draft: Draft, one: Annotation) -> Annotation:
    type, features = action.type or one.type, dict(one.features)
    start, end = _span(action, draft) if action.span else (one.start, one.end)
    if type != one.type:
        features = _first_features(draft, type, start, end) | features
    if "segments" in features and (start, end) != (one.start, one.end):
        pieces = [list(piece) for piece in segments_of(one) if piece[0] < end and piece[1] > start]
        if pieces:
            pieces[0][0], pieces[-1][1] = start, end
        features["segments"] = pieces if len(pieces) > 1 else None
    for name, value in action.features.items():
        if name in CHOICES.get(type, ()):  # the scorer reads these in any letter case, so one spelling must stand
            features = {other: one for other, one in features.items() if other == name or other.lower() != name}
        features[name] = _checked(type, name, value)
        if {"label", "negated"} <= features.keys():
            label = str(features["label"])
            if name == "label":
                features["negated"] = _NEGATED_BY_LABEL.get(label, features["negated"])
            elif name == "negated" and isinstance(value, bool):
                features["label"] = _LABEL_BY_NEGATED.get((label, value), features["label"])
    return draft.put(one, type, start, end, features)


def _checked(type: str, name: str, value: Any) -> Any:
    """Refuses what would stop `score` from reading the gold."""
    if (type, name) == ("Event", "label"):
        if not isinstance(value, str) or value.upper() not in LABELS:
            raise InputError(unknown_name("label", str(value or ""), LABELS))
        return value.upper()
    if type in _IN_RELATIONS and name == "relation" and not isinstance(value, int | str):
        raise InputError("'relation' is a number that the parts of one relation share")
    return value
