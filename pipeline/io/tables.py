"""Tables as people save them, streamed: CSV, TSV, spreadsheets and Parquet.

A column is asked for as "text", or with aliases as "text|sentence"; rows then have it under the first name.
"""

from __future__ import annotations

import csv
import logging
import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest
from pathlib import Path

from scopegate.pipeline.errors import InputError, unknown_name
from scopegate.pipeline.io.files import MAX_FILE_BYTES, decoding_fault, read_lines
from scopegate.pipeline.io.headers import (
    ONE_COLUMN,
    Header,
    MissingColumnError,
    find_column,
    find_header,
    find_sheet_header,
    numbered_header,
    plain_name,
)
from scopegate.pipeline.io.sheets.workbooks import Rows, Sheet, is_workbook, sheets_of
from scopegate.pipeline.io.sheets.writing import csv_bytes

__all__ = [
    "MissingColumnError",
    "Row",
    "csv_bytes",
    "find_column",
    "has_columns",
    "plain_name",
    "read_table",
]

log = logging.getLogger(__name__)

MAX_TITLE_LINES = 50

_MOST_WARNINGS = 10
_QUOTE_OVER_ROWS = "%s:%d: a quote joins %d lines into one row, though each looks like a row; is it a stray quote?"
_WHOLE_NUMBER = re.compile(r"(-?[0-9]{1,18})(?:[.,]0{1,2})?")
FLAGS = dict.fromkeys(("1", "+1", "1.0", "1,0", "1.00", "1,00", "true", "t", "yes", "y"), True)
FLAGS |= dict.fromkeys(("0", "0.0", "0,0", "0.00", "0,00", "false", "f", "no", "n"), False)


@dataclass
class Row:
    """Cells are text as saved, under the name asked for or else the header's. Cells missing at the end are ""."""

    path: Path
    line: int
    cells: dict[str, str]
    problem: str = ""
    sheet: str = ""
    """The name of its sheet, where several of a workbook are read."""

    def __getitem__(self, column: str) -> str:
        return self.cells[column]

    def __contains__(self, column: str) -> bool:
        return column in self.cells

    def get(self, column: str, default: str = "") -> str:
        return self.cells.get(column, default)

    def fault(self, message: str) -> InputError:
        """An error to raise, placed at this row."""
        return InputError(f"in the sheet '{self.sheet}': {message}" if self.sheet else message, self.path, self.line)

    def check(self) -> None:
        if self.problem:
            raise self.fault(self.problem)

    def flag(self, column: str) -> bool:
        """A cell typed as 1, 1.0, TRUE or yes, or as their opposites."""
        value = FLAGS.get(self[column].strip().lower())
        if value is None:
            raise self.fault(f"'{column}' is '{self[column][:40]}'. Valid choices: 1, 0, true, false, yes, no")
        return value

    def integer(self, column: str) -> int:
        found = _WHOLE_NUMBER.fullmatch(self[column].strip())
        if found is None:
            raise self.fault(f"'{column}' is '{self[column][:40]}', which is not a whole number")
        return int(found[1])

    def choice(self, column: str, choices: Sequence[str]) -> str:
        """The one of `choices` that the cell spells, so that `neg ` gives `NEG`."""
        typed = plain_name(self[column])
        for choice in choices:
            if plain_name(choice) == typed:
                return choice
        raise self.fault(unknown_name(column, self[column][:40], choices))


def _keys(header: Header, columns: Sequence[str], path: Path) -> list[str]:
    keys = [""] * len(header.cells)
    for column in columns:
        places = find_column(header.cells, column)
        if len(places) > 1:
            raise InputError(f"two columns are named '{header.cells[places[0]]}'; rename one", path, header.line)
        if places and not keys[places[0]]:
            keys[places[0]] = column.split("|")[0]
    taken = set(keys) - {""}
    for at, cell in enumerate(header.cells):
        if not keys[at] and (name := cell.strip()):
            keys[at] = f"{name} ({at + 1})" if name in taken else name
            taken.add(keys[at])
    return keys


