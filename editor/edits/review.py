"""What a document's features record of the work on it: where it is done and for which types, and what was rejected."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from scopegate.editor.comparison import Mark
from scopegate.pipeline import Document

_DONE, _CHECKED, _REJECTED = "scopegate.done", "scopegate.checked.", "scopegate.rejected."
_MARK = re.compile(r"(\d{1,12})-(\d{1,12}) (.+)", re.S)


def _strings(document: Document, name: str) -> tuple[str, ...]:
    values = document.features.get(name)
    return tuple(map(str, values)) if isinstance(values, list) else ()


class Review(NamedTuple):
    set_name: str
    done_in: tuple[str, ...]
    checked: tuple[str, ...] | None
    """The types that were shown when it was marked as done. None stands for all."""
    rejected: frozenset[Mark]

    @classmethod
    def of(cls, document: Document, set_name: str) -> Review:
        checked = _strings(document, _CHECKED + set_name) if _CHECKED + set_name in document.features else None
        found = filter(None, map(_MARK.fullmatch, _strings(document, _REJECTED + set_name)))
        rejected = frozenset((one[3], int(one[1]), int(one[2])) for one in found)
        return cls(set_name, _strings(document, _DONE), checked, rejected)

    @property
    def done(self) -> bool:
        return self.set_name in self.done_in

    def covers(self, type: str) -> bool:
        """Whether the gold is complete for the type. It is not for one that the user took up only later."""
        return self.done and (self.checked is None or type in self.checked)

    def as_done(self, types: tuple[str, ...]) -> Review:
        checked = {*types, *(self.checked or () if self.done else ())}
        return self._replace(done_in=tuple(sorted({*self.done_in, self.set_name})), checked=tuple(sorted(checked)))

    def as_not_done(self) -> Review:
        return self._replace(done_in=tuple(name for name in self.done_in if name != self.set_name), checked=None)

    def changes(self, before: Review) -> Iterator[tuple[str, list[str] | None]]:
        """The features to write. None removes one."""
        if self.done_in != before.done_in:
            yield _DONE, list(self.done_in) or None
        if self.checked != before.checked:
            yield _CHECKED + self.set_name, None if self.checked is None else list(self.checked)
        if self.rejected != before.rejected:
            marks = sorted((start, end, type) for type, start, end in self.rejected)
            yield _REJECTED + self.set_name, [f"{start}-{end} {type}" for start, end, type in marks] or None
