"""CSV and TSV: a document for each row on the way in; a row for each event or causal relation on the way out."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import ClassVar

from scopegate.corpora.export.flat import EventRow, RelationRow, event_rows, relation_rows, set_with
from scopegate.corpora.formats.losses import annotation_losses, feature_losses
from scopegate.corpora.formats.records import USUAL_TEXT_COLUMNS
from scopegate.corpora.formats.tabular.type_table import TypeTable
from scopegate.pipeline import Document, Format, InputError, Record, Source
from scopegate.pipeline.io.tables import MissingColumnError, Row, csv_bytes, read_table
from scopegate.pipeline.relations import PART_TYPES

__all__ = ["Csv", "RelationsCsv", "Tsv"]


class Csv(Format):
    suffixes: ClassVar[tuple[str, ...]] = (".csv",)
    output_suffix = collection_suffix = ".csv"
    separator = ","
    header = csv_bytes([EventRow._fields])

    def holds_many(self, source: Source) -> bool:
        return True

    def split(self, source: Source) -> Iterator[Record]:
        options = source.options
        rows = read_table(
            source.path, _columns(source), (), options.encoding, keep_faulty=True, no_header=options.no_header
        )
        try:
            for number, row in enumerate(rows, 1):
                yield Record(number, row, sum(map(len, row.cells.values())))
        except MissingColumnError as error:
            advice = "Choose with --text-column" + (" and --name-column" if options.name_column else "")
            advice += "" if options.no_header else ", or add --no-header if the table has none"
            raise InputError(f"{error.message}. {advice}", error.path, error.line) from error

    def parse(self, source: Source, record: Record) -> Document:
        row: Row = record.content
        row.check()
        text_key, *name_keys = (column.split("|")[0] for column in _columns(source))
        prefix = "column " if source.options.no_header else ""
        features = {prefix + key: cell for key, cell in row.cells.items() if key != text_key}
        return Document(row[text_key], row.get(name_keys[0]).strip() if name_keys else "", features)

    def render(self, document: Document) -> bytes:
        return csv_bytes(event_rows(document), self.separator)

    def losses(self, document: Document) -> list[str]:
        return _table_losses(document, "Event", ["Event"], "events")

    def for_types(self, types: Sequence[str]) -> Format:
        return TypeTable(types, self.separator)


class Tsv(Csv):
    suffixes = (".tsv", ".tab")
    output_suffix = collection_suffix = ".tsv"
    separator = "\t"
    header = csv_bytes([EventRow._fields], separator)


class RelationsCsv(Format):
    output_suffix = collection_suffix = ".csv"
    header = csv_bytes([RelationRow._fields])

    def render(self, document: Document) -> bytes:
        return csv_bytes(relation_rows(document))

    def losses(self, document: Document) -> list[str]:
        return _table_losses(document, "Cause", [*PART_TYPES, "CausalRelation"], "causal relations")


def _columns(source: Source) -> list[str]:
    return [source.options.text_column or USUAL_TEXT_COLUMNS, *filter(None, [source.options.name_column])]


def _table_losses(document: Document, main_type: str, kept_types: Collection[str], rows: str) -> list[str]:
    return [
        f"the text, and the features of {rows}, apart from the table's columns",
        *feature_losses(document),
        *annotation_losses(document, kept_types, set_with(document, main_type).name),
    ]
