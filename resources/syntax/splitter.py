"""Sentences, from punctuation and from the layout of lines."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from pydantic import Field

from scopegate.pipeline import Document, Resource
from scopegate.pipeline.document import MARKUP_SET
from scopegate.resources.syntax.conventions import ENGLISH, ConventionsFile, read_conventions
from scopegate.resources.syntax.layout import LIST_MARKER, line_boundaries

_CONTENT = re.compile(r"[^\s\u200b\ufeff](?:.*[^\s\u200b\ufeff])?", re.DOTALL)
# Closing marks may stand apart, in text that was tokenised before; so may a citation or a smiley.
_STOP = re.compile(
    r"""(?P<stop>[.!?…]++)(?P<closers>(?:["'”’»)\]*]|\[\d{1,3}\]|[ ](?:''|["'”’)\]]|[:;]-?[()DP])(?!\S))*+)"""
    r"""(?:\s++(?=(?P<opening>["'“‘«(\[`\s]{0,6})(?P<next>\w{1,30}(?:\.(?=\s))?|\S)))?"""
)
_LAST_WORD = re.compile(r"[\w.]*$")
_INITIALS = re.compile(r"(?:[^\W\d]\.)*[^\W\d]")
_RUN_ON = re.compile(r"[A-Z][a-z]{1,12}(?=[ ,])")
_LOOK_BACK = 12


class SentenceSplitter(Resource):
    """Finds sentences in prose, hard-wrapped text, headings and lists."""

    provides = ("Sentence",)

    conventions: ConventionsFile = Field(
        default=ENGLISH, description="The lists of abbreviations and sentence openers."
    )

    def check(self) -> None:
        read_conventions(self.conventions)

    @cached_property
    def _lists(self) -> dict[str, frozenset[str]]:
        return read_conventions(self.conventions).lists

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            text, annotations = document.text, document.annotations
            layout = {0, len(text), *line_boundaries(text, self._lists), *self._markup_boundaries(document)}
            cuts = layout.union(*(self._stops(text, start, end) for start, end in pairwise(sorted(layout))))
            if annotations.has_type("Token"):
                cuts = {cut for cut in cuts if not annotations.overlapping(cut, cut, "Token")}
            contents = (_CONTENT.search(text, start, end) for start, end in pairwise(sorted(cuts)))
            annotations.add_spans("Sentence", [content.span() for content in contents if content])

    def _markup_boundaries(self, document: Document) -> Iterator[int]:
        for element in document.sets.get(MARKUP_SET, ()):
            if element.type.lower() in self._lists["blocks"]:
                yield from (element.start, element.end)

    def _stops(self, text: str, start: int, end: int) -> Iterator[int]:
        for stop in _STOP.finditer(text, start, end):
            if self._ends_sentence(stop, start) if stop["next"] else self._lacks_its_space(stop):
                start = stop.end()
                yield start

    def _lacks_its_space(self, stop: re.Match[str]) -> bool:
        """As in "It broke.Then we left", and not as in a file name or an address."""
        run_on = _RUN_ON.match(stop.string, stop.end())
        before = stop.string[max(0, stop.start() - 3) : stop.start()]
        return bool(run_on and run_on[0].lower() in self._lists["openers"] and before.isalpha() and before.islower())

    def _ends_sentence(self, stop: re.Match[str], sentence_start: int) -> bool:
        text, mark, following = stop.string, stop["stop"], stop["next"]
        goes_on = following[0].islower()
        if following in ",;:.!?" or (goes_on and stop["closers"]):
            return False
        if mark != ".":
            return "!" in mark or "?" in mark or (following[0].isupper() and following != "I")
        if stop.start() - sentence_start < _LOOK_BACK and LIST_MARKER.fullmatch(text, sentence_start, stop.end()):
            return False
        found = _LAST_WORD.search(text, max(sentence_start, stop.start() - _LOOK_BACK), stop.start())
        word, lists = found[0].lower() if found else "", self._lists
        if word in lists["titles"] or (word in lists["before-numbers"] and any(map(str.isdigit, following))):
            return False
        if word in lists["abbreviations"] or _INITIALS.fullmatch(word):
            return not goes_on and following.lower() in lists["openers"]
        return True