def _rows_caught_in_quotes(lines: list[str], header: Header) -> list[list[str]]:
    """The lines of one record as rows, if each is a whole row by itself: then its quotes are only characters."""
    rows = [line.rstrip("\r\n").split(header.separator) for line in lines]
    filled = [cells for cells in rows if cells != [""]]
    are_rows = (
        all(len(cells) == len(header.cells) > 1 and all(cell.strip('" ') for cell in cells[:1]) for cells in filled)
        and len({cells[0].strip('" ').isdecimal() for cells in filled}) == 1
    )
    return [cells if cells != [""] else [] for cells in rows] if are_rows else []


def _may_be_stray_quotes(lines: list[str], header: Header, path: Path) -> bool:
    """For a record of several lines. In prose a space follows each comma, and few programs quote the cells of TSV."""
    if header.separator == ONE_COLUMN:
        return path.suffix.lower() in (".tsv", ".tab")
    rows = _rows_caught_in_quotes(lines, header)
    return bool(rows) and (rows[0][0].isdecimal() or not any(cell.startswith(" ") for row in rows for cell in row))


def _records(lines: Iterator[str], header: Header, path: Path) -> Iterator[tuple[int, list[str] | None]]:
    """Each record's first line and its cells, or None for cells where its quotes do not pair up."""
    held: list[str] = []
    again: deque[str] = deque()

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(lines, ""):
            held.append(line)
            yield line

    number, read_again, warnings = header.line + 1, 0, 0
    while True:
        try:
            for cells in csv.reader(feed(), delimiter=header.separator, skipinitialspace=header.spaced, strict=True):
                rows = _rows_caught_in_quotes(held, header) if len(held) > 1 or len(cells) < len(header.cells) else []
                if rows and header.separator == "\t":
                    yield from enumerate(rows, number)
                else:
                    if len(held) > 1 and warnings < _MOST_WARNINGS and _may_be_stray_quotes(held, header, path):
                        warnings += 1
                        log.warning(_QUOTE_OVER_ROWS, path, number, len(held))
                    yield number, cells
                number += len(held)
                held.clear()
            return
        except csv.Error as error:
            read_again += len(held) - 1
            if read_again > 100 * (number + len(held)):  # going on would take quadratic time
                raise InputError("from here on the quotes do not pair up", path, number) from error
            # Many programs write TSV with no quoting at all, so there a quote can be just a character.
            unquoted = header.separator in ("\t", ONE_COLUMN)
            yield number, held[0].rstrip("\r\n").split(header.separator) if unquoted else None
            number += 1
            again.extendleft(reversed(held[1:]))
            held.clear()


def _says_nothing(cells: list[str], header: Header) -> bool:
    """An empty row, or the header again where files were joined."""
    if len(header.cells) == 1 and cells == [""]:  # a cell written as "", which is how tools save an empty text
        return False
    return not any(map(str.strip, cells)) or (len(cells) > 1 and cells == header.cells and cells[0] != "1")


def _numbered(header: Header, columns: Sequence[str], path: Path) -> Header:
    """A column that is asked for by name can only be the sole one."""
    if len(header.cells) == len(columns) == 1 and not columns[0].isdecimal():
        return header._replace(cells=[columns[0].split("|")[0]])
    if not set(columns) <= set(header.cells):
        raise MissingColumnError(f"with no header, the columns go by number: {', '.join(header.cells[:30])}", path)
    return header


def read_table(
    path: Path,
    columns: Sequence[str],
    optional: Sequence[str] = (),
    encoding: str | None = None,
    *,
    keep_faulty: bool = False,
    no_header: bool = False,
    sheet: str | None = None,
) -> Iterator[Row]:
    """The rows below the first line that has all of `columns`, without empty rows.

    A malformed row is an error; with `keep_faulty` it is yielded, and fails at `Row.check`.
    With `no_header`, every line is a row and the columns are named "1", "2" and so on.
    In a workbook, the rows are those of `sheet`, a name or a number, or else of each visible sheet with the columns.
    """
    if is_workbook(path):
        yield from _workbook_rows(path, columns, optional, no_header, sheet)
        return
    csv.field_size_limit(MAX_FILE_BYTES)
    lines = read_lines(path, encoding, keep_faulty=True)
    top = list(islice(lines, MAX_TITLE_LINES + 1))
    several = any(column.isdecimal() and column != "1" for column in columns)
    header = (
        _numbered(numbered_header(top, several=several), columns, path)
        if no_header
        else find_header(top, columns, path)
    )
    if fault := decoding_fault(" ".join(header.cells), path, header.line):
        raise fault
    keys = _keys(header, [*columns, *optional], path)
    needed = max((find_column(header.cells, column)[0] + 1 for column in columns), default=0)
    for line, cells in _records(chain(top[header.line :], lines), header, path):
        row = Row(path, line, dict.fromkeys(filter(None, keys), ""))
        if cells is None:
            row.problem = 'a quoted cell is not closed, or holds a quote that is not doubled ("")'
        elif _says_nothing(cells, header):
            continue
        elif fault := decoding_fault(header.separator.join(cells), path, line, encoding):
            row.problem = fault.message
        elif len(cells) < needed or any(map(str.strip, cells[len(keys) :])):
            cause = "is it cut short, or a footer" if len(cells) < needed else "does a cell lack its quotes"
            row.problem = f"the header has {len(keys)} cells and this row has {len(cells)}; {cause}?"
        else:
            row.cells |= _keyed(keys, cells)
        if not keep_faulty:
            row.check()
        yield row


