"""The checksum of an annotation that a run wrote. A later run compares it, to see whether a user has changed that.

It has 32 bits for the span and 32 for the features. Ids and order are left out, because other tools change them.
"""

from __future__ import annotations

import json
import struct
import sys
from array import array
from binascii import a2b_base64, b2a_base64
from collections.abc import Collection, Iterator, Sequence
from itertools import islice, product, repeat
from typing import Any
from zlib import crc32

import orjson

from scopegate.pipeline.annotations import Annotation, Features

Checksum = tuple[int, int]

_CANONICAL = orjson.OPT_SORT_KEYS | orjson.OPT_SERIALIZE_NUMPY
_SPREAD, _LOW_BITS = 1021, 0xFFFFFFFF
_MOST_SPELLINGS = 256
_ABSENT = object()


def span_key(start: int, end: int) -> int:
    return (start * _SPREAD + end) & _LOW_BITS


def span_key_in(checksum: Checksum) -> int:
    return checksum[0]


def checksum_of(annotation: Annotation, features: Features) -> Checksum:
    return span_key(annotation.start, annotation.end), crc32(_canonical(features))


def checksums_of(annotations: Sequence[Annotation], features: Sequence[Features]) -> Iterator[Checksum]:
    return zip(*_halves(annotations, features), strict=True)


def _halves(annotations: Sequence[Annotation], features: Sequence[Features]) -> tuple[array[int], array[int]]:
    """The spans' and the features' halves of each `checksum_of`. Written for speed, as it runs for every word."""
    spans = array("I", ((one.start * _SPREAD + one.end) & _LOW_BITS for one in annotations))
    try:
        return spans, array("I", map(crc32, map(orjson.dumps, features, repeat(None), repeat(_CANONICAL))))
    except TypeError:
        return spans, array("I", map(crc32, map(_canonical, features)))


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


def possible_checksums(annotation: Annotation, feature_names: Collection[str]) -> Iterator[Checksum]:
    """The checksums that these features may have had before GATE dropped a null, or a JSON tool wrote 1.0 as 1."""
    spellings = [_spellings(annotation.features.get(name, _ABSENT)) for name in feature_names]
    for values in islice(product(*spellings), _MOST_SPELLINGS):
        pairs = zip(feature_names, values, strict=True)
        yield checksum_of(annotation, {name: value for name, value in pairs if value is not _ABSENT})


def _spellings(value: Any) -> tuple[Any, ...]:
    if value is _ABSENT:
        return value, None
    if type(value) in (int, float) and abs(value) < 2**53 and value == int(value):
        return int(value), float(value)
    return (value,)


def packed(annotations: Sequence[Annotation], features: Sequence[Features], further: Sequence[Checksum]) -> str:
    """Base 64 of all the spans' halves and then all the features', each in four bytes, the lowest first."""
    numbers, features_halves = _halves(annotations, features)
    for span, features_half in further:
        numbers.append(span)
        features_halves.append(features_half)
    numbers += features_halves
    if sys.byteorder == "big":
        numbers.byteswap()
    return b2a_base64(numbers, newline=False).decode()


def unpacked(text: str) -> list[Checksum]:
    """Raises `ValueError` if the text is damaged."""
    data = a2b_base64(text, strict_mode=True)
    count, rest = divmod(len(data), 8)
    if rest:
        raise ValueError("a checksum is cut short")
    numbers = struct.unpack(f"<{2 * count}I", data)
    return list(zip(numbers[:count], numbers[count:], strict=True))
