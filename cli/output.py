"""What the commands that score print and write."""

from __future__ import annotations

import json
import logging
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd

log = logging.getLogger(__name__)


def names_given(values: Iterable[str] | None) -> tuple[str, ...]:
    """The values of an option that may be repeated, or list several with commas."""
    return tuple(name.strip() for value in values or () for name in value.split(",") if name.strip())


def warn_of_failed_runs(inputs: Iterable[Path]) -> None:
    from scopegate.scorer.failures import run_warnings

    for warning in run_warnings(inputs):
        log.warning("%s", warning)


def write_csv(table: pd.DataFrame, path: Path) -> None:
    """Or TSV, XLSX or Parquet, if the name says so. CSV has a byte order mark, or Excel would not take it for UTF-8."""
    from scopegate.pipeline.io.files import atomic_write
    from scopegate.pipeline.io.sheets.writing import table_bytes, table_suffix
    from scopegate.scorer.layout import csv_table

    if table_suffix(path) == ".csv":
        content = csv_table(table).encode("utf-8-sig", "replace")
    else:
        content = table_bytes(path, list(table.columns), table.astype(object).itertuples(index=False))
    with atomic_write(path) as stream:
        stream.write(content)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2, allow_nan=False))
