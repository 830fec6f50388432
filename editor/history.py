"""Undo and redo for one document. Going back restores the very bytes."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from scopegate.pipeline import AnnotationSet

MAX_STEPS = 200
MAX_BYTES = 64 << 20


class Gold(NamedTuple):
    annotations: AnnotationSet | None
    done_in: list[str]
    """The sets in which the document is marked as done."""


def _shared_length(one: bytes, other: bytes, step: int) -> int:
    length = min(len(one), len(other))
    first, second = (np.frombuffer(content, np.uint8)[::step][:length] for content in (one, other))
    differs = first != second
    return int(differs.argmax()) if differs.any() else length


class EarlierState(NamedTuple):
    """Kept as its difference from the content that followed it."""

    gold: Gold
    head: int
    middle: bytes
    tail: int
    span: tuple[int, int] | None
    """Where the edit was."""

    @classmethod
    def of(cls, gold: Gold, content: bytes, following: bytes, span: tuple[int, int] | None) -> EarlierState:
        head = _shared_length(content, following, 1)
        tail = _shared_length(content[head:], following[head:], -1)
        return cls(gold, head, content[head : len(content) - tail], tail, span)

    def content(self, following: bytes) -> bytes:
        return following[: self.head] + self.middle + following[len(following) - self.tail :]

    @property
    def size(self) -> int:
        return len(self.middle) + 250 * len(self.gold.annotations or ())


@dataclass
class History:
    """Holds only while the document is at `revision`."""

    revision: str
    undo: list[EarlierState] = field(default_factory=list)
    redo: list[EarlierState] = field(default_factory=list)

    def trim(self) -> None:
        del self.undo[:-MAX_STEPS]
        while len(self.undo) > 1 and sum(state.size for state in self.undo) > MAX_BYTES:
            del self.undo[0]
