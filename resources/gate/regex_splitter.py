"""Splits and sentences as GATE's RegEx Sentence Splitter makes them."""

from __future__ import annotations

import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import Field

from scopegate.pipeline import ConfigError, Document, InputError, Resource
from scopegate.pipeline.resource import ExistingPath
from scopegate.resources.gazetteers.gate.lists import Encoding, read_lines

if TYPE_CHECKING:
    from regex import Pattern

__all__ = ["RegexSplitter"]

_MAX_SECONDS = 60


class RegexSplitter(Resource):
    """Makes Split and Sentence from the text alone, with three files of Java regular expressions."""

    provides = ("Sentence", "Split")
    own_tokens = True

    internal: ExistingPath = Field(description="Patterns of what ends a sentence and is part of it")
    external: ExistingPath = Field(description="Patterns of what stands between sentences")
    non_split: ExistingPath = Field(description="Patterns of what only looks like either")
    encoding: Encoding = None

    @cached_property
    def _patterns(self) -> dict[Path, Pattern[str]]:
        return {file: _read_patterns(file, self.encoding) for file in (self.internal, self.external, self.non_split)}

    def check(self) -> None:
        _ = self._patterns

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            text, annotations = document.text, document.annotations
            had = {(one.type, one.start, one.end) for type in self.provides for one in annotations.of_type(type)}
            after = 0
            for start, end, kind in self._splits(text) if text.strip() else ():
                if ("Split", start, end) not in had:
                    annotations.add("Split", start, end, {"kind": kind})
                if (span := _sentence(text, after, start, end, kind)) and ("Sentence", *span) not in had:
                    annotations.add("Sentence", *span)
                after = end

    def _spans(self, file: Path, text: str) -> list[tuple[int, int]]:
        try:
            return [found.span() for found in self._patterns[file].finditer(text, timeout=_MAX_SECONDS)]
        except TimeoutError as error:
            raise InputError(f"these patterns took over {_MAX_SECONDS} seconds on one text", file) from error

    def _splits(self, text: str) -> Iterator[tuple[int, int, str]]:
        barred = self._spans(self.non_split, text)
        barred_ends = [end for _, end in barred]
        kinds = {"internal": self.internal, "external": self.external}
        found = [(*span, kind) for kind, file in kinds.items() for span in self._spans(file, text)]
        for start, end, kind in sorted(found, key=lambda split: split[0]):
            first = bisect_right(barred_ends, start)
            if first == len(barred) or barred[first][0] >= end:
                yield start, end, kind


def _sentence(text: str, first: int, start: int, end: int, kind: str) -> tuple[int, int] | None:
    """From `first` to the split. GATE trims line breaks and tabs only before an internal one."""
    is_blank = str.isspace if kind == "internal" else lambda character: unicodedata.category(character)[0] == "Z"
    while first < start and is_blank(text[first]):
        first += 1
    while kind == "external" and start > first and is_blank(text[start - 1]):
        start -= 1
    return (first, end if kind == "internal" else start) if first < start else None


def _read_patterns(file: Path, encoding: str | None) -> Pattern[str]:
    from scopegate.resources.rules.jape.regexes import RegexError, java_regex

    lines = enumerate(map(str.strip, read_lines(file, encoding)), 1)
    patterns = {number: f"(?:{line})" for number, line in lines if line and not line.startswith("//")}
    place: int | None = None
    try:
        for number, pattern in patterns.items():
            place = number
            java_regex(pattern)
        place = None
        return java_regex("|".join(patterns.values()) or "(?!)")
    except RegexError as error:
        raise ConfigError(f"this is no regular expression: {error}", file, place) from error
