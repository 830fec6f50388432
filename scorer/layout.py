"""Tables of scores as text and as CSV."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

from scopegate.pipeline.io.display import terminal_text
from scopegate.pipeline.io.tables import csv_bytes

if TYPE_CHECKING:
    import pandas as pd

ALL = "(all)"
UNDEFINED = "n/a"
WORST_SHOWN = 5


def figure(value: float | None) -> str:
    return UNDEFINED if value is None or value != value else f"{value:.4f}"


def one_line(text: str) -> str:
    return terminal_text(" ".join(text.split()))


def shortened(text: str, most: int, mark: str = "…") -> str:
    """Cut after a whole word, if one fits."""
    if len(text) <= most:
        return text
    head = text[: most - len(mark) + 1]
    return (re.sub(r"\s+\S*\Z", "", head) if re.search(r"\S\s", head) else head[:-1]) + mark


def text_table(frame: pd.DataFrame) -> str:
    """Columns of text to the left and of numbers to the right, with fractions to four places."""
    columns = []
    for heading, values in frame.items():
        is_text = any(isinstance(value, str) for value in values)
        cells = [one_line(str(heading))]
        cells += [figure(value) if isinstance(value, float | None) else one_line(str(value)) for value in values]
        width = max(map(len, cells))
        columns.append([cell.ljust(width) if is_text else cell.rjust(width) for cell in cells])
    return "\n".join("  ".join(row).rstrip() for row in zip(*columns, strict=True))


def worst_documents(rows: Mapping[str, Mapping[str, float | None]], measure: str, more: str = "--json") -> list[str]:
    """A table of the documents that do worst on `measure`, or none if there is no choice. Each row has "errors"."""
    import pandas as pd

    def rank(name: str) -> tuple[float, float]:
        return rows[name][measure] or 0, -(rows[name]["errors"] or 0)

    faulty = sorted((name for name, row in rows.items() if row["errors"]), key=rank)
    if len(rows) < 2 or not faulty:
        return []
    table = text_table(pd.DataFrame([{"worst documents": name, **rows[name]} for name in faulty[:WORST_SHOWN]]))
    rest = len(faulty) - WORST_SHOWN
    return [table + (f"\n... and {rest:,} more with errors; {more} has them all" if rest > 0 else "")]


def csv_table(frame: pd.DataFrame) -> str:
    """With every cell inert in a spreadsheet and in a terminal; an undefined score is an empty cell."""
    cells = frame.astype(object).where(frame.notna(), None)
    rows = [tuple(frame.columns), *cells.itertuples(index=False)]
    return csv_bytes((terminal_text(cell) if isinstance(cell, str) else cell for cell in row) for row in rows).decode()
