"""Reads a stored document's record, and sorts its annotations into ours, the user's edits and another tool's."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from scopegate.pipeline.annotations import Annotation, AnnotationSet, Features
from scopegate.pipeline.layers import damaged_record
from scopegate.pipeline.ownership.marks import Mark, marks_of, packed, possible_marks, span_key, span_key_in, unpacked

MADE, FOUND = "made", "found"
"""The keys of a record's entry: the annotations that a resource made, and those that came from elsewhere."""


@dataclass(slots=True)
class Claim:
    """Annotations of one type, with the features that we wrote on them. `maker` is empty for found ones."""

    maker: str
    names: frozenset[str] = frozenset()
    annotations: list[Annotation] = field(default_factory=list)
    missing: list[Mark] = field(default_factory=list)
    """The marks of those that the user has changed or deleted."""

    @classmethod
    def from_record(cls, stored: Any) -> Claim:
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
        """`written` has our features of each annotation."""
        names = sorted(map(str, self.names.union(chain.from_iterable(written))))
        marks = packed(self.annotations, written, self.missing)
        return {"by": self.maker, "features": "\t".join(names), "marks": marks}

    def take(self, candidates: list[Annotation]) -> list[Annotation]:
        """Takes those that are as we wrote them, whatever features were added since, and returns the rest."""
        names, unmatched, rest = self.names, Counter(self.missing), []
        written = [one.features if one.features.keys() <= names else only(one.features, names) for one in candidates]
        for annotation, mark in zip(candidates, marks_of(candidates, written), strict=True):
            if unmatched.get(mark):
                unmatched[mark] -= 1
                self.annotations.append(annotation)
            else:
                rest.append(annotation)
        self.missing = list(unmatched.elements())
        return rest

    def take_respelt(self, candidates: list[Annotation]) -> list[Annotation]:
        unmatched, spans, rest = Counter(self.missing), set(map(span_key_in, self.missing)), []
        for one in candidates:
            possible = possible_marks(one, sorted(self.names)) if span_key(one.start, one.end) in spans else ()
            if (mark := next(filter(unmatched.get, possible), None)) is None:
                rest.append(one)
            else:
                unmatched[mark] -= 1
                self.annotations.append(one)
        self.missing = list(unmatched.elements())
        return rest


def only(features: Features, names: Collection[str]) -> Features:
    return {name: value for name, value in features.items() if str(name) in names}


@dataclass(slots=True)
class Holdings:
    """Whose the annotations of one type in one set are."""

    annotations: AnnotationSet
    type: str
    made: dict[str, Claim] = field(default_factory=dict)
    found: list[Annotation] = field(default_factory=list)
    edits: list[Annotation] = field(default_factory=list)
    """What the user added to a type of ours, or changed in it."""
    corrections: list[Claim] = field(default_factory=list)
    """Found annotations on which the user has changed a feature that we had filled in."""
    theirs: dict[int, Features] = field(default_factory=dict)
    """By annotation id, the features that are not ours, as the run found them."""
    guarded: list[Annotation] = field(default_factory=list)
    """Those on which the user's features must survive every resource."""

    def sort_out(self, made: Iterable[Any] | None, found: Iterable[Any]) -> None:
        """`made` is None if the type is not one of ours."""
        ours, filled = list(map(Claim.from_record, made or ())), list(map(Claim.from_record, found))
        rest = self.annotations.as_added(self.type)
        # The claim with the most features goes first, as any mark of the same span fits one that has none.
        claims = ours + sorted(filled, key=lambda claim: -len(claim.names))
        for take in (Claim.take, Claim.take_respelt):
            for claim in claims:
                rest = take(claim, rest) if rest and claim.missing else rest
        for claim in ours:
            self.made[claim.maker] = claim
            extended = [one for one in claim.annotations if not claim.names.issuperset(map(str, one.features))]
            self._note_theirs(extended, claim.names)
            self.guarded += extended
        for claim in filled:
            self.found += claim.annotations
            self._note_theirs(claim.annotations, claim.names)
            rest = self._take_corrected(claim, rest)
        self._note_theirs(rest, ())
        if made is None:
            self.found += rest
        else:
            self.edits = rest
            self.guarded += rest

    def adopt(self, maker: str | None, names: Collection[str]) -> None:
        """For a record without marks, as the first release wrote it: the layers that it names are wholly ours."""
        annotations = self.annotations.as_added(self.type)
        if maker is None:
            self.found = annotations
            self._note_theirs(annotations, names)
        else:
            self.made[maker] = Claim(maker, annotations=annotations)

    def _take_corrected(self, claim: Claim, rest: list[Annotation]) -> list[Annotation]:
        marks = {span_key_in(mark): mark for mark in claim.missing}
        corrected = [one for one in rest if span_key(one.start, one.end) in marks]
        if corrected:
            missing = [marks[span_key(one.start, one.end)] for one in corrected]
            self.corrections.append(Claim("", claim.names, corrected, missing))
            self._note_theirs(corrected, ())
            self.found += corrected
            self.guarded += corrected
        return [one for one in rest if span_key(one.start, one.end) not in marks]

    def _note_theirs(self, annotations: list[Annotation], ours: Collection[str]) -> None:
        for one in annotations:
            self.theirs[one.id] = {name: value for name, value in one.features.items() if str(name) not in ours}

    def note_unclaimed(self) -> None:
        """Those in a set that the run was not expected to write, or moved in from one, also came from elsewhere."""
        groups = [self.found, self.edits, *(claim.annotations for claim in self.made.values())]
        claimed = {id(one) for group in groups for one in group}
        unclaimed = [one for one in self.annotations.as_added(self.type) if id(one) not in claimed]
        self._note_theirs(unclaimed, ())
        self.found += unclaimed

    def _still_there(self, annotations: list[Annotation]) -> list[Annotation]:
        held = self.annotations.get
        return [one for one in annotations if held(one.id) is one] if self.annotations.removals else annotations

    def _written(self, annotation: Annotation) -> Features:
        theirs = self.theirs.get(annotation.id)
        features = annotation.features
        return {name: value for name, value in features.items() if name not in theirs} if theirs else features

    def made_for_record(self) -> list[dict[str, str]]:
        stored = []
        for claim in self.made.values():
            members = claim.annotations = self._still_there(claim.annotations)
            if not claim.missing:
                claim.names = frozenset()
            if members or claim.missing:
                written = list(map(self._written, members)) if self.theirs else [one.features for one in members]
                stored.append(claim.for_record(written))
        return stored

    def found_for_record(self, with_untouched: bool) -> list[dict[str, str]]:
        """`with_untouched` includes those that we gave no feature, to tell them later from a user's additions."""
        groups: dict[frozenset[str], tuple[Claim, list[Features]]] = {}
        corrected = {one.id for claim in self.corrections for one in claim.annotations}
        for one in self._still_there(self.found):
            if ((written := self._written(one)) or with_untouched) and one.id not in corrected:
                claim, features = groups.get(names := frozenset(written)) or groups.setdefault(names, (Claim(""), []))
                claim.annotations.append(one)
                features.append(written)
        kept = [Claim("", claim.names, [], claim.missing).for_record([]) for claim in self.corrections]
        return [claim.for_record(features) for claim, features in groups.values()] + kept
