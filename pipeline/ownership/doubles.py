"""A resource adds to a type that the document brings. Where it finds what is there already, the two become one."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from scopegate.pipeline.annotations import Annotation, AnnotationSet, Features

# Two annotations of one type and span are the same if they agree on these. For other types, on every shared feature.
_DISTINGUISHING_FEATURES: dict[str, tuple[str, ...]] = {
    "Concept": (),
    "Event": (),
    "Section": (),
    "VerbGroup": (),
    "Trigger": ("phenomenon",),
    "Scope": ("trigger",),
    "CausalRelation": ("relation",),
}


def pair_doubles(
    added: list[Annotation], brought: list[Annotation], settled: Mapping[int, Features]
) -> list[tuple[Annotation, Annotation]]:
    """Each added annotation that repeats a brought one, with that one. `settled` has the latter's features, by id."""
    by_span: dict[tuple[int, int], list[Annotation]] = defaultdict(list)
    for one in brought:
        by_span[one.start, one.end].append(one)
    pairs: dict[int, tuple[Annotation, Annotation]] = {}
    # Those that agree in everything go first, so that each of two concepts on one span finds its own.
    for names in (None, _DISTINGUISHING_FEATURES.get(added[0].type)):
        for one in added:
            candidates = by_span.get((one.start, one.end), []) if one.id not in pairs else []
            if twin := next((other for other in candidates if _agree(one.features, settled[other.id], names)), None):
                candidates.remove(twin)
                pairs[one.id] = one, twin
    return list(pairs.values())


def _agree(first: Features, second: Features, names: tuple[str, ...] | None) -> bool:
    compared = first if names is None else names
    return all(first[name] == second[name] for name in compared if name in first and name in second)


def redirect_triggers(annotations: AnnotationSet, new_ids: Mapping[int, int | None]) -> None:
    """Makes scopes and labels refer to other triggers, or for None to none."""

    def redirected(id: object) -> object:
        return new_ids.get(id, id) if isinstance(id, int) else id

    for annotation in annotations:
        features = annotation.features
        for name in ("triggers", "partners"):
            if isinstance(ids := features.get(name), list):
                features[name] = [new for id in ids if (new := redirected(id)) is not None]
        steps = features.get("explanation")
        for holder in [features, *steps] if isinstance(steps, list) else [features]:
            if isinstance(holder, dict) and "trigger" in holder:
                holder["trigger"] = redirected(holder["trigger"])
