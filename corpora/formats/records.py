"""A document from a row of a table, a JSON object or a DataFrame: one field is the text, the rest are features."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from scopegate.corpora.formats.jsonfiles import whole_characters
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


def record_document(fields: dict[str, Any], text_column: str | None, name_column: str | None) -> Document:
    text_key = _column(list(fields), text_column or USUAL_TEXT_COLUMNS, "--text-column")
    text = fields[text_key]
    if isinstance(text, list | dict):
        raise InputError(f"'{text_key}' must be a string, but holds several values")
    name = fields[_column(list(fields), name_column, "--name-column")] if name_column else None
    return Document(
        "" if text is None else whole_characters(str(text)),
        "" if name is None else whole_characters(str(name).strip()),
        {key: value for key, value in fields.items() if key != text_key},
    )
