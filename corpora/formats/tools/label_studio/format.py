"""Label Studio's exports are known by their content, among the other JSON and CSV files."""

from __future__ import annotations

import logging
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import Any

from scopegate.corpora.export.type_rows import gold_sets
from scopegate.corpora.formats.jsonfiles import LINES_SUFFIXES, json_bytes, json_records, json_value, layout_of
from scopegate.corpora.formats.tools import outgoing
from scopegate.corpora.formats.tools.gold import RELATION, vote_feature
from scopegate.corpora.formats.tools.label_studio import reading, writing
from scopegate.pipeline import Document, Format, InputError, Record, Source
from scopegate.pipeline.io.files import read_start
from scopegate.pipeline.io.tables import has_columns, read_table

__all__ = ["LabelStudio"]

log = logging.getLogger(__name__)

_TABLES = (".csv", ".tsv")
_FLAT_FIELDS = ("annotation_id", "annotator")
_DATA = re.compile(r'"data"\s*:\s*\{')
_WORK = re.compile(r'"(?:annotations|completions|predictions)"\s*:\s*\[')
_RESULT = re.compile(r'"result"\s*:\s*\[')
_MALFORMED = (AttributeError, KeyError, TypeError)


class LabelStudio(Format):
    suffixes = (".json", *LINES_SUFFIXES, *_TABLES)
    output_suffix = collection_suffix = ".json"
    types: tuple[str, ...] = ()

    def claims(self, source: Source) -> int:
        start = read_start(source.path, 1 << 18)
        if _is_table(source):
            is_flat = "annotator" in start.lower()
            return 6 * (is_flat and has_columns(source.path, _FLAT_FIELDS, source.options.encoding))
        if '"annotation_sets"' in start or '"offset_type"' in start:
            return 0
        is_flat = all(f'"{name}"' in start for name in _FLAT_FIELDS)
        is_full = ('"from_name"' in start and _RESULT.search(start)) or (_DATA.search(start) and _WORK.search(start))
        return 6 * bool(is_flat or is_full)

    def companions(self, path: Path) -> list[Path]:
        return [path.with_name(writing.CONFIG_FILE)]

    def holds_many(self, source: Source) -> bool:
        return _is_table(source) or layout_of(source) != "one"

    def split(self, source: Source) -> Iterator[Record]:
        """The file is read whole, since a task's rows may lie anywhere in it."""
        items = list(_items(source))
        tasks = [*reading.tasks_of_rows(filter(_is_row, items)), *(item for item in items if not _is_row(item))]
        shared, has_spans = 0, False
        fields: Counter[tuple[bool, str]] = Counter()
        for task in tasks:
            with suppress(InputError, *_MALFORMED):
                shared += len(reading.finished(task)) > 1
                has_spans = has_spans or reading.has_spans(task)
                if field := reading.text_field(task):
                    fields[reading.has_spans(task), field] += 1
        # The same for all tasks, and those with spans know best.
        _, text_field = max(fields, key=lambda key: (key[0], fields[key]), default=(False, None))
        if shared:
            advice = "a set for each annotator and no Key; `scopegate agree FILE -o gold.jsonl` merges them"
            log.warning("%s: %d of its %d tasks have %s", source.path, shared, len(tasks), advice)
        for number, task in enumerate(tasks, 1):
            size = len(str(task.get("data"))) if isinstance(task, dict) else 0
            yield Record(number, (task, text_field, vote_feature(has_spans)), size)

    def parse(self, source: Source, record: Record) -> Document:
        task, text_field, vote = record.content
        if isinstance(task, InputError):
            raise task
        try:
            return reading.task_document(task, source.options, text_field, vote)
        except _MALFORMED as error:
            cause = f"it has no {error}" if isinstance(error, KeyError) else "a field is of the wrong kind"
            raise InputError(f"this is no task as Label Studio exports them: {cause}") from error

    def for_types(self, types: Sequence[str]) -> Format:
        writer = copy(self)
        writer.types = tuple(types)
        return writer

    def render(self, document: Document) -> bytes:
        return b"".join(self.assemble(self.render_pieces(document)))

    def render_pieces(self, document: Document) -> Iterable[bytes]:
        return [b"," + json_bytes(writing.task_of(document, self.types))]

    def assemble(self, pieces: Iterable[bytes]) -> Iterator[bytes]:
        filled = filter(None, pieces)
        yield b"[" + next(filled, b"")[1:]
        yield from filled
        yield b"]\n"

    def render_folder(self, files: Sequence[Path]) -> dict[str, bytes]:
        return {writing.CONFIG_FILE: writing.labelling_config(files)}

    def losses(self, document: Document) -> list[str]:
        spans = outgoing.results(document, self.types)
        spans += [one for members in gold_sets(document) for one in outgoing.findings(members, self.types)]
        features = sorted({str(name) for one in spans for name in one.features} - {*writing.CHOICES, "score"})
        return outgoing.left_out(document, spans, [RELATION]) + [f"the feature '{name}'" for name in features]


def _is_table(source: Source) -> bool:
    return source.path.name.lower().removesuffix(".gz").endswith(_TABLES)


def _is_row(item: Any) -> bool:
    return isinstance(item, dict) and ("annotation_id" in item or not isinstance(item.get("data"), dict))


def _items(source: Source) -> Iterator[Any]:
    """A row or line that cannot be read gives its error, so that it fails alone."""
    if _is_table(source):
        for row in read_table(
            source.path,
            _FLAT_FIELDS,
            ["text", "id", *sorted(reading.BOOKKEEPING)],
            source.options.encoding,
            keep_faulty=True,
        ):
            try:
                row.check()
                yield reading.decoded_cells(row.cells)
            except InputError as error:
                yield row.fault(error.message)
        return
    for record in json_records(source):
        try:
            item = json_value(source, record)
        except InputError as error:
            item = error
        # To cloud storage, Label Studio writes each annotation by itself, with its task inside.
        is_annotation = isinstance(item, dict) and isinstance(item.get("task"), dict) and "result" in item
        yield item["task"] | {"annotations": [item]} if is_annotation else item