def _keyed(keys: list[str], cells: list[str]) -> dict[str, str]:
    pairs = enumerate(zip_longest(keys, cells, fillvalue=""), 1)
    return {key or f"column {at}": cell for at, (key, cell) in pairs if key or cell.strip()}


def _workbook_rows(
    path: Path, columns: Sequence[str], optional: Sequence[str], no_header: bool, sheet: str | None
) -> Iterator[Row]:
    tables = _sheet_tables(path, columns, no_header, sheet)
    if len(tables) > 1:
        names = ", ".join(f"'{name}'" for name, _, _ in tables)
        if no_header:
            raise InputError(f"with no header to tell them by, choose one of the sheets with --sheet: {names}", path)
        log.warning("%s: the rows of %d sheets are read: %s", path, len(tables), names)
    for name, header, rows in tables:
        keys = _keys(header, [*columns, *optional], path)
        for number, cells in rows:
            if number > header.line and not _says_nothing(cells + [""] * (len(keys) - len(cells)), header):
                yield Row(path, number, _keyed(keys, cells), sheet=name if len(tables) > 1 else "")


def _sheet_tables(
    path: Path, columns: Sequence[str], no_header: bool, wanted: str | None
) -> list[tuple[str, Header, Rows]]:
    """The name, the header and all the rows of each sheet that has the columns."""
    tables: list[tuple[str, Header, Rows]] = []
    faults = []
    for sheet in _chosen_sheets(sheets_of(path), wanted, path):
        rows = sheet.rows(path)
        if top := list(islice(rows, MAX_TITLE_LINES + 1)):
            numbers = Header(0, "\t", False, [str(at + 1) for at in range(max(len(cells) for _, cells in top))])
            try:
                header = _numbered(numbers, columns, path) if no_header else find_sheet_header(top, columns, path)
                tables.append((sheet.name, header, chain(top, rows)))
            except MissingColumnError as error:
                faults.append((sheet.name, error))
    if tables:
        return tables
    if len(faults) > 1:
        raise MissingColumnError("; ".join(f"in the sheet '{name}', {one.message}" for name, one in faults[:10]), path)
    raise faults[0][1] if faults else InputError("this table is empty: it has no header row", path)


def _chosen_sheets(sheets: list[Sheet], wanted: str | None, path: Path) -> list[Sheet]:
    if not wanted or not any(sheet.name for sheet in sheets):
        return [sheet for sheet in sheets if not sheet.hidden]
    named = [sheet for sheet in sheets if sheet.name == wanted]
    named += [sheet for sheet in sheets if plain_name(sheet.name) == plain_name(wanted)]
    named += [sheet for number, sheet in enumerate(sheets, 1) if str(number) == wanted.strip()]
    if not named:
        raise InputError(unknown_name("sheet", wanted, [sheet.name for sheet in sheets]), path)
    return named[:1]


def has_columns(path: Path, columns: Sequence[str], encoding: str | None = None, sheet: str | None = None) -> bool:
    """Whether the file is a table with all these columns, for `Format.claims`."""
    csv.field_size_limit(MAX_FILE_BYTES)
    try:
        if is_workbook(path):
            return bool(_sheet_tables(path, columns, False, sheet))
        find_header(list(islice(read_lines(path, encoding, keep_faulty=True), MAX_TITLE_LINES + 1)), columns, path)
    except InputError:
        return False
    return True
