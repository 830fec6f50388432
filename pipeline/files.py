"""Reading and writing files: the one place for size limits, gzip, encodings and atomic writes."""

from __future__ import annotations

import gzip
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from scopegate.pipeline.errors import InputError

MAX_FILE_BYTES = 1 << 30
ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_bytes(path: Path) -> bytes:
    """The file's content, unzipped if its name ends in `.gz`."""
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as stream:
            data = stream.read()
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(getattr(error, "strerror", None) or str(error), path) from error
    return data


def read_text(path: Path, encoding: str | None = None) -> str:
    """The file's text, with its line ends as they are and no byte order mark."""
    from charset_normalizer import from_bytes

    data = read_bytes(path)
    if encoding:
        return data.decode(encoding).removeprefix("\ufeff")
    match = from_bytes(data, cp_isolation=ENCODINGS).best()
    if match is None:
        raise InputError("this is not text in UTF-8, UTF-16 or Windows-1252; name its encoding with --encoding", path)
    return str(match)


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """A stream whose content takes the place of `path` only once all of it is written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.urandom(8).hex()}.partial")
    try:
        with partial.open("wb") as stream:
            yield stream
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
