"""Who made each layer of the default set, so that a second run replaces our own work and keeps everyone else's."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from scopegate.pipeline.document import Document
from scopegate.pipeline.errors import InputError

LAYERS_FEATURE = "scopegate.layers"


def made_layers(document: Document) -> dict[str, dict[str, Any]]:
    """Layer name to {"resource": type name, "rests_on": layer names}."""
    record = document.features.get(LAYERS_FEATURE, {})
    if not isinstance(record, dict) or not all(
        isinstance(entry, dict) and isinstance(entry.get("rests_on"), list) for entry in record.values()
    ):
        raise InputError(f"the document feature '{LAYERS_FEATURE}' is damaged; remove it to keep every layer as it is")
    return record


def has_layer(document: Document, layer: str, *, in_part: bool = False) -> bool:
    """Whether the type occurs and, for a feature, whether all (or with `in_part`, any) of that type have it."""
    type, _, feature = layer.partition(".")
    if not document.annotations.has_type(type):
        return False
    quantifier = any if in_part else all
    return not feature or quantifier(feature in one.features for one in document.annotations.of_type(type))


def remove_made_layers(document: Document, layers: Collection[str]) -> None:
    """Removes those of the layers that a scopegate resource made, and all that rests on them."""
    record = made_layers(document)
    doomed = {layer for layer in record if layer in layers}
    if not doomed:
        return
    while resting := {
        layer
        for layer, entry in record.items()
        if layer not in doomed and not doomed.isdisjoint([layer.partition(".")[0], *entry["rests_on"]])
    }:
        doomed |= resting
    annotations = document.annotations
    for layer in sorted(doomed):
        type, _, feature = layer.partition(".")
        if feature:
            for annotation in annotations.of_type(type):
                annotation.features.pop(feature, None)
        else:
            annotations.remove_type(type)
        del record[layer]
    # Freed ids are used again, so that a second run gives the same file as the first.
    annotations.next_id = max((annotation.id for annotation in annotations), default=-1) + 1


def record_layers(document: Document, layers: Iterable[str], resource: str, rests_on: Sequence[str]) -> None:
    record = document.features.setdefault(LAYERS_FEATURE, {})
    for layer in layers:
        entry = record.setdefault(layer, {"resource": resource, "rests_on": []})
        entry["rests_on"] += [base for base in rests_on if base != layer and base not in entry["rests_on"]]
