"""Zip archives, such as Office files, within the limits of size; and the faults of the libraries that read them."""

from __future__ import annotations

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from scopegate.pipeline.errors import InputError, ScopegateError
from scopegate.pipeline.io import files

if TYPE_CHECKING:
    from zipfile import ZipFile

ZIP = b"PK\x03\x04"
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
"""The container of .doc and .xls files, and of newer Office files that have a password."""


def starts_with(path: Path, signature: bytes) -> bool:
    return files.read_start(path, len(signature)) == signature.decode("ascii", "ignore")


@contextmanager
def reading_as(kind: str, path: Path | None) -> Iterator[None]:
    """Libraries report a damaged file by all manner of exceptions."""
    try:
        yield
    except (ScopegateError, ImportError, MemoryError):
        raise
    except Exception as error:
        cause = " ".join(str(error).split())[:200] or type(error).__name__
        raise InputError(f"this cannot be read as {kind}; it may be damaged or cut short ({cause})", path) from error


def refuse_encrypted(content: bytes, path: Path) -> None:
    if content.startswith(OLE) and "EncryptedPackage".encode("utf-16-le") in content:
        raise encrypted(path)


def encrypted(path: Path) -> InputError:
    return InputError("this file is encrypted; save a copy without its password", path)


def check_unzipped_size(unzipped: int, zipped: int, path: Path) -> None:
    if unzipped > max(files.UNZIP_ALLOWANCE_BYTES, files.MAX_UNZIP_RATIO * zipped):
        raise InputError(f"this file unzips to over {files.MAX_UNZIP_RATIO} times its size, the limit", path)
    files.check_size(unzipped, "this file's unzipped content", path)


def open_zip(content: bytes, kind: str, path: Path) -> ZipFile:
    """Nothing is unzipped to check the limits: `zipfile` gives no more of a member than the size that it declares."""
    from zipfile import ZipFile

    refuse_encrypted(content, path)
    with reading_as(kind, path):
        archive = ZipFile(io.BytesIO(content))
    check_unzipped_size(sum(member.file_size for member in archive.infolist()), len(content), path)
    if any(member.flag_bits & 1 for member in archive.infolist()):
        raise encrypted(path)
    if "META-INF/manifest.xml" in archive.namelist():  # OpenDocument encrypts its members by itself
        with reading_as(kind, path):
            if b"encryption-data" in archive.read("META-INF/manifest.xml"):
                raise encrypted(path)
    return archive
