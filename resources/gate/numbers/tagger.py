"""The resource that finds numbers, in digits or words, and gives their values."""

from __future__ import annotations

import math
import re
import sys
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field, NonNegativeInt, PositiveInt

from scopegate.pipeline import Document, Resource
from scopegate.pipeline.declarative import Node, Words, load
from scopegate.pipeline.resource import built_in_or_path
from scopegate.resources.gate.numbers.numerals import Numerals

__all__ = ["Numbers"]

_GAP = re.compile(r"[^\S\n]{0,2}|[^\S\n]?\n[^\S\n]?|[-‐‑]")
_MAX_DECIMALS = 20


class _Number(Node):
    tags = ("number",)
    value: NonNegativeInt
    content: Words


class _Factor(Node):
    tags = ("scale", "fraction")
    value: PositiveInt
    alone: bool = False
    content: Words


class _Grammatical(Node):
    tags = ("ordinal", "article", "and", "of", "point")
    content: Words


class _WordFile(Node):
    tags = ("number-words",)
    decimal: str = Field(default=".", min_length=1, max_length=1)
    grouping: str = Field(default=",", min_length=1, max_length=1)
    children: list[_Number | _Factor | _Grammatical]


class _Piece(NamedTuple):
    """A numeral or a listed word, with its value in each role that it can have."""

    start: int
    end: int
    roles: dict[str, Fraction]


class _Read(NamedTuple):
    value: Fraction
    after: int


class Numbers(Resource):
    """Marks numbers, in digits or in words, as Number with a value. It needs no tokens."""

    provides = ("Number",)
    always_runs = True

    words: Annotated[Path, built_in_or_path(Path(__file__).parent)] = Field(
        default=Path("english"), description="An XML file of number words"
    )

    @cached_property
    def _file(self) -> _WordFile:
        return load(self.words, _WordFile)

    @cached_property
    def _numerals(self) -> Numerals:
        return Numerals(self._file.decimal, self._file.grouping)

    @cached_property
    def _roles(self) -> dict[str, dict[str, Fraction]]:
        roles: dict[str, dict[str, Fraction]] = {}
        for entry in self._file.children:
            value = Fraction(0 if isinstance(entry, _Grammatical) else entry.value)
            for position, word in enumerate(entry.content):
                of_word = roles.setdefault(word.lower(), {})
                of_word["fractions" if entry.tag == "fraction" and position else entry.tag] = value
                if isinstance(entry, _Factor) and entry.alone and not position:
                    of_word["alone"] = value
        return roles

    @cached_property
    def _piece(self) -> re.Pattern[str]:
        return re.compile(rf"{self._numerals.pattern}|(?P<word>[^\W\d_¼-¾⅐-⅞]+)", re.VERBOSE)

    def check(self) -> None:
        _ = self._roles

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            for run in self._runs(document.text):
                for pieces, value in _Run(run).numbers():
                    if abs(value) <= sys.float_info.max:
                        digits = ["numeral" in piece.roles for piece in pieces]
                        type = "numbers" if all(digits) else "wordsAndNumbers" if any(digits) else "words"
                        features = {"type": type, "value": float(value)}
                        document.annotations.add("Number", pieces[0].start, pieces[-1].end, features)

    def _runs(self, text: str) -> Iterator[list[_Piece]]:
        """Pieces that only a space or a hyphen separates."""
        run: list[_Piece] = []
        for found in self._piece.finditer(text):
            if found["word"]:
                roles = self._roles.get(found["word"].lower())
            else:
                roles = None if (value := self._numerals.value(found)) is None else {"numeral": value}
            if roles:
                if run and not _GAP.fullmatch(text, run[-1].end, found.start()):
                    yield run
                    run = []
                run.append(_Piece(*found.span(), roles))
        yield run


class _Run:
    """Each method reads one construction at a place, or gives None."""

    def __init__(self, pieces: list[_Piece]) -> None:
        self._pieces = pieces

    def numbers(self) -> Iterator[tuple[list[_Piece], Fraction]]:
        place = 0
        while place < len(self._pieces):
            read = self._scaled(place, math.inf)
            if read and not self._ends_as_ordinal(read):
                yield self._pieces[place : read.after], read.value
            place = read.after if read else place + 1

    def _value(self, place: int, role: str) -> Fraction | None:
        return self._pieces[place].roles.get(role) if 0 <= place < len(self._pieces) else None

    def _is(self, place: int, *roles: str) -> bool:
        return any(self._value(place, role) is not None for role in roles)

    def _ends_as_ordinal(self, read: _Read) -> bool:
        last = self._value(read.after - 1, "number") or 0
        return last >= 20 and last % 10 == 0 and self._is(read.after, "ordinal")

    def _small(self, place: int) -> _Read | None:
        """Twenty-three."""
        if (value := self._value(place, "number")) is None:
            return None
        units = self._value(place + 1, "number") or 0
        takes_units = value >= 20 and value % 10 == 0 and 0 < units < 10
        return _Read(value + units, place + 2) if takes_units else _Read(value, place + 1)

    def _fraction(self, place: int, is_sure: bool = False) -> _Read | None:
        """Two thirds; a third of; half."""
        above = self._small(place)
        if above and (below := self._value(above.after, "fraction" if above.value == 1 else "fractions")):
            return _Read(above.value / below, above.after + 1)
        if self._is(place, "article") and (below := self._value(place + 1, "fraction")):
            is_sure = is_sure or self._is(place + 2, "of") or not self._is(place + 1, "ordinal")
            return _Read(1 / below, place + 2) if is_sure else None
        below = self._value(place, "alone")
        return _Read(1 / below, place + 1) if below and not self._is(place - 1, "ordinal") else None

    def _amount(self, place: int) -> _Read | None:
        """What a scale can multiply: 2.5; two point five; one and a half; half a; a."""
        if fraction := self._fraction(place):
            article = fraction.after + self._is(fraction.after, "of")
            before_scale = self._is(article, "article") and self._is(article + 1, "scale")
            return fraction._replace(after=article + 1) if before_scale else fraction
        numeral = self._value(place, "numeral")
        whole = self._small(place) if numeral is None else _Read(numeral, place + 1)
        if whole is None:
            is_article = self._is(place, "article")
            return _Read(Fraction(1), place + is_article) if self._is(place + is_article, "scale") else None
        value, after = whole
        if self._is(after, "and") and (part := self._fraction(after + 1, is_sure=True)):
            return _Read(value + part.value, part.after)
        for decimal in range(1, _MAX_DECIMALS) if self._is(after, "point") else ():
            if (digit := self._value(whole.after + decimal, "number")) is None or digit > 9:
                break
            value, after = value + digit / 10**decimal, whole.after + decimal + 1
        return _Read(value, after)

    def _scaled(self, place: int, limit: Fraction | float) -> _Read | None:
        """A whole number with scales below `limit`: two hundred and six thousand and one."""
        read, last = self._amount(place), Fraction(0)
        while read and (scale := self._value(read.after, "scale")) and last < scale < limit:
            value, after, last = read.value * scale, read.after + 1, scale
            joined = self._is(after, "and")
            first = after + joined
            goes_on = self._is(first, "number") or (self._is(first, "numeral") and self._is(first + 1, "scale"))
            rest = self._scaled(first, scale) if goes_on else None
            # In "two hundred and three hundred", the three starts another number.
            if rest and scale >= 100 and rest.value < scale and self._value(rest.after, "scale") != scale:
                value, after = value + rest.value, rest.after
            read = _Read(value, after)
        return read
