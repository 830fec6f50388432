"""The sheets of XLSX, XLS, ODS and Parquet files, known by their content, with each cell as it is shown."""

from __future__ import annotations

import io
import json
import re
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from itertools import repeat
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from scopegate.pipeline.errors import InputError
from scopegate.pipeline.io.archives import OLE, ZIP, encrypted, open_zip, reading_as, refuse_encrypted, starts_with
from scopegate.pipeline.io.files import read_bytes, read_start
from scopegate.pipeline.io.sheets.parquet import column_names, is_parquet, parquet_rows
from scopegate.pipeline.io.sheets.shown import LOCAL_DATES, shown

if TYPE_CHECKING:
    from zipfile import ZipFile

_UNCALCULATED = re.compile(rb"</f>(?:<v ?/>|<v></v>|</c>)")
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
    """`.xls` does not tell, since many programs export tab-separated text under that name."""
    name = path.name.lower().removesuffix(".gz")
    is_named = name.endswith((".xlsx", ".xlsm", ".ods")) or (name.endswith(".xls") and _is_markup(path))
    return is_named or starts_with(path, ZIP) or starts_with(path, OLE) or is_parquet(path)


def _is_markup(path: Path) -> bool:
    return read_start(path, 64).lstrip().startswith("<")


def sheets_of(path: Path) -> list[Sheet]:
    if is_parquet(path):
        return [Sheet("", False, partial(_parquet_rows, path))]
    if _is_markup(path):
        raise InputError("this is HTML or XML under a spreadsheet's name; open it and save it as .xlsx", path)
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
        return _xlsx_sheets(content, archive)


def _parquet_rows(path: Path) -> Rows:
    yield 1, column_names(path)
    for number, row in enumerate(parquet_rows(path), 2):
        yield number, [json.dumps(one) if isinstance(one, list | dict) else shown(one) for one in row.values()]


def _ods_sheets(archive: ZipFile, path: Path) -> list[Sheet]:
    from scopegate.pipeline.io.sheets.opendocument import sheet_names, sheet_rows

    return [
        Sheet(name, hidden, partial(sheet_rows, archive, name, path)) for name, hidden in sheet_names(archive).items()
    ]


def _xlsx_sheets(content: bytes, archive: ZipFile) -> list[Sheet]:
    from openpyxl import load_workbook

    # It warns of styles and charts that it would not save again.
    warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
    load = partial(load_workbook, read_only=True, keep_links=False)
    book = load(io.BytesIO(content), data_only=True)
    typed = load(io.BytesIO(content)) if _has_uncalculated_formulas(archive) else None
    return [
        Sheet(one.title, one.sheet_state != "visible", partial(_xlsx_rows, one, typed and typed[one.title]))
        for one in book.worksheets
    ]


def _has_uncalculated_formulas(archive: ZipFile) -> bool:
    """Libraries save any text that starts with = as a formula with no value."""
    for name in (name for name in archive.namelist() if name.startswith("xl/worksheets/")):
        with archive.open(name) as member:
            block = b""
            while more := member.read(1 << 20):
                if _UNCALCULATED.search(block := block[-20:] + more):
                    return True
    return False


def _xlsx_rows(sheet: Any, typed: Any) -> Rows:
    """`typed` is the same sheet with its formulas, for those that have no value."""
    for one in filter(None, (sheet, typed)):
        one.reset_dimensions()  # some programs declare a size that is too small
    formulas = typed.iter_rows() if typed else repeat(())
    for number, (cells, others) in enumerate(zip(sheet.iter_rows(), formulas, strict=False), 1):
        texts = list(map(_xlsx_cell, cells))
        for at, other in enumerate(others):
            if cells[at].value is None and cells[at].data_type == "n" and isinstance(other.value, str):
                texts[at] = other.value
        yield number, texts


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
