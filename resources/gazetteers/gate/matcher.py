"""Finds entries in a text by GATE's rules: on characters, with no regard to tokens or sentences."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Iterator

from marisa_trie import Trie

from scopegate.resources.spelling import straighten

_SPACE_RUN = re.compile("  +")
_LETTER = "L"
_NOT_AFTER_LETTER = re.compile(f"(?<!{_LETTER}).")


class _Translation(dict[int, str]):
    """A table for `str.translate` that works out each character when it first meets it."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        self[code] = self._convert(chr(code))
        return self[code]


_LETTERS = _Translation(lambda one: _LETTER if one.isalpha() or unicodedata.category(one) in ("Mn", "Mc") else ".")


class Folding:
    """The spelling in which entries and texts are compared."""

    def __init__(self, case_sensitive: bool, straighten_punctuation: bool) -> None:
        self._steps: list[Callable[[str], str]] = [] if case_sensitive else [str.upper]
        self._steps += [straighten] if straighten_punctuation else []
        self._table = _Translation(self._character)

    def _character(self, character: str) -> str:
        if character.isspace():
            return " "
        if character == "\0" or unicodedata.category(character) == "Cs":  # the trie holds C strings in UTF-8
            return "\ufffd"
        for step in self._steps:
            # One character stays one, so that offsets hold: as in GATE, ß does not match SS.
            character = changed if len(changed := step(character)) == 1 else character
        return character

    def characters(self, text: str) -> str:
        """Folded one by one, so that offsets hold."""
        return text.translate(self._table)

    def key(self, entry: str) -> str:
        folded = entry.translate(self._table)
        return _SPACE_RUN.sub(" ", folded) if "  " in folded else folded

    def text(self, text: str) -> tuple[str, Callable[[int], int]]:
        """The folded text, and the way from its offsets back to the original's."""
        folded = text.translate(self._table)
        shortened_at, dropped = [], [0]
        for run in _SPACE_RUN.finditer(folded):
            shortened_at.append(run.start() - dropped[-1])
            dropped.append(dropped[-1] + len(run[0]) - 1)
        return _SPACE_RUN.sub(" ", folded), lambda offset: offset + dropped[bisect_left(shortened_at, offset)]


class Matcher:
    """Holds keys made by `folding.key` in a trie, so that the time to match hardly depends on how many there are."""

    def __init__(self, keys: Collection[str], folding: Folding, whole_words_only: bool, longest_only: bool) -> None:
        self._trie = Trie(keys, num_tries=1)
        self._longest = max(map(len, keys), default=0)
        self._leading_spaces = any(self._trie.iterkeys(" "))
        self._folding, self._whole_words_only, self._longest_only = folding, whole_words_only, longest_only

    def keys_at(self, folded: str, start: int) -> list[str]:
        """Every key that starts there, the shortest first."""
        keys: list[str] = self._trie.prefixes(folded[start : start + self._longest])
        return keys

    def matches(self, text: str) -> Iterator[tuple[int, int, str]]:
        """The start, end and key of each match, in text order."""
        folded, original = self._folding.text(text)
        letters = folded.translate(_LETTERS) if self._whole_words_only else "." * len(folded)
        starts: Iterable[int] = (boundary.start() for boundary in _NOT_AFTER_LETTER.finditer(letters))
        if self._leading_spaces:
            starts = sorted({*starts, *(space.start() for space in re.finditer(" ", folded))})
        for start in starts:
            if keys := self._trie.prefixes(folded[start : start + self._longest]):
                # A space at an end of an entry may take any part of a run of spaces in the text.
                ends = [(end, key) for key in keys for end in _ends(start + len(key), letters, original)]
                after_letter = start > 0 and letters[start - 1] == _LETTER
                for begin in range(original(start) + after_letter, original(start + 1)) if ends else ():
                    for end, key in ends[-1:] if self._longest_only else ends:
                        yield begin, end, key


def _ends(end: int, letters: str, original: Callable[[int], int]) -> range:
    """Where in the original text a match may end, given where it does in the folded one."""
    return range(original(end - 1) + 1, original(end) + (not letters.startswith(_LETTER, end)))
