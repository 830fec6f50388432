"""Puts the lines of a PDF's page in the order in which a person reads them."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby, pairwise

_PROSE_WORDS = 4
_MOST_COLUMNS = 6
_WORD_GAP, _COLUMN_GAP, _CELL_GAP = 0.1, 0.8, 1.2  # the least, in line heights
_LEADS_ON = re.compile(r":$|^\W?$|^\(?\w{1,2}[.)]$")  # a field's name, a bullet or an item's number


@dataclass(slots=True)
class Line:
    """Words side by side, up to a gap as wide as that between columns. Heights are measured downwards."""

    text: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def is_prose(self) -> bool:
        return self.text.count(" ") + 1 >= _PROSE_WORDS

    def is_level_with(self, top: float, bottom: float) -> bool:
        return min(self.bottom, bottom) - max(self.top, top) > 0.5 * min(self.height, bottom - top)


def lines_of(words: list[Line]) -> list[Line]:
    """From words in the order drawn. A character from another font may be drawn after the rest of its line."""
    runs: list[list[Line]] = []
    for word in words:
        if runs and runs[-1][0].is_level_with(word.top, word.bottom):
            runs[-1].append(word)
        else:
            runs.append([word])
    turns = {id(word): at for at, word in enumerate(words)}
    runs = [sorted(run, key=lambda word: word.left) for run in runs]
    gaps = [[(other.left - one.right) / (one.height or 1) for one, other in pairwise(run)] for run in runs]
    margins = {
        round(run[-1].right)
        for run, own in zip(runs, gaps, strict=True)
        if len(run) >= _PROSE_WORDS and max(own) < _COLUMN_GAP
    }
    lines = []
    for run, own in zip(runs, gaps, strict=True):
        at_margin = any(round(run[-1].right) + step in margins for step in (-1, 0, 1))
        is_justified = own and max(own) - min(own) < 0.25 and (at_margin or len(own) > 2)
        lines.append(line := run[0])
        for (before, word), gap in zip(pairwise(run), own, strict=True):
            if gap > _COLUMN_GAP and not is_justified:
                lines.append(line := word)
                continue
            if len(word.text) > len(line.text):  # a raised number or a bullet does not give the line's size
                line.top, line.bottom = word.top, word.bottom
            touches = abs(gap) < _WORD_GAP and turns[id(word)] != turns[id(before)] + 1
            line.text, line.right = line.text + " " * (not touches) + word.text, word.right
    return lines


def reading_order(lines: list[Line]) -> list[Line]:
    """Word processors draw a page as it is read, tables and all, so their order stands unless it cannot be right.

    Cells side by side become one line, with tabs between them.
    """
    if any(map(_goes_back, lines, lines[1:])) or _crosses_columns(lines):
        lines = _by_columns(lines, _MOST_COLUMNS)
    joined: list[Line] = []
    for line in lines:
        last = joined[-1] if joined else None
        if last and last.is_level_with(line.top, line.bottom) and line.left > last.left:
            is_cell = line.left - last.right > _CELL_GAP * last.height and not _LEADS_ON.search(last.text[-8:])
            last.text, last.right = last.text + ("\t" if is_cell else " ") + line.text, line.right
        else:
            joined.append(line)
    return joined


def _goes_back(line: Line, following: Line) -> bool:
    """The only way up is to the next column or cell."""
    is_level = line.is_level_with(following.top, following.bottom)
    return not is_level and following.top < line.top and following.left < line.right


def _crosses_columns(lines: list[Line]) -> bool:
    """Whether prose in columns is drawn across the page, a line of each in turn. A table's cells do not run on."""
    pairs = [
        (one, other)
        for one, other in pairwise(lines)
        if one.is_prose and other.is_prose and one.is_level_with(other.top, other.bottom)
    ]
    return min(sum(pair[side].text[0].islower() for pair in pairs) for side in (0, 1)) > len(pairs) / 5


def _rows(lines: list[Line]) -> list[list[Line]]:
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.top):
        if rows and rows[-1][0].is_level_with(line.top, line.bottom):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [sorted(row, key=lambda line: line.left) for row in rows]


def _by_columns(lines: list[Line], depth: int) -> list[Line]:
    """Rows that cross the gutter part the page into bands. In a band with prose on both sides, the left comes first."""
    rows = _rows(lines)
    gutter = _gutter([line for line in lines if line.is_prose]) if depth else None
    if gutter is None:
        return [line for row in rows for line in row]
    ordered = []
    for crosses, band in groupby(rows, lambda row: any(line.left < gutter < line.right for line in row)):
        held = [line for row in band for line in row]
        sides = [line for line in held if line.left < gutter], [line for line in held if line.left >= gutter]
        if not crosses and all(side and 2 * sum(line.is_prose for line in side) >= len(side) for side in sides):
            ordered += _by_columns(sides[0], depth - 1) + _by_columns(sides[1], depth - 1)
        else:
            ordered += held
    return ordered


def _gutter(prose: list[Line]) -> float | None:
    """Just left of where most lines of a later column start."""
    first_end = min((line.right for line in prose), default=0)
    starts = Counter(round(line.left) - 2 for line in prose if line.left > first_end)
    return max(starts, key=starts.__getitem__, default=None)
