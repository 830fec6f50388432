"""CSV, TSV, workbooks and Parquet: a document for each row on the way in, and a table of results on the way out."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from scopegate.corpora.formats.cells import cell_document
from scopegate.corpora.formats.records import USUAL_TEXT_COLUMNS, record_document
from scopegate.corpora.formats.tabular.results import RelationsCsv, ResultTable
from scopegate.corpora.formats.tools.span_fields import with_decoded_spans
from scopegate.pipeline import Document, InputError, Record, Source
from scopegate.pipeline.io.sheets.parquet import column_names, parquet_rows
from scopegate.pipeline.io.tables import MissingColumnError, Row, find_column, read_table

__all__ = ["Csv", "Parquet", "RelationsCsv", "Tsv", "Workbook"]


class Csv(ResultTable):
    suffixes: ClassVar[tuple[str, ...]] = (".csv",)
    output_suffix = collection_suffix = ".csv"

    def holds_many(self, source: Source) -> bool:
        return True

    def split(self, source: Source) -> Iterator[Record]:
        options = source.options
        rows = read_table(
            source.path,
            _columns(source),
            (),
            options.encoding,
            keep_faulty=True,
            no_header=options.no_header,
            sheet=options.sheet,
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
        if fields := with_decoded_spans(row.cells):
            return record_document(fields, text_key, next(iter(name_keys), None))
        prefix = "column " if source.options.no_header else ""
        document = cell_document(row[text_key])
        document.name = row.get(name_keys[0]).strip() if name_keys else ""
        document.features = {prefix + key: cell for key, cell in row.cells.items() if key != text_key}
        if row.sheet:
            document.features.setdefault("sheet", row.sheet)
        return document


class Tsv(Csv):
    suffixes = (".tsv", ".tab")
    output_suffix = collection_suffix = ".tsv"


class Workbook(Csv):
    """Reads XLSX, XLS and ODS, and writes XLSX."""

    suffixes = (".xlsx", ".xlsm", ".xls", ".ods")
    output_suffix = collection_suffix = ".xlsx"


class Parquet(Csv):
    """Its cells have types and may be nested, so a row is read as a JSON object is."""

    suffixes = (".parquet", ".pq")
    output_suffix = collection_suffix = ".parquet"

    def split(self, source: Source) -> Iterator[Record]:
        names = column_names(source.path)
        for column in _columns(source):
            if not (find_column(names, column) or find_column(names, column.partition(".")[0])):
                missing, listed = column.split("|")[0], ", ".join(names[:30])
                advice = "Choose with --text-column" + (" and --name-column" if source.options.name_column else "")
                raise InputError(f"there is no column '{missing}'. Its columns: {listed}. {advice}", source.path)
        for number, row in enumerate(parquet_rows(source.path), 1):
            yield Record(number, row, sum(len(str(cell)) for cell in row.values()))

    def parse(self, source: Source, record: Record) -> Document:
        return record_document(record.content, source.options.text_column, source.options.name_column)


def _columns(source: Source) -> list[str]:
    return [source.options.text_column or USUAL_TEXT_COLUMNS, *filter(None, [source.options.name_column])]
