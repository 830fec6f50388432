"""Follows one document through one run: removes what will be made again, keeps the rest, and updates the record."""

from collections.abc import Collection, Sequence
from itertools import groupby
from operator import attrgetter

from scopegate.pipeline.annotations import Annotation, AnnotationSet, Features
from scopegate.pipeline.document import DEFAULT_SET, GOLD_SET, Document
from scopegate.pipeline.layers import (
    IN_SET,
    LAYERS_FEATURE,
    Record,
    damaged_record,
    has_layer,
    layer_in,
    parse_layer,
    record_layers,
    whole_record,
    with_all_that_rests_on,
)
from scopegate.pipeline.ownership.doubles import pair_doubles, redirect_triggers
from scopegate.pipeline.ownership.edits import DELETED, EditGuard
from scopegate.pipeline.ownership.origins import FOUND, MADE, Group, Origins
from scopegate.pipeline.relations import PART_TYPES

# Annotations of these types may not overlap, so one that the user edited replaces the new ones that overlap it.
_PARTITIONS = ("Sentence", "Token", "SpaceToken", "Split")
# Resources do not make these for a document that has some, so edited ones are taken out while the resource runs.
_MADE_ONLY_IF_ABSENT = (*_PARTITIONS, "Constituent")
_STRUCTURE = (*_MADE_ONLY_IF_ABSENT, "MultiwordToken")
"""Where a document brings these, they are used in place of making them. Every other type is added to."""
_ANY_FEATURE = ".*"
_type = attrgetter("type")


