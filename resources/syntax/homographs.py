"""Finds names that the tagger took for modal auxiliaries, as treebanks have far more of the auxiliaries."""

from __future__ import annotations

import re
from collections.abc import Sequence

_PLAIN_NAME = "John"
_INFLECTED_TAGS = ("VBD", "VBZ", "VBN")
# After what it takes for a modal, the tagger may call even a regular past form bare. Not: shed, proceed, embed.
_REGULAR_PAST = re.compile(r"[aeiou].*(?<!e)(?<!emb)ed$")


def with_plain_names(words: Sequence[str], tags: Sequence[tuple[str, str, str]]) -> list[str] | None:
    """The words to parse instead, or None. A modal takes a bare verb, so "May opened it" starts with a name."""
    names = [
        index
        for index, (_, xpos, _) in enumerate(tags)
        if xpos == "MD" and words[index].istitle() and _precedes_inflected_verb(words, tags, index)
    ]
    return [_PLAIN_NAME if index in names else word for index, word in enumerate(words)] if names else None


def _precedes_inflected_verb(words: Sequence[str], tags: Sequence[tuple[str, str, str]], modal: int) -> bool:
    verb = next((index for index in range(modal + 1, len(words)) if tags[index][1] != "RB"), modal)
    xpos, word = tags[verb][1], words[verb]
    inflected = xpos in _INFLECTED_TAGS or (xpos == "VB" and _REGULAR_PAST.search(word) is not None)
    # Capitals say nothing in a headline, and in a question a participle may open the subject.
    return inflected and word.islower() and words[-1] != "?"
