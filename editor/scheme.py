"""The types that the page shows, and the values that it offers for their features."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from scopegate.pipeline import Annotation, AnnotationSet
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.labels import LABELS
from scopegate.pipeline.layers import parse_layer
from scopegate.pipeline.relations import PART_TYPES, SENSES
from scopegate.pipeline.tracing import MADE_BY

RELATION = "CausalRelation"
IN_RELATIONS = (*PART_TYPES, RELATION)
MAX_CHOICES = 9
"""One for each digit."""

Choices = dict[str, tuple[Any, ...]]
Inventory = Collection[tuple[str, str]]
"""Types and their features. Each type is there once more, with the feature ""."""

CHOICES: dict[str, Choices] = {
    "Event": {"label": LABELS},
    "Concept": {
        "label": LABELS,
        "negated": (False, True),
        "temporality": ("recent", "historical", "hypothetical"),
        "experiencer": ("patient", "other"),
    },
    RELATION: {"label": LABELS, "sense": SENSES, "polarity": ("promotes", "inhibits")},
    "Sentence": {"causal": (False, True)},
}
"""The first value is the one that a new annotation gets."""

_WORKING_TYPES = {
    *("Sentence", "Token", "MultiwordToken", "SpaceToken", "Split", "VerbGroup", "Constituent"),
    *("Lookup", "Trigger", "Scope", "Section"),
}
_BOOKKEEPING = {"triggers", "explanation", "rule", "score", "causal_score", MADE_BY}
_NOT_LABELS = {*_BOOKKEEPING, "id", "relation", "trigger", "segments", "head", "term", "lasting"}


def own_features(annotation: Annotation) -> Features:
    """Without the record of how a system came by it."""
    return {
        name: value
        for name, value in annotation.features.items()
        if name not in _BOOKKEEPING and value is not None and not name.startswith("scopegate.")
    }


def is_label(type: str, feature: str) -> bool:
    """Whether gold and system should agree on the feature."""
    if type in ("Event", "Sentence", RELATION, *PART_TYPES):
        return feature in CHOICES.get(type, ())
    return feature not in _NOT_LABELS and not feature.startswith("scopegate.")


def result_types(annotations: AnnotationSet) -> list[str]:
    """Those that are a pipeline's results, rather than steps on the way."""
    return [type for type in annotations.types if type not in _WORKING_TYPES]


def inventory(annotations: AnnotationSet | None) -> frozenset[tuple[str, str]]:
    """Without the text's structure, which comes with much gold and is not what is corrected."""
    found = {(one.type, name) for one in annotations or () if one.type != "Token" for name in ("", *one.features)}
    return frozenset(one for one in found if one[0] != "Sentence" or ("Sentence", "causal") in found)


class Shown(NamedTuple):
    types: tuple[str, ...]
    alone: tuple[str, ...] = ()
    """Those of them that are being learnt and that the system does not make, so that it cannot be said to miss them."""


