"""The record of which resource made each layer, which a document keeps among its features."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from scopegate.pipeline.document import Document
from scopegate.pipeline.errors import InputError

__all__ = ["LAYERS_FEATURE", "has_layer", "layer_in", "made_layers"]

LAYERS_FEATURE = "scopegate.layers"
IN_SET = "::"

Record = dict[str, dict[str, Any]]


class Layer(NamedTuple):
    set: str
    type: str
    feature: str

    @property
    def whole_type(self) -> str:
        return layer_in(self.set, self.type)


def layer_in(set_name: str, layer: str) -> str:
    """The name of a layer of a named set: `parse::Token.head`."""
    return f"{set_name}{IN_SET}{layer}" if set_name and IN_SET not in layer else layer


@cache
def parse_layer(layer: str) -> Layer:
    set_name, _, rest = layer.rpartition(IN_SET)
    type, _, feature = rest.partition(".")
    return Layer(set_name, type, feature)


def damaged_record() -> InputError:
    return InputError(f"the document feature '{LAYERS_FEATURE}' is damaged; remove it to keep every layer as it is")


def whole_record(document: Document) -> Record:
    record = document.features.get(LAYERS_FEATURE, {})
    if not isinstance(record, dict) or not all(
        isinstance(entry, dict) and isinstance(entry.get("rests_on"), list) for entry in record.values()
    ):
        raise damaged_record()
    return record


def made_layers(document: Document) -> Record:
    """Layer name to {"resource": type name, "rests_on": layer names}. `document.annotations` needs no set name."""
    record, set_name = whole_record(document), document.annotations.name
    if not set_name:
        return record
    return {layer.removeprefix(set_name + IN_SET): entry for layer, entry in record.items() if IN_SET in layer}


def has_layer(document: Document, layer: str, *, in_part: bool = False) -> bool:
    """Whether the type occurs and, for a feature, whether all (or with `in_part`, any) of that type have it."""
    set_name, type, feature = parse_layer(layer)
    annotations = document.sets.get(set_name) if set_name else document.annotations
    if annotations is None or not annotations.has_type(type):
        return False
    quantifier = any if in_part else all
    return not feature or quantifier(feature in one.features for one in annotations.of_type(type))


def with_all_that_rests_on(record: Record, layers: Collection[str]) -> set[str]:
    """Those of the layers that a scopegate resource made, and all that rests on them."""
    found = {layer for layer in record if layer in layers}
    while found and (
        resting := {
            layer
            for layer, entry in record.items()
            if layer not in found and not found.isdisjoint([parse_layer(layer).whole_type, *entry["rests_on"]])
        }
    ):
        found |= resting
    return found


def record_layers(document: Document, layers: Iterable[str], resource: str, rests_on: Sequence[str]) -> None:
    record = document.features.setdefault(LAYERS_FEATURE, {})
    if set_name := document.annotations.name:
        layers, rests_on = ([layer_in(set_name, layer) for layer in names] for names in (layers, rests_on))
    for layer in layers:
        if entry := record.get(layer):
            entry["rests_on"] += [base for base in rests_on if base != layer and base not in entry["rests_on"]]
        else:
            bases = [base for base in rests_on if base != layer] if layer in rests_on else list(rests_on)
            record[layer] = {"resource": resource, "rests_on": bases}
