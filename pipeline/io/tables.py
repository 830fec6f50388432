"""CSV and TSV files as people save them, streamed; and CSV that is safe to open in a spreadsheet.

A column is asked for as "text", or with aliases as "text|sentence"; rows then have it under the first name.
"""

from __future__ import annotations

import csv
import io
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline.errors import InputError, unknown_name
from scopegate.pipeline.io.display import spreadsheet_cell
from scopegate.pipeline.io.files import MAX_FILE_BYTES, read_lines

MAX_TITLE_LINES = 50

_SEPARATORS = "\t,;|"
_ONE_COLUMN = "\x1f"  # a separator that no text holds
_NAME_PADDING = re.compile(r"[\s_-]+")
_WHOLE_NUMBER = re.compile(r"(-?[0-9]{1,18})(?:[.,]0{1,2})?")
_FLAGS = dict.fromkeys(("1", "1.0", "1,0", "1.00", "1,00", "true", "t", "yes", "y"), True) | dict.fromkeys(
    ("0", "0.0", "0,0", "0.00", "0,00", "false", "f", "no", "n"), False
)


class MissingColumnError(InputError):
    """No line near the top of the file has all the columns asked for."""


def plain_name(name: str) -> str:
    """What is left of a header or label without case, spaces, hyphens and underscores."""
    return _NAME_PADDING.sub("", name).casefold()


@dataclass
class Row:
    """Cells are text as saved, under the name asked for or else the header's. Cells missing at the end are ""."""

    path: Path
    line: int
    cells: dict[str, str]
    problem: str = ""

    def __getitem__(self, column: str) -> str:
        return self.cells[column]

    def __contains__(self, column: str) -> bool:
        return column in self.cells

    def get(self, column: str, default: str = "") -> str:
        return self.cells.get(column, default)

    def fault(self, message: str) -> InputError:
        """An error to raise, placed at this row."""
        return InputError(message, self.path, self.line)

    def check(self) -> None:
        if self.problem:
            raise self.fault(self.problem)

    def flag(self, column: str) -> bool:
        """A cell typed as 1, 1.0, TRUE or yes, or as their opposites."""
        value = _FLAGS.get(self[column].strip().lower())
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


class _Header(NamedTuple):
    line: int
    separator: str
    spaced: bool  # typed as "a, b, c"
    cells: list[str]

    @property
    def names(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]


def find_column(names: Sequence[str], column: str) -> list[int]:
    """Where the first of the column's aliases that occurs among `names` does so. The exact spelling wins."""
    plain = [plain_name(name) for name in names]
    for alias in column.split("|"):
        wanted = plain_name(alias)
        if found := [at for at, name in enumerate(plain) if name == wanted]:
            return [at for at in found if names[at].strip() == alias] or found
    return []


def _readings(number: int, line: str) -> list[_Header]:
    """The line as a header under each separator that parts it, those with the most columns first."""
    readings = []
    for separator in [one for one in _SEPARATORS if one in line] + [_ONE_COLUMN]:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
        readings.append(_Header(number, separator, f"{separator} " in line, cells))
    return sorted(readings, key=lambda header: -len(header.cells))


def _find_header(top: list[str], columns: Sequence[str], path: Path) -> _Header:
    readings = [header for number, line in enumerate(top, 1) for header in _readings(number, line) if header.names]
    if not readings:
        raise InputError("this table is empty: it has no header row", path)
    fitting = [header for header in readings if all(find_column(header.cells, column) for column in columns)]
    if fitting:
        # A lone cell may be a title that happens to read like a column.
        return next((header for header in fitting if len(header.names) > 1), fitting[0])
    shapes = Counter((header.separator, len(header.cells)) for header in readings if len(header.cells) > 1)

    def likeness(header: _Header) -> tuple[int, int]:
        """The header has some of the columns, and as many cells as the rows under it."""
        return sum(bool(find_column(header.cells, one)) for one in columns), shapes[header.separator, len(header.cells)]

    nearest = max(readings, key=likeness)
    missing = ", ".join(f"'{one.split('|')[0]}'" for one in columns if not find_column(nearest.cells, one))
    present = ", ".join(name[:40] for name in nearest.names[:30])
    raise MissingColumnError(f"the header has no column {missing}. Its columns: {present}", path, nearest.line)


