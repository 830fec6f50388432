"""The types that the page shows, and the values that it offers for their features."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any

from scopegate.pipeline import Annotation, AnnotationSet
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.labels import LABELS
from scopegate.pipeline.relations import PART_TYPES, SENSES
from scopegate.pipeline.tracing import MADE_BY

RELATION = "CausalRelation"
MAX_CHOICES = 9
"""One for each digit."""

CHOICES: dict[str, dict[str, tuple[Any, ...]]] = {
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
_NOT_LABELS = {*_BOOKKEEPING, "id", "relation", "trigger", "segments", "head", "term"}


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


class Scheme:
    """Learns from each document that is read. A type that has been shown stays so until the user hides it."""

    def __init__(self, asked_for: Collection[str] = ()) -> None:
        self._only_these = bool(asked_for)
        self._shown: dict[str, bool] = dict.fromkeys(asked_for, True)
        self.gold_types: set[str] = set()
        self._system_types: set[str] = set()
        self._values: dict[str, dict[str, dict[Any, None]]] = defaultdict(lambda: defaultdict(dict))

    def learn(self, gold: AnnotationSet | None, system: AnnotationSet | None) -> None:
        for type in gold.types if gold else ():
            members = gold.of_type(type) if gold else []
            if type not in ("Token", "Sentence") or "causal" in members[0].features:
                self.gold_types.add(type)
            self.learn_values(members)
        if system:
            self._system_types.update(system.types)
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

    def shown_types(self) -> tuple[str, ...]:
        """The gold's types and the system's results. Events come with most configs, so they do not count alone."""
        if not self._only_these:
            incidental = {"Event", RELATION} if "Cause" in self.gold_types else {"Event"}
            types = self.gold_types | (self._system_types - _WORKING_TYPES - incidental)
            if not types and not self._shown:
                types = self._system_types & {"Event"} or self._system_types & {"Lookup", "Trigger", "Scope"}
            self._shown = dict.fromkeys(types, True) | self._shown
        return tuple(sorted(type for type, shown in self._shown.items() if shown))

    def choices(self, type: str) -> dict[str, list[Any]]:
        """The values of each feature that has few. A user's type that `assertion` labels has those of a Concept."""
        seen = self._values.get(type, {})
        known = CHOICES.get(type, CHOICES["Concept"] if {"negated", "temporality"} <= seen.keys() else {})
        choices = {name: list(values) for name, values in known.items()}
        for name, values in sorted(seen.items(), key=lambda item: (item[0] != "label", len(item[1]) < 2)):
            if name == "label" and values.keys() <= set(LABELS):
                choices.setdefault(name, list(LABELS))
            elif all(isinstance(value, bool) for value in values):
                choices.setdefault(name, [False, True])
            elif len(values) <= MAX_CHOICES:
                choices[name] = [*dict.fromkeys([*choices.get(name, ()), *values])][:MAX_CHOICES]
        return choices

    def as_data(self) -> list[dict[str, Any]]:
        shown = self.shown_types()
        found = {*self._shown, *self.gold_types, *self._system_types}
        return [
            {
                "name": type,
                "shown": type in shown,
                "found": type in found,
                "choices": list(self.choices(type).items()),
            }
            for type in [*shown, *sorted({*found, "Event", "Concept", *PART_TYPES, RELATION} - set(shown))]
        ]
