"""Writing files and folders: whole or not at all, and through the gate of `overwriting`."""

from __future__ import annotations

import gzip
import os
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO, cast

from scopegate.pipeline.io.overwriting import check_replacing, note_written

_STREAMS = ("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd/")


def partial_path(path: Path) -> Path:
    """A hidden name beside `path`, for its content until that is whole. The folder is made if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.with_name(f".{os.urandom(8).hex()}.partial")


def _zipped_if_named(path: Path, stream: BinaryIO) -> AbstractContextManager[BinaryIO]:
    if path.suffix.lower() != ".gz":
        return nullcontext(stream)
    # With no name or time in the header, the same content gives the same bytes.
    return cast(BinaryIO, gzip.GzipFile("", "wb", compresslevel=6, fileobj=stream, mtime=0))


def _copy_permissions(old: Path, new: Path) -> None:
    with suppress(OSError):  # there may be no old file, and not every user or drive may set these
        status = old.stat()
        new.chmod(stat.S_IMODE(status.st_mode))
        if hasattr(os, "chown"):
            os.chown(new, -1, status.st_gid)
            os.chown(new, status.st_uid, -1)


@contextmanager
def open_partial(partial: Path, path: Path) -> Iterator[BinaryIO]:
    """Opens the hidden file that is meant for `path`. It has that file's permissions before it has any content."""
    with partial.open("wb") as stream, _zipped_if_named(path, stream) as content:
        _copy_permissions(path, partial)
        yield content


@contextmanager
def _written_whole(path: Path, place: Callable[[Path, Path], object]) -> Iterator[BinaryIO]:
    partial = partial_path(path.resolve())  # a link stays a link
    try:
        with open_partial(partial, path) as stream:
            yield stream
        place(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def _move(new: Path, path: Path) -> None:
    new.replace(path.resolve())


def _move_through_gate(new: Path, path: Path) -> None:
    check_replacing(path, new)
    note_written(path, new)
    _move(new, path)


def atomic_write(path: Path) -> AbstractContextManager[BinaryIO]:
    """A stream whose content takes the place of `path` only once all of it is written; gzipped for a `.gz` name.

    In a `scopegate` command, it raises `ConfigError` rather than replace an input or a user's work.
    """
    if str(path).startswith(_STREAMS) or path.is_char_device() or path.is_fifo():
        return path.open("ab")
    return _written_whole(path, _move_through_gate)


def unguarded_write(path: Path) -> AbstractContextManager[BinaryIO]:
    """As `atomic_write`, but past the gate: for a command's own working files, and for the editor's saves."""
    return _written_whole(path, _move)


@contextmanager
def atomic_folder(folder: Path, outdated: Iterable[str] = ()) -> Iterator[Path]:
    """An empty folder to fill by any means. Its files then move into `folder`: all of them, or none if one is refused.

    What else `folder` holds stays, apart from the files named `outdated`: they go, under the same rule, unless written.
    """
    staging = partial_path(folder / "files")
    staging.mkdir(0o700)
    try:
        yield staging
        moves = {folder / new.relative_to(staging): new for new in sorted(staging.rglob("*")) if new.is_file()}
        removals = [folder / name for name in outdated if folder / name not in moves]
        for path in [*moves, *removals]:
            check_replacing(path, moves.get(path))
        for path in removals:
            path.unlink(missing_ok=True)
        for path, new in moves.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            _copy_permissions(path, new)
            note_written(path, new)
            _move(new, path)
    finally:
        shutil.rmtree(staging)
