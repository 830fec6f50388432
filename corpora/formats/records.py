"""A document from a JSON object or a DataFrame's row: one field is the text, and the rest are gold or features."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from scopegate.corpora.formats.cells import cell_document
from scopegate.corpora.formats.jsonfiles import whole_characters
from scopegate.corpora.formats.tools.gold import add_gold
from scopegate.corpora.formats.tools.span_fields import gold_among
from scopegate.pipeline import Document, InputError
from scopegate.pipeline.io.tables import find_column

USUAL_TEXT_COLUMNS = "text|sentence"


def _column(names: Sequence[str], wanted: str, option: str) -> str:
    found = find_column(names, wanted)
    if len(found) != 1:
        problem = "more than one field" if found else "no field"
        listed = ", ".join(name[:40] for name in names[:30]) or "none"
        raise InputError(f"there is {problem} '{wanted.split('|')[0]}'. Choose the {option} from: {listed}")
    return names[found[0]]


def _opened(fields: dict[str, Any], column: str | None) -> dict[str, Any]:
    """For the column `data.text`, the fields of `data` stand in its place, as `data.text` and so on."""
    if not column or find_column(list(fields), column):
        return fields
    for key, inner in fields.items():
        if isinstance(inner, dict) and column.casefold().startswith(f"{key}.".casefold()):
            others = {name: value for name, value in fields.items() if name != key}
            return _opened(others | {f"{key}.{name}": value for name, value in inner.items()}, column)
    return fields


def text_name_and_features(
    fields: dict[str, Any], text_column: str | None, name_column: str | None
) -> tuple[str, str, dict[str, Any]]:
    fields = _opened(_opened(fields, text_column), name_column)
    wanted = text_column or USUAL_TEXT_COLUMNS
    if not find_column(list(fields), wanted):  # so that the message offers the nested ones
        for key in list(fields):
            fields = _opened(fields, f"{key}.")
    text_key = _column(list(fields), wanted, "--text-column")
    text = fields[text_key]
    if isinstance(text, list | dict):
        raise InputError(f"'{text_key}' must be a string, but holds several values")
    name = fields[_column(list(fields), name_column, "--name-column")] if name_column else None
    return (
        "" if text is None else whole_characters(str(text)),
        "" if name is None else whole_characters(str(name).strip()),
        {key: value for key, value in fields.items() if key != text_key},
    )


def record_document(fields: dict[str, Any], text_column: str | None, name_column: str | None) -> Document:
    if isinstance(fields.get("data"), str) and "label" in fields and not text_column:  # doccano, up to 1.5
        text_column = f"{USUAL_TEXT_COLUMNS}|data"
    text, name, features = text_name_and_features(fields, text_column, name_column)
    others, work, utf16 = gold_among(features)
    document = Document(text) if work else cell_document(text)  # offsets count any tags
    document.name, document.features = name, others
    add_gold(document, [work] if work else [], utf16=utf16)
    return document
