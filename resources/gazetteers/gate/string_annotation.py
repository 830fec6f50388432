"""The Extended and Feature gazetteers of GATE's StringAnnotation plugin, which match on tokens."""

from __future__ import annotations

import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, groupby
from typing import Literal

from pydantic import Field

from scopegate.pipeline import Annotation, AnnotationSet, Document
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.layers import layer_in
from scopegate.resources.gazetteers.gate.matcher import Matcher
from scopegate.resources.gazetteers.gate.meanings import ListGazetteer, Meaning

__all__ = ["ExtendedGazetteer", "FeatureGazetteer"]

# Unicode's categories, in the order of Java's numbers for them. It has no 17.
_JAVA_CATEGORIES = "Cn Lu Ll Lt Lm Lo Mn Me Mc Nd Nl No Zs Zl Zp Cc Cf -- Co Cs Pd Ps Pe Pc Po Sm Sc Sk So Pi Pf"
_CATEGORY_NUMBERS = {name: number for number, name in enumerate(_JAVA_CATEGORIES.split())}


class _WordGazetteer(ListGazetteer):
    always_runs = True

    input_set: str = ""
    output_set: str = ""
    output_type: str = Field(default="", pattern=r"^[^.]*$", description="For every match, whatever its list says")
    word_type: str = "Token"
    text_feature: str = Field(default="", description="Match this feature of each word, not its text")
    within: str = Field(default="", description="Search only inside annotations of this type")

    @cached_property
    def _matcher(self) -> Matcher:
        return Matcher(self._meanings, self._folding, whole_words_only=False, longest_only=False)

    def provided_layers(self) -> Sequence[str]:
        types = [self.output_type] if self.output_type else super().provided_layers()
        return [layer_in(self.output_set, type) for type in types]

    def _sets(self, document: Document) -> list[AnnotationSet]:
        return [document.annset(name or document.annotations.name) for name in (self.input_set, self.output_set)]

    def _regions(self, document: Document, source: AnnotationSet) -> list[tuple[int, int]]:
        containers = source.of_type(self.within) if self.within else None
        return [(0, len(document.text))] if containers is None else [(one.start, one.end) for one in containers]

    def _text(self, document: Document, word: Annotation) -> str:
        value = word.features.get(self.text_feature) if self.text_feature else document.text_of(word)
        return "" if value is None else str(value)

    def _features(self, meaning: Meaning) -> Features:
        return {"minorType": "", "language": "", **meaning.features, "_listnr": meaning.list_number}


class ExtendedGazetteer(_WordGazetteer):
    """Matches GATE's lists on Tokens and SpaceTokens, never across a Split, as the ExtendedGazetteer does."""

    space_type: str = "SpaceToken"
    split_type: str = "Split"
    at_word_start: bool = Field(default=True, description="A match starts where a word does")
    at_word_end: bool = Field(default=True, description="A match ends where a word does")
    longest_match_only: bool = Field(default=True, description="Of the matches that start together")

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            source, target = self._sets(document)
            cuts = [split.start for split in source.of_type(self.split_type)]
            for region in self._regions(document, source):
                members = [*source.within(*region, self.word_type), *source.within(*region, self.space_type)]
                members.sort(key=lambda one: one.start)
                for _, piece in groupby(members, lambda one: bisect_right(cuts, one.start)):  # noqa: B023
                    for start, end, key, text in self._matches(self._parts(document, piece)):
                        first = {
                            "_string": text,
                            "_firstcharUpper": text[0].isupper(),
                            "_firstcharCategory": _CATEGORY_NUMBERS[unicodedata.category(text[0])],
                        }
                        for meaning in self._meanings[key]:
                            target.add(self.output_type or meaning.type, start, end, self._features(meaning) | first)

    def _parts(self, document: Document, piece: Iterator[Annotation]) -> list[tuple[Annotation, str]]:
        """Each word with its text, and one space for each run of spaces."""
        parts: list[tuple[Annotation, str]] = []
        for one in piece:
            if one.type == self.word_type:
                parts += [(one, text)] if (text := self._text(document, one)) else []
            elif parts and parts[-1][0].type == self.word_type:
                parts.append((one, " "))
        return parts

    def _matches(self, parts: list[tuple[Annotation, str]]) -> Iterator[tuple[int, int, str, str]]:
        text = "".join(written for _, written in parts)
        folded = self._folding.characters(text)
        offsets = list(accumulate((len(written) for _, written in parts), initial=0))
        edges = set(offsets)

        def original(place: int, is_end: bool) -> int:
            index = bisect_right(offsets, place - is_end) - 1
            word = parts[index][0]
            return (word.end if is_end else word.start) if self.text_feature else word.start + place - offsets[index]

        for start in offsets[:-1] if self.at_word_start else range(len(text)):
            keys = [
                key for key in self._matcher.keys_at(folded, start) if not self.at_word_end or start + len(key) in edges
            ]
            for key in keys[-1:] if self.longest_match_only else keys:
                end = start + len(key)
                yield original(start, is_end=False), original(end, is_end=True), key, text[start:end]


class FeatureGazetteer(_WordGazetteer):
    """Looks up each word in GATE's lists, to give it features or to filter it, as the FeatureGazetteer does."""

    at_start: bool = Field(default=True, description="A match starts where the word does")
    at_end: bool = Field(default=True, description="A match ends where the word does")
    mode: Literal["add", "overwrite", "back-up", "remove", "keep", "annotate"] = Field(
        default="add", description="add, overwrite or back-up features; remove or keep the words; or annotate them"
    )
    feature_prefix: str = ""

    def provided_layers(self) -> Sequence[str]:
        return super().provided_layers() if self.mode == "annotate" else ()

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            source, target = self._sets(document)
            regions = self._regions(document, source)
            words = {word.id: word for region in regions for word in source.within(*region, self.word_type)}
            for word in words.values():
                meanings = self._look_up(self._text(document, word))
                if self.mode == ("remove" if meanings else "keep"):
                    source.remove(word)
                for meaning in () if self.mode in ("remove", "keep") else meanings:
                    if self.mode == "annotate":
                        target.add(self.output_type or meaning.type, word.start, word.end, self._features(meaning))
                    else:
                        self._give(word.features, meaning.features)

    def _look_up(self, text: str) -> tuple[Meaning, ...]:
        """Of the leftmost, shortest entry in the text."""
        folded = self._folding.key(text.strip())
        for start in range(1 if self.at_start else len(folded)):
            for key in self._matcher.keys_at(folded, start):
                if not self.at_end or start + len(key) == len(folded):
                    return self._meanings[key]
        return ()

    def _give(self, features: Features, given: Features) -> None:
        for name, value in ((self.feature_prefix + name, value) for name, value in given.items()):
            if self.mode == "back-up" and name in features:
                features[f"{name}Old"] = features[name]
            if self.mode != "add" or name not in features:
                features[name] = value
