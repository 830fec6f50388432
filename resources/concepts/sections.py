"""The resource that finds the sections of a note by their headings."""

from __future__ import annotations

import re
from collections import defaultdict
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
UNKNOWN = "other"
"""The category under a heading that no list has."""

_LONGEST_TITLE = 70
_MOST_TITLE_WORDS = 6
_TITLE_END = re.compile(r"(?P<rule>(?:[-=_*~─━] ?){4,}+)|:|(?<= )[-\u2013\u2014](?= )|\r?\n|\r|\Z")
_WORD = re.compile(r"[^\W_]+")
_MARKUP = " \t*#_=-•[]<>"
_UNDERLINES = ("===", "---")
_NUMBERING = re.compile(r"[\s*#_=\[<•-]*(?:(?:\d{1,2}|[IVX]{1,4}|[A-Z])[.)]\s+)?")
_LINE_END = re.compile(r"[ \t*_]*(?:[\r\n]|\Z)")
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_AFTER_BLANK_LINE = re.compile(r"\n[ \t\r]*\n[^\n]*\Z")
# Notes whose line breaks became commas have ".,HEADING:".
_TITLE_WITHIN_LINE = re.compile(r"(?:[.:] ?,\s*|,(?=[A-Z]{2})|[.!?]\s+(?=[A-Z]{2}))(?P<title>[A-Z][\w '/&()-]*)\Z")


class _Category(Node):
    tags = ("section", "keywords", "fields")
    category: str
    content: Phrases


class _SectionsFile(Node):
    tags = ("sections",)
    children: list[_Category] = []


class _Heading(NamedTuple):
    """One with no category only ends the section before it."""

    start: int
    end: int
    category: str
    title: str


def _words(title: str) -> list[str]:
    return [word for word in _WORD.findall(title.lower().replace("(es)", "").replace("(s)", "")) if word != "and"]


class _Headings:
    """What the lists say; lists/clinical-sections.xml explains the three kinds of entry."""

    def __init__(self, paths: Sequence[Path]) -> None:
        nodes = [node for path in paths for node in load(path, _SectionsFile).children]
        self._titles = {
            "".join(_words(one)): node.category for node in nodes if node.tag == "section" for one in node.content
        }
        self._keywords = [
            (set(_words(one)), node.category) for node in nodes if node.tag == "keywords" for one in node.content
        ]
        self._fields: dict[str, set[str]] = defaultdict(set)
        for node in nodes:
            if node.tag == "fields":
                self._fields[node.category].update(word.lower() for word in node.content)

    def category(self, title: str) -> str:
        return self._titles.get("".join(_words(title)), "")

    def likely_category(self, title: str) -> str:
        words = set(_words(title))
        return next((category for keywords, category in self._keywords if keywords <= words), "")

    def is_field(self, title: str, category: str) -> bool:
        fields = self._fields[category]
        return "*" in fields or not fields.isdisjoint(_words(title))


