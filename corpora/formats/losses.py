"""Phrases for what a writer must leave out."""

from __future__ import annotations

from collections.abc import Collection

from scopegate.pipeline import Document
from scopegate.pipeline.document import DEFAULT_SET
from scopegate.pipeline.layers import LAYERS_FEATURE


def feature_losses(document: Document) -> list[str]:
    return ["document features"] if document.features.keys() - {LAYERS_FEATURE} else []


def annotation_losses(document: Document, kept_types: Collection[str] = (), kept_set: str = DEFAULT_SET) -> list[str]:
    """For a format that holds only these types of one set."""
    return [f"{type} annotations" for type in document.sets[kept_set].types if type not in kept_types] + [
        f"the set '{name}'" if name else "the default set"
        for name, annotations in document.sets.items()
        if name != kept_set and annotations
    ]
