"""Keeps causal relations whole. Gold and system number theirs separately."""

from __future__ import annotations

from itertools import product

from scopegate.editor.comparison import mark_of
from scopegate.editor.edits.draft import Draft
from scopegate.editor.scheme import RELATION, own_features
from scopegate.pipeline import Annotation, AnnotationSet
from scopegate.pipeline.relations import PART_TYPES, extent

_ARGUMENTS = ("Cause", "Effect")
_NEARBY = 400
"""The most characters between the parts of one relation."""


def _new_number(draft: Draft) -> int:
    taken = [number for number in (*draft.relations, *draft.claimed_relations) if isinstance(number, int)]
    return max(taken, default=-1) + 1


def relation_for(draft: Draft, type: str, start: int, end: int) -> int | str:
    """The nearest relation that lacks this part, or else a new one. A signal always joins the nearest."""

    def distance(number: int | str) -> int:
        return min(max(one.start - end, start - one.end, 0) for one in draft.relations[number])

    lacking = [number for number, members in draft.relations.items() if all(one.type != type for one in members)]
    nearest = min(draft.relations if type == "Signal" else lacking, key=distance, default=None)
    if nearest is None or distance(nearest) > _NEARBY:
        return _new_number(draft)
    return nearest


def members_of(system: AnnotationSet, one: Annotation) -> list[Annotation]:
    return [
        other
        for type in (*PART_TYPES, RELATION)
        for other in system.overlapping(one.start - 10 * _NEARBY, one.end + 10 * _NEARBY, type)
        if other.features.get("relation") == one.features["relation"]
    ]


def _arguments(members: list[Annotation]) -> list[Annotation]:
    return [one for one in members if one.type in _ARGUMENTS]


def _counterpart(draft: Draft, system: AnnotationSet, members: list[Annotation]) -> int | str | None:
    """The gold relation that is this one, drawn otherwise: its arguments overlap these, either way round."""
    arguments = _arguments(members)
    marks = set(map(mark_of, arguments))
    near = [
        old
        for one, type in product(arguments, _ARGUMENTS)
        for old in draft.original.overlapping(one.start, one.end, type)
    ]
    candidates = []
    for number in dict.fromkeys(old.features.get("relation") for old in near):
        if not isinstance(number, int | str) or number in draft.claimed_relations:
            continue
        old = _arguments(draft.relations[number])
        old_marks = set(map(mark_of, old))
        if old_marks == marks:
            return number
        crossing = [(a.type, b.type) for a, b in product(old, arguments) if a.start < b.end and b.start < a.end]
        covered = min(len({pair[side] for pair in crossing}) for side in (0, 1)) == len({one.type for one in old})
        rivals = (members_of(system, one) for one in system.within(old[0].start, old[0].end, old[0].type))
        if covered and not any(set(map(mark_of, _arguments(rival))) == old_marks for rival in rivals):
            candidates.append(number)
    return next(iter(candidates), None)


def is_untouched(draft: Draft, system: AnnotationSet, part: Annotation) -> bool:
    """Whether the gold has no version of the part's relation, and the user has rejected nothing of it."""
    members = members_of(system, part)
    return draft.rejected.isdisjoint(map(mark_of, members)) and _counterpart(draft, system, members) is None


def accept_relation(draft: Draft, system: AnnotationSet, part: Annotation, labelled: bool) -> dict[int, Annotation]:
    """Copies the part's whole relation, in place of the gold's version if there is one. Returns it by the system's ids.

    Its CausalRelation comes too if that type is `labelled` in this gold.
    """
    members = members_of(system, part)
    number = _counterpart(draft, system, members)
    old = list(draft.relations[number]) if number is not None else []
    number = _new_number(draft) if number is None else number
    draft.claimed_relations.add(number)
    taken = {}
    for one in members:
        partner = next((other for other in old if other.type == one.type), None)
        if partner:
            old.remove(partner)
        elif one.type == RELATION and not labelled:
            continue
        own = own_features(one) if one.type == RELATION else {}
        features = (partner.features if partner else {}) | own | {"relation": number}
        taken[one.id] = draft.put(partner, one.type, one.start, one.end, features)
    for spare in old:
        if spare.type in PART_TYPES:
            draft.remove(spare)
    return taken


def fit_relations(draft: Draft) -> None:
    """A CausalRelation spans its parts, and goes with the last of them."""
    touched: dict[int | str, set[int]] = {}
    for id, new in draft.changed.items():
        for one in filter(None, (draft.original.get(id), new)):
            if one.type in PART_TYPES and isinstance(number := one.features.get("relation"), int | str):
                touched.setdefault(number, {old.id for old in draft.relations.get(number, ())}).add(id)
    for number, ids in touched.items():
        members = [one for one in map(draft.get, ids) if one and one.features.get("relation") == number]
        spans = [(one.start, one.end) for one in members if one.type in PART_TYPES]
        for whole in (one for one in members if one.type == RELATION):
            if spans:
                draft.put(whole, RELATION, *extent(spans), whole.features)
            else:
                draft.remove(whole)
