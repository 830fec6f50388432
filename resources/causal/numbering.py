"""Numbers for the relations that a tagger adds."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from scopegate.pipeline import AnnotationSet
from scopegate.pipeline.relations import PART_TYPES


def free_numbers(annotations: AnnotationSet) -> Iterator[int]:
    """Those that no part has, even of a relation that is not yet whole."""
    taken = {str(part.features.get("relation")) for type in PART_TYPES for part in annotations.of_type(type)}
    return (number for number in count() if str(number) not in taken)
