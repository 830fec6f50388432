"""The sheets of an ODS file, which stores each cell's text as it is shown."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from lxml import etree

from scopegate.pipeline.io.archives import check_unzipped_size

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_MAX_COLUMNS, _MAX_ROWS = 1 << 14, 1 << 24
_VALUES = ("string-value", "date-value", "time-value", "boolean-value", "value")


def _events(archive: ZipFile) -> Iterator[tuple[str, Any]]:
    tags = [f"{_TABLE}table", f"{_TABLE}table-row", f"{_STYLE}table-properties"]
    with archive.open("content.xml") as content:
        events = etree.iterparse(content, ("start", "end"), tag=tags, resolve_entities=False)
        for event, element in events:
            yield event, element
            if event == "end" and element.tag == tags[1]:
                element.clear()
                while element.getprevious() is not None:
                    del element.getparent()[0]


def sheet_names(archive: ZipFile) -> dict[str, bool]:
    """Each with whether it is hidden."""
    names, hiding_styles = {}, set()
    for event, element in _events(archive):
        if element.get(f"{_TABLE}display") == "false":
            hiding_styles.add(element.getparent().get(f"{_STYLE}name", ""))
        if event == "start" and element.tag == f"{_TABLE}table":
            names[element.get(f"{_TABLE}name", "")] = element.get(f"{_TABLE}style-name") in hiding_styles
    return names


def sheet_rows(archive: ZipFile, name: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    """A row or a cell is stored once with a count of its repeats, and the last empty one repeats to the edge."""
    inside, number, size, zipped = False, 1, 0, sum(member.compress_size for member in archive.infolist())
    for event, element in _events(archive):
        if element.tag == f"{_TABLE}table":
            if inside and event == "end":
                return
            inside = element.get(f"{_TABLE}name", "") == name
        elif inside and event == "end" and element.tag == f"{_TABLE}table-row":
            repeats = min(int(element.get(f"{_TABLE}number-rows-repeated", 1)), _MAX_ROWS)
            if cells := _cells(element):
                size += repeats * (sum(map(len, cells)) + len(cells) + 100 * (repeats > 1))
                check_unzipped_size(size, zipped, path)
                yield from ((number + at, list(cells)) for at in range(repeats))
            number += repeats


def _cells(row: Any) -> list[str]:
    cells: list[str] = []
    column = 0
    for cell in row.iterchildren(f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell"):
        text = "\n".join(map(_text, cell.iterchildren(f"{_TEXT}p"))) if len(cell) else _value(cell)
        end = min(column + int(cell.get(f"{_TABLE}number-columns-repeated", 1)), _MAX_COLUMNS)
        if text:
            cells += [""] * (column - len(cells)) + [text] * (end - column)
        column = end
    return cells


def _value(cell: Any) -> str:
    return next(filter(None, (cell.get(_OFFICE + name) for name in _VALUES)), "")


def _text(element: Any) -> str:
    if element.tag == f"{_TEXT}s":
        return " " * min(int(element.get(f"{_TEXT}c", 1)), 1000)
    if not len(element):
        return {f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}.get(element.tag) or element.text or ""
    return (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)
