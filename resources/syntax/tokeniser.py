"""Tokens by the conventions of UD English, with exact offsets."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from operator import itemgetter
from typing import NamedTuple

from pydantic import Field

from scopegate.pipeline import Document, Resource
from scopegate.resources.syntax.conventions import ENGLISH, Conventions, ConventionsFile, read_conventions
from scopegate.resources.syntax.damage import broken_words

__all__ = ["Tokeniser"]

Span = tuple[int, int]

CHUNK = re.compile(r"[^\s\u200b\ufeff]+")

# One character for one, so that offsets hold.
_PLAIN = str.maketrans("’‘ʼ´‐‑", "''''--")
# A raised number after a word is no part of it, unlike that of "cm²".
_FOOTNOTE = re.compile(r"(?<=[^\W\d]{3})[⁰¹²³⁴-⁹]+")
_LETTER = r"(?:[^\W_]|[\u0300-\u036f\u0900-\u0963\u00ad])"
_WORD = rf"{_LETTER}++(?:[_&]{_LETTER}++|(?<=[^\W\d])'(?=[^\W\d]){_LETTER}++|(?<=\d)[.,]\d{_LETTER}*+)*+"
_END = r"(?![^\W_])"
FILE_TYPES = "com|org|net|edu|gov|io|info|uk|de|html?|pdf|docx?|xlsx?|pptx?|txt|csv|xml|jpe?g|png|gif|zip|exe|py"


def _either(words: frozenset[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word)))) or "(?!)"


def _token_pattern(lists: dict[str, frozenset[str]]) -> re.Pattern[str]:
    """The first alternative that matches wins. Repeats are bounded or possessive, so no chunk takes quadratic time."""
    alternatives = [
        r"(?:(?:https?|ftp)://|www\.|mailto:)[^<>\"]{0,2000}[\w/=#]",
        r"\w[\w.+'-]{0,63}@\w(?:[\w.-]{0,250}\w)?",
        rf"\w[\w.-]{{0,63}}\.(?:{FILE_TYPES}){_END}(?:/[^<>\"]{{0,2000}}[\w/])?",
        rf"(?-i:[a-z]{{2,20}}+(?:\.[a-z]{{2,20}}+){{2,8}}+){_END}",  # a dotted name: org.example.tools
        rf"(?:{_either(lists['whole'])})(?:{_END}|(?<=/))",
        rf"(?<!\w)[@#][^\W\d]\w++|(?:{_either(lists['clitics'])}|'\d\ds?){_END}",
        rf"(?:{_either(lists['titles'] | lists['abbreviations'])})\.(?!\.\.|[^\W\d]\.)",
        rf"(?:[^\W\d]\.){{2,8}}+{_END}|(?:[^\W\d]\.){{1,8}}[^\W\d]{_END}",
        r"(?-i:[A-Z])\.(?![\w.])",
        r"(?:1-)?(?:\d{3}[-/])?\d{3,5}-(?!1[5-9]|20)\d{4}(?!\d)|\d{1,4}([-/])\d{1,2}\1\d{2,4}(?!\d)|\d{1,2}/\d{1,4}(?!\d)",
        rf"(?:\d++(?:[.,:]\d++){{0,8}}+|(?<![\w.])\.\d++)(?=(?:{_either(lists['units'])})?{_END}(?!'s))",
        r"\d++'s(?!\w)|(?-i:[A-Z]{1,2})\$",
        rf"(?P<word>(?:(?:{_either(lists['prefixes'])})-(?=[^\W_])){{0,2}}{_WORD})",
        r"[.!?…]++|``|''|[-=*_~+]{2,}+>?|([<>$#,])\3*+",
        # An emoji keeps its modifiers, and whatever is joined to it.
        r"[\U0001f1e6-\U0001f1ff]{2}|.(?:[\ufe0f\U0001f3fb-\U0001f3ff]|\u200d.)*+",
    ]
    return re.compile("|".join(alternatives), re.IGNORECASE)


class Split(NamedTuple):
    words: list[Span]
    multiwords: list[Span]


class ChunkSplitter:
    """Splits a run of characters between spaces."""

    def __init__(self, conventions: Conventions) -> None:
        lists = conventions.lists
        self._pattern = _token_pattern(lists)
        self._clitic = re.compile(rf"(?:{_either(lists['clitics'])})$", re.IGNORECASE)
        self._fused = {
            entry.replace("|", ""): list(accumulate(map(len, entry.split("|")), initial=0)) for entry in lists["fused"]
        }
        self._before_numbers = lists["before-numbers"]

    def split(self, chunk: str) -> Split:
        if chunk.isalpha() and chunk.lower() not in self._fused:
            return Split([(0, len(chunk))], [])
        plain = chunk.translate(_PLAIN)
        if not plain.isascii():
            plain = _FOOTNOTE.sub(lambda marks: "~" * len(marks[0]), plain)
        spans: list[Span] = []
        multiwords = []
        for match in self._pattern.finditer(plain):
            start, end = match.span()
            cuts = self._cuts(match[0]) if match["word"] else (0, end - start)
            if match[0] == "." and spans and plain[spans[-1][0] : start].lower() in self._before_numbers:
                spans[-1] = (spans[-1][0], end)
            else:
                spans += [(start + first, start + last) for first, last in pairwise(cuts)]
            if len(cuts) > 2:
                multiwords.append((start, end))
        return Split(spans, multiwords)

    def _cuts(self, word: str) -> Sequence[int]:
        if fused := self._fused.get(word.lower()):
            return fused
        cuts = [len(word)]
        while (clitic := self._clitic.search(word, max(1, cuts[-1] - 8), cuts[-1])) is not None:
            cuts.append(clitic.start())
        return [0, *reversed(cuts)]


class Tokeniser(Resource):
    """Splits sentences into tokens as UD English does: ca|n't, can|not, well|-|known."""

    requires = ("Sentence",)
    provides = ("Token", "MultiwordToken")

    conventions: ConventionsFile = Field(
        default=ENGLISH, description="The lists of abbreviations, prefixes and fused words."
    )

    def check(self) -> None:
        read_conventions(self.conventions)

    @cached_property
    def _conventions(self) -> Conventions:
        return read_conventions(self.conventions)

    @cached_property
    def _split(self) -> Callable[[str], Split]:
        return lru_cache(maxsize=50_000)(ChunkSplitter(self._conventions).split)

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            if not document.annotations.has_type("Token"):
                fused: list[Span] = []
                document.annotations.add_spans("Token", self._spans(document, fused))
                document.annotations.add_spans("MultiwordToken", fused)

    def _spans(self, document: Document, fused: list[Span]) -> Iterator[Span]:
        text, split, done = document.text, self._split, 0
        broken = broken_words(text, self._conventions.lists)[::-1]
        for sentence in document.annotations.of_type("Sentence"):
            spans: list[Span] = []
            for chunk in CHUNK.finditer(text, max(done, sentence.start), sentence.end):
                words, multiwords = split(chunk[0])
                if len(words) == 1:
                    spans.append(chunk.span())
                else:
                    offset = chunk.start()
                    spans += [(offset + start, offset + end) for start, end in words]
                    fused += [(offset + start, offset + end) for start, end in multiwords]
            while broken and broken[-1][0] < sentence.end:
                if (cuts := broken.pop())[0] >= max(done, sentence.start) and cuts[-1] <= sentence.end:
                    _mend(spans, cuts)
            _part_final_stop(text, spans)
            yield from spans
            done = max(done, sentence.end)


def _mend(spans: list[Span], cuts: tuple[int, ...]) -> None:
    """Puts the tokens of a broken word in place of its pieces."""
    first, end = bisect_right(spans, cuts[0], key=itemgetter(1)), bisect_left(spans, cuts[-1], key=itemgetter(0))
    rest = [(cuts[-1], spans[end - 1][1])] if spans[end - 1][1] > cuts[-1] else []
    spans[first:end] = [*pairwise((spans[first][0], *cuts[1:])), *rest]


def _part_final_stop(text: str, spans: list[Span]) -> None:
    """A stop that ends both an abbreviation and its sentence is a token of its own."""
    for position in reversed(range(len(spans))):
        start, end = spans[position]
        if text[end - 1] == "." and text[start].isalpha():
            spans[position : position + 1] = [(start, end - 1), (end - 1, end)]
        if text[start] not in "\"'”’)]":
            return
