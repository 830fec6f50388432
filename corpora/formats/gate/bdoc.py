"""Bdoc JSON, the format of gatenlp and of GATE's Format_Bdoc plugin: one document a file, or one a line."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, ClassVar

from scopegate.corpora.formats.jsonfiles import (
    BDOC_SUFFIXES,
    json_bytes,
    json_records,
    json_value,
    layout_of,
    placed,
    whole_characters,
)
from scopegate.corpora.formats.utf16 import Utf16Offsets
from scopegate.pipeline import Annotation, AnnotationSet, Document, Format, InputError, Record, Source

__all__ = ["Bdoc", "BdocGzip", "BdocUtf16"]

_ANNOTATIONS_AT_ONCE = 2000
_ANNOTATION_FIELDS: dict[str, type] = {"type": str, "id": int, "start": int, "end": int, "features": dict}
_ANNOTATION_KINDS = tuple(_ANNOTATION_FIELDS.values())
_KINDS = {str: "a string", int: "a whole number", dict: "an object", list: "a list"}


class Bdoc(Format):
    """Reads both kinds of offset, and writes code points (`p`)."""

    suffixes: ClassVar[tuple[str, ...]] = BDOC_SUFFIXES
    output_suffix = ".bdocjs"
    collection_suffix = ".jsonl"
    offset_type = "p"

    def holds_many(self, source: Source) -> bool:
        return layout_of(source) != "one"

    def split(self, source: Source) -> Iterator[Record]:
        return json_records(source)

    def parse(self, source: Source, record: Record) -> Document:
        with placed(source, record):
            return from_bdoc(json_value(source, record))

    def render(self, document: Document) -> bytes:
        return b"".join(self._pieces(document))

    def render_pieces(self, document: Document) -> Iterable[bytes]:
        return self._pieces(document) if type(self).render is Bdoc.render else [self.render(document)]

    def _pieces(self, document: Document) -> Iterator[bytes]:
        """One line of JSON. Each piece is an object or a list without the brackets that the next must go inside."""
        offsets = Utf16Offsets(document.text) if self.offset_type == "j" else None
        head = {"offset_type": self.offset_type, "name": document.name, "text": document.text}
        yield json_bytes(head | {"features": document.features})[:-2] + b',"annotation_sets":{'
        for number, (name, members) in enumerate(document.sets.items()):
            yield b"," * bool(number) + json_bytes({name: {"name": name}})[1:-3] + b',"annotations":['
            remaining, comma = iter(members), b""
            while group := list(islice(remaining, _ANNOTATIONS_AT_ONCE)):
                yield comma + json_bytes(_stored(group, offsets))[1:-2]
                comma = b","
            yield b'],"next_annid":%d}' % members.next_id
        yield b"}}\n"


class BdocUtf16(Bdoc):
    """Writes UTF-16 offsets (`j`), as Java does."""

    suffixes = ()
    offset_type = "j"


class BdocGzip(Bdoc):
    """Whatever is written under such a name is zipped."""

    suffixes = ()
    output_suffix = ".bdocjs.gz"
    collection_suffix = ".jsonl.gz"


def _stored(annotations: list[Annotation], offsets: Utf16Offsets | None) -> list[dict[str, Any]]:
    """As dicts, which orjson writes far faster than objects with slots."""
    stored: list[dict[str, Any]] = [
        {"id": one.id, "type": one.type, "start": one.start, "end": one.end, "features": one.features}
        for one in annotations
    ]
    if offsets:
        for one in stored:
            one.update(start=offsets.to_units(one["start"]), end=offsets.to_units(one["end"]))
    return stored


def is_bdoc(content: Any) -> bool:
    return isinstance(content, dict) and ("annotation_sets" in content or "offset_type" in content)


def _field(holder: Any, key: str, kind: type, owner: str, *, required: bool = False) -> Any:
    if not isinstance(holder, dict):
        raise InputError(f"this is not Bdoc: {owner} must be a JSON object")
    value = holder.get(key)
    if type(value) is kind:
        return value
    if value is None and not required:
        return kind()
    if kind is int and isinstance(value, float) and value.is_integer():  # as R and pandas write them
        return int(value)
    found = "missing" if value is None else repr(value)[:40]
    raise InputError(f"'{key}' of {owner} must be {_KINDS[kind]}, but is {found}")


def from_bdoc(content: Any) -> Document:
    """The document for a parsed Bdoc object. With no `offset_type`, offsets are code points, as in gatenlp."""
    owner = "the document"
    text = whole_characters(_field(content, "text", str, owner, required=True))
    document = Document(text, _field(content, "name", str, owner), _field(content, "features", dict, owner))
    offset_type = _field(content, "offset_type", str, owner).lower() or "p"
    if offset_type not in ("p", "j"):
        raise InputError(f"unknown offset_type '{offset_type}'. Valid choices: j, p")
    offsets = Utf16Offsets(text) if offset_type == "j" else None
    for name, stored in _field(content, "annotation_sets", dict, owner).items():
        _fill(document.annset(name), stored, offsets)
    return document


def _annotation_fields(stored: Any, number: int, owner: str) -> tuple[Any, ...]:
    """In the order of `_ANNOTATION_FIELDS`. Nearly all are as they should be, and are spared the wordy checks."""
    if type(stored) is dict:
        values = tuple(map(stored.get, _ANNOTATION_FIELDS))
        if tuple(map(type, values)) == _ANNOTATION_KINDS:
            return values
    place = f"annotation number {number} in {owner}"
    return tuple(
        _field(stored, key, kind, place, required=kind is not dict) for key, kind in _ANNOTATION_FIELDS.items()
    )


def _fill(annotations: AnnotationSet, stored: Any, offsets: Utf16Offsets | None) -> None:
    owner = f"the set '{annotations.name}'"
    repeats = []
    for number, one in enumerate(_field(stored, "annotations", list, owner), 1):
        type, id, start, end, features = _annotation_fields(one, number, owner)
        if offsets:
            start, end = offsets.to_points(start), offsets.to_points(end)
        if annotations.get(id) is None:
            annotations.add(type, start, end, features, id=id)
        else:
            repeats.append((type, start, end, features))
    annotations.next_id = max(annotations.next_id, _field(stored, "next_annid", int, owner))
    for repeat in repeats:  # GATE, too, gives a new id to an annotation whose own is taken
        annotations.add(*repeat)