class Ownership:
    """Call `clear`, then `after_step` as each resource ends, and `finish` however the run ends."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self._origins: dict[str, Origins] = {}
        self._cleared: Record = {}
        self._set_aside: dict[str, list[Annotation]] = {}
        self._with_added_features: list[tuple[Origins, str, Annotation]] = []
        self._merged: dict[tuple[str, int], Features] = {}  # what this run's doubles gave, by set and id
        self._is_blank = not (any(document.sets.values()) or LAYERS_FEATURE in document.features)

    def _origins_of(self, layer: str) -> Origins:
        if layer not in self._origins:
            set_name, _, type = layer.rpartition(IN_SET)
            self._origins[layer] = Origins(self.document.annset(set_name), type)
        return self._origins[layer]

    def edited(self) -> list[Annotation]:
        """The annotations that the user has added, changed or corrected. The document is left as it is."""
        self._read(dict(whole_record(self.document)), set())
        corrected = [group.annotations for one in self._origins.values() for group in one.corrections]
        return [one for members in (*corrected, *(one.edits for one in self._origins.values())) for one in members]

    def clear(self, provided: Collection[str], maker_names: Collection[str], *, fresh: bool) -> None:
        """Removes what resources made of these layers, what rests on them, and all that these makers made."""
        if not self._is_blank:
            record = whole_record(self.document)
            self._read(record, {DEFAULT_SET, *(parse_layer(layer).set for layer in provided)})
            earlier = {maker for origins in self._origins.values() for maker in origins.made}
            makers = {maker for maker in earlier if any(name in maker_names for name in maker.split("\t"))}
            self._clear(record, provided, makers, fresh)
        for annotations in self.document.sets.values():
            annotations.journal, annotations.brought = [], {one.id for one in annotations}

    def _read(self, record: Record, set_names: set[str]) -> None:
        if not all(isinstance(base, str) for entry in record.values() for base in entry["rests_on"]):
            raise damaged_record()
        is_type = {layer: MADE in entry or not parse_layer(layer).feature for layer, entry in record.items()}
        layers = [layer if is_type[layer] else parse_layer(layer).whole_type for layer in record]
        layers += [
            layer_in(name, type) for name, one in self.document.sets.items() if name in set_names for type in one.types
        ]
        for layer in dict.fromkeys(layers):
            entry, filled = record.get(layer), record.get(layer + _ANY_FEATURE)
            if entry is not None and MADE not in entry:
                self._origins_of(layer).classify_without_checksums(str(entry.get("resource")), ())
            elif entry is None and filled is None:
                features = [one.feature for one in map(parse_layer, record) if one.whole_type == layer]
                self._origins_of(layer).classify_without_checksums(None, features)
            else:
                made, found = entry and entry[MADE], (filled or {}).get(FOUND, [])
                if not (isinstance(made, list | None) and isinstance(found, list)):
                    raise damaged_record()
                self._origins_of(layer).classify(made, found)
        for layer in self._origins:
            record.pop(layer + _ANY_FEATURE, None)

    def _clear(self, record: Record, provided: Collection[str], makers: Collection[str], fresh: bool) -> None:
        remade = [layer for layer, one in self._origins.items() if one.made and all(by in makers for by in one.made)]
        outdated = with_all_that_rests_on(record, {*provided, *remade})
        self._cleared = {layer: record.pop(layer) for layer in outdated}
        emptied = {name for name, annotations in self.document.sets.items() if not annotations}
        kept_whole = set() if fresh else self._parts_of_edited_relations()
        removed: dict[str, list[tuple[str, Annotation]]] = {}
        for layer, origins in self._origins.items():
            groups = [group for by, group in origins.made.items() if layer in outdated or by in makers]
            annotations = origins.annotations
            if fresh and (groups or layer in outdated):
                _discard_edits(origins)
            # Deleting every token, or a whole set, is taken as a request to make them again, not as an edit.
            stripped = origins.type in _PARTITIONS and not annotations.has_type(origins.type)
            for group in groups:
                if fresh or stripped or annotations.name in emptied:
                    group.missing = []
                gone = [one for one in group.annotations if id(one) not in kept_whole]
                group.annotations = [one for one in group.annotations if id(one) in kept_whole]
                removed.setdefault(annotations.name, []).extend((group.maker, one) for one in gone)
                annotations.remove_all(gone)
            if layer in provided and origins.type not in _STRUCTURE:
                _remove_merged_features(origins)
            if layer in outdated and origins.type in _MADE_ONLY_IF_ABSENT and origins.edits:
                self._set_aside[layer] = origins.edits
        for layer in {*outdated, *provided} - self._origins.keys():
            if of_type := self._origins.get(parse_layer(layer).whole_type):
                _remove_feature(of_type, parse_layer(layer).feature, fresh)
        for name, annotations in self.document.sets.items():
            self._guard_edits(annotations, removed.get(name, []))

    def _parts_of_edited_relations(self) -> set[int]:
        """An edited cause needs its effect and signal, so all the relations of its sentence are kept."""
        kept_whole: set[int] = set()
        for origins in self._origins.values():
            for edit in origins.edits if origins.type in PART_TYPES else ():
                annotations = origins.annotations
                for sentence in annotations.overlapping(edit.start, edit.end, "Sentence"):
                    parts = (annotations.overlapping(sentence.start, sentence.end, type) for type in PART_TYPES)
                    kept_whole.update(id(part) for of_type in parts for part in of_type)
        return kept_whole

    def _guard_edits(self, annotations: AnnotationSet, removed: list[tuple[str, Annotation]]) -> None:
        held = {layer: one for layer, one in self._origins.items() if one.annotations is annotations}
        last_id = max((one.id for one in annotations), default=-1)
        edited = any(one.protected or any(group.missing for group in one.made.values()) for one in held.values())
        if not edited and all(one.id > last_id for _, one in removed):
            if removed:  # freed ids are used again, so that a second run gives the same file as the first
                annotations.next_id = last_id + 1
            return
        keeper = annotations.keeper = EditGuard(annotations)
        for maker, one in removed:
            origins = held[layer_in(annotations.name, one.type)]
            keeper.expect(one, origins.others_features.get(one.id))
            if one.id in origins.others_features:
                self._with_added_features.append((origins, maker, one))
        for layer, origins in held.items():
            missing = [checksum for group in origins.made.values() for checksum in group.missing]
            keeper.block(origins.type, missing, origins.edits, set_aside=layer in self._set_aside)
            annotations.remove_all(self._set_aside.get(layer, []))

    def from_elsewhere(self, layers: Sequence[str]) -> dict[str, bool]:
        """Those of the layers that another tool made: True if whole, False if in part."""
        if self._is_blank:
            return {}
        document, record = self.document, self.document.features.get(LAYERS_FEATURE, {})
        return {
            layer: has_layer(document, layer)
            for layer in layers
            if layer not in record
            and (origins := self._origins.get(parse_layer(layer).whole_type))
            and origins.found
            and has_layer(document, layer, in_part=True)
        }

    def brings_structure(self, layers: Sequence[str]) -> bool:
        """Whether these are all sentences, tokens or their features, and the document brought them whole."""
        brought = self.from_elsewhere(layers)
        return bool(brought) and all(brought.get(layer) and parse_layer(layer).type in _STRUCTURE for layer in layers)

    def after_step(self, maker: str, resource: str, requires: Sequence[str], provides: Sequence[str]) -> None:
        for annotations in self.document.sets.values():
            added = annotations.journal
            if added == []:
                continue
            if added is None:  # the step made this set
                added = [one for one in annotations if one.id not in annotations.brought]
            annotations.journal = []
            if annotations.removals:
                added = [one for one in added if annotations.get(one.id) is one]
            if annotations.brought and annotations.name != GOLD_SET:
                added = self._without_doubles(annotations, added)
            for type, members in groupby(sorted(added, key=_type), _type):
                layer = layer_in(annotations.name, type)
                made = self._origins_of(layer).made
                (made.get(maker) or made.setdefault(maker, Group(maker))).annotations += members
                if layer not in provides or layer not in self.document.features.get(LAYERS_FEATURE, ()):
                    record_layers(self.document, [layer], resource, requires)
        if not self._is_blank:
            self._restore([layer for layer in self._set_aside if layer in provides or self._has_been_made(layer)])

    def _without_doubles(self, annotations: AnnotationSet, added: list[Annotation]) -> list[Annotation]:
        """Removes those that repeat a found annotation, which gets the features that it lacks."""
        removed: set[int] = set()
        # Triggers go first, since scopes are compared by the trigger that they refer to.
        types = dict.fromkeys(sorted(map(_type, added), key=lambda type: type != "Trigger"))
        for type in (type for type in types if type not in (*_STRUCTURE, *PART_TYPES)):
            origins = self._origins_of(layer_in(annotations.name, type))
            if not (found := origins.found_among(annotations.brought)):
                continue
            merged = {one.id: self._merged.setdefault((annotations.name, one.id), {}) for one in found}
            settled = {id: features | origins.others_features[id] for id, features in merged.items()}
            pairs = pair_doubles([one for one in added if one.type == type], found, settled)
            for double, twin in pairs:
                lacking = {name: value for name, value in double.features.items() if name not in settled[twin.id]}
                twin.features.update(lacking)
                merged[twin.id].update(lacking)
                annotations.remove(double)
                removed.add(double.id)
            if pairs and type == "Trigger":
                redirect_triggers(annotations, {double.id: twin.id for double, twin in pairs})
                self.document.views.clear()
        return [one for one in added if one.id not in removed] if removed else added

    def _has_been_made(self, layer: str) -> bool:
        return any(group.annotations for group in self._origins[layer].made.values())

    def _restore(self, due: Collection[str]) -> None:
        """Puts back what the user wrote, where the last resource removed or overwrote it."""
        for layer in due:
            annotations, type = self._origins[layer].annotations, self._origins[layer].type
            edits = self._set_aside.pop(layer)
            displaced = [one for edit in edits if (one := annotations.get(edit.id))]
            for edit in edits if type in _PARTITIONS else ():
                displaced += annotations.overlapping(edit.start, edit.end, type)
            annotations.remove_all({one.id: one for one in displaced}.values())
        for layer, origins in self._origins.items():
            annotations = origins.annotations
            if layer in self._set_aside:
                continue
            for edit in origins.edits:
                annotations.put_back(edit)
            for one in origins.protected:
                if present := annotations.get(one.id):
                    present.features.update(origins.others_features[one.id])

    def finish(self) -> None:
        if not self._is_blank:
            self._restore(list(self._set_aside))
            self._keep_those_with_added_features()
            for origins in self._origins.values():
                if origins.made:
                    origins.note_unrecorded()
        for annotations in self.document.sets.values():
            if isinstance(annotations.keeper, EditGuard) and annotations.keeper.blocked_deleted:
                redirect_triggers(annotations, {DELETED: None})
            annotations.journal = annotations.keeper = None
            annotations.brought = set()
        self.document.views.clear()
        self._write()

    def _keep_those_with_added_features(self) -> None:
        """Puts back each annotation that was not made again but carries a feature that the user added."""
        for origins, maker, earlier in self._with_added_features:
            if origins.annotations.get(earlier.id) is None:
                origins.annotations.put_back(earlier)
                origins.made[maker].annotations.append(earlier)

    def _write(self) -> None:
        features = self.document.features
        record = features.get(LAYERS_FEATURE, {})
        for layer, origins in self._origins.items():
            made = origins.made_for_record()
            if layer not in record and layer in self._cleared and (made or origins.edits):
                record[layer] = self._cleared[layer]
            if layer in record:
                record[layer][MADE] = made
            found = origins.found_for_record(with_untouched=layer in record) if origins.found else []
            if found or (origins.found and any(name.startswith(layer + ".") for name in record)):
                record[layer + _ANY_FEATURE] = {"resource": "", "rests_on": [], FOUND: found}
        for layer, entry in record.items():
            if MADE not in entry and not parse_layer(layer).feature:
                entry[MADE] = []
        if record:
            features[LAYERS_FEATURE] = record


def _remove_feature(origins: Origins, name: str, fresh: bool) -> None:
    """Removes the feature wherever a resource wrote it."""
    for group in origins.corrections if fresh else ():
        for one in group.annotations if name in group.feature_names else ():
            origins.others_features[one.id] = {
                key: value for key, value in one.features.items() if key not in group.feature_names
            }
    if fresh:
        origins.corrections = [group for group in origins.corrections if name not in group.feature_names]
    for one in origins.annotations.as_added(origins.type):
        if name not in origins.others_features.get(one.id, ()):
            one.features.pop(name, None)


def _remove_merged_features(origins: Origins) -> None:
    """Leaves found annotations as the document brought them, without what an earlier run gave them."""
    for one in origins.found:
        for name in one.features.keys() - origins.others_features[one.id].keys():
            del one.features[name]


def _discard_edits(origins: Origins) -> None:
    origins.annotations.remove_all(origins.edits)
    found = {one.id for one in origins.found}
    origins.others_features = {id: features for id, features in origins.others_features.items() if id in found}
    origins.edits, origins.protected = [], [one for one in origins.protected if one.id in found]