class Sections(Resource):
    """Marks each section from its heading to the next, with its category and title."""

    provides = ("Section",)
    by_sentence = True

    headings: list[Annotated[Path, built_in_or_path(LISTS)]] = Field(
        default=[Path("clinical-sections")], description="XML files of headings by category; later ones win."
    )
    feature: str = Field(
        default="section", description="The document feature, such as a table's column, that names the opening section."
    )

    @cached_property
    def _lists(self) -> _Headings:
        return _Headings(self.headings)

    def check(self) -> None:
        _ = self._lists

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            text, headings = document.text, list(self._headings(document))
            for heading, limit in zip(headings, [*(one.start for one in headings[1:]), len(text)], strict=False):
                end = heading.start + len(text[heading.start : _body_end(text, heading, limit)].rstrip(" \t\r\n#*"))
                if heading.category and end > heading.start:
                    features = {"category": heading.category, "title": heading.title}
                    document.annotations.add("Section", heading.start, end, features)

    def _headings(self, document: Document) -> Iterator[_Heading]:
        text, done, current = document.text, 0, _Heading(0, 0, "", "")
        named = next((str(one) for name, one in document.features.items() if name.lower() == self.feature.lower()), "")
        if category := self._lists.category(named) or self._lists.likely_category(named):
            yield (current := _Heading(0, 0, category, named))
        for mark in _TITLE_END.finditer(text):
            first = max(done, mark.start() - _LONGEST_TITLE)
            start = text.rfind("\n", first, mark.start()) + 1 or first
            opens_line = start == 0 or text[start - 1] in "\r\n"
            done = mark.end()
            if mark["rule"] and not _WORD.search(text, start, mark.start()):
                # Straight under a heading, a rule only underlines it.
                is_edge = opens_line and _LINE_END.match(text, done) and _WORD.search(text, current.end, start)
                heading = _Heading(mark.start(), done, "", "") if is_edge else None
            else:
                heading = self._known(text, start, mark, opens_line) or self._unlisted(text, start, mark, current)
            if heading:
                yield (current := heading)

    def _known(self, text: str, start: int, mark: re.Match[str], opens_line: bool) -> _Heading | None:
        """The longest listed title before the mark. Without a colon it must have the line to itself, or open it."""
        lead_in = _NUMBERING.match(text, start, mark.start())
        for word in _WORD.finditer(text, start, mark.start()):
            title = text[word.start() : mark.start()].rstrip(_MARKUP)
            is_first = opens_line and lead_in is not None and word.start() <= lead_in.end()
            if not (is_first or mark[0] == ":"):
                break
            before = text[max(start, word.start() - 3) : word.start()].rstrip()
            stands_out = title.isupper() or (title[0].isupper() and (not before[-1:].isalpha() or " " in title))
            # Alone on a line, a lower-case word is more likely the end of a wrapped sentence.
            is_set_off = (is_first or stands_out or before[-1:] in (".", ";")) and (
                mark[0] == ":" or title[0].isupper() or word.start() == 0
            )
            if is_set_off and (category := self._lists.category(title)):
                whole = None if is_first else _set_off_title(text, start, mark)
                # "MATERNAL FAMILY HISTORY" is no plain "HISTORY".
                if whole and whole.start < word.start() and (likely := self._lists.likely_category(whole.title)):
                    return whole._replace(category=likely)
                return _Heading(word.start(), mark.end(), category, title)
        return None

    def _unlisted(self, text: str, start: int, mark: re.Match[str], current: _Heading) -> _Heading | None:
        """Words that are set off as headings are, unless they are a field of their section, as in "MOTHER: asthma"."""
        heading = _set_off_title(text, start, mark)
        if heading is None or (mark[0] != ":" and not _WORD.search(text, current.end, heading.start) and current.title):
            return None
        title, has_colon = heading.title, mark[0] == ":"
        is_alone = not has_colon or _LINE_END.match(text, mark.end()) is not None
        after_gap = _AFTER_BLANK_LINE.search(text, max(0, start - 8), start) is not None
        is_styled_alike = title.isupper() == current.title.isupper()
        is_field = self._lists.is_field(title, current.category)
        likely = self._lists.likely_category(title) if has_colon or title.isupper() else ""
        stands_out = title.isupper() or (is_styled_alike and (is_alone or after_gap or title.istitle()))
        if likely and is_field:
            return heading._replace(category=likely) if stands_out and likely != current.category else None
        if likely and (stands_out or current.category):
            return heading._replace(category=likely)
        if is_field or not current.category:
            return None
        if has_colon:
            is_as_the_last = is_styled_alike and (is_alone or after_gap or _is_inline(text, current))
            return heading if title.isupper() or is_as_the_last or (after_gap and " " in title) else None
        is_marked_up = text.startswith(("# ", "##", "**"), start) or (
            after_gap and text.startswith(_UNDERLINES, mark.end())
        )
        is_as_the_last = after_gap and is_styled_alike and (title.isupper() or _is_bare(text, current))
        return heading if is_marked_up or is_as_the_last else None


def _set_off_title(text: str, start: int, mark: re.Match[str]) -> _Heading | None:
    """A few words before a colon or on a line of their own, where a line or a sentence starts."""
    if mark[0] != ":" and mark[0] not in "\r\n":
        return None
    within = _TITLE_WITHIN_LINE.search(text, max(0, start - 1), mark.start()) if mark[0] == ":" else None
    if within is None and start and text[start - 1] not in "\r\n":
        return None
    written = within["title"] if within else text[start : mark.start()]
    title = written.strip(_MARKUP + "\r")
    is_item = written.lstrip()[:2] in ("- ", "* ", "• ")
    if is_item or not title[:1].isupper() or len(title.split()) > _MOST_TITLE_WORDS or re.search(r"[.,;!?]", title):
        return None
    return _Heading(mark.start() - len(written) + written.index(title), mark.end(), UNKNOWN, title)


def _is_bare(text: str, heading: _Heading) -> bool:
    """Whether it has no colon, and its text follows on the very next line."""
    return text[heading.end - 1 : heading.end] == "\n" and text[heading.end : heading.end + 1] not in "\r\n"


def _is_inline(text: str, heading: _Heading) -> bool:
    return heading.end > 0 and text[heading.end - 1] not in "\r\n" and not _LINE_END.match(text, heading.end)


def _body_end(text: str, heading: _Heading, limit: int) -> int:
    """A section that starts on its heading's own line is one paragraph."""
    gap = _BLANK_LINE.search(text, heading.end, limit) if _is_inline(text, heading) else None
    return gap.start() if gap else limit
