"""The resource that groups the mentions of one name, and gives Unknowns their type."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import merge
from itertools import groupby
from pathlib import Path

from pydantic import Field

from scopegate.pipeline import Annotation, Document, Resource
from scopegate.pipeline.resource import ExistingPath
from scopegate.resources.gate.names import comparisons
from scopegate.resources.gate.names.comparisons import Name, Word
from scopegate.resources.gate.names.lists import NameLists, suffix_key
from scopegate.resources.gazetteers.gate.lists import Encoding

__all__ = ["OrthoMatcher"]

_GROUPS, _MATCHES, _SHORTER, _STOP = "MatchesAnnots", "matches", "matchedWithLonger", "ortho_stop"
_GENDERS = ("male", "female")


class OrthoMatcher(Resource):
    """Groups the mentions of one name by their spelling, and types the Unknowns, as GATE's OrthoMatcher does."""

    always_runs = True

    definition: ExistingPath = Field(description="The file that names the lists, such as ANNIE's listsNM.def")
    types: tuple[str, ...] = Field(default=("Organization", "Person", "Location", "Date"), alias="annotation-type")
    organization_type: str = "Organization"
    person_type: str = "Person"
    process_unknown: bool = Field(default=True, description="An Unknown that matches a name takes its type")
    case_sensitive: bool = False
    high_precision_orgs: bool = Field(default=False, description="Use only the safest rules for organizations")
    listed_suffixes: bool = Field(default=True, description="Company suffixes come from the lists, not from Lookups")
    least_nickname_likelihood: float = 0.5
    encoding: Encoding = None

    @cached_property
    def lists(self) -> NameLists:
        return NameLists(self.definition, self.encoding, self.least_nickname_likelihood)

    def check(self) -> None:
        _ = self.lists

    def files(self) -> list[Path]:
        return self.lists.files

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            _Matching(self, document).run()


class _Index:
    """The names of one type that have been met."""

    def __init__(self, lists: NameLists, by_words: bool) -> None:
        self._lists, self._by_words = lists, by_words
        self._names: list[Name] = []
        self._hooked: dict[str, list[int]] = defaultdict(list)

    def add(self, name: Name) -> None:
        for hook in comparisons.hooks(name, self._lists, self._by_words):
            self._hooked[hook].append(len(self._names))
        self._names.append(name)

    def candidates(self, name: Name) -> Iterator[Name]:
        """The latest first."""
        hooked = (reversed(self._hooked.get(hook, ())) for hook in comparisons.hooks(name, self._lists, self._by_words))
        return (self._names[position] for position, _ in groupby(merge(*hooked, reverse=True)))


