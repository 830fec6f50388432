"""SemEval-2010 task 8 as a table: in each sentence, two nouns of which the first does or does not cause the second."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline.io.tables import read_table
from scopegate.pipeline.relations import Span

__all__ = ["NounPair", "read_noun_pairs"]

_OFFSETS = ("first_start", "first_end", "second_start", "second_end")


class NounPair(NamedTuple):
    """Where `causal` is false, the sentence may still hold another cause."""

    text: str
    causal: bool
    first: Span
    second: Span


def read_noun_pairs(path: Path) -> list[NounPair]:
    """The rows of a table with `text`, `label`, and the start and end of the `first` and `second` noun."""
    pairs = []
    for row in read_table(path, ("text", "label", *_OFFSETS)):
        offsets = list(map(row.integer, _OFFSETS))
        first, second = (offsets[0], offsets[1]), (offsets[2], offsets[3])
        if not all(0 <= start < end <= len(row["text"]) for start, end in (first, second)):
            raise row.fault(f"the offsets do not fit the text, which has {len(row['text'])} characters")
        pairs.append(NounPair(row["text"], row.flag("label"), first, second))
    return pairs
