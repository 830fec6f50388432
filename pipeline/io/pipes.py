"""Standard input and pipes. They can be read only once, and by one process, so readers are given a copy."""

from __future__ import annotations

import os
import shutil
import stat
import sys
import tempfile
from collections.abc import Hashable
from pathlib import Path
from typing import BinaryIO

from scopegate.pipeline.errors import InputError
from scopegate.pipeline.io.overwriting import note_read

STANDARD_INPUT = "-"
# Such a name means another file in each process, even where it leads to an ordinary one.
_DESCRIPTORS = ("/dev/stdin", "/dev/fd/", "/proc/self/fd/")

_copies: dict[Hashable, tuple[Path, tempfile.TemporaryDirectory[str]]] = {}


def readable_again(path: Path, *, anew: bool = False) -> Path:
    """The path itself, or for `-` or a pipe a temporary copy, which lasts until the process ends.

    A named pipe can be written to again; with `anew`, it is read again.
    """
    name = str(path)
    try:
        status = path.stat()
    except OSError:
        if name != STANDARD_INPUT:
            return path
        if sys.stdin is None:
            raise InputError("standard input is closed") from None
        note_read(Path("/dev/stdin"))  # the shell may have put a file there
        return _copies[sys.stdin][0] if sys.stdin in _copies else _copy(sys.stdin, sys.stdin.buffer, "stdin")
    is_descriptor, is_file = name.startswith(_DESCRIPTORS), stat.S_ISREG(status.st_mode)
    if stat.S_ISDIR(status.st_mode) or (is_file and not is_descriptor) or name == os.devnull:
        return path
    if not (is_descriptor or stat.S_ISFIFO(status.st_mode)):
        raise InputError("this is a device or a socket, not a file or a pipe", path)
    key = (status.st_dev, status.st_ino, status.st_mtime_ns if is_file else None)
    if key in _copies and (is_descriptor or not anew):
        return _copies[key][0]
    with path.open("rb") as stream:
        return _copy(key, stream, f"fd-{path.name}" if path.name.isdecimal() else path.name)


def _copy(key: Hashable, stream: BinaryIO, name: str) -> Path:
    folder = tempfile.TemporaryDirectory(prefix="scopegate-")
    copy = Path(folder.name, name)
    with copy.open("wb") as written:
        shutil.copyfileobj(stream, written)
    _copies[key] = copy, folder
    return copy
