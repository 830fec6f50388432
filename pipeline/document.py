"""A text with features and named annotation sets."""

from __future__ import annotations

from copy import copy
from typing import Any

from scopegate.pipeline.annotations import Annotation, AnnotationSet, Features

__all__ = ["DEFAULT_SET", "GOLD_SET", "MARKUP_SET", "PARSE_SET", "Document"]

DEFAULT_SET = ""
GOLD_SET = "Key"
MARKUP_SET = "Original markups"
PARSE_SET = "Syntax"
"""Where the parse lies when the default set has other tokens, such as GATE's."""


class Document:
    """The text never changes; resources write to `annotations`, and gold lives in `annset("Key")`."""

    def __init__(self, text: str, name: str = "", features: Features | None = None) -> None:
        self._text = text
        self.name = name
        self.features: Features = features or {}
        self.annotations = AnnotationSet(DEFAULT_SET, len(text))
        self.sets: dict[str, AnnotationSet] = {DEFAULT_SET: self.annotations}
        # Views that resources derive from the tokens and share within one run. Never saved.
        self.views: dict[str, Any] = {}

    @property
    def text(self) -> str:
        return self._text

    @property
    def parse(self) -> AnnotationSet:
        """The set with the parser's sentences and tokens: `Syntax` if there is one, or else `annotations`."""
        return self.annotations if self.annotations.name else self.sets.get(PARSE_SET, self.annotations)

    def annset(self, name: str = DEFAULT_SET) -> AnnotationSet:
        """The set of that name, made if the document lacks it. `sets.get(name)` only looks."""
        if name not in self.sets:
            self.sets[name] = self.annotations.sibling(name)
        return self.sets[name]

    def in_set(self, name: str) -> Document:
        """The same document, but with that set as `annotations`: any resource can then read and write there."""
        if name == self.annotations.name:
            return self
        twin = copy(self)
        twin.annotations, twin.views = self.annset(name), self.views.setdefault(f"set {name}", {})
        return twin

    def text_of(self, annotation: Annotation) -> str:
        return self._text[annotation.start : annotation.end]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Document):
            return NotImplemented
        return (self.name, self.text, self.features, self.sets) == (other.name, other.text, other.features, other.sets)

    def __repr__(self) -> str:
        counts = {name: len(annotations) for name, annotations in self.sets.items()}
        return f"Document({self.name!r}, {len(self._text)} characters, annotations={counts})"

    def _repr_html_(self) -> str:
        """Notebooks draw a document with whatever is registered as the `html` format."""
        from scopegate.pipeline.registry import FORMATS  # formats are defined in terms of documents

        fragment: str = FORMATS.load("html")().fragment(self)
        return fragment
