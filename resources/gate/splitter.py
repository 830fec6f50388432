"""Splits and sentences as ANNIE's sentence splitter makes them."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import attrgetter
from pathlib import Path

from pydantic import Field

from scopegate.pipeline import Annotation, AnnotationSet, Document, Resource
from scopegate.pipeline.resource import ExistingPath
from scopegate.resources.gate.conventions import ENGLISH, GateConventionsFile, read_conventions
from scopegate.resources.gazetteers.gate.lists import GateList, read_lists
from scopegate.resources.gazetteers.gate.matcher import Folding, Matcher
from scopegate.resources.rules.jape.transducer import Jape

__all__ = ["GateSplitter"]

# Splits are found in a string of one letter for each token:
#   .  a stop          !  "!" or "?"     d  a number      x  anything else
#   I  an initial      l  a word that may go on from a stop ("notes.txt")      w  another word
#   s  a space         n  a line break   c  another control character; S, N and C before an abbreviation
_LETTER_OF_STRING = {".": ".", "!": "!", "?": "!", "\n": "n", "\r\n": "n", "\n\r": "n"}
_LETTER_OF_KIND = {"word": "w", "number": "d", "space": "s", "control": "c"}
_NO_SPLIT = r"\.{5,}|\.l|(?:I\.)++(?![Ilw])|[Ilw](?:\.[Ilw])++|d(?:\.d)++"

_ABBREVIATION = {"majorType": "splitter_abbreviation"}
_FOLDING = Folding(case_sensitive=True, straighten_punctuation=False)

Split = tuple[int, int, str]


class GateSplitter(Resource):
    """Makes Split and Sentence as ANNIE does, from GATE's tokens."""

    requires = ("Token",)
    provides = ("Sentence", "Split")
    own_tokens = True

    line_breaks: int = Field(default=1, ge=1, le=2, description="How many in a row end a sentence")
    abbreviations: ExistingPath | None = Field(default=None, description="A .def or .lst file, in place of our list")
    grammar: ExistingPath | None = Field(default=None, description="A .jape file, in place of the built-in way")
    conventions: GateConventionsFile = Field(default=ENGLISH, description="The list of abbreviations")
    application: str = Field(
        default="", description="The saved application that this is a step of: it then always splits"
    )

    @cached_property
    def _lookup_features(self) -> dict[str, dict[str, str]]:
        if not self.abbreviations:
            return dict.fromkeys(read_conventions(self.conventions).words("abbreviations"), _ABBREVIATION)
        if self.abbreviations.suffix.lower() != ".def":
            lists = [GateList(self.abbreviations, _ABBREVIATION["majorType"])]
        else:
            lists = read_lists(self.abbreviations)
        return {_FOLDING.key(entry.text): one.features for one in lists for entry in one.entries()}

    @cached_property
    def _abbreviations(self) -> Matcher:
        return Matcher(self._lookup_features, _FOLDING, whole_words_only=True, longest_only=True)

    @cached_property
    def _jape(self) -> Jape | None:
        if not self.grammar:
            return None
        jape = Jape(grammar=self.grammar)
        jape.check()  # compiles it once, for all the copies that name a set
        return jape

    @cached_property
    def _letter_of_string(self) -> dict[str, str]:
        return dict.fromkeys(read_conventions(self.conventions).words("after-stop"), "l") | _LETTER_OF_STRING

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        breaks = "[nN][sS]*+" * self.line_breaks
        return re.compile(rf"{_NO_SPLIT}|(?P<abbreviation>[SNC])|(?P<internal>\.++|!++)|(?P<external>{breaks})")

    def required_layers(self) -> Sequence[str]:
        return () if self.application else self.requires  # GATE makes one sentence of a text that has no tokens

    def check(self) -> None:
        _ = self._abbreviations, self._letter_of_string, self._jape

    def files(self) -> list[Path]:
        lists = read_lists(self.abbreviations) if self.abbreviations else []
        return [*super().files(), *(one.path for one in lists), *(self._jape.files() if self._jape else ())]

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            annotations = document.annotations
            if self._jape:
                self._run_grammar(self._jape, document)
                continue
            splits = list(self._splits(document.text, annotations))
            if self.application:  # a rule's own Splits end sentences too
                earlier = {(one.start, one.end, one.features.get("kind")) for one in annotations.of_type("Split")}
                _add_splits([split for split in splits if split not in earlier], annotations)
                splits = [(one.start, one.end, one.features.get("kind", "")) for one in annotations.of_type("Split")]
            elif not annotations.has_type("Split"):
                _add_splits(splits, annotations)
            if self.application or not annotations.has_type("Sentence"):
                there = {(one.start, one.end) for one in annotations.of_type("Sentence")}
                spans = _ended_sentences(splits, annotations.of_type("Token"))
                annotations.add_spans("Sentence", [span for span in spans if span not in there])
                _add_last_sentence(document)

    def _run_grammar(self, jape: Jape, document: Document) -> None:
        annotations = document.annotations
        if annotations.has_type("Sentence") and not self.application:
            return
        lookups = [
            annotations.add("Lookup", start, end, dict(self._lookup_features[key]))
            for start, end, key in self._abbreviations.matches(document.text)
        ]
        jape.model_copy(update={"input_set": annotations.name, "output_set": annotations.name}).process([document])
        annotations.remove_all([one for one in lookups if annotations.get(one.id) is one])
        _add_last_sentence(document)

    def _letter(self, token: Annotation) -> str:
        features = token.features
        if letter := self._letter_of_string.get(features.get("string", "")):
            return letter
        orth = features.get("orth")
        if orth == "upperInitial":
            return "I" if features.get("length") == "1" else "w"
        return (
            "l" if orth in ("lowercase", "allCaps", "mixedCaps") else _LETTER_OF_KIND.get(features.get("kind", ""), "x")
        )

    def _splits(self, text: str, annotations: AnnotationSet) -> Iterator[Split]:
        tokens = [one for type in ("Token", "SpaceToken", "DEFAULT_TOKEN") for one in annotations.of_type(type)]
        tokens.sort(key=attrgetter("start"))
        starts = [token.start for token in tokens]
        letters = list(map(self._letter, tokens))
        after_abbreviation = {}
        for start, end, _ in self._abbreviations.matches(text):
            space, stop = bisect_left(starts, start) - 1, bisect_left(starts, end)
            if (
                space >= 0
                and tokens[space].end == start
                and letters[space] in "snc"
                and letters[stop : stop + 1] == ["."]
            ):
                letters[space], after_abbreviation[space] = letters[space].upper(), stop + 1
        spelt, position = "".join(letters), 0
        while found := self._pattern.search(spelt, position):
            position = after_abbreviation[found.start()] if found.lastgroup == "abbreviation" else found.end()
            if found.lastgroup in ("internal", "external"):
                yield tokens[found.start()].start, tokens[position - 1].end, found.lastgroup


def _add_splits(splits: list[Split], annotations: AnnotationSet) -> None:
    annotations.add_all(("Split", start, end, {"kind": kind}) for start, end, kind in splits)


def _ended_sentences(splits: list[Split], tokens: list[Annotation]) -> Iterator[tuple[int, int]]:
    """A sentence takes in an internal split, and stops at the last token before an external one."""
    starts = [token.start for token in tokens]
    first = passed = 0
    for start, end, kind in splits:
        if kind not in ("internal", "external") or start < passed or start == end:
            continue
        passed, limit = end, end if kind == "internal" else start
        if inside := [one for one in tokens[first : bisect_left(starts, limit)] if one.end <= limit]:
            last = end if kind == "internal" else max(one.end for one in inside)
            yield inside[0].start, last
            first = bisect_left(starts, last)


def _add_last_sentence(document: Document) -> None:
    """As in GATE, a text in which no sentence was ended is one sentence, white space and all."""
    annotations, length = document.annotations, len(document.text)
    if not (sentences := annotations.of_type("Sentence")):
        annotations.add("Sentence", 0, length)
    elif rest := annotations.within(max(one.end for one in sentences), length, "Token"):
        annotations.add("Sentence", rest[0].start, rest[-1].end)
