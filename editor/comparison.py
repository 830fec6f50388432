"""Pairs gold with the system's annotations, as the scorer does, and says how each pair stands."""

from __future__ import annotations

import sys
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from scopegate.editor.scheme import IN_RELATIONS, Shown, is_label, own_features
from scopegate.pipeline import Annotation, AnnotationSet, Document, InputError
from scopegate.pipeline.relations import Span, extent, is_causal
from scopegate.scorer.evidence import segments_of
from scopegate.scorer.metrics.concepts import FEATURES, concept_labels
from scopegate.scorer.metrics.matching import match_spans, same_span
from scopegate.scorer.metrics.spans import SpanRules

MARKED_TYPES = ("Event", "Concept")
"""Where the gold has any of these, a pipeline labels exactly those spans."""

_MOST_WIDENINGS = 10

Mark = tuple[str, int, int]


def mark_of(annotation: Annotation) -> Mark:
    return annotation.type, annotation.start, annotation.end


class SystemResult(NamedTuple):
    document: Document
    marked_types: tuple[str, ...] = ()
    """Those of `MARKED_TYPES` for which the config was given the gold's spans. A result from the file has none."""
    found: frozenset[Mark] = frozenset()
    """What it finds of them when no gold marks any."""


class State(StrEnum):
    SAME = "same"
    DIFFERS = "differs"
    MISSED = "missed"
    EXTRA = "extra"
    OFFERED = "offered"
    """No error: there is no gold, or a run would label only the gold's spans, or the learner proposes it."""
    ALONE = "alone"
    """Gold, where there is no system."""


_DIFFERENCES = (State.DIFFERS, State.MISSED, State.EXTRA)


@dataclass(slots=True)
class Pair:
    key: str
    gold: Annotation | None
    system: Annotation | None
    state: State
    given: bool = False
    """The system has the span only because the gold marks it."""
    learnt: bool = False
    """`system` is the learner's, which no score counts."""
    rejected: bool = False
    open: bool = False
    """Only the system has it, and the user has neither rejected it nor marked those words otherwise."""
    anchor: Annotation = field(init=False)

    def __post_init__(self) -> None:
        self.anchor = self.gold or self.system  # type: ignore[assignment]  # one of them is there

    def as_data(self) -> dict[str, Any]:
        data: dict[str, Any] = {"key": self.key, "state": self.state}
        for name, one in (("gold", self.gold), ("system", self.system)):
            if one:
                data[name] = side = {"type": one.type, "span": (one.start, one.end), "features": own_features(one)}
                if "segments" in one.features:
                    side["pieces"] = segments_of(one)
        if self.learnt:
            data["score"] = self.anchor.features.get("score")
        return data | {flag: True for flag in ("given", "learnt", "rejected", "open") if getattr(self, flag)}


def gold_key(annotation: Annotation) -> str:
    return f"gold {annotation.id} {annotation.start}-{annotation.end} {annotation.type}"


def _label(event: Annotation) -> str:
    return next((str(value).strip().upper() for name, value in event.features.items() if name.lower() == "label"), "")


def _assert_the_same(gold: Annotation, system: Annotation, document: Document) -> bool:
    """However the values are spelt, as `score concepts` reads them."""
    try:
        wanted, found = concept_labels(gold, document, "gold"), concept_labels(system, document, "system")
    except InputError:
        return False
    return all(found.get(feature, label) == label for feature, label in wanted.items())


def _sentences(gold: list[Annotation], made: list[Annotation], system: AnnotationSet) -> list[Annotation]:
    """The gold's sentences with the system's verdicts, as `score causal` has it, and the system's others."""
    judged = [replace(one, id=-1, features={"causal": is_causal(system, one.start, one.end)}) for one in gold]
    covered = {other.id for one in gold for other in system.overlapping(one.start, one.end, "Sentence")}
    return judged + [one for one in made if one.id not in covered]


