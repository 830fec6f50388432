"""What the editor needs of a file format."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any, Protocol

from scopegate.pipeline import AnnotationSet
from scopegate.pipeline.annotations import Features


class StoredDocument(Protocol):
    """One document as its file spells it. `content` may be assigned, to go back to an earlier state."""

    content: bytes

    def write_set(self, before: AnnotationSet | None, after: AnnotationSet, changed: Collection[int]) -> None:
        """`changed` has the ids that were added, changed or removed. The others are left as they are written."""

    def remove_set(self, name: str) -> None: ...

    def write_feature(self, name: str, value: Any) -> None:
        """A feature of the document. None removes it."""


def changed_features(before: Features, after: Features) -> Iterator[tuple[str, Any]]:
    """With None for one that is gone. Compared by `repr`, since Python takes 1 for true."""
    for name in {**before, **after}:
        if repr(before.get(name)) != repr(after.get(name)):
            yield name, after.get(name)
