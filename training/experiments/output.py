"""An experiment's tables as Markdown and CSV."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from scopegate.pipeline.io.writing import atomic_write
from scopegate.scorer.layout import csv_table, one_line
from scopegate.training.experiments.tables import Table

MARKDOWN_FILE = "tables.md"


def _cell(value: str | float) -> str:
    return re.sub(r"[\\|<>&*_`\[\]]", r"\\\g<0>", one_line(value)) if isinstance(value, str) else f"{100 * value:.2f}"


def markdown(table: Table) -> str:
    """In percentages, as the paper has them, with the columns lined up for a terminal."""
    columns = []
    for heading, first in table.rows[0].items():
        cells = [_cell(heading), *(_cell(row[heading]) for row in table.rows)]
        width = max(3, *map(len, cells))
        align, rule = (str.ljust, "-" * width) if isinstance(first, str) else (str.rjust, ":".rjust(width, "-"))
        columns.append([align(cell, width) for cell in (cells[0], rule, *cells[1:])])
    lines = [f"| {' | '.join(line)} |\n" for line in zip(*columns, strict=True)]
    return f"## {_cell(table.title)}\n\n{''.join(lines)}"


def file_names(folder: Path) -> list[str]:
    """Those in the folder that the tables may replace."""
    return [MARKDOWN_FILE, *(path.name for path in folder.glob("[0-9]*-*.csv"))]


def write_tables(name: str, tables: Sequence[Table], folder: Path) -> None:
    files = {
        f"{number}-{table.kind}.csv": csv_table(pd.DataFrame(table.rows)) for number, table in enumerate(tables, 1)
    }
    files[MARKDOWN_FILE] = "\n".join([f"# {_cell(name)}\n", *map(markdown, tables)])
    for file, content in files.items():
        with atomic_write(folder / file) as stream:
            stream.write(content.encode())
