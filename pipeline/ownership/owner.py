"""One document through one run: clears what is to be made again, keeps the user's edits, and records what is ours."""

from collections.abc import Collection, Sequence
from itertools import groupby
from operator import attrgetter

from scopegate.pipeline.annotations import Annotation, AnnotationSet
from scopegate.pipeline.document import DEFAULT_SET, Document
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
from scopegate.pipeline.ownership.claims import FOUND, MADE, Claim, Holdings
from scopegate.pipeline.ownership.edits import Gatekeeper, forget_deleted
from scopegate.pipeline.relations import PART_TYPES

# These divide the text among them, so a user's own displaces those of ours that it overlaps.
_DIVIDING_TYPES = ("Sentence", "Token", "SpaceToken", "Split")
# Their makers leave a document alone that has any, so a user's own are kept out of their sight.
_MADE_WHOLE = (*_DIVIDING_TYPES, "Constituent")
_ANY_FEATURE = ".*"
_type = attrgetter("type")


class Ownership:
    """Call `clear`, then `after_step` as each resource ends, and `finish` however the run ends."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self._holdings: dict[str, Holdings] = {}
        self._cleared: Record = {}
        self._set_aside: dict[str, list[Annotation]] = {}
        self._extended: list[tuple[Holdings, str, Annotation]] = []
        self._is_blank = not (any(document.sets.values()) or LAYERS_FEATURE in document.features)

    def _of(self, layer: str) -> Holdings:
        if layer not in self._holdings:
            set_name, _, type = layer.rpartition(IN_SET)
            self._holdings[layer] = Holdings(self.document.annset(set_name), type)
        return self._holdings[layer]

    def edited(self) -> list[Annotation]:
        """Those that the user has added to our layers or corrected. This only looks."""
        self._read(dict(whole_record(self.document)), set())
        corrected = [claim.annotations for one in self._holdings.values() for claim in one.corrections]
        return [one for group in (*corrected, *(one.edits for one in self._holdings.values())) for one in group]

    def clear(self, provided: Collection[str], maker_names: Collection[str], *, fresh: bool) -> None:
        """Removes our part of these layers with all that rests on them, and whatever was made under these names."""
        if not self._is_blank:
            record = whole_record(self.document)
            self._read(record, {DEFAULT_SET, *(parse_layer(layer).set for layer in provided)})
            earlier = {maker for holdings in self._holdings.values() for maker in holdings.made}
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
                self._of(layer).adopt(str(entry.get("resource")), ())
            elif entry is None and filled is None:
                features = [one.feature for one in map(parse_layer, record) if one.whole_type == layer]
                self._of(layer).adopt(None, features)
            else:
                made, found = entry and entry[MADE], (filled or {}).get(FOUND, [])
                if not (isinstance(made, list | None) and isinstance(found, list)):
                    raise damaged_record()
                self._of(layer).sort_out(made, found)
        for layer in self._holdings:
            record.pop(layer + _ANY_FEATURE, None)

    def _clear(self, record: Record, provided: Collection[str], makers: Collection[str], fresh: bool) -> None:
        remade = [layer for layer, one in self._holdings.items() if one.made and all(by in makers for by in one.made)]
        doomed = with_all_that_rests_on(record, {*provided, *remade})
        self._cleared = {layer: record.pop(layer) for layer in doomed}
        emptied = {name for name, annotations in self.document.sets.items() if not annotations}
        spared = set() if fresh else self._parts_of_edited_relations()
        removed: dict[str, list[tuple[str, Annotation]]] = {}
        for layer, holdings in self._holdings.items():
            claims = [claim for by, claim in holdings.made.items() if layer in doomed or by in makers]
            annotations = holdings.annotations
            if fresh and (claims or layer in doomed):
                _discard_edits(holdings)
            # Nobody means by deleting every token, or everything, that there should never be any.
            stripped = holdings.type in _DIVIDING_TYPES and not annotations.has_type(holdings.type)
            for claim in claims:
                if fresh or stripped or annotations.name in emptied:
                    claim.missing = []
                gone = [one for one in claim.annotations if id(one) not in spared]
                claim.annotations = [one for one in claim.annotations if id(one) in spared]
                removed.setdefault(annotations.name, []).extend((claim.maker, one) for one in gone)
                annotations.remove_all(gone)
            if layer in doomed and holdings.type in _MADE_WHOLE and holdings.edits:
                self._set_aside[layer] = holdings.edits
        for layer in {*doomed, *provided} - self._holdings.keys():
            if of_type := self._holdings.get(parse_layer(layer).whole_type):
                _remove_feature(of_type, parse_layer(layer).feature, fresh)
        for name, annotations in self.document.sets.items():
            self._guard(annotations, removed.get(name, []))

    def _parts_of_edited_relations(self) -> set[int]:
        """A relation is only of use whole, so an edit to one part keeps all the parts in that sentence."""
        spared: set[int] = set()
        for holdings in self._holdings.values():
            for edit in holdings.edits if holdings.type in PART_TYPES else ():
                annotations = holdings.annotations
                for sentence in annotations.overlapping(edit.start, edit.end, "Sentence"):
                    parts = (annotations.overlapping(sentence.start, sentence.end, type) for type in PART_TYPES)
                    spared.update(id(part) for of_type in parts for part in of_type)
        return spared

    def _guard(self, annotations: AnnotationSet, removed: list[tuple[str, Annotation]]) -> None:
        held = {layer: one for layer, one in self._holdings.items() if one.annotations is annotations}
        last_id = max((one.id for one in annotations), default=-1)
        edited = any(one.guarded or any(claim.missing for claim in one.made.values()) for one in held.values())
        if not edited and all(one.id > last_id for _, one in removed):
            if removed:  # freed ids are used again, so that a second run gives the same file as the first
                annotations.next_id = last_id + 1
            return
        keeper = annotations.keeper = Gatekeeper(annotations)
        for maker, one in removed:
            holdings = held[layer_in(annotations.name, one.type)]
            keeper.expect(one, holdings.theirs.get(one.id))
            if one.id in holdings.theirs:
                self._extended.append((holdings, maker, one))
        for layer, holdings in held.items():
            missing = [mark for claim in holdings.made.values() for mark in claim.missing]
            keeper.block(holdings.type, missing, holdings.edits, set_aside=layer in self._set_aside)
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
            and (holdings := self._holdings.get(parse_layer(layer).whole_type))
            and holdings.found
            and has_layer(document, layer, in_part=True)
        }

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
            for type, members in groupby(sorted(added, key=_type), _type):
                layer = layer_in(annotations.name, type)
                made = self._of(layer).made
                (made.get(maker) or made.setdefault(maker, Claim(maker))).annotations += members
                if layer not in provides or layer not in self.document.features.get(LAYERS_FEATURE, ()):
                    record_layers(self.document, [layer], resource, requires)
        if not self._is_blank:
            self._restore([layer for layer in self._set_aside if layer in provides or self._has_ours(layer)])

    def _has_ours(self, layer: str) -> bool:
        return any(claim.annotations for claim in self._holdings[layer].made.values())

    def _restore(self, due: Collection[str]) -> None:
        """Puts back what the user wrote, where the last resource removed or overwrote it."""
        for layer in due:
            annotations, type = self._holdings[layer].annotations, self._holdings[layer].type
            edits = self._set_aside.pop(layer)
            displaced = [one for edit in edits if (one := annotations.get(edit.id))]
            for edit in edits if type in _DIVIDING_TYPES else ():
                displaced += annotations.overlapping(edit.start, edit.end, type)
            annotations.remove_all({one.id: one for one in displaced}.values())
        for layer, holdings in self._holdings.items():
            annotations = holdings.annotations
            if layer in self._set_aside:
                continue
            for edit in holdings.edits:
                annotations.put_back(edit)
            for one in holdings.guarded:
                if present := annotations.get(one.id):
                    present.features.update(holdings.theirs[one.id])

    def finish(self) -> None:
        if not self._is_blank:
            self._restore(list(self._set_aside))
            self._keep_extended()
            for holdings in self._holdings.values():
                if holdings.made:
                    holdings.note_unclaimed()
        for annotations in self.document.sets.values():
            if isinstance(annotations.keeper, Gatekeeper) and annotations.keeper.swallowed_deleted:
                for annotation in annotations:
                    forget_deleted(annotation.features)
            annotations.journal = annotations.keeper = None
            annotations.brought = set()
        self.document.views.clear()
        self.document.left_for_later.clear()
        self._write()

    def _keep_extended(self) -> None:
        """One of ours that was not made again stays all the same, if the user had given it a feature."""
        for holdings, maker, earlier in self._extended:
            if holdings.annotations.get(earlier.id) is None:
                holdings.annotations.put_back(earlier)
                holdings.made[maker].annotations.append(earlier)

    def _write(self) -> None:
        features = self.document.features
        record = features.get(LAYERS_FEATURE, {})
        for layer, holdings in self._holdings.items():
            made = holdings.made_for_record()
            if layer not in record and layer in self._cleared and (made or holdings.edits):
                record[layer] = self._cleared[layer]
            if layer in record:
                record[layer][MADE] = made
            found = holdings.found_for_record(with_untouched=layer in record) if holdings.found else []
            if found or (holdings.found and any(name.startswith(layer + ".") for name in record)):
                record[layer + _ANY_FEATURE] = {"resource": "", "rests_on": [], FOUND: found}
        for layer, entry in record.items():
            if MADE not in entry and not parse_layer(layer).feature:
                entry[MADE] = []
        if record:
            features[LAYERS_FEATURE] = record


def _remove_feature(holdings: Holdings, name: str, fresh: bool) -> None:
    """From each annotation on which we wrote it."""
    for claim in holdings.corrections if fresh else ():
        for one in claim.annotations if name in claim.names else ():
            holdings.theirs[one.id] = {key: value for key, value in one.features.items() if key not in claim.names}
    if fresh:
        holdings.corrections = [claim for claim in holdings.corrections if name not in claim.names]
    for one in holdings.annotations.as_added(holdings.type):
        if name not in holdings.theirs.get(one.id, ()):
            one.features.pop(name, None)


def _discard_edits(holdings: Holdings) -> None:
    holdings.annotations.remove_all(holdings.edits)
    found = {one.id for one in holdings.found}
    holdings.theirs = {id: features for id, features in holdings.theirs.items() if id in found}
    holdings.edits, holdings.guarded = [], [one for one in holdings.guarded if one.id in found]
