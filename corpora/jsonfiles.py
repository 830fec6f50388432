"""JSON and JSON Lines with a limit on nesting, and errors that name the line."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from scopegate.pipeline import InputError, Record, Source
from scopegate.pipeline.files import read_lines

MAX_JSON_DEPTH = 100

_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
# Python writes these though JSON has no such numbers; NaN is how pandas says "missing".
_NON_NUMBERS = {"NaN": None, "Infinity": "Infinity", "-Infinity": "-Infinity"}


def nests_too_deep(value: Any, limit: int = MAX_JSON_DEPTH) -> bool:
    level = [[value]]
    for _ in range(limit + 1):
        level = [
            item
            for holder in level
            for item in (holder.values() if isinstance(holder, dict) else holder)
            if type(item) is dict or type(item) is list
        ]
        if not level:
            return False
    return True


def parse_json(text: str, path: Path, line: int = 1) -> Any:
    """The value of a JSON text that starts at that line of the file."""
    too_deep = InputError(f"the JSON is nested deeper than the limit of {MAX_JSON_DEPTH} levels", path, line)
    try:
        value = json.loads(text.rstrip(), parse_constant=_NON_NUMBERS.get, strict=False)
    except json.JSONDecodeError as error:
        raise InputError(f"broken JSON: {error.msg} (column {error.colno})", path, line + error.lineno - 1) from error
    except ValueError as error:
        raise InputError("broken JSON: a number has too many digits", path, line) from error
    except RecursionError:
        raise too_deep from None
    if nests_too_deep(value):
        raise too_deep
    return value


def json_lines(source: Source) -> Iterator[Record]:
    """A record of (line number, text) for each line that is not empty."""
    numbered = enumerate(read_lines(source.path, source.options.encoding), 1)
    for row, (number, line) in enumerate((pair for pair in numbered if not pair[1].isspace() and pair[1]), 1):
        yield Record(row, (number, line), len(line))


def json_bytes(value: Any) -> bytes:
    """One line of JSON. Dataclasses, numpy's numbers and dates are written as JSON's own types."""
    import orjson

    try:
        return orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE | orjson.OPT_SERIALIZE_NUMPY)
    except TypeError:  # orjson refuses integers past 64 bits, keys that are not strings, and lone surrogates
        try:
            return json.dumps(value, default=_fields, separators=(",", ":")).encode() + b"\n"
        except (TypeError, ValueError, RecursionError) as error:
            raise InputError(f"a feature has a value that JSON cannot hold: {error}") from error


def _fields(value: Any) -> Any:
    if not hasattr(value, "__dataclass_fields__"):
        raise TypeError(type(value).__name__)
    return vars(value)


def whole_characters(text: str) -> str:
    """The text with U+FFFD for each half of an emoji, which JSON can spell and no tokeniser accepts."""
    return text if text.isascii() else _LONE_SURROGATE.sub("\ufffd", text)
