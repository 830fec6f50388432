"""The words that a causal model reads. Training and tagging share this, so the two cannot drift apart."""

from __future__ import annotations

import re

from scopegate.pipeline.relations import Span

# Raw text and spaced-out tokens give the same words: "Beijing's" and "Beijing ' s" are three each.
_LETTERS = r"[\w\u0300-\u036f\u00ad]+"
_WORD = re.compile(rf"{_LETTERS}(?:(?:[-.]|(?<=\d)[,:](?=\d)){_LETTERS})*|``|''|--+|\S")
_PART = re.compile(rf"{_LETTERS}|\S")


def word_spans(text: str, start: int = 0, end: int | None = None, *, split: bool = False) -> list[Span]:
    """The offsets of each word of `text[start:end]`. With `split`, "drug-induced" is three: a relation can part it."""
    pattern = _PART if split else _WORD
    return [match.span() for match in pattern.finditer(text, start, len(text) if end is None else end)]
