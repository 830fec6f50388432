"""What a document's features record of the work on it: in which sets it is done, and what was rejected."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from scopegate.editor.comparison import Mark
from scopegate.pipeline import Document

_DONE, _REJECTED = "scopegate.done", "scopegate.rejected."
_MARK = re.compile(r"(\d{1,12})-(\d{1,12}) (.+)", re.S)


def _strings(document: Document, name: str) -> tuple[str, ...]:
    values = document.features.get(name)
    return tuple(map(str, values)) if isinstance(values, list) else ()


class Review(NamedTuple):
    set_name: str
    done_in: tuple[str, ...]
    rejected: frozenset[Mark]

    @classmethod
    def of(cls, document: Document, set_name: str) -> Review:
        found = filter(None, map(_MARK.fullmatch, _strings(document, _REJECTED + set_name)))
        return cls(set_name, _strings(document, _DONE), frozenset((one[3], int(one[1]), int(one[2])) for one in found))

    @property
    def done(self) -> bool:
        return self.set_name in self.done_in

    def marked(self, done: bool) -> Review:
        return self if done == self.done else self._replace(done_in=tuple(sorted({*self.done_in} ^ {self.set_name})))

    def changes(self, before: Review) -> Iterator[tuple[str, list[str] | None]]:
        """The features to write. None removes one."""
        if self.done_in != before.done_in:
            yield _DONE, list(self.done_in) or None
        if self.rejected != before.rejected:
            marks = sorted((start, end, type) for type, start, end in self.rejected)
            yield _REJECTED + self.set_name, [f"{start}-{end} {type}" for start, end, type in marks] or None
