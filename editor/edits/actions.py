"""What the page may ask for, and what each request does to the gold."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from scopegate.editor.comparison import Pair, mark_of
from scopegate.editor.edits.draft import Draft
from scopegate.editor.edits.features import with_changes, with_defaults
from scopegate.editor.edits.relations import accept_relation, fit_relations, is_untouched, members_of, relation_for
from scopegate.editor.scheme import IN_RELATIONS, RELATION, Choices, own_features
from scopegate.pipeline import Annotation, AnnotationSet, InputError
from scopegate.pipeline.annotations import Features
from scopegate.scorer.evidence import segments_of

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200, pattern=r"^\P{Cc}*$")]
Scalar = str | bool | int | float


class Action(BaseModel):
    """`change` takes a span, a type or features; a feature that is null is removed."""

    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)

    kind: Literal[
        "add", "change", "delete", "accept", "accept-all", "done", "accept-all-done", "not-done", "undo", "redo"
    ]
    revision: str
    pair: str = ""
    type: Name | None = None
    span: tuple[int, int] | None = None
    features: dict[Name, Scalar | list[Scalar] | None] = Field(default_factory=dict)
    open: int | None = None
    """How many suggestions the page showed as open. The action is refused if there are now others."""


def _is_in_relation(one: Annotation) -> bool:
    return one.type in IN_RELATIONS and isinstance(one.features.get("relation"), int | str)


@dataclass
class Edit:
    """One action on one draft. `fixed` gives a type's features whose values are fixed."""

    draft: Draft
    pairs: Mapping[str, Pair]
    system: AnnotationSet
    fixed: Callable[[str], Choices]
    suggests: bool
    """Whether a system may propose again what the user deletes."""

    def apply(self, action: Action) -> Annotation | None:
        """Returns the annotation that the page should then show as chosen."""
        chosen = None
        if action.kind in ("accept-all", "accept-all-done"):
            self._accept(self._untouched())
        elif action.kind == "add":
            chosen = self._add(action)
        elif (pair := self.pairs.get(action.pair)) is None:
            raise InputError("that annotation is no longer there")
        elif action.kind == "delete":
            self._delete(pair)
        else:
            if action.kind == "accept" and pair.system is None:
                raise InputError("the system has nothing here to accept")
            chosen = pair.gold
            if action.kind == "accept" or chosen is None:
                [chosen] = self._accept([pair])
            chosen, left = self._change(action, chosen), pair.system or pair.anchor
            if chosen.type != pair.anchor.type or chosen.end <= left.start or left.end <= chosen.start:
                self._reject(left)
        fit_relations(self.draft)
        self.draft.rejected -= {mark_of(one) for one in self.draft.changed.values() if one}
        return chosen and self.draft.get(chosen.id)

    def _reject(self, *annotations: Annotation) -> None:
        if self.suggests:
            self.draft.rejected |= set(map(mark_of, annotations))

    def _delete(self, pair: Pair) -> None:
        """A suggested relation is rejected whole, as it is accepted whole."""
        if pair.gold:
            self.draft.remove(pair.gold)
        elif _is_in_relation(pair.anchor):
            members = members_of(self.system, pair.anchor)
            self._reject(*(one for one in members if not self.draft.at(*mark_of(one))))
        self._reject(pair.system or pair.anchor)

    def _untouched(self) -> list[Pair]:
        """Where the learner and the config disagree on a span, the learner wins: it has seen the user's corrections."""
        waiting = [pair for pair in self.pairs.values() if pair.open]
        learnt = AnnotationSet("", self.draft.text_length)
        for pair in (pair for pair in waiting if pair.learnt):
            learnt.add(*mark_of(pair.anchor))

        def is_wanted(one: Annotation) -> bool:
            if _is_in_relation(one):
                return is_untouched(self.draft, self.system, one)
            return not learnt.overlapping(one.start, one.end, one.type)

        return [pair for pair in waiting if pair.learnt or is_wanted(pair.anchor)]

    def _accept(self, pairs: list[Pair]) -> list[Annotation]:
        """Gold features that the system lacks stay. A part of a relation brings the whole relation."""
        labelled = any(pair.anchor.type == RELATION for pair in self.pairs.values())
        accepted = []
        taken: dict[int, Annotation] = {}
        # Triggers first, since a Scope names its own.
        for pair in sorted(pairs, key=lambda pair: pair.anchor.type != "Trigger"):
            if (one := pair.system) is None:
                continue
            if pair.learnt:
                accepted.append(self.draft.put(None, *mark_of(one), self._as_new(*mark_of(one), own_features(one))))
            elif _is_in_relation(one):
                if one.id not in taken:
                    taken |= accept_relation(self.draft, self.system, one, labelled)
                accepted.append(taken[one.id])
            else:
                features = {**pair.gold.features, "segments": None} if pair.gold else {}
                features |= own_features(one) | self._trigger_in_gold(one)
                accepted.append(self.draft.put(pair.gold, *mark_of(one), features))
        return accepted

    def _trigger_in_gold(self, one: Annotation) -> Features:
        """An id from the system's set would name something else in the gold."""
        if type(id := one.features.get("trigger")) is not int or (trigger := self.system.get(id)) is None:
            return {}
        same = self.draft.at(*mark_of(trigger))
        return {"trigger": same.id if same else None}

    def _span(self, action: Action) -> tuple[int, int]:
        if action.span is None or not 0 <= action.span[0] < action.span[1] <= self.draft.text_length:
            raise InputError("an annotation must cover some of the text")
        return action.span

    def _as_new(self, type: str, start: int, end: int, features: Features) -> Features:
        features = with_defaults(features, self.fixed(type))
        if type in IN_RELATIONS and "relation" not in features:
            features["relation"] = relation_for(self.draft, type, start, end)
        return features

    def _add(self, action: Action) -> Annotation:
        if action.type is None:
            raise InputError("a new annotation needs a type")
        mark = (action.type, *self._span(action))
        same = action.type not in IN_RELATIONS and self.draft.at(*mark)  # two relations may share a part
        return self._change(action, same or self.draft.put(None, *mark, self._as_new(*mark, {})))

    def _change(self, action: Action, one: Annotation) -> Annotation:
        type, features = action.type or one.type, dict(one.features)
        start, end = self._span(action) if action.span else (one.start, one.end)
        if type != one.type:
            features = self._as_new(type, start, end, features)
        if "segments" in features and (start, end) != (one.start, one.end):
            pieces = [list(piece) for piece in segments_of(one) if piece[0] < end and piece[1] > start]
            if pieces:
                pieces[0][0], pieces[-1][1] = start, end
            features["segments"] = pieces if len(pieces) > 1 else None
        features = with_changes(type, features, action.features, self.fixed(type))
        if type in IN_RELATIONS and not isinstance(action.features.get("relation", 0), int | str):
            raise InputError("'relation' is a number that the parts of one relation share")
        there = (type, start, end) != mark_of(one) and self.draft.at(type, start, end)
        if there and there.id != one.id and there.features.get("relation") == features.get("relation"):
            raise InputError(f"the gold already has an annotation of the type {type} on exactly those words")
        return self.draft.put(one, type, start, end, features)
