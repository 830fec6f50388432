"""Annotation sets as votes: each set is an annotator, and each span that any of them marks is an item."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from scopegate.pipeline import Annotation, AnnotationSet, Document, InputError
from scopegate.pipeline.document import DEFAULT_SET, GOLD_SET, MARKUP_SET
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.votes import ANNOTATORS_FEATURE, annotator_spellings, as_spelt, folded, label_spellings
from scopegate.scorer.agreement.adjudication import Verdict
from scopegate.scorer.agreement.coefficients import UNMARKED, Ballot
from scopegate.scorer.pairing import distinctly_named

EARLIER_GOLD_SET = "Key before merging"


def _typed(feature: str | None, value: object) -> str:
    return str(value).strip().upper() if feature == "label" else str(value)


@dataclass(frozen=True)
class SetVotes:
    """The vote is the value of `feature`. With no feature, it is whether the span is marked at all."""

    sets: tuple[str, ...]
    types: tuple[str, ...]
    feature: str | None
    spellings: Mapping[str, str] = field(default_factory=dict, compare=False)
    """The annotator that each set's name stands for, where that is not the name itself."""
    labels: Mapping[str, str] = field(default_factory=dict, compare=False)
    """The same for the values of the feature."""

    @classmethod
    def found_in(
        cls, documents: Iterable[Document], sets: Collection[str], types: Collection[str], feature: str | None
    ) -> SetVotes:
        """By default: the named sets, the types that two of them use, and `label` if there is such a feature."""
        used: dict[str, set[str]] = defaultdict(set)
        values: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        together: Counter[tuple[str, ...]] = Counter()
        chosen, meets_key = set(map(folded, sets)), False
        for document in documents:
            names = [name for name, marked in document.sets.items() if name not in (DEFAULT_SET, MARKUP_SET) and marked]
            if ANNOTATORS_FEATURE in document.features and not sets:
                names = [name for name in names if name != GOLD_SET]
            meets_key = meets_key or (len(names) > 1 and GOLD_SET in names)
            together[tuple(names)] += 1
            for name in names:
                for one in document.sets[name] if folded(name) in chosen or not sets else ():
                    used[one.type].add(name)
                    for key, value in one.features.items():
                        voted = value is not None and folded(key) == folded("label" if feature is None else feature)
                        values[one.type, key].update([_typed(key, value)] if voted else [])
        if not sets and not meets_key and any(len(names) > 1 for names in together):
            # Key only holds the documents that one annotator did alone.
            used = {type: names - {GOLD_SET} for type, names in used.items()}
        spellings = annotator_spellings((name for names in together.elements() for name in names), together)
        named = set(spellings.values())
        users = {type: {spellings[name] for name in names} for type, names in used.items()}
        sets, types = [as_spelt(name, named) for name in sets], [as_spelt(type, users) for type in types]
        for kind, given, known in (("annotation set", sets, named), ("annotation type", types, users)):
            if unknown := [name for name in given if name not in known]:
                raise InputError(unknown_name(kind, unknown[0], known))
        if not (types := types or [type for type, names in users.items() if len(names) > 1]):
            found = ", ".join(sorted(named)) or "none"
            raise InputError(f"agreement needs two annotation sets with a type in common. Sets found: {found}")
        offered = {key for type, key in values if type in types}
        feature = feature and as_spelt(feature, offered)
        if feature and feature not in offered:
            raise InputError(unknown_name("feature", feature, offered))
        if feature is None and "label" in offered:
            feature = "label"
        voters = sets or set().union(*(users[type] for type in types))
        labels = label_spellings(vote for type in types for vote in values[type, feature or ""].elements())
        return cls(tuple(sorted(set(voters))), tuple(sorted(types)), feature or None, spellings, labels)

    def _own_sets(self, document: Document) -> dict[str, AnnotationSet]:
        found = {self.spellings.get(name, name): marked for name, marked in document.sets.items()}
        return {voter: found[voter] for voter in self.sets if voter in found}

    def _items(self, name: str, document: Document) -> dict[str, dict[str, Annotation]]:
        """A span that one annotator marks twice is two items."""
        items: dict[str, dict[str, Annotation]] = defaultdict(dict)
        for voter, marked in self._own_sets(document).items():
            seen: Counter[str] = Counter()
            for one in (one for type in self.types for one in marked.of_type(type)):
                item = f"{name}:{one.start}-{one.end}:{one.type}"
                items[item + "+" * seen[item]][voter] = one
                seen[item] += 1
        return items

    def _vote(self, annotation: Annotation | None) -> str:
        if annotation is None:
            return UNMARKED
        value = annotation.features.get(self.feature) if self.feature else None
        if value is None:
            return annotation.type
        return self.labels.get(typed := _typed(self.feature, value), typed)

    def ballots(self, documents: Iterable[Document]) -> tuple[dict[str, Ballot], dict[str, str]]:
        """The votes and the text of each item. An annotator with no set in a document skipped all of it."""
        ballots: dict[str, Ballot] = {}
        texts = {}
        for name, document in distinctly_named(documents):
            voters = self._own_sets(document)
            for item, marked in self._items(name, document).items():
                ballots[item] = {voter: self._vote(marked.get(voter)) for voter in voters}
                texts[item] = document.text_of(next(iter(marked.values())))
        return ballots, texts

    def merged(self, documents: Iterable[Document], verdicts: Mapping[str, Verdict]) -> Iterator[Document]:
        """The documents with the verdicts in `Key`. What `Key` held moves to a set of its own."""
        for name, document in distinctly_named(documents):
            items = self._items(name, document)
            if not self._own_sets(document):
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
