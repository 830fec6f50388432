"""Finds a table's header and separator among its first lines, and never takes a row for the header."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline.errors import InputError

SEPARATORS = "\t,;|"
ONE_COLUMN = "\x1f"  # a separator that no text holds

_NAME_PADDING = re.compile(r"[\s_-]+")
_VALUE = re.compile(r"[-+]?[0-9][0-9.,:/ -]*|.*\s.*[.!?]|.{80,}", re.S)  # a number, a date or a sentence
_SEPARATOR_LINE = re.compile(f"sep=([{SEPARATORS}])\\s*")  # Excel's
_OPENING_QUOTE = re.compile(f'(^|[{SEPARATORS}]) *"')


class MissingColumnError(InputError):
    """No line near the top of the file has all the columns asked for."""


class Header(NamedTuple):
    """A line as one separator splits it. Where the table has no header, the cells are numbers."""

    line: int
    separator: str
    spaced: bool  # typed as "a, b, c"
    cells: list[str]

    @property
    def names(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]

    @property
    def has_values(self) -> bool:
        return any(map(_VALUE.fullmatch, self.names))


def plain_name(name: str) -> str:
    """What is left of a header or label without case, spaces, hyphens and underscores."""
    return _NAME_PADDING.sub("", name).casefold()


def find_column(names: Sequence[str], column: str) -> list[int]:
    """Where the first of the column's aliases that occurs among `names` does so. The exact spelling wins."""
    plain = [plain_name(name) for name in names]
    for alias in column.split("|"):
        wanted = plain_name(alias)
        if found := [at for at, name in enumerate(plain) if name == wanted]:
            return [at for at in found if names[at].strip() == alias] or found
    return []


def _readings(number: int, line: str) -> list[Header]:
    """The line as a header under each separator that splits it, those with the most columns first."""
    readings = []
    for separator in [one for one in SEPARATORS if one in line] + [ONE_COLUMN]:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
        readings.append(Header(number, separator, f"{separator} " in line, cells))
    return sorted(readings, key=lambda header: -len(header.cells))


def _is_inside_a_cell(top: list[str], line: int) -> bool:
    above = top[: line - 1]
    return sum(one.count('"') for one in above) % 2 == 1 and any(map(_OPENING_QUOTE.search, above))


def _is_a_row(line: Header, readings: list[Header], columns: Sequence[str]) -> bool:
    """Whether a line that has the wanted names has them only as values, such as `sentence` in a column `kind`."""
    above = [one for one in readings if one.line < line.line]
    if len(line.cells) == 1:
        return sum(one.has_values for one in above if one.separator == ONE_COLUMN) > 1
    if len(columns) > 1 and not line.has_values:
        return False
    alike = [one for one in readings if (one.separator, len(one.cells)) == (line.separator, len(line.cells))]
    at = find_column(line.cells, columns[0])[0]
    recurs = any(one.cells[at] == line.cells[at] and one.cells != line.cells for one in alike)
    if recurs and (line.has_values or alike[0].line < line.line):
        return True
    widths = {one.separator: len(one.cells) for one in readings if one.line == line.line}
    filled = {one.line for one in readings}
    set_apart = line.line - 1 not in filled and line.line + 1 in filled
    for earlier in above:
        # A title is padded with empty cells, or has a space after its comma, or an empty line below it.
        if len(earlier.names) < max(2, len(earlier.cells) - 1) or widths.get(earlier.separator) != len(earlier.cells):
            continue
        is_title = set_apart or earlier.has_values or (earlier.spaced and not line.spaced)
        if line.has_values or earlier.separator != line.separator or not is_title:
            return True
    return False


def find_header(top: list[str], columns: Sequence[str], path: Path) -> Header:
    """The first of the lines that names all of `columns`."""
    readings = [header for number, line in enumerate(top, 1) for header in _readings(number, line) if header.names]
    return _chosen_header(readings, top, columns, path)


def find_sheet_header(top: list[tuple[int, list[str]]], columns: Sequence[str], path: Path) -> Header:
    """The first of a spreadsheet's numbered rows that names all of `columns`."""
    width = max((len(cells) for _, cells in top), default=0)
    separator = "\t" if width > 1 else ONE_COLUMN
    readings = [Header(number, separator, False, cells + [""] * (width - len(cells))) for number, cells in top]
    return _chosen_header(readings, [], columns, path)


def _chosen_header(readings: list[Header], top: list[str], columns: Sequence[str], path: Path) -> Header:
    if not readings:
        raise InputError("this table is empty: it has no header row", path)
    fitting = [header for header in readings if all(find_column(header.cells, column) for column in columns)]
    rows = [
        one for one in fitting if columns and (_is_inside_a_cell(top, one.line) or _is_a_row(one, readings, columns))
    ]
    if headers := [header for header in fitting if header not in rows]:
        # A lone cell may be a title that happens to read like a column.
        return next((header for header in headers if len(header.names) > 1), headers[0])
    if rows:
        readings = [one for one in readings if one.line < rows[0].line] or readings
    shapes = Counter((header.separator, len(header.cells)) for header in readings if len(header.cells) > 1)

    def likeness(header: Header) -> tuple[int, int]:
        """The header has some of the columns, and as many cells as the rows under it."""
        return sum(bool(find_column(header.cells, one)) for one in columns), shapes[header.separator, len(header.cells)]

    nearest = max(readings, key=likeness)
    present = ", ".join(name[:40] for name in nearest.names[:30])
    if missing := ", ".join(f"'{one.split('|')[0]}'" for one in columns if not find_column(nearest.cells, one)):
        raise MissingColumnError(f"the header has no column {missing}. Its columns: {present}", path, nearest.line)
    raise MissingColumnError(f"this line reads as a row, not as a header: {present}", path, nearest.line)


def numbered_header(top: list[str], *, several: bool) -> Header:
    """For a table without a header. Unless `several` columns are expected, commas in prose make no columns."""
    named = _SEPARATOR_LINE.fullmatch(top[0]) if top else None
    first = int(bool(named))
    best, most = Header(first, ONE_COLUMN, False, ["1"]), 0
    for separator in named[1] if named else SEPARATORS:
        rows = [cells for cells in csv.reader(top[first:], delimiter=separator) if any(map(str.strip, cells))]
        width, count = max(Counter(map(len, rows)).items(), key=lambda pair: pair[::-1], default=(0, 0))
        spaced = all(cell.startswith(" ") for cells in rows for cell in cells[1:2])
        if width > 1 and count > most and (several or (count >= 0.8 * len(rows) and not spaced)):
            is_one_column = not several and not any(cell.strip() for cells in rows for cell in cells[1:])
            numbers = [str(number + 1) for number in range(1 if is_one_column else width)]
            best, most = Header(first, separator, spaced, numbers), count
    return best
