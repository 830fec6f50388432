"""Puts the lines of a PDF's page in the order in which a person reads them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import groupby, pairwise

_PROSE_WORDS = 4
_MOST_COLUMNS = 6
# In line heights: the least gap between words, between columns, and between columns where a space was typed.
_WORD_GAP, _COLUMN_GAP, _STRETCHED_GAP = 0.1, 0.8, 4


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


Word = tuple[Line, bool]
"""With whether a space was typed before it."""


def lines_of(words: list[Word]) -> list[Line]:
    """A character from another font may be drawn after the rest of its line."""
    runs: list[list[Word]] = []
    for word in words:
        if runs and runs[-1][0][0].is_level_with(word[0].top, word[0].bottom):
            runs[-1].append(word)
        else:
            runs.append([word])
    lines = []
    for run in runs:
        (line, _), *others = sorted(run, key=lambda word: word[0].left)
        lines.append(line)
        for word, is_typed in others:
            gap = (word.left - line.right) / (line.height or 1)
            if gap > (_STRETCHED_GAP if is_typed else _COLUMN_GAP):
                lines.append(line := word)
                continue
            if len(word.text) > len(line.text):  # a raised number or a bullet does not give the line's size
                line.top, line.bottom = word.top, word.bottom
            touches = abs(gap) < _WORD_GAP and not is_typed and line.text[-1] not in "•◦▪"
            line.text, line.right = line.text + " " * (not touches) + word.text, word.right
    return lines


def reading_order(lines: list[Line]) -> list[Line]:
    """Word processors draw a page as it is read, tables and all, so their order stands unless it cannot be right."""
    if any(map(_goes_back, lines, lines[1:])) or _crosses_columns(lines):
        lines = _by_columns(lines, _MOST_COLUMNS)
    joined: list[Line] = []
    for line in lines:
        last = joined[-1] if joined else None
        if last and last.is_level_with(line.top, line.bottom) and line.left > last.left:
            last.text, last.right = f"{last.text} {line.text}", line.right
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
