"""The second cut: contractions, ordinals and line ends."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from scopegate.resources.gate.conventions import GateConventions
from scopegate.resources.gate.tokens.shapes import UNKNOWN, Cut, Shape

_JOINED = Shape("Token", {"kind": "word", "orth": "apostrophe"})
_LINE_END = Shape("SpaceToken", {"kind": "control"})
_NEGATIONS = {
    "t": Shape("Token", {"kind": "word", "orth": "lowercase"}),
    "T": Shape("Token", {"kind": "word", "orth": "uppercase"}),
}


class EnglishJoins:
    def __init__(self, conventions: GateConventions) -> None:
        self._joined = {tuple(re.findall("'|[^']+", word)) for word in conventions.words("joined")}
        self._longest = max(map(len, self._joined), default=0)
        self._fused = {word.lower().replace("|", ""): word.find("|") for word in conventions.words("fused")}
        self._digits_before: dict[str, tuple[str, ...]] = {}
        for word in conventions.words("ordinals"):
            ending = word.lstrip("0123456789")
            self._digits_before[ending] = (*self._digits_before.get(ending, ()), word.removesuffix(ending))
        self._signs = {"'", "\r", *self._digits_before}

    def apply(self, text: str, cuts: list[Cut]) -> Iterator[Cut]:
        words = [text[start:end] for start, end, _ in cuts]
        done = 0
        for sign, word in enumerate(words):
            if word in self._signs or word.lower() in self._fused:
                # A change starts at its sign, or at the token before.
                for first in range(max(done, sign - 1), sign + 1):
                    if change := self._change(cuts, words, first):
                        yield from cuts[done:first]
                        yield from change[1]
                        done = first + change[0]
                        break
        yield from cuts[done:]

    def _change(self, cuts: list[Cut], words: list[str], first: int) -> tuple[int, list[Cut]] | None:
        """How many tokens are used up from `first` on, and what takes their place."""
        (start, end, shape), word, following = cuts[first], words[first], words[first + 1 : first + 3]
        if shape.type == "Token" and following in (["'", "t"], ["'", "T"]):
            if not word.endswith("n" if following[1] == "t" else "N"):
                return 3, cuts[first : first + 3]
            stem = [(start, end - 1, shape)] if len(word) > 1 else []
            return 3, [*stem, (end - 1, end + 2, _NEGATIONS[following[1]])]
        for count in range(min(self._longest, len(words) - first), 1, -1):
            if tuple(words[first : first + count]) in self._joined:
                return count, [(start, cuts[first + count - 1][1], _JOINED)]
        if following and {word, following[0]} == {"\r", "\n"}:
            return 2, [(start, end + 1, _LINE_END)]
        if following and shape.features.get("kind") == "number" and following[0] in self._digits_before:
            if not word.endswith(self._digits_before[following[0]]):
                return 2, cuts[first : first + 2]
            # The one token whose length GATE gives as a number.
            ordinal = Shape("Token", {"kind": "word", "length": java_length(word + following[0])})
            return 2, [(start, cuts[first + 1][1], ordinal)]
        if shape is not UNKNOWN and (bar := self._fused.get(word.lower(), 0)) > 0:
            return 1, [(left, right, shape) for left, right in pairwise((start, start + bar, end))]
        return None


def java_length(word: str) -> int:
    return len(word) if word.isascii() else len(word.encode("utf-16-le", "surrogatepass")) // 2
