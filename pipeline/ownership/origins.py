"""Classifies a stored document's annotations by its record: made by a resource, edited by a user, or found."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from scopegate.pipeline.annotations import Annotation, AnnotationSet, Features
from scopegate.pipeline.layers import damaged_record
from scopegate.pipeline.ownership.checksums import (
    Checksum,
    checksums_of,
    packed,
    possible_checksums,
    span_key,
    span_key_in,
    unpacked,
)

MADE, FOUND = "made", "found"
"""The keys of a record's entry: the annotations that a resource made, and those that came from elsewhere."""


@dataclass(slots=True)
class Group:
    """Annotations of one type that one resource made, or found ones to which resources gave the same features.

    `maker` is empty for found ones. `feature_names` are the features that resources wrote, which the checksums cover.
    """

    maker: str
    feature_names: frozenset[str] = frozenset()
    annotations: list[Annotation] = field(default_factory=list)
    missing: list[Checksum] = field(default_factory=list)
    """The recorded checksums that no annotation matches: the user has changed or deleted those annotations."""

    @classmethod
    def from_record(cls, stored: Any) -> Group:
        try:
            return cls(
                str(stored.get("by", "")),
                frozenset(stored["features"].split("\t")) - {""},
                [],
                unpacked(stored["marks"]),
            )
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise damaged_record() from error

    def for_record(self, written: list[Features]) -> dict[str, str]:
        """`written` has, for each annotation, the features that resources gave it."""
        feature_names = sorted(map(str, self.feature_names.union(chain.from_iterable(written))))
        checksums = packed(self.annotations, written, self.missing)
        return {"by": self.maker, "features": "\t".join(feature_names), "marks": checksums}

    def match(self, candidates: list[Annotation]) -> list[Annotation]:
        """Adds to the group those whose checksum it expects, ignoring features added since. Returns the rest."""
        feature_names, unmatched, rest = self.feature_names, Counter(self.missing), []
        written = [
            one.features if one.features.keys() <= feature_names else only(one.features, feature_names)
            for one in candidates
        ]
        for annotation, checksum in zip(candidates, checksums_of(candidates, written), strict=True):
            if unmatched.get(checksum):
                unmatched[checksum] -= 1
                self.annotations.append(annotation)
            else:
                rest.append(annotation)
        self.missing = list(unmatched.elements())
        return rest

    def match_loosely(self, candidates: list[Annotation]) -> list[Annotation]:
        """As `match`, but allowing for a dropped null or 1 for 1.0, which other tools cause in saving."""
        unmatched, spans, rest = Counter(self.missing), set(map(span_key_in, self.missing)), []
        for one in candidates:
            possible = (
                possible_checksums(one, sorted(self.feature_names)) if span_key(one.start, one.end) in spans else ()
            )
            if (checksum := next(filter(unmatched.get, possible), None)) is None:
                rest.append(one)
            else:
                unmatched[checksum] -= 1
                self.annotations.append(one)
        self.missing = list(unmatched.elements())
        return rest


def only(features: Features, feature_names: Collection[str]) -> Features:
    return {name: value for name, value in features.items() if str(name) in feature_names}


