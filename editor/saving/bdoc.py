"""Corrections in Bdoc JSON."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property
from typing import Any

from scopegate.corpora.formats.utf16 import Utf16Offsets
from scopegate.editor.saving.jsontext import JsonText, dumped, parts, with_parts
from scopegate.editor.saving.stored import changed_features
from scopegate.pipeline import Annotation, AnnotationSet


def _write(holder: JsonText, name: str, value: Any) -> None:
    if value is None:
        holder.remove(["features", name])
    else:
        holder.set(["features", name], value)


class StoredBdoc:
    def __init__(self, content: bytes, text: str) -> None:
        self._json, self._text = JsonText(content.decode()), text

    @property
    def content(self) -> bytes:
        return self._json.text.encode(errors="backslashreplace")  # which is also how JSON spells half an emoji

    @content.setter
    def content(self, content: bytes) -> None:
        self._json.text = content.decode()

    @cached_property
    def _offsets(self) -> Utf16Offsets:
        in_java_units = str(self._json.get("offset_type")).lower() == "j"
        return Utf16Offsets(self._text if in_java_units else "")

    def _fields(self, one: Annotation) -> dict[str, Any]:
        return {"type": one.type, "start": self._offsets.to_units(one.start), "end": self._offsets.to_units(one.end)}

    def _changed(self, written: str, before: Annotation, after: Annotation | None) -> str | None:
        if after is None:
            return None
        item = JsonText(written)
        for name, value in changed_features(self._fields(before), self._fields(after)):
            item.set([name], value)
        for name, value in changed_features(before.features, after.features):
            _write(item, name, value)
        return item.text

    def write_set(self, before: AnnotationSet | None, after: AnnotationSet, changed: Collection[int]) -> None:
        json, path = self._json, ("annotation_sets", after.name)
        if before is None:
            json.set(path, {"name": after.name, "annotations": [], "next_annid": 0})
        elif not before:
            json.set([*path, "annotations"], [])
        opening = json.find(*path, "annotations") or 0
        old, text = list(parts(json.text, opening)), json.text
        ids = [int(part.value["id"]) for part in old]
        kept: list[str | None] = []
        if before and len(set(ids)) == len(ids):
            for part, id in zip(old, ids, strict=True):
                written = text[part.start : part.end]
                kept.append(self._changed(written, before[id], after.get(id)) if id in changed else written)
            added = [one for id in changed if before.get(id) is None and (one := after.get(id))]
        else:  # where an id is used twice, the reader has given new ones, and these must now be written
            added = list(after)
        new = [dumped({"id": one.id, **self._fields(one), "features": one.features}) for one in added]
        json.text = with_parts(text, opening, old, kept, new)
        if added:
            json.set([*path, "next_annid"], after.next_id)

    def remove_set(self, name: str) -> None:
        self._json.remove(["annotation_sets", name])

    def write_feature(self, name: str, value: Any) -> None:
        _write(self._json, name, value)
