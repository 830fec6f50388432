"""Undo and redo for one document. Going back restores the very bytes."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from scopegate.editor.edits.review import Review
from scopegate.pipeline import Annotation

MAX_STEPS = 200
MAX_BYTES = 64 << 20


def _shared_length(one: bytes, other: bytes, step: int) -> int:
    length = min(len(one), len(other))
    first, second = (np.frombuffer(content, np.uint8)[::step][:length] for content in (one, other))
    differs = first != second
    return int(differs.argmax()) if differs.any() else length


class Patch(NamedTuple):
    """A content, as its difference from the one that followed it."""

    head: int
    middle: bytes
    tail: int

    @classmethod
    def of(cls, content: bytes, following: bytes) -> Patch:
        head = _shared_length(content, following, 1)
        tail = _shared_length(content[head:], following[head:], -1)
        return cls(head, content[head : len(content) - tail], tail)

    def content(self, following: bytes) -> bytes:
        return following[: self.head] + self.middle + following[len(following) - self.tail :]


class EarlierState(NamedTuple):
    patch: Patch
    annotations: dict[int, Annotation | None]
    """Those that have changed since, by id. None for one that was not there yet."""
    had_set: bool
    review: Review
    span: tuple[int, int] | None
    """Where the edit was."""


@dataclass
class History:
    """Holds only while the document is at `revision`."""

    revision: str
    undo: list[EarlierState] = field(default_factory=list)
    redo: list[EarlierState] = field(default_factory=list)

    def trim(self) -> None:
        del self.undo[:-MAX_STEPS]
        while len(self.undo) > 1 and sum(len(state.patch.middle) for state in self.undo) > MAX_BYTES:
            del self.undo[0]
