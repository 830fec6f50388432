"""A short checksum of each annotation that a run wrote, by which a later run knows its own work from a user's.

A mark has 32 bits for the span and 32 for the features. Ids and order play no part, as other tools change them.
"""

from __future__ import annotations

import json
import struct
from base64 import b64decode, b64encode
from collections.abc import Collection, Iterator, Sequence
from itertools import islice, product, repeat
from typing import Any
from zlib import crc32

import orjson

from scopegate.pipeline.annotations import Annotation, Features

_CANONICAL = orjson.OPT_SORT_KEYS | orjson.OPT_SERIALIZE_NUMPY
_SPREAD, _LOW_BITS = 0x9E3779B1, 0xFFFFFFFF
_MOST_SPELLINGS = 256
_ABSENT = object()


def span_key(start: int, end: int) -> int:
    return (start * _SPREAD + end) & _LOW_BITS


def span_key_in(mark: int) -> int:
    return mark >> 32


def mark_of(annotation: Annotation, features: Features) -> int:
    return span_key(annotation.start, annotation.end) << 32 | crc32(_canonical(features))


def marks_of(annotations: Sequence[Annotation], features: Sequence[Features]) -> list[int]:
    """As `mark_of` for each, but fast: this runs for every word."""
    try:
        checksums = map(crc32, map(orjson.dumps, features, repeat(None), repeat(_CANONICAL)))
        return [
            ((one.start * _SPREAD + one.end) & _LOW_BITS) << 32 | checksum
            for one, checksum in zip(annotations, checksums, strict=True)
        ]
    except TypeError:
        return list(map(mark_of, annotations, features))


def _canonical(features: Features) -> bytes:
    try:
        return orjson.dumps(features, option=_CANONICAL)
    except TypeError:  # keys that are not strings, huge numbers, lone surrogates, or no JSON at all
        try:
            stored = json.loads(json.dumps(features, default=repr, skipkeys=True))
        except (ValueError, RecursionError):
            return b""
    try:
        return orjson.dumps(stored, option=_CANONICAL)
    except TypeError:
        return json.dumps(stored, sort_keys=True).encode()


def possible_marks(annotation: Annotation, names: Collection[str]) -> Iterator[int]:
    """The marks that these features may have had before GATE dropped a null, or a JSON tool wrote 1.0 as 1."""
    spellings = [_spellings(annotation.features.get(name, _ABSENT)) for name in names]
    for values in islice(product(*spellings), _MOST_SPELLINGS):
        pairs = zip(names, values, strict=True)
        yield mark_of(annotation, {name: value for name, value in pairs if value is not _ABSENT})


def _spellings(value: Any) -> tuple[Any, ...]:
    if value is _ABSENT:
        return value, None
    if type(value) in (int, float) and abs(value) < 2**53 and value == int(value):
        return int(value), float(value)
    return (value,)


def packed(marks: Sequence[int]) -> str:
    return b64encode(struct.pack(f">{len(marks)}Q", *marks)).decode()


def unpacked(text: str) -> list[int]:
    """Raises `ValueError` if the text is damaged."""
    data = b64decode(text, validate=True)
    if len(data) % 8:
        raise ValueError("a mark is cut short")
    return list(struct.unpack(f">{len(data) // 8}Q", data))
