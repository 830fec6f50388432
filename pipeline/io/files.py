"""Reading files: the one place for size limits, gzip and encodings."""

from __future__ import annotations

import codecs
import gzip
import io
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from scopegate.pipeline.errors import ConfigError, InputError
from scopegate.pipeline.io.encodings import encoding_of
from scopegate.pipeline.io.overwriting import note_read
from scopegate.pipeline.io.pipes import readable_again
from scopegate.pipeline.io.writing import atomic_write

__all__ = ["atomic_write", "read_bytes", "read_lines", "read_start", "read_text", "typed_path"]

MAX_FILE_BYTES = 1 << 30
"""For what is held in memory at once: a file that is read whole, or one line or record of a streamed file."""
MAX_UNZIP_RATIO = 100
UNZIP_ALLOWANCE_BYTES = 128 << 20
"""A gzip file may unzip to this much whatever its ratio."""

_BLOCK_BYTES = 1 << 20
_SAMPLED_BLOCKS = 4
_CONTROLS = re.compile("[\x00-\x06\x0e-\x1a]")
_BAD_BYTE = re.compile("[\udc00-\udcff]")
_BINARY_KINDS = {
    b"%PDF-": "a PDF file",
    b"PK\x03\x04": "a zip archive or an Office file (.docx, .xlsx)",
    b"\xd0\xcf\x11\xe0": "an Office file (.doc, .xls)",
    b"{\\rtf": "an RTF file",
    b"\x89PNG": "a PNG image",
    b"\xff\xd8\xff": "a JPEG image",
    b"GIF89a": "a GIF image",
    b"PAR1\x15": "a Parquet file",
    b"\x1f\x8b": "a gzip file inside a gzip file",
}


class _LimitedGzip(gzip.GzipFile):
    """Stops a small file that unzips to a huge one."""

    limit = 0

    def read(self, size: int | None = -1) -> bytes:
        data = super().read(size)
        if self.tell() > self.limit:
            raise OSError(f"this file unzips to over {MAX_UNZIP_RATIO} times its size, the limit; unzip it yourself")
        return data


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        with readable_again(path).open("rb") as stream:
            note_read(path)
            if stream.peek(2).startswith(b"\x1f\x8b"):
                unzipped = _LimitedGzip(fileobj=stream)
                unzipped.limit = max(UNZIP_ALLOWANCE_BYTES, MAX_UNZIP_RATIO * os.fstat(stream.fileno()).st_size)
                yield io.BufferedReader(unzipped)
            else:
                yield stream
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"this gzip file is damaged or cut short ({error})", path) from error
    except OSError as error:
        raise InputError(error.strerror or str(error), path) from error


def check_size(size: int, what: str, path: Path, line: int | None = None) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(f"{what} is over the limit of {MAX_FILE_BYTES >> 20:,} MB; split it up", path, line)


def read_bytes(path: Path) -> bytes:
    """The file's content, unzipped if it is gzipped."""
    with _opened(path) as stream:
        check_size(os.fstat(stream.fileno()).st_size, "this file", path)
        content = io.BytesIO()
        while block := stream.read(_BLOCK_BYTES):
            content.write(block)
            check_size(content.tell(), "this file's content", path)
        return content.getvalue()


def _mark_bad_bytes(error: UnicodeError) -> tuple[str, int]:
    """As `surrogateescape`, but for any encoding."""
    assert isinstance(error, UnicodeDecodeError)
    return chr(0xDC00 + error.object[error.start]), error.end


codecs.register_error("scopegate.mark", _mark_bad_bytes)


def decoding_fault(text: str, path: Path, line: int = 1, encoding: str | None = None) -> InputError | None:
    """The error for the first byte that could not be decoded, in text that starts at that line of the file."""
    found = None if text.isascii() else _BAD_BYTE.search(text)
    if found is None:
        return None
    lines = re.split("\r\n|\r|\n", text[: found.start()])
    after = f", after '{lines[-1][-30:]}'" if lines[-1] else ""
    place = f"line {line + len(lines) - 1}, column {len(lines[-1]) + 1}{after}"
    fault = f"is not {encoding} text" if encoding else "does not fit the file's encoding"
    byte = ord(found[0]) - 0xDC00
    return InputError(f"the byte 0x{byte:02X} ({place}) {fault}. Fix it, or name the encoding with --encoding", path)