@dataclass(slots=True)
class Origins:
    """Where each annotation of one type in one set came from. docs/architecture.md describes the states."""

    annotations: AnnotationSet
    type: str
    made: dict[str, Group] = field(default_factory=dict)
    """By maker, those that are still as a resource wrote them."""
    found: list[Annotation] = field(default_factory=list)
    """Those that the document brought before any resource made this type."""
    edits: list[Annotation] = field(default_factory=list)
    """Those that the user added or changed after a resource had made this type."""
    corrections: list[Group] = field(default_factory=list)
    """Found annotations on which the user has changed a feature that a resource had filled in."""
    others_features: dict[int, Features] = field(default_factory=dict)
    """By annotation id, the features that no resource wrote, as they were when the run began."""
    protected: list[Annotation] = field(default_factory=list)
    """Those whose `others_features` are written back after each step, in case it overwrote them."""

    def classify(self, made: Iterable[Any] | None, found: Iterable[Any]) -> None:
        """`made` and `found` are the record's entries. `made` is None if no resource has made this type."""
        ours, filled = list(map(Group.from_record, made or ())), list(map(Group.from_record, found))
        rest = self.annotations.as_added(self.type)
        # Groups with more features match first, since a group with none would match any annotation on its spans.
        groups = ours + sorted(filled, key=lambda group: -len(group.feature_names))
        for match in (Group.match, Group.match_loosely):
            for group in groups:
                rest = match(group, rest) if rest and group.missing else rest
        for group in ours:
            self.made[group.maker] = group
            with_added_features = [
                one for one in group.annotations if not group.feature_names.issuperset(map(str, one.features))
            ]
            self._note_others_features(with_added_features, group.feature_names)
            self.protected += with_added_features
        for group in filled:
            self.found += group.annotations
            self._note_others_features(group.annotations, group.feature_names)
            rest = self._match_corrected(group, rest)
        self._note_others_features(rest, ())
        if made is None:
            self.found += rest
        else:
            self.edits = rest
            self.protected += rest

    def classify_without_checksums(self, maker: str | None, feature_names: Collection[str]) -> None:
        """For a record without checksums, as 0.1.0 wrote it: all of a type that it names count as made."""
        annotations = self.annotations.as_added(self.type)
        if maker is None:
            self.found = annotations
            self._note_others_features(annotations, feature_names)
        else:
            self.made[maker] = Group(maker, annotations=annotations)

    def _match_corrected(self, group: Group, rest: list[Annotation]) -> list[Annotation]:
        checksums = {span_key_in(checksum): checksum for checksum in group.missing}
        corrected = [one for one in rest if span_key(one.start, one.end) in checksums]
        if corrected:
            missing = [checksums[span_key(one.start, one.end)] for one in corrected]
            self.corrections.append(Group("", group.feature_names, corrected, missing))
            self._note_others_features(corrected, ())
            self.found += corrected
            self.protected += corrected
        return [one for one in rest if span_key(one.start, one.end) not in checksums]

    def _note_others_features(self, annotations: list[Annotation], ours: Collection[str]) -> None:
        for one in annotations:
            self.others_features[one.id] = {
                name: value for name, value in one.features.items() if str(name) not in ours
            }

    def note_unrecorded(self, among: Collection[int] | None = None) -> None:
        """Counts as found those that `classify` never saw: they lay in another set, or in one that it skipped."""
        lists = [self.found, self.edits, *(group.annotations for group in self.made.values())]
        recorded = {id(one) for members in lists for one in members}
        unrecorded = [one for one in self.annotations.as_added(self.type) if id(one) not in recorded]
        if among is not None:
            unrecorded = [one for one in unrecorded if one.id in among]
        self._note_others_features(unrecorded, ())
        self.found += unrecorded

    def found_among(self, brought: Collection[int]) -> list[Annotation]:
        """The found ones that are still in the set. `brought` are the ids that this run did not add."""
        self.note_unrecorded(brought)
        return self._still_there(self.found)

    def _still_there(self, annotations: list[Annotation]) -> list[Annotation]:
        held = self.annotations.get
        return [one for one in annotations if held(one.id) is one] if self.annotations.removals else annotations

    def _written(self, annotation: Annotation) -> Features:
        others_features = self.others_features.get(annotation.id)
        features = annotation.features
        return (
            {name: value for name, value in features.items() if name not in others_features}
            if others_features
            else features
        )

    def made_for_record(self) -> list[dict[str, str]]:
        stored = []
        for group in self.made.values():
            members = group.annotations = self._still_there(group.annotations)
            if not group.missing:
                group.feature_names = frozenset()
            if members or group.missing:
                written = (
                    list(map(self._written, members)) if self.others_features else [one.features for one in members]
                )
                stored.append(group.for_record(written))
        return stored

    def found_for_record(self, with_untouched: bool) -> list[dict[str, str]]:
        """`with_untouched` also records those that got no feature, so that a later run does not take them for edits."""
        by_features: dict[frozenset[str], tuple[Group, list[Features]]] = {}
        corrected = {one.id for group in self.corrections for one in group.annotations}
        for one in self._still_there(self.found):
            if ((written := self._written(one)) or with_untouched) and one.id not in corrected:
                key = frozenset(written)
                group, features = by_features.get(key) or by_features.setdefault(key, (Group(""), []))
                group.annotations.append(one)
                features.append(written)
        kept = [Group("", group.feature_names, [], group.missing).for_record([]) for group in self.corrections]
        return [group.for_record(features) for group, features in by_features.values()] + kept
