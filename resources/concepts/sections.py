"""The resource that finds the sections of a note by their headings."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field

from scopegate.pipeline import Document, Resource
from scopegate.pipeline.declarative import Node, Phrases, load
from scopegate.pipeline.resource import built_in_or_path

__all__ = ["Sections"]

LISTS = Path(__file__).parent / "lists"

_LONGEST_TITLE = 70
_TITLE_END = re.compile(r":|(?<= )[-\u2013\u2014](?= )|\r?\n|\Z")
_WORD = re.compile(r"[^\W_]+")
_MARKUP = " \t*#_=-•[]<>"
_NUMBERING = re.compile(r"[\s*#_=\[<•-]*(?:(?:\d{1,2}|[IVX]{1,4}|[A-Z])[.)]\s+)?")
_LINE_END = re.compile(r"[ \t*_]*\r?\n")
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_AFTER_BLANK_LINE = re.compile(r"\n[ \t\r]*\n[^\n]*\Z")


class _Category(Node):
    tags = ("section",)
    category: str
    content: Phrases


class _SectionsFile(Node):
    tags = ("sections",)
    children: list[_Category] = []


class _Heading(NamedTuple):
    start: int
    end: int
    category: str
    title: str


def _key(title: str) -> str:
    return "".join(
        word for word in _WORD.findall(title.lower().replace("(es)", "").replace("(s)", "")) if word != "and"
    )


class Sections(Resource):
    """Marks each section from its heading to the next, with its category and title."""

    provides = ("Section",)

    headings: list[Annotated[Path, built_in_or_path(LISTS)]] = Field(
        default=[Path("clinical-sections")], description="XML files of headings by category; later ones win."
    )
    feature: str = Field(
        default="section", description="The document feature, such as a table's column, that names the opening section."
    )

    @cached_property
    def _categories(self) -> dict[str, str]:
        nodes = [node for path in self.headings for node in load(path, _SectionsFile).children]
        return {_key(title): node.category for node in nodes for title in node.content}

    def check(self) -> None:
        _ = self._categories

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            text, headings = document.text, list(self._headings(document))
            for heading, limit in zip(headings, [*(one.start for one in headings[1:]), len(text)], strict=False):
                end = heading.start + len(text[heading.start : _body_end(text, heading, limit)].rstrip())
                if heading.category and end > heading.start:
                    features = {"category": heading.category, "title": heading.title}
                    document.annotations.add("Section", heading.start, end, features)

    def _headings(self, document: Document) -> Iterator[_Heading]:
        text, done, current = document.text, 0, ""
        named = next((str(one) for name, one in document.features.items() if name.lower() == self.feature.lower()), "")
        if category := self._categories.get(_key(named)):
            yield _Heading(0, 0, category, named)
        for mark in _TITLE_END.finditer(text):
            first = max(done, mark.start() - _LONGEST_TITLE)
            line_start = text.rfind("\n", first, mark.start()) + 1 or first
            opens_line = line_start == 0 or text[line_start - 1] == "\n"
            done = mark.end()
            heading = self._known(text, line_start, mark, opens_line)
            if (
                heading is None
                and opens_line
                and mark[0] == ":"
                and _is_unknown_heading(text, line_start, mark, current)
            ):
                heading = _Heading(line_start, mark.end(), "", "")
            if heading:
                current = heading.title
                yield heading

    def _known(self, text: str, start: int, mark: re.Match[str], opens_line: bool) -> _Heading | None:
        """The longest known title before the mark. Without a colon it must have the line to itself, or open it."""
        lead_in = _NUMBERING.match(text, start, mark.start())
        for word in _WORD.finditer(text, start, mark.start()):
            title = text[word.start() : mark.start()].rstrip(_MARKUP)
            is_first = opens_line and lead_in is not None and word.start() <= lead_in.end()
            if not (is_first or mark[0] == ":"):
                break
            before = text[max(0, word.start() - 3) : word.start()].rstrip()
            stands_out = title.isupper() or (title[0].isupper() and (not before[-1:].isalpha() or " " in title))
            # Alone on a line, a lower-case word is more likely the end of a wrapped sentence.
            is_set_off = (is_first or stands_out or before[-1:] in (".", ";")) and (
                mark[0] == ":" or title[0].isupper() or word.start() == 0
            )
            if is_set_off and (category := self._categories.get(_key(title))):
                return _Heading(word.start(), mark.end(), category, title)
        return None


def _is_unknown_heading(text: str, start: int, mark: re.Match[str], current: str) -> bool:
    """It ends the section before, if it is set off as headings are, and is no field such as "MOTHER: asthma"."""
    title = text[start : mark.start()].strip(_MARKUP)
    if not title[:1].isupper() or len(title.split()) > 6:
        return False
    is_alone = _LINE_END.match(text, mark.end()) is not None
    after_gap = _AFTER_BLANK_LINE.search(text, max(0, start - 8), start) is not None
    if title.isupper() == current.isupper() and (is_alone or (title.isupper() and " " in title)):
        return True
    return after_gap and " " in title


def _body_end(text: str, heading: _Heading, limit: int) -> int:
    """A section that starts on its heading's own line is one paragraph."""
    is_inline = heading.end > 0 and text[heading.end - 1] != "\n" and not _LINE_END.match(text, heading.end)
    gap = _BLANK_LINE.search(text, heading.end, limit) if is_inline else None
    return gap.start() if gap else limit