def _keys(header: _Header, columns: Sequence[str], path: Path) -> list[str]:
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


def _records(lines: Iterator[str], header: _Header, path: Path) -> Iterator[tuple[int, list[str] | None]]:
    """Each record's first line and its cells, or None for cells where its quotes do not pair up."""
    held: list[str] = []
    again: deque[str] = deque()

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(lines, ""):
            held.append(line)
            yield line

    number, read_again = header.line + 1, 0
    while True:
        try:
            for cells in csv.reader(feed(), delimiter=header.separator, skipinitialspace=header.spaced, strict=True):
                yield number, cells
                number += len(held)
                held.clear()
            return
        except csv.Error as error:
            read_again += len(held) - 1
            if read_again > 100 * (number + len(held)):  # going on would take quadratic time
                raise InputError("from here on the quotes do not pair up", path, number) from error
            # Many programs write TSV with no quoting at all, so there a quote can be just a character.
            unquoted = header.separator in ("\t", _ONE_COLUMN)
            yield number, held[0].rstrip("\r\n").split(header.separator) if unquoted else None
            number += 1
            again.extendleft(reversed(held[1:]))
            held.clear()


def _says_nothing(cells: list[str], header: _Header) -> bool:
    """An empty row, or the header again where files were joined."""
    if len(header.cells) == 1 and cells == [""]:  # a cell written as "", which is how tools save an empty text
        return False
    return not any(map(str.strip, cells)) or (len(cells) > 1 and cells == header.cells)


def read_table(
    path: Path,
    columns: Sequence[str],
    optional: Sequence[str] = (),
    encoding: str | None = None,
    *,
    keep_faulty: bool = False,
) -> Iterator[Row]:
    """The rows below the first line that has all of `columns`, without empty rows.

    A malformed row is an error; with `keep_faulty` it is yielded, and fails at `Row.check`.
    """
    csv.field_size_limit(MAX_FILE_BYTES)
    lines = read_lines(path, encoding)
    top = list(islice(lines, MAX_TITLE_LINES + 1))
    header = _find_header(top, columns, path)
    keys = _keys(header, [*columns, *optional], path)
    needed = max((find_column(header.cells, column)[0] + 1 for column in columns), default=0)
    for line, cells in _records(chain(top[header.line :], lines), header, path):
        row = Row(path, line, dict.fromkeys(filter(None, keys), ""))
        if cells is None:
            row.problem = 'a quoted cell is not closed, or holds a quote that is not doubled ("")'
        elif _says_nothing(cells, header):
            continue
        elif len(cells) < needed or any(map(str.strip, cells[len(keys) :])):
            cause = "is it cut short, or a footer" if len(cells) < needed else "does a cell lack its quotes"
            row.problem = f"the header has {len(keys)} cells and this row has {len(cells)}; {cause}?"
        else:
            for at, (key, cell) in enumerate(zip(keys, cells, strict=False), 1):
                if key or cell.strip():
                    row.cells[key or f"column {at}"] = cell
        if not keep_faulty:
            row.check()
        yield row


def has_columns(path: Path, columns: Sequence[str], encoding: str | None = None) -> bool:
    """Whether the file is a table with all these columns, for `Format.claims`."""
    csv.field_size_limit(MAX_FILE_BYTES)
    try:
        _find_header(list(islice(read_lines(path, encoding), MAX_TITLE_LINES + 1)), columns, path)
    except InputError:
        return False
    return True


def csv_bytes(rows: Iterable[Iterable[object]], separator: str = ",") -> bytes:
    """The rows as UTF-8 CSV in which no cell runs as a formula. None is an empty cell."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(map(spreadsheet_cell, row) for row in rows)
    return text.getvalue().encode("utf-8", "replace")
