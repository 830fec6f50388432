"""The sheets of XLSX, XLS, ODS and Parquet files, known by their content, with each cell as it is shown."""

from __future__ import annotations

import io
import json
import re
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from scopegate.pipeline.errors import InputError
from scopegate.pipeline.io.archives import OLE, ZIP, encrypted, open_zip, reading_as, refuse_encrypted, starts_with
from scopegate.pipeline.io.files import read_bytes
from scopegate.pipeline.io.sheets.parquet import column_names, is_parquet, parquet_rows
from scopegate.pipeline.io.sheets.shown import LOCAL_DATES, shown

if TYPE_CHECKING:
    from zipfile import ZipFile

_KIND = "a spreadsheet"
_ESCAPED_CONTROL = re.compile("_x(00[01][0-9A-F])_")

Rows = Iterator[tuple[int, list[str]]]


class Sheet(NamedTuple):
    name: str
    hidden: bool
    read: Callable[[], Rows]

    def rows(self, path: Path) -> Rows:
        """Those that are not empty, with their numbers, and without the empty cells at their ends."""
        with reading_as(_KIND, path):
            for number, cells in self.read():
                while cells and not cells[-1].strip():
                    cells.pop()
                if cells:
                    yield number, cells


def is_workbook(path: Path) -> bool:
    """Suffixes do not tell: many programs export tab-separated text as `.xls`."""
    return starts_with(path, ZIP) or starts_with(path, OLE) or is_parquet(path)


def sheets_of(path: Path) -> list[Sheet]:
    if is_parquet(path):
        return [Sheet("", False, partial(_parquet_rows, path))]
    content = read_bytes(path)
    refuse_encrypted(content, path)
    with reading_as(_KIND, path):
        if content.startswith(OLE):
            return _xls_sheets(content, path)
        archive = open_zip(content, _KIND, path)
        if "content.xml" in archive.namelist():
            return _ods_sheets(archive, path)
        if not any(name.startswith("xl/") and name.endswith(".xml") for name in archive.namelist()):
            raise InputError("this is a zip archive or an Office file, but no spreadsheet", path)
        return _xlsx_sheets(content)


def _parquet_rows(path: Path) -> Rows:
    yield 1, column_names(path)
    for number, row in enumerate(parquet_rows(path), 2):
        yield number, [json.dumps(one) if isinstance(one, list | dict) else shown(one) for one in row.values()]


def _ods_sheets(archive: ZipFile, path: Path) -> list[Sheet]:
    from scopegate.pipeline.io.sheets.opendocument import sheet_names, sheet_rows

    return [
        Sheet(name, hidden, partial(sheet_rows, archive, name, path)) for name, hidden in sheet_names(archive).items()
    ]


def _xlsx_sheets(content: bytes) -> list[Sheet]:
    from openpyxl import load_workbook

    # It warns of styles and charts that it would not save again.
    warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
    book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    return [Sheet(one.title, one.sheet_state != "visible", partial(_xlsx_rows, one)) for one in book.worksheets]


def _xlsx_rows(sheet: Any) -> Rows:
    sheet.reset_dimensions()  # some programs declare a size that is too small
    for number, cells in enumerate(sheet.iter_rows(), 1):
        yield number, list(map(_xlsx_cell, cells))


def _xlsx_cell(cell: Any) -> str:
    value = cell.value
    if value is None or isinstance(value, str):
        return _ESCAPED_CONTROL.sub(lambda found: chr(int(found[1], 16)), value) if value else ""
    return shown(value, LOCAL_DATES.get(cell.style_array.numFmtId) or cell.number_format)


def _xls_sheets(content: bytes, path: Path) -> list[Sheet]:
    import xlrd

    try:
        book = xlrd.open_workbook(file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise encrypted(path) from error
        raise
    return [Sheet(one.name, bool(one.visibility), partial(_xls_rows, one)) for one in book.sheets()]


def _xls_rows(sheet: Any) -> Rows:
    import xlrd

    def text(cell: Any) -> str:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code.get(cell.value, "#N/A"))
        value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
        if cell.ctype == xlrd.XL_CELL_DATE and 0 <= value < 2_950_000:  # up to the year 9999
            value = xlrd.xldate_as_datetime(value, book.datemode)
        key = book.xf_list[cell.xf_index].format_key
        number_format = book.format_map[key].format_str if key in book.format_map else None
        return shown(value, LOCAL_DATES.get(key) or number_format or "General")

    book = sheet.book
    for at in range(sheet.nrows):
        yield at + 1, list(map(text, sheet.row(at)))
