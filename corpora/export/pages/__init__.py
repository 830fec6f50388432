"""Offline pages of a corpus's results. Each is one file: its data as JSON, and a script that draws it as text."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from scopegate.corpora.export.flat import MAX_CONTEXT, set_with
from scopegate.pipeline import Document

PAGE_SUFFIXES = (".html", ".htm")


def page_bytes(name: str, title: str, data: Mapping[str, Any]) -> bytes:
    """The page that NAME.html lays out and NAME.js fills."""
    from jinja2 import Environment, PackageLoader, StrictUndefined

    pages = Environment(loader=PackageLoader(__name__, "."), autoescape=True, undefined=StrictUndefined)
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return pages.get_template("page.html").render(name=name, title=title, data=data).encode("utf-8", "replace")


def excerpt(document: Document, start: int, end: int) -> tuple[int, str]:
    """The sentences around a span as they are written, and the offset at which they start."""
    sentences = set_with(document, "Sentence").overlapping(start, end, "Sentence") or document.parse.overlapping(
        start, end, "Sentence"
    )
    text, low, high = document.text, max(start - MAX_CONTEXT, 0), end + MAX_CONTEXT
    if sentences:
        first, last = max(min(sentences[0].start, start), low), min(max(sentences[-1].end, end), high)
    else:
        first, last = text.rfind("\n", low, start) + 1 or low, end + len(text[end:high].partition("\n")[0])
    return first, text[first:last]
