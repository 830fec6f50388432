"""Parquet files, read a batch of rows at a time."""

from __future__ import annotations

import io
import math
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from scopegate.pipeline.errors import MissingExtraError
from scopegate.pipeline.io.archives import reading_as, starts_with
from scopegate.pipeline.io.files import check_size, read_bytes
from scopegate.pipeline.io.pipes import readable_again

SIGNATURE = b"PAR1\x15"

_KIND = "a Parquet file"
_ROWS_AT_ONCE = 1000


def is_parquet(path: Path) -> bool:
    return path.name.lower().endswith((".parquet", ".parquet.gz")) or starts_with(path, SIGNATURE)


def require_pyarrow() -> None:
    if find_spec("pyarrow") is None:
        raise MissingExtraError.for_extra("parquet", "Parquet")


def _open(path: Path) -> Any:
    require_pyarrow()
    from pyarrow.parquet import ParquetFile

    with readable_again(path).open("rb") as stream:
        is_gzipped = stream.read(2) == b"\x1f\x8b"
    content = io.BytesIO(read_bytes(path)) if is_gzipped else readable_again(path).open("rb")
    return ParquetFile(content, buffer_size=1 << 20, pre_buffer=False)


def column_names(path: Path) -> list[str]:
    with reading_as(_KIND, path):
        table = _open(path)
        names = list(table.schema_arrow.names)
        table.close(force=True)
    return names


def parquet_rows(path: Path) -> Iterator[dict[str, Any]]:
    """With values that JSON can hold."""
    with reading_as(_KIND, path):
        table = _open(path)
        try:
            for group in range(table.num_row_groups):
                about = table.metadata.row_group(group)
                check_size(about.total_byte_size * _ROWS_AT_ONCE // max(about.num_rows, _ROWS_AT_ONCE), "a row", path)
                for batch in table.iter_batches(_ROWS_AT_ONCE, [group], use_threads=False):
                    yield from map(plain_value, batch.to_pylist())
        finally:
            table.close(force=True)


def plain_value(value: Any) -> Any:
    """A cell of Arrow or of numpy as a value that JSON can hold."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, dict):
        return {str(key): plain_value(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set):
        return list(map(plain_value, value))
    if isinstance(value, float) and math.isnan(value):
        return None
    if isinstance(value, bytes):
        return value.decode("utf-8", "backslashreplace")
    return value if value is None or isinstance(value, str | int | float) else str(value)
