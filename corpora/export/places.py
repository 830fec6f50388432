"""The page and the section in which a span lies."""

from __future__ import annotations

from scopegate.pipeline import AnnotationSet, Document
from scopegate.pipeline.document import MARKUP_SET

PAGE = "page"


def page_of(document: Document, start: int) -> int | None:
    """The number of the page that has the character at `start`, if the document has pages."""
    markups = document.sets.get(MARKUP_SET)
    pages = markups.overlapping(start, start + 1, PAGE) if markups and markups.has_type(PAGE) else []
    number = pages[-1].features.get("number") if pages else None
    return number if isinstance(number, int) else None


def section_of(document: Document, start: int, annotations: AnnotationSet | None = None) -> str:
    """The category of the innermost Section there, or else its title. The sections of `annotations` come first."""
    if annotations is None or not annotations.has_type("Section"):
        annotations = document.annotations
    sections = annotations.overlapping(start, start + 1, "Section") if annotations.has_type("Section") else []
    features = min(sections, key=lambda one: one.end - one.start).features if sections else {}
    return str(features.get("category") or features.get("title") or "")
