"""What the editor needs of a file format."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Protocol

from scopegate.pipeline import Annotation, AnnotationSet
from scopegate.pipeline.annotations import Features


class StoredDocument(Protocol):
    """One document as its file spells it. `content` may be assigned, to go back to an earlier state."""

    content: bytes

    def write_set(self, before: AnnotationSet | None, after: AnnotationSet) -> None:
        """What the two sets share is left as it is written."""

    def write_feature(self, name: str, value: Any) -> None:
        """A feature of the document. None removes it."""


def changed_features(before: Features, after: Features) -> Iterator[tuple[str, Any]]:
    """With None for one that is gone. Compared by `repr`, since Python takes 1 for true."""
    for name in {**before, **after}:
        if repr(before.get(name)) != repr(after.get(name)):
            yield name, after.get(name)


def is_unchanged(before: Annotation, after: Annotation) -> bool:
    return before == after and (before.features is after.features or repr(before) == repr(after))