def check_decoded(text: str, path: Path, line: int = 1, encoding: str | None = None) -> None:
    if fault := decoding_fault(text, path, line, encoding):
        raise fault


@contextmanager
def _decoding(path: Path, encoding: str) -> Iterator[None]:
    try:
        yield
    except LookupError as error:
        raise ConfigError(f"unknown encoding '{encoding}'. Some valid ones: utf-8, utf-16-le, latin-1") from error
    except UnicodeError as error:
        raise InputError(f"this is not {encoding} text throughout; name its encoding with --encoding", path) from error


def _refuse_known_binary(start: bytes, path: Path) -> None:
    for signature, kind in _BINARY_KINDS.items():
        if start.startswith(signature):
            raise InputError(f"this is {kind}, which cannot be read; save its content as text or CSV", path)


def _refuse_control_codes(text: str, path: Path) -> None:
    start = text[:4096]
    if "\0" in start and len(_CONTROLS.findall(start)) > 1 + len(start) // 50:
        raise InputError("this is a binary file, or UTF-16 without a byte order mark (use --encoding utf-16-le)", path)


def decode(data: bytes, path: Path, encoding: str | None = None) -> str:
    """The content of the file `path` as text, with no byte order mark."""
    _refuse_known_binary(data, path)
    encoding = encoding or encoding_of(data, path)
    with _decoding(path, encoding):
        text = data.decode(encoding, "scopegate.mark").removeprefix("\ufeff")
    _refuse_control_codes(text, path)
    check_decoded(text, path, 1, encoding)
    return text


def read_text(path: Path, encoding: str | None = None) -> str:
    """The file's text, with its line ends as they are and no byte order mark."""
    return decode(read_bytes(path), path, encoding)


def read_start(path: Path, size: int = 4096) -> str:
    """The ASCII characters among the file's first bytes, for `Format.claims`. Empty if it cannot be opened."""
    try:
        with _opened(path) as stream:
            return stream.read(size).replace(b"\0", b"").decode("ascii", "ignore")
    except InputError:
        return ""


def _sample(stream: BinaryIO) -> bytes:
    """The first runs of whole lines that are not plain ASCII."""
    blocks: list[bytes] = []
    while len(blocks) < _SAMPLED_BLOCKS and (block := stream.read(_BLOCK_BYTES)):
        if not blocks and block.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return block[:2]
        if not block.isascii():
            blocks.append(block + stream.readline(MAX_FILE_BYTES))
    return b"".join(blocks)


def read_lines(path: Path, encoding: str | None = None, *, keep_faulty: bool = False) -> Iterator[str]:
    """Streams a file of any size. Lines keep their ends: LF, CRLF or CR.

    A line with a byte that cannot be decoded is an error; with `keep_faulty` it is yielded, for `check_decoded`.
    """
    with _opened(path) as stream:
        _refuse_known_binary(stream.read(8), path)
        stream.seek(0)
        encoding = encoding or encoding_of(_sample(stream), path)
        stream.seek(0)
        with _decoding(path, encoding), io.TextIOWrapper(stream, encoding, "scopegate.mark", newline="") as lines:
            _refuse_control_codes(lines.read(4096), path)
            lines.seek(0)
            for number, line in enumerate(iter(lambda: lines.readline(MAX_FILE_BYTES + 1), ""), 1):
                check_size(len(line), "this line", path, number)
                if not keep_faulty:
                    check_decoded(line, path, number, encoding)
                yield line.removeprefix("\ufeff")  # files joined end to end have a mark at each joint


def typed_path(name: str | Path, folder: Path) -> Path:
    """A path as a user typed it in a file that lies in `folder`, perhaps on Windows or with a `~`."""
    # Path.expanduser raises on a name such as "~old.xml".
    return folder / os.path.expanduser(str(name).replace("\\", "/"))
