"""The run file of the events task: a tab-separated line of document, event id and label for each event."""

from __future__ import annotations

import csv
import logging
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from unicodedata import normalize

from scopegate.pipeline import Annotation, Document, InputError
from scopegate.pipeline.io.files import atomic_write, read_lines
from scopegate.pipeline.io.pipes import readable_again
from scopegate.pipeline.io.tables import Row, csv_bytes, find_column, has_columns, plain_name, read_table
from scopegate.pipeline.labels import LABELS, marked_events

log = logging.getLogger(__name__)

_PLAIN_LABELS = frozenset(map(plain_name, LABELS))
_COLUMNS = ("document|doc|name", "event id|event|id", "label")
_LAYOUT = "a run file has three tab-separated cells a line: document, event id, label"
_KEYS = [column.split("|")[0] for column in _COLUMNS]
_SUFFIXES = ("", ".tsv", ".tab", ".txt", ".csv", ".run")

NamedDocuments = Iterable[tuple[str, Document]]


def is_run_file(path: Path) -> bool:
    """As against annotated documents, of which only brat's come with one of these suffixes."""
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    return readable_again(path).is_file() and suffix in _SUFFIXES and not os.path.exists(path.with_suffix(".ann"))


def _events_by_id(name: str, document: Document) -> dict[str, Annotation]:
    """The marked events, by the `id` attribute where they have one, or else by their annotation id."""
    events: dict[str, Annotation] = {}
    for event in marked_events(document):
        id = next((str(value).strip() for key, value in event.features.items() if key.lower() == "id"), str(event.id))
        if events.setdefault(id, event) is not event:
            raise InputError(f"two events of the document '{name}' have the id '{id}'")
    return events


def _lines(name: str, document: Document) -> Iterator[tuple[str, str, str]]:
    found = document.annotations.of_type("Event")
    labels = {(event.start, event.end): event.features.get("label") for event in found}
    for id, event in (_events_by_id(name, document) or {str(event.id): event for event in found}).items():
        if (label := labels.get((event.start, event.end))) not in LABELS:
            raise InputError(f"the config gave no label to the event '{id}' of '{name}'; use one such as 'default'")
        yield name, id, str(label)


def write_run(documents: NamedDocuments, path: Path) -> int:
    """Writes the labels of the marked events, or of all events where none is marked. Returns how many."""
    written = 0
    with atomic_write(path) as stream:
        for name, document in documents:
            lines = list(_lines(name, document))
            stream.write(csv_bytes(lines, "\t").replace(b"\r\n", b"\n"))
            written += len(lines)
    return written


def _rows(path: Path, encoding: str | None) -> Iterator[Row]:
    """Above a header, or the first row, there may be a title; a line there that ends in a label is a row."""
    table = read_table(path, _COLUMNS, encoding=encoding) if has_columns(path, _COLUMNS, encoding) else None
    in_title = True
    for number, line in enumerate(read_lines(path, encoding), 1):
        readings = [_cells(line, separator) for separator in "\t;,|"]
        if table and any(all(find_column(cells, column) for column in _COLUMNS) for cells in readings):
            yield from table
            return
        labelled = [cells for cells in [*readings, _words(line)] if cells and plain_name(cells[-1]) in _PLAIN_LABELS]
        candidates = labelled if table else labelled + readings
        if cells := next((cells for cells in candidates if len(cells) == len(_KEYS)), None):
            in_title = False
            yield Row(path, number, dict(zip(_KEYS, cells, strict=True)))
        elif all(readings):
            if not table and (labelled or not in_title or len(readings[0]) > 1):
                raise InputError(_LAYOUT, path, number)
            log.warning("%s:%d: taken for a title, and not scored: %s", path, number, line.strip()[:60])
    yield from table or ()


def _words(line: str) -> list[str]:
    """Only the document's name can hold spaces."""
    return line.strip().rsplit(None, len(_KEYS) - 1)


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line.rstrip(f"{separator} \r\n")], delimiter=separator, skipinitialspace=True))


def _plain(name: str) -> str:
    """Some file systems store accents apart from their letters."""
    return normalize("NFC", name.strip())


def read_run(path: Path, gold: NamedDocuments, encoding: str | None = None) -> Iterator[Document]:
    """The gold's texts with the file's labels on their events, then an empty document for each name the gold lacks."""
    rows: dict[str, list[Row]] = defaultdict(list)
    for row in _rows(path, encoding):
        row.cells["label"] = row.choice("label", LABELS)
        rows[_plain(row["document"])].append(row)
    if not rows:
        raise InputError(f"this file has no events; {_LAYOUT}", path)
    listed, first_name = len(rows), ""
    for name, document in gold:
        first_name = first_name or name
        if own := rows.pop(_plain(f"'{name}"), None) or rows.pop(_plain(name), None):
            yield _labelled(name, document, own)
    if len(rows) == listed:
        message = f"it names no gold document: it starts with '{next(iter(rows))}', and the gold's documents start with"
        raise InputError(f"{message} '{first_name}'", path)
    yield from (Document("", name) for name in rows)


def _labelled(name: str, gold: Document, rows: list[Row]) -> Document:
    document = Document(gold.text, gold.name)
    events = _events_by_id(name, gold)
    lines: dict[str, int] = {}
    for row in rows if events else ():
        id = row["event id"].strip()
        id = id if id in events else id.removeprefix("'").removesuffix(".0")  # as spreadsheets leave them
        if id not in events:
            raise row.fault(
                f"the gold document '{name}' has no event '{id}'. Its ids start: {', '.join(list(events)[:5])}"
            )
        if lines.setdefault(id, row.line) != row.line:
            raise row.fault(f"the event '{id}' of '{name}' already has a label, on line {lines[id]}")
        document.annotations.add("Event", events[id].start, events[id].end, {"label": row["label"]})
    return document