class Scheme:
    """Takes the system's types from its config, and the gold's from each document that is read.

    A type that has been shown stays so until the user hides it.
    """

    def __init__(self, asked_for: Collection[str] = (), learning: bool = False) -> None:
        self._only_these, self._learning = bool(asked_for), learning
        self._shown: dict[str, bool] = dict.fromkeys(asked_for, True)
        self.gold_types: set[str] = set()
        self.system: set[tuple[str, str]] = set()
        """An inventory of what it declares and what it has been seen to make."""
        self._made: set[str] = set()
        self._seen: set[str] = set()
        self._values: dict[str, dict[str, dict[Any, None]]] = defaultdict(lambda: defaultdict(dict))

    def declare(self, layers: Iterable[str], set_name: str = "") -> None:
        """What a config provides, whether or not a given document has any of it."""
        for layer in (layer for layer in map(parse_layer, layers) if layer.set == set_name):
            self.system |= {(layer.type, ""), (layer.type, layer.feature)}
            if not layer.feature:
                self._made.add(layer.type)

    def learn(self, gold: AnnotationSet | None, system: AnnotationSet | None) -> None:
        self.gold_types.update(type for type, _ in inventory(gold))
        self.learn_values(gold or ())
        if system:
            self._seen.update(system.types)
            self.system |= inventory(system) | {(type, "") for type in system.types}
            for type in result_types(system):
                self.learn_values(system.of_type(type))

    def learn_values(self, annotations: Iterable[Annotation]) -> None:
        for one in (one for one in annotations if one.type != "Event"):
            for name, value in one.features.items():
                if isinstance(value, str | int) and is_label(one.type, name):
                    seen = self._values[one.type][name]
                    if len(seen) <= MAX_CHOICES:
                        seen[value] = None

    def show(self, type: str, shown: bool) -> None:
        self._shown[type] = shown

    def _results(self) -> set[str]:
        """Events come with most configs, so they do not count. An application of many types has many temporary ones."""
        incidental = _WORKING_TYPES | ({"Event", RELATION} if "Cause" in self.gold_types else {"Event"})
        declared = self._made - incidental
        return (self._seen - incidental) | (declared if len(declared) <= MAX_CHOICES else set())

    def _last_resort(self) -> set[str]:
        """What a config labels but does not find; or else its events; or else its steps on the way."""
        if asserted := {type for type, feature in self.system if feature == "temporality"}:
            return asserted
        types = self._made | self._seen
        return set() if self._learning else types & {"Event"} or types & {"Lookup", "Trigger", "Scope"}

    def shown(self) -> Shown:
        if not self._only_these:
            types = self.gold_types | self._results()
            self._shown = dict.fromkeys(types if types or self._shown else self._last_resort(), True) | self._shown
        shown = tuple(sorted(type for type, shown in self._shown.items() if shown))
        return Shown(shown, tuple(type for type in shown if self._learning and (type, "") not in self.system))

    def usual_type(self) -> str | None:
        """The one that a new annotation gets until the user has chosen another, if there is no doubt about it."""
        shown = set(self.shown().types)
        candidates = shown & self._results() or shown
        return candidates.pop() if len(candidates) == 1 else None

    def fixed(self, type: str) -> Choices:
        """The features that `score` reads, with all their values. A type that `assertion` labels has a Concept's."""
        seen = self._values.get(type, {})
        is_asserted = {(type, "negated"), (type, "temporality")} <= self.system or (
            "negated" in seen and not seen.get("temporality", {}).keys().isdisjoint(CHOICES["Concept"]["temporality"])
        )
        fixed = CHOICES.get(type, CHOICES["Concept"] if is_asserted else {})
        has_current = "negated" in fixed and ((type, "current") in self.system or "current" in seen)
        return fixed | {"current": (True, False)} if has_current else fixed

    def choices(self, type: str) -> dict[str, list[Any]]:
        """The values of each feature that has few."""
        choices = {name: list(values) for name, values in self.fixed(type).items()}
        seen = {name: values for name, values in self._values.get(type, {}).items() if name.lower() not in choices}
        for name, values in sorted(seen.items(), key=lambda item: (item[0] != "label", len(item[1]) < 2)):
            if name == "label" and values.keys() <= set(LABELS):
                choices[name] = list(LABELS)
            elif all(isinstance(value, bool) for value in values):
                choices[name] = [False, True]
            elif len(values) <= MAX_CHOICES:
                choices[name] = list(values)
        return choices

    def as_data(self) -> list[dict[str, Any]]:
        shown = self.shown().types
        found = {*self._shown, *self.gold_types, *self._seen, *self._made}
        return [
            {
                "name": type,
                "shown": type in shown,
                "found": type in found,
                "choices": list(self.choices(type).items()),
            }
            for type in [*shown, *sorted({*found, "Event", "Concept", *PART_TYPES, RELATION} - set(shown))]
        ]
