"""A table as CSV, TSV, XLSX or Parquet, in which no text runs as a formula."""

from __future__ import annotations

import csv
import io
import json
import logging
import pickle
import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from typing import IO, Any

from scopegate.pipeline.errors import ConfigError
from scopegate.pipeline.io.sheets.parquet import plain_value, require_pyarrow

log = logging.getLogger(__name__)

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet")
MAX_SHEET_ROWS, MAX_SHEET_COLUMNS, MAX_CELL_CHARACTERS = 1 << 20, 1 << 14, 32_767
"""Excel's limits."""

_ROWS_AT_ONCE = 10_000
_FORMULA_START = re.compile(r"[\t\r\n]*[-=+@]")
# A spreadsheet takes these as they are: signs alone, such as +/-, and a number, perhaps with its unit.
_NO_FORMULA = re.compile(r"[-=+@/\s]+|[-+][$£€]?\.?[0-9][0-9.,]*+(?:[eE][-+]?[0-9]++)?+ ?(?:%|(?:°|[^\W\d_])[\w /.]*)?")

Cells = Iterable[object]


def spreadsheet_cell(value: object) -> object:
    """The value, behind an apostrophe if it is text that a spreadsheet would run as a formula."""
    runs = isinstance(value, str) and _FORMULA_START.match(value) and not _NO_FORMULA.fullmatch(value)
    return f"'{value}" if runs else value


def csv_bytes(rows: Iterable[Cells], separator: str = ",") -> bytes:
    """The rows as UTF-8 CSV in which no cell runs as a formula. None is an empty cell."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(map(spreadsheet_cell, row) for row in rows)
    return text.getvalue().encode("utf-8", "replace")


def table_suffix(path: Path | str) -> str:
    """The one of `TABLE_SUFFIXES` that a file of this name is written as. Call it before the work, to fail early."""
    suffix = "." + str(path).lower().removesuffix(".gz").rpartition(".")[2]
    if suffix in (".xls", ".xlsm", ".xlsb", ".ods"):
        raise ConfigError(f"a table cannot be written as {suffix}. Valid choices: {', '.join(TABLE_SUFFIXES)}", path)
    if suffix == ".parquet":
        require_pyarrow()
    return ".tsv" if suffix == ".tab" else suffix if suffix in TABLE_SUFFIXES else ".csv"


def table_bytes(path: Path | str, columns: Sequence[object], rows: Iterable[Cells]) -> bytes:
    """The content for a file of that name or suffix. None and NaN are empty cells; lists and objects become JSON."""
    return b"".join(table_pieces(path, columns, rows))


def table_pieces(path: Path | str, columns: Sequence[object], rows: Iterable[Cells]) -> Iterator[bytes]:
    """As `table_bytes`, for any number of rows in little memory."""
    suffix, names = table_suffix(path), list(map(str, columns))
    cells = (list(map(_cell, row)) for row in rows)
    batches = iter(lambda: list(islice(cells, _ROWS_AT_ONCE)), [])
    if suffix in (".csv", ".tsv"):
        separator = "\t" if suffix == ".tsv" else ","
        yield csv_bytes([names], separator)
        yield from (csv_bytes(batch, separator) for batch in batches)
        return
    with tempfile.TemporaryFile() as content:
        if suffix == ".xlsx":
            _write_xlsx(names, cells, content)
        else:
            _write_parquet(names, batches, content)
        content.seek(0)
        yield from iter(lambda: content.read(1 << 20), b"")


def _cell(value: object) -> Any:
    if type(value) is str:
        return value if value.isascii() else value.encode("utf-8", "replace").decode()
    plain = value if type(value) is int else plain_value(value)
    return (json.dumps(plain, ensure_ascii=False) if plain else "") if isinstance(plain, list | dict) else plain


def _write_xlsx(names: list[str], rows: Iterable[list[Any]], content: IO[bytes]) -> None:
    """Rows that a sheet has no room for go on in the next."""
    from xlsxwriter import Workbook

    if len(names) > MAX_SHEET_COLUMNS:
        raise ConfigError(f"this table has {len(names):,} columns, and Excel allows {MAX_SHEET_COLUMNS:,}; write .csv")
    with tempfile.TemporaryDirectory() as folder:
        book = Workbook(content, {"constant_memory": True, "tmpdir": folder, "use_zip64": True})
        book.set_properties({"created": datetime(2000, 1, 1, tzinfo=UTC)})  # the same table gives the same bytes
        bold = book.add_format({"bold": True})

        def new_sheet() -> Any:
            sheet = book.add_worksheet()
            sheet.freeze_panes(1, 0)
            sheet.set_row(0, None, bold)
            for at, name in enumerate(names):
                sheet.set_column(at, at, 60 if name == "sentence" else min(max(len(name) + 3, 11), 40))
                _write_cell(sheet, 0, at, name)
            return sheet

        sheet, number, cut = new_sheet(), 0, 0
        for row in rows:
            sheet, number = (sheet, number + 1) if number + 1 < MAX_SHEET_ROWS else (new_sheet(), 1)
            for at, value in enumerate(row):
                if isinstance(value, str) and len(value) > MAX_CELL_CHARACTERS:
                    value, cut = value[: MAX_CELL_CHARACTERS - 3] + "...", cut + 1
                _write_cell(sheet, number, at, value)
        book.close()
    if cut:
        log.warning("%d cells end in '...', as Excel holds only 32,767 characters in one; .csv holds them whole", cut)


def _write_cell(sheet: Any, row: int, column: int, value: Any) -> None:
    if isinstance(value, bool):
        sheet.write_boolean(row, column, value)
    elif isinstance(value, int | float) and abs(value) < 1e15:  # Excel keeps only 15 digits
        sheet.write_number(row, column, value)
    elif isinstance(value, str) and value.startswith("<r>"):  # XlsxWriter would take it for its own markup
        sheet.write_rich_string(row, column, "<", "r", value[2:])
    elif value not in (None, ""):
        sheet.write_string(row, column, str(value))


def _write_parquet(names: list[str], batches: Iterable[list[list[Any]]], content: IO[bytes]) -> None:
    """A column's type depends on all its cells, so the rows wait in a file. A column of mixed types is text."""
    import pyarrow as pa
    from pyarrow.parquet import ParquetWriter

    seen: list[set[type]] = [set() for _ in names]
    with tempfile.TemporaryFile() as waiting:
        count = 0
        for batch in batches:
            columns = [[row[at] if at < len(row) else None for row in batch] for at in range(len(names))]
            for kinds, column in zip(seen, columns, strict=True):
                kinds.update(_kind(value) for value in column if value not in (None, ""))
            pickle.dump(columns, waiting)
            count += 1
        chosen = [float if kinds == {int, float} else kinds.pop() if len(kinds) == 1 else str for kinds in seen]
        types = {bool: pa.bool_(), int: pa.int64(), float: pa.float64(), str: pa.string()}
        schema = pa.schema([(name, types[kind]) for name, kind in zip(names, chosen, strict=True)])
        waiting.seek(0)
        with ParquetWriter(content, schema) as writer:
            for _ in range(count):
                arrays = [
                    [None if value is None or (value == "" and kind is not str) else kind(value) for value in column]
                    for kind, column in zip(chosen, pickle.load(waiting), strict=True)
                ]
                writer.write_batch(pa.record_batch(arrays, schema=schema))


def _kind(value: Any) -> type:
    kind = next((one for one in (bool, int, float) if isinstance(value, one)), str)
    return str if kind is int and abs(value) >= 1 << 63 else kind