class _Matching:
    """All the state of one document's matching, so that none passes to the next."""

    def __init__(self, settings: OrthoMatcher, document: Document) -> None:
        self._settings, self._lists = settings, settings.lists
        self._document, self._annotations = document, document.annotations
        self._by_key: dict[str, dict[str, Name]] = {}  # key, then type
        self._group_of: dict[Name, list[Name]] = {}
        self._groups: list[list[Name]] = []
        self._whole_group_must_match = False
        self._suffixes = self._lists.suffixes
        if not settings.listed_suffixes:
            lookups = (one for one in self._annotations.of_type("Lookup") if one.features.get("majorType") == "cdg")
            self._suffixes = {suffix_key(document.text_of(one)) for one in lookups}

    def run(self) -> None:
        annotations, settings = self._annotations, self._settings
        for type in settings.types:
            for annotation in annotations.of_type(type):
                annotation.features.pop(_MATCHES, None)
        for type in dict.fromkeys(settings.types):
            if annotations.has_type(type):
                index = _Index(self._lists, type == settings.person_type or self._is_organization(type))
                for annotation in annotations.of_type(type):
                    self._take(annotation, index)
                if settings.process_unknown:
                    self._take_unknowns(type, index)
        self._write_groups()

    def _is_organization(self, type: str) -> bool:
        return type in (self._settings.organization_type, "Facility")

    def _tokens(self, annotation: Annotation) -> list[Annotation]:
        return self._annotations.within(annotation.start, annotation.end, "Token")

    def _string(self, token: Annotation) -> str:
        return str(token.features.get("string", self._document.text_of(token)))

    def _key(self, text: str) -> str:
        return " ".join((text if self._settings.case_sensitive else text.lower()).split())

    def _name(self, annotation: Annotation, key: str, tokens: list[Annotation]) -> Name:
        words = [Word(self._string(one), _is_punctuation(one), _STOP in one.features) for one in tokens]
        return Name(annotation, key, words)

    def _take(self, annotation: Annotation, index: _Index) -> None:
        if not (tokens := self._tokens(annotation)):
            return
        type, key = annotation.type, self._key(self._document.text_of(annotation))
        is_person = type == self._settings.person_type
        match = None if is_person and len(tokens) == 1 else self._by_key.get(key, {}).get(type)
        needs_comparing = match is None and bool(self._by_key)  # GATE takes a document's first name as it stands
        if needs_comparing and is_person:
            key, tokens = self._without_title(annotation, key, tokens)
        elif needs_comparing and type == self._settings.organization_type:
            tokens = self._without_article_and_suffix(tokens)
            key = self._key(" ".join(map(self._string, tokens)))
        if key and tokens:
            name = self._name(annotation, key, tokens)
            if match := self._first_match(name, type, index) if needs_comparing else match:
                self._join(name, match)
            self._by_key.setdefault(key, {}).setdefault(type, name)
            index.add(name)

    def _without_title(self, person: Annotation, key: str, tokens: list[Annotation]) -> tuple[str, list[Annotation]]:
        for token in filter(_is_punctuation, tokens):
            token.features[_STOP] = True
        lookups = self._annotations.within(person.start, person.end, "Lookup")
        ends = [one.end for one in lookups if one.start == person.start and one.features.get("majorType") == "title"]
        if end := max((end for end in ends if end < person.end), default=0):
            return key[end - person.start + 1 :], tokens[1:]
        return key, tokens

    def _without_article_and_suffix(self, tokens: list[Annotation]) -> list[Annotation]:
        tokens = tokens[1:] if self._string(tokens[0]).lower() == "the" else tokens
        for token in tokens:
            if _is_punctuation(token) or token.features.get("category") in ("DT", "IN") or self._is_suffix(token):
                token.features[_STOP] = True
        return tokens[:-1] if tokens and self._is_suffix(tokens[-1]) else tokens

    def _is_suffix(self, token: Annotation) -> bool:
        key = suffix_key(self._string(token))
        return bool(key) and key in self._suffixes

    def _take_unknowns(self, type: str, index: _Index) -> None:
        retyped: list[tuple[Name, str]] = []
        for unknown in self._annotations.of_type("Unknown"):
            if not (tokens := self._tokens(unknown)):
                continue
            name = self._name(unknown, self._key(self._document.text_of(unknown)), tokens)
            new_type, match = next(iter(self._by_key.get(name.key, {}).items()), (type, None))
            if match := match or self._first_match(name, type, index):
                self._join(name, match)
                self._by_key.setdefault(name.key, {}).setdefault(new_type, name)
                retyped.append((name, new_type))
        for name, new_type in retyped:
            unknown = name.annotation
            self._annotations.remove(unknown)
            features = {**unknown.features, "NMRule": "Unknown"}
            name.annotation = self._annotations.add(new_type, unknown.start, unknown.end, features)

    def _first_match(self, name: Name, type: str, index: _Index) -> Name | None:
        new = name.annotation
        for earlier in index.candidates(name):
            old = earlier.annotation
            genders = [one.features.get("gender") for one in (new, old)]
            opposite = type == self._settings.person_type and all(one in genders for one in _GENDERS)
            if opposite or (old.start < new.end and new.start < old.end) or not self._joins(name, earlier, type):
                continue
            if type == self._settings.person_type and (known := [one for one in genders if one in _GENDERS]):
                new.features["gender"] = old.features["gender"] = known[0]
            return earlier
        return None

    def _joins(self, name: Name, earlier: Name, type: str) -> bool:
        if not self._match(name, earlier, type, len(name.key) > len(earlier.key)):
            return False
        if not (self._whole_group_must_match and earlier in self._group_of):
            return True
        self._whole_group_must_match = False
        others = (one for one in self._group_of[earlier] if one is not earlier)
        return all(self._match(name, one, type, len(name.key) >= len(one.key)) for one in others)

    def _match(self, name: Name, earlier: Name, type: str, new_is_long: bool) -> bool:
        long, short = (name, earlier) if new_is_long else (earlier, name)
        if comparisons.in_one_group(long, short, self._lists.spurious):
            return False
        if comparisons.in_one_group(long, short, self._lists.aliases) or comparisons.is_possessive(long, short):
            return True
        if type == self._settings.person_type:
            refused = new_is_long and _SHORTER in earlier.annotation.features
            return not refused and self._persons_match(long, short, earlier)
        return self._is_organization(type) and self._organizations_match(long, short)

    def _organizations_match(self, long: Name, short: Name) -> bool:
        if self._settings.high_precision_orgs:
            rules = (comparisons.is_acronym, comparisons.is_contraction, comparisons.has_same_words)
            return any(rule(long, short) for rule in rules)
        rules = (comparisons.starts_alike, comparisons.is_first_word, comparisons.is_acronym)
        if any(rule(long, short) for rule in rules):
            return True
        if comparisons.is_last_word(long, short):
            self._whole_group_must_match = True
            return True
        rules = (comparisons.is_contraction, comparisons.has_same_ends, comparisons.lacks_one_word)
        return any(rule(long, short) for rule in rules)

    def _persons_match(self, long: Name, short: Name, earlier: Name) -> bool:
        lists = self._lists
        if comparisons.middle_names_differ(long, short, lists):
            return False
        alike = lists.alike(long.key, short.key)
        is_part = comparisons.words_alike(long, short, lists) or comparisons.is_last_word(long, short)
        if len(long.key) != len(short.key) and is_part:
            self._mark_as_shorter(short, with_group=short is earlier)
        elif len(long.key) == len(short.key) and alike and _SHORTER in earlier.annotation.features:
            self._mark_as_shorter(short if long is earlier else long, with_group=False)
        return (
            alike
            or is_part
            or (len(short.words) == 1 and comparisons.is_first_word(long, short))
            or comparisons.same_surname(long, short, lists)
            or comparisons.words_contained(long, short, lists)
        )

    def _mark_as_shorter(self, name: Name, with_group: bool) -> None:
        text_of = self._document.text_of
        if with_group and _SHORTER not in name.annotation.features:
            for member in self._group_of.get(name, ()):
                if self._lists.alike(text_of(member.annotation), text_of(name.annotation)):
                    member.annotation.features[_SHORTER] = True
        name.annotation.features[_SHORTER] = True

    def _join(self, name: Name, earlier: Name) -> None:
        if earlier not in self._group_of:
            self._group_of[earlier] = [earlier]
            self._groups.append(self._group_of[earlier])
        self._group_of[name] = self._group_of[earlier]
        self._group_of[name].append(name)

    def _write_groups(self) -> None:
        groups = [[name.annotation.id for name in group] for group in self._groups]
        for group, ids in zip(self._groups, groups, strict=True):
            for name in group:
                name.annotation.features[_MATCHES] = ids
        before = self._document.features.pop(_GROUPS, None)
        by_set = dict(before) if isinstance(before, dict) else {}
        by_set.pop(self._annotations.name, None)
        if groups:
            by_set[self._annotations.name] = groups
        if by_set:
            self._document.features[_GROUPS] = by_set


def _is_punctuation(token: Annotation) -> bool:
    return token.features.get("kind") == "punctuation"
