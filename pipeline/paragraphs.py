"""The markup that GATE gives to plain text."""

from __future__ import annotations

import re

from scopegate.pipeline.document import MARKUP_SET, Document

_PARAGRAPH = re.compile(r"[^\r\n]++(?:(?:\r\n|\n\r|[\r\n])[^\r\n]++)*+")


def add_paragraphs(document: Document) -> None:
    """A `paragraph` for each block between empty lines, unless there is markup. A line of spaces is not empty."""
    if not document.sets.get(MARKUP_SET):
        document.annset(MARKUP_SET).add_spans("paragraph", [one.span() for one in _PARAGRAPH.finditer(document.text)])