def _layer_pairs(types: list[str], gold: AnnotationSet | None, result: SystemResult, span: Span) -> Iterator[Pair]:
    system, is_marked = result.document.annotations, types[0] in result.marked_types
    wanted = [one for type in types for one in gold.within(*span, type)] if gold else []
    made = [one for type in types for one in system.within(*span, type)]
    offered = gold is None or (is_marked and gold.has_type(types[0]))
    features = {name for type in types for one in system.of_type(type) for name in one.features}
    if types == ["Sentence"] and any("causal" in one.features for one in wanted):
        made, features = _sentences(wanted, made, system), {"causal"}
    # Gold often has features, such as a corpus's own ids, that no system makes.
    features -= FEATURES.keys() if types == ["Concept"] else set()
    rules = SpanRules(features=tuple(name for name in features if is_label(types[0], name)))

    def agree(one: Annotation, other: Annotation) -> bool:
        if one.type == "Event":
            return _label(one) == _label(other)
        if one.type == "Concept" and not _assert_the_same(one, other, result.document):
            return False
        return one.type == other.type and rules.agree(one, other)

    copies: Counter[Mark] = Counter()
    for key, response in match_spans(wanted, made, lambda one, other: 2 * same_span(one, other) + agree(one, other)):
        given = is_marked and response is not None and mark_of(response) not in result.found
        if key and response:
            state = State.SAME if same_span(key, response) and agree(key, response) else State.DIFFERS
            yield Pair(gold_key(key), key, response, state, given)
        elif key:
            yield Pair(gold_key(key), key, None, State.MISSED)
        elif response and not given:
            copies[mark := mark_of(response)] += 1
            state = State.OFFERED if offered else State.EXTRA
            yield Pair(f"system {copies[mark]} {response.start}-{response.end} {response.type}", None, response, state)


def _learnt_pairs(learnt: Iterable[Annotation], gold: AnnotationSet | None, others: list[Pair]) -> Iterator[Pair]:
    made = {mark_of(pair.system) for pair in others if pair.system}
    for one in learnt:
        near = gold.overlapping(one.start, one.end) if gold else ()
        if mark_of(one) not in made and not any(other.type == one.type or same_span(other, one) for other in near):
            yield Pair(f"learnt {one.start}-{one.end} {one.type}", None, one, State.OFFERED, learnt=True)


def compare(
    gold: AnnotationSet | None,
    result: SystemResult | None,
    shown: Shown,
    learnt: AnnotationSet | None = None,
    rejected: Collection[Mark] = (),
    span: Span = (0, sys.maxsize),
) -> list[Pair]:
    """In text order. Causes and effects are paired together, so that a relation the wrong way round shows as such."""
    pairs: list[Pair] = []
    layers = defaultdict(list)
    for type in shown.types:
        if result and type not in shown.alone:
            layers["Cause" if type == "Effect" else type].append(type)
        elif gold:
            pairs += [Pair(gold_key(one), one, None, State.ALONE) for one in gold.within(*span, type)]
    if result:
        pairs += [pair for layer in layers.values() for pair in _layer_pairs(layer, gold, result, span)]
    if learnt:
        pairs += list(_learnt_pairs((one for type in shown.types for one in learnt.within(*span, type)), gold, pairs))
    for pair in (pair for pair in pairs if pair.gold is None):
        one = pair.anchor
        is_marked = gold and one.type not in IN_RELATIONS and gold.overlapping(one.start, one.end, one.type)
        pair.rejected = mark_of(one) in rejected
        pair.open = not pair.rejected and not is_marked
    return sorted(pairs, key=lambda pair: ((one := pair.anchor).end, -one.start, one.type))


def stretch_around(span: Span, sets: Collection[AnnotationSet], types: Collection[str]) -> Span:
    """The span, widened until no annotation crosses or touches an end. No pair outside depends on what is inside."""
    for _ in range(_MOST_WIDENINGS):
        near = [
            one for members in sets for type in types for one in members.overlapping(span[0] - 1, span[1] + 1, type)
        ]
        if (wider := extent([span, *((one.start, one.end) for one in near)])) == span:
            return span
        span = wider
    return 0, sys.maxsize


def differences(pairs: Iterable[Pair]) -> Counter[str]:
    return Counter(pair.anchor.type for pair in pairs if pair.state in _DIFFERENCES)


def _merit(pair: Pair) -> int:
    """Of the system's answer to one gold annotation."""
    return 2 * (pair.state is State.SAME) + (pair.state is State.SAME and not pair.given)


def gains_and_losses(before: list[Pair], after: list[Pair]) -> list[dict[str, Any]]:
    """What a second system does otherwise than a first, against the same gold."""
    old, new = ({pair.key: pair for pair in pairs} for pairs in (before, after))
    changes = []
    for key, pair in (old | new).items():
        was, now = old.get(key), new.get(key)
        sides = [one.as_data().get("system") if one else None for one in (was, now)]
        if was and now:
            gain = _merit(now) - _merit(was)
            if not gain and (sides[0] == sides[1] or now.state is State.SAME):
                continue
        else:
            gain = 0 if pair.state is State.OFFERED else -1 if now else 1
        changes.append(
            {
                "kind": "gained" if gain > 0 else "lost" if gain < 0 else "changed",
                "key": key,
                "span": (pair.anchor.start, pair.anchor.end),
                "before": None if was and was.given and now and not now.given else sides[0],
                "after": None if now and now.given and was and not was.given else sides[1],
            }
        )
    return sorted(changes, key=lambda change: (change["kind"] == "changed", change["span"]))
