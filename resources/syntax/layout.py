"""Which line breaks end a sentence, and which only wrap it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

LIST_MARKER = re.compile(r"\s*(?:[-*+•◦▪‣·–]|#{1,6}|\(?(?:\d{1,2}(?:\.\d{1,2})*|[a-zA-Z]|[ivx]{2,4})[.)])\s+")
_FIELD = re.compile(r"\s*(?:[\w/'’()-]+ ){0,3}[\w/'’()-]+ ?(?::\s| - )")
_RULE = re.compile(r"[-=*_~#\s]{3,}")
_FINAL_STOP = re.compile(r"[.!?…][\s\"'”’)\]]*$")
_BROKEN_OFF = re.compile(r"[a-z]-\r?\n\r?\n[a-z]")

# Text is not wrapped narrower or wider than this.
_WRAP_WIDTHS = range(40, 133)
# Wrapping by hand, or in a proportional font, leaves a ragged edge.
_RAGGED_EDGE = 0.85


class Line(NamedTuple):
    start: int
    text: str


def line_boundaries(text: str, lists: dict[str, frozenset[str]]) -> Iterator[int]:
    """The offsets of the lines that start a new sentence whatever the punctuation says."""
    for paragraph in _paragraphs(text):
        yield paragraph[0].start
        if len(paragraph) > 1:
            yield from _breaks_within(paragraph, lists)


def _paragraphs(text: str) -> Iterator[list[Line]]:
    paragraph: list[Line] = []
    start = 0
    for raw in text.splitlines(keepends=True):
        if content := raw.rstrip():
            paragraph.append(Line(start, content))
        # A word may be broken over a blank line, as at the foot of a page.
        is_broken = not content and _BROKEN_OFF.match(text, max(0, start - 3 - raw.endswith("\r\n")))
        if paragraph and not is_broken and (not content or raw.endswith("\u2029")):
            yield paragraph
            paragraph = []
        start += len(raw)
    if paragraph:
        yield paragraph


def _breaks_within(paragraph: list[Line], lists: dict[str, frozenset[str]]) -> Iterator[int]:
    width = max(len(line.text) for line in paragraph)
    punctuated = any(_FINAL_STOP.search(line.text[-8:]) or ". " in line.text for line in paragraph)
    carried_on = any(line.text.lstrip()[0].islower() for line in paragraph[1:])
    wrapped = width in _WRAP_WIDTHS and (punctuated or carried_on)
    in_list = False
    for line, following in pairwise(paragraph):
        last, first = line.text.rsplit(None, 1)[-1], following.text.split(None, 1)[0]
        full = wrapped and len(line.text) + 1 + len(first) > width * _RAGGED_EDGE
        unfinished = last in lists["continuers"] or last[-1] in ",-¬(&/\u00ad\u2010"
        in_list = in_list or bool(LIST_MARKER.match(line.text))
        if line.text.startswith("#") or _RULE.fullmatch(line.text) or _RULE.fullmatch(following.text):
            breaks = True
        elif LIST_MARKER.match(following.text):
            # A wrapped line can start with a dash, an initial or a number too.
            breaks = in_list or not full or last[-1] in ".:"
        elif _FIELD.match(following.text) and (not full or _FIELD.match(line.text)) and last[-1] not in "-\u00ad":
            breaks = last not in lists["continuers"]
        elif unfinished:
            breaks = False
        elif first[0].islower():
            breaks = not (full or punctuated)
        else:
            opener = first != "I" and first.istitle() and first.rstrip(",").lower() in lists["openers"]
            breaks = (opener or not full) and not last.endswith(".")
        if breaks:
            yield following.start
