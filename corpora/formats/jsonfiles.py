"""JSON and JSON Lines with a limit on nesting, and errors that name the line."""

from __future__ import annotations

import gc
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from scopegate.pipeline import InputError, Record, Source
from scopegate.pipeline.io.files import check_decoded, read_lines, read_start, read_text

MAX_JSON_DEPTH = 100
BDOC_SUFFIXES = (".bdocjs", ".bdocjson", ".bdocsjson", ".bdoc")
LINES_SUFFIXES = (".jsonl", ".ndjson")

_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
# Python writes these though JSON has no such numbers; NaN is how pandas says "missing".
_NON_NUMBERS = {"NaN": None, "Infinity": "Infinity", "-Infinity": "-Infinity"}


def _nests_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_JSON_DEPTH):
        level = gc.get_referents(*level)  # the items of all its lists and dicts, far faster than a Python loop
        if not level:
            break
    return any(isinstance(item, list | dict) for item in level)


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
    if _nests_too_deep(value):
        raise too_deep
    return value


def _filled_lines(source: Source) -> Iterator[tuple[int, str]]:
    lines = read_lines(source.path, source.options.encoding, keep_faulty=True)
    return (pair for pair in enumerate(lines, 1) if pair[1].strip())


def layout_of(source: Source) -> Literal["one", "lines", "list"]:
    """Whether the file holds one JSON object, an object a line, or a list of them. Suffixes are often wrong."""
    name = source.path.name.lower().removesuffix(".gz")
    if name.endswith(BDOC_SUFFIXES):
        return "one"
    if read_start(source.path).lstrip().startswith("["):
        return "list"
    if name.endswith(LINES_SUFFIXES):
        return "lines"
    lines = [line.strip() for _, line in islice(_filled_lines(source), 2)]
    return "lines" if len(lines) == 2 and lines[0].endswith("}") and lines[1].startswith("{") else "one"


def json_records(source: Source) -> Iterator[Record]:
    """Records for `json_value`. Lines are streamed, while a list is read whole."""
    layout = layout_of(source)
    if layout == "one":
        yield Record()
    elif layout == "lines":
        for row, (number, line) in enumerate(_filled_lines(source), 1):
            yield Record(row, (number, line), len(line))
    else:
        for row, item in enumerate(json_value(source, Record()), 1):
            text = json.dumps(item)
            yield Record(row, (None, text), len(text))


def json_value(source: Source, record: Record) -> Any:
    line, text = record.content or (None, read_text(source.path, source.options.encoding))
    if line:
        check_decoded(text, source.path, line, source.options.encoding)
    return parse_json(text, source.path, line or 1)


@contextmanager
def placed(source: Source, record: Record) -> Iterator[None]:
    """Gives a fault in a line of JSON that line's number."""
    try:
        yield
    except InputError as error:
        if error.path or not record.content or not record.content[0]:
            raise
        raise type(error)(error.message, source.path, record.content[0]) from error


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
