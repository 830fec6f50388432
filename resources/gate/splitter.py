"""Splits and sentences as ANNIE's sentence splitter makes them."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from pydantic import Field

from scopegate.pipeline import Annotation, AnnotationSet, Document, Resource
from scopegate.pipeline.resource import ExistingPath
from scopegate.resources.gate.conventions import ENGLISH, GateConventionsFile, read_conventions
from scopegate.resources.gazetteers.gate.lists import read_lists
from scopegate.resources.gazetteers.gate.matcher import Folding, Matcher

__all__ = ["GateSplitter"]

# Splits are found in a string of one letter for each token:
#   .  a stop          !  "!" or "?"     d  a number      x  anything else
#   I  an initial      l  a word that may go on from a stop ("notes.txt")      w  another word
#   s  a space         n  a line break   c  another control character; S, N and C before an abbreviation
_LETTER_OF_STRING = {".": ".", "!": "!", "?": "!", "\n": "n", "\r\n": "n", "\n\r": "n"}
_LETTER_OF_KIND = {"word": "w", "number": "d", "space": "s", "control": "c"}
_NO_SPLIT = r"\.{5,}|\.l|(?:I\.)++(?![Ilw])|[Ilw](?:\.[Ilw])++|d(?:\.d)++"

Split = tuple[int, int, str]


class GateSplitter(Resource):
    """Makes Split and Sentence as ANNIE does, from GATE's tokens."""

    provides = ("Sentence", "Split")

    annotation_set: str = ""
    line_breaks: int = Field(default=1, ge=1, le=2, description="How many in a row end a sentence")
    abbreviations: ExistingPath | None = Field(default=None, description="A .def or .lst file, in place of our list")
    conventions: GateConventionsFile = Field(default=ENGLISH, description="The list of abbreviations")

    @cached_property
    def _abbreviations(self) -> Matcher:
        if self.abbreviations:
            words = [entry.text for one in read_lists(self.abbreviations) for entry in one.entries()]
        else:
            words = read_conventions(self.conventions).words("abbreviations")
        folding = Folding(case_sensitive=True, straighten_punctuation=False)
        return Matcher({folding.key(word) for word in words}, folding, whole_words_only=True, longest_only=True)

    @cached_property
    def _letter_of_string(self) -> dict[str, str]:
        return dict.fromkeys(read_conventions(self.conventions).words("after-stop"), "l") | _LETTER_OF_STRING

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        breaks = "[nN][sS]*+" * self.line_breaks
        return re.compile(rf"{_NO_SPLIT}|(?P<abbreviation>[SNC])|(?P<internal>\.++|!++)|(?P<external>{breaks})")

    def check(self) -> None:
        _ = self._abbreviations, self._letter_of_string

    def files(self) -> list[Path]:
        return [*super().files(), *(one.path for one in (read_lists(self.abbreviations) if self.abbreviations else ()))]

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            annotations = document.annset(self.annotation_set)
            splits = list(self._splits(document.text, annotations))
            if not annotations.has_type("Split"):
                for start, end, kind in splits:
                    annotations.add("Split", start, end, {"kind": kind})
            if not annotations.has_type("Sentence"):
                sentences = list(_sentences(splits, annotations.of_type("Token")))
                # As in GATE, a text without a split is one sentence, white space and all.
                ended = any(sentences[0][0] < split[1] for split in splits) if sentences else False
                annotations.add_spans("Sentence", sentences if ended else [(0, len(document.text))])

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
        tokens.sort(key=lambda token: token.start)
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


def _sentences(splits: list[Split], tokens: list[Annotation]) -> Iterator[tuple[int, int]]:
    ends = [token.end for token in tokens]
    first = 0
    for after in [*(bisect_right(ends, end) for _, end, _ in splits), len(tokens)]:
        if after > first:
            yield tokens[first].start, ends[after - 1]
            first = after
