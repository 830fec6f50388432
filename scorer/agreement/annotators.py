"""Annotation sets as votes: each set is an annotator, and each span that any of them marks is an item."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from scopegate.pipeline import Annotation, Document, InputError
from scopegate.pipeline.document import DEFAULT_SET, GOLD_SET, MARKUP_SET
from scopegate.pipeline.errors import unknown_name
from scopegate.scorer.agreement.adjudication import Verdict
from scopegate.scorer.agreement.coefficients import UNMARKED, Ballot
from scopegate.scorer.pairing import distinctly_named

EARLIER_GOLD_SET = "Key before merging"


@dataclass(frozen=True)
class SetVotes:
    """The vote is the value of `feature`. With no feature, it is whether the span is marked at all."""

    sets: tuple[str, ...]
    types: tuple[str, ...]
    feature: str | None

    @classmethod
    def found_in(
        cls, documents: Iterable[Document], sets: Collection[str], types: Collection[str], feature: str | None
    ) -> SetVotes:
        """By default: the named sets, the types that two of them use, and `label` if there is such a feature."""
        users: dict[str, set[str]] = defaultdict(set)
        features: dict[str, set[str]] = defaultdict(set)
        named: set[str] = set()
        for document in documents:
            for name, marked in document.sets.items():
                if name not in (DEFAULT_SET, MARKUP_SET) and marked:
                    named.add(name)
                    for annotation in marked if name in sets or not sets else ():
                        users[annotation.type].add(name)
                        features[annotation.type].update(annotation.features)
        for kind, given, known in (("annotation set", sets, named), ("annotation type", types, users)):
            if unknown := [name for name in given if name not in known]:
                raise InputError(unknown_name(kind, unknown[0], known))
        if not (types := types or [type for type, names in users.items() if len(names) > 1]):
            found = ", ".join(sorted(named)) or "none"
            raise InputError(f"agreement needs two annotation sets with a type in common. Sets found: {found}")
        offered = set().union(*(features[type] for type in types))
        if feature and feature not in offered:
            raise InputError(unknown_name("feature", feature, offered))
        if feature is None and "label" in offered:
            feature = "label"
        voters = sets or set().union(*(users[type] for type in types))
        return cls(tuple(sorted(voters)), tuple(sorted(types)), feature or None)

    def _items(self, name: str, document: Document) -> dict[str, dict[str, Annotation]]:
        """A span that one annotator marks twice is two items."""
        items: dict[str, dict[str, Annotation]] = defaultdict(dict)
        for voter in filter(document.sets.__contains__, self.sets):
            for one in (one for type in self.types for one in document.sets[voter].of_type(type)):
                item = f"{name}:{one.start}-{one.end}:{one.type}"
                while voter in items[item]:
                    item += "+"
                items[item][voter] = one
        return items

    def _vote(self, annotation: Annotation | None) -> str:
        if annotation is None:
            return UNMARKED
        value = annotation.features.get(self.feature) if self.feature else None
        if value is None:
            return annotation.type
        return str(value).strip().upper() if self.feature == "label" else str(value)

    def ballots(self, documents: Iterable[Document]) -> tuple[dict[str, Ballot], dict[str, str]]:
        """The votes and the text of each item. An annotator with no set in a document skipped all of it."""
        ballots: dict[str, Ballot] = {}
        texts = {}
        for name, document in distinctly_named(documents):
            for item, marked in self._items(name, document).items():
                ballots[item] = {voter: self._vote(marked.get(voter)) for voter in self.sets if voter in document.sets}
                texts[item] = document.text_of(next(iter(marked.values())))
        return ballots, texts

    def merged(self, documents: Iterable[Document], verdicts: Mapping[str, Verdict]) -> Iterator[Document]:
        """The documents with the verdicts in `Key`. What `Key` held moves to a set of its own."""
        for name, document in distinctly_named(documents):
            items = self._items(name, document)
            if not any(voter in document.sets for voter in self.sets):
                yield document
                continue
            if earlier := document.sets.pop(GOLD_SET, None):
                earlier.name = EARLIER_GOLD_SET
                while earlier.name in document.sets:
                    earlier.name += "+"
                document.sets[earlier.name] = earlier
            gold = document.annset(GOLD_SET)
            for item, marked in items.items():
                label, *how = verdicts[item]
                if chosen := next((one for one in marked.values() if self._vote(one) == label), None):
                    features = chosen.features | dict(zip(Verdict._fields[1:], how, strict=True))
                    gold.add(chosen.type, chosen.start, chosen.end, features)
            yield document
