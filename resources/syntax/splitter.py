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
from scopegate.resources.syntax.lost_lines import lost_line_breaks
from scopegate.resources.syntax.tokeniser import FILE_TYPES

__all__ = ["SentenceSplitter"]

_CONTENT = re.compile(r"[^\s\u200b\ufeff](?:.*[^\s\u200b\ufeff])?", re.DOTALL)
# Closing marks may stand apart, in text that was tokenised before; so may a citation or a smiley.
_CITATION = (
    r"\[(?:\d[\d,\u2013 -]{0,20}|[a-z]|note \d+|[a-z ]{3,20} needed|[a-z ]{3,12}\?)\]"
    r"|[⁰¹²³⁴-⁹][⁰¹²³⁴-⁹,⁻\u2013-]{0,20}+"
    r"|(?<=[a-z)]{2}[.?])\(?\d{1,3}(?:[,\u2013-]\d{1,3}){0,8}\)?(?=\s+[A-Z]|\s*$)"
)
_SPACED_CLOSER = r"""\[\d{1,3}\](?![ ][a-z])|''|["'”’)\]]|[:;]-?[()DP]"""
_STOP = re.compile(
    rf"""(?P<stop>[.!?…]++)(?P<closers>(?:["'”’»)\]*]|{_CITATION}|[ ](?:{_SPACED_CLOSER})(?!\S))*+)"""
    r"""(?:\s++(?=(?P<opening>["'“‘«(\[`\s]{0,6})(?P<next>\w{1,30}(?:\.(?=\s))?|\S)))?"""
)
_LAST_WORD = re.compile(r"[\w.]*$")
_INITIALS = re.compile(r"(?:[^\W\d]\.)*[^\W\d]")
_AMOUNT = re.compile(r"(?:[\d¼-¾⅐-⅞]|\b(?:sq|cu|fl)\.?)[ -]?[^\W\d]+$")
_RUN_ON = re.compile(r"[^\W\d_]{1,30}(?=[ ,:;'’?!\r\n]|-\w|\.(?:\s|$|[A-Z])|$)")
_RUN_INTO = re.compile(r"(?<![\w@/\\_=])(?P<chain>\w+\.)?(?P<word>[^\W_]+)[)%]?$")
_RUN_ON_PRONOUNS = frozenset({"he", "she", "we", "they", "the", "there", "no", "denies"})
_FILE_TYPE = re.compile(FILE_TYPES, re.IGNORECASE)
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
            layout.update(lost_line_breaks(text, self._lists))
            cuts = layout.union(*(self._stops(text, start, end) for start, end in pairwise(sorted(layout))))
            if annotations.has_type("Token"):
                cuts = {cut for cut in cuts if not annotations.overlapping(cut, cut, "Token")}
            contents = (_CONTENT.search(text, start, end) for start, end in pairwise(sorted(cuts)))
            annotations.add_spans("Sentence", [content.span() for content in contents if content])

    def _markup_boundaries(self, document: Document) -> set[int]:
        """A cell that only answers the one before it, as in "Fever | No", is part of its sentence."""
        cuts, answers = set(), []
        for element in document.sets.get(MARKUP_SET, ()):
            if element.type.lower() in self._lists["blocks"]:
                cuts |= {element.start, element.end}
            if element.type == "td" and document.text_of(element).strip(". ").lower() in self._lists["answers"]:
                answers.append(element.start)
        for start in answers:
            if document.text[start - 1 : start] in (" ", "\t"):
                cuts -= {start - 1, start}
        return cuts

    def _stops(self, text: str, start: int, end: int) -> Iterator[int]:
        for stop in _STOP.finditer(text, start, end):
            if self._ends_sentence(stop, start) if stop["next"] else self._lacks_its_space(stop):
                start = stop.end()
                yield start

    def _lacks_its_space(self, stop: re.Match[str]) -> bool:
        """As in "It broke.Then we left", and not as in a file name or an address."""
        text, lists = stop.string, self._lists
        run_on = _RUN_ON.match(text, stop.end())
        before = run_on and _RUN_INTO.search(text, max(0, stop.start() - 3 * _LOOK_BACK), stop.start())
        if not run_on or not before:
            return False
        word, following = before["word"], run_on[0]
        if stop["stop"][-1] in "?!" and word.islower() and len(word) > 2 and len(following) > 1:
            return not before["chain"]
        if len(stop["stop"]) > 1:
            return following.istitle() and following.lower() in lists["openers"]
        if len(word) == 1 or word.lower() in lists["titles"]:
            return False
        if following.islower():
            return following in _RUN_ON_PRONOUNS and word.islower() and not before["chain"]
        if following.lower() in lists["openers"] and (following.istitle() or len(following) > 1):
            return not word.isdigit() or len(word) > 2
        if word.lower() in lists["abbreviations"] or word == "www" or _FILE_TYPE.fullmatch(following):
            return False
        if word.isupper():
            return (len(word) > 2 or following.istitle()) and len(following) > 2 and word.isalpha()
        return word.islower() and len(following) > 1 and (following.istitle() or following.isupper())

    def _ends_sentence(self, stop: re.Match[str], sentence_start: int) -> bool:
        text, mark, following = stop.string, stop["stop"], stop["next"]
        goes_on = following[0].islower()
        if following in ",;:.!?" or (goes_on and stop["closers"]):
            return False
        if mark != ".":
            return "!" in mark or "?" in mark or following[0].isupper()
        if stop.start() - sentence_start < _LOOK_BACK and LIST_MARKER.fullmatch(text, sentence_start, stop.end()):
            return False
        found = _LAST_WORD.search(text, max(sentence_start, stop.start() - _LOOK_BACK), stop.start())
        word, lists = found[0].lower() if found else "", self._lists
        if word in lists["titles"] or (
            word in lists["before-numbers"] and any(map(str.isdigit, stop["closers"][:1] + following))
        ):
            return False
        is_unit = word.lstrip("0123456789.") in lists["after-numbers"] and _AMOUNT.search(
            text, max(0, stop.start() - 2 * _LOOK_BACK), stop.start()
        )
        if is_unit and (goes_on or following[0].isdigit()) and not LIST_MARKER.match(text, stop.start("next")):
            return following in _RUN_ON_PRONOUNS
        if word in lists["abbreviations"] or _INITIALS.fullmatch(word) or (is_unit and following.isupper()):
            return not goes_on and following.lower() in lists["openers"]
        return True
