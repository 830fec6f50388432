"""The write gate: the one rule for whether a command may replace a file.

A file is replaced only if scopegate wrote it and it has not changed since, or with `--overwrite`; and never if the
command reads it. `scopegate.pipeline.io.writing` asks here before each write.
"""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from scopegate.pipeline.errors import ConfigError
from scopegate.pipeline.io import receipts

__all__ = ["refuse_overwriting"]


@dataclass
class _Command:
    read: dict[Hashable, Path] = field(default_factory=dict)
    written: set[Hashable] = field(default_factory=set)
    overwritable: set[Path] = field(default_factory=set)


_command: _Command | None = None


@contextmanager
def guarded_command() -> Iterator[None]:
    """The gate applies inside this. Outside, a Python program that names a file to write is taken at its word."""
    global _command
    outer, _command = _command, _Command()
    try:
        yield
    finally:
        _command = outer


def identity(path: Path) -> Hashable | None:
    """The same for all names of one file, whatever their links or letter case. None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    # Some network drives number no files.
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path).casefold()


def note_read(*paths: Path) -> None:
    """Protects these files, or all in these folders. `io.files` calls it for whatever it opens."""
    if _command is None:
        return
    for path in paths:
        for file in path.rglob("*") if os.path.isdir(path) else [path]:
            if (key := identity(file)) is not None and key not in _command.written:
                _command.read.setdefault(key, file)


def files_read() -> list[Path]:
    """What the command has read so far."""
    return list(_command.read.values()) if _command else []


def claim_output(
    path: Path, overwrite: bool = False, *, holding: Iterable[str] | None = None, inputs: Iterable[Path] = ()
) -> None:
    """Call it before the work starts: it refuses now what the gate would refuse then, and passes on `--overwrite`.

    For a folder, `holding` names the files that will be written in it, as far as they are known. `inputs` are not
    yet read; naming those that are files only makes the refusal come sooner.
    """
    note_read(*filter(os.path.isfile, inputs))
    if _command and overwrite:
        _command.overwritable.add(path.resolve())
    if holding is not None and path.exists() and not path.is_dir():
        raise ConfigError("this is a file; the output must be a folder", path)
    for file in [path] if holding is None else [path / name for name in holding]:
        check_replacing(file)


def check_replacing(path: Path, new: Path | None = None) -> None:
    """Raises `ConfigError` unless the file may be replaced. `new` is the file that would take its place."""
    if path.is_dir():
        raise ConfigError("this is a folder; name a file to write", path)
    if _command is None or not path.is_file():
        return
    if read := _read_as(path):
        raise ConfigError(f"this would overwrite the input {read}; write somewhere else", path)
    target = path.resolve()
    if not _command.overwritable.isdisjoint([target, *target.parents, *path.absolute().parents]):
        return
    nothing_is_lost = not path.stat().st_size or (new and receipts.digest_of(path) == receipts.digest_of(new))
    if not (nothing_is_lost or receipts.is_unchanged(path)):
        fault = "this file has changed since scopegate wrote it, or scopegate did not write it"
        raise ConfigError(f"{fault}. Name another, or add --overwrite to replace it", path)


def _read_as(path: Path) -> Path | None:
    key = identity(path)
    read = _command.read.get(key) if _command else None
    return read if read and identity(read) == key else None  # a deleted file's number may have gone to another


def note_written(path: Path, new: Path) -> None:
    """Call it before `new` is moved to `path`, so that a kill leaves no output without its receipt."""
    if _command:
        receipts.issue(path, new)
        _command.written.add(identity(new))


def refuse_overwriting(outputs: Path | Iterable[Path], inputs: Iterable[Path], *, folder: bool = False) -> None:
    """Raises `ConfigError` if an output is one of the inputs, or is something that an input folder already holds.

    An output that is an existing folder is refused too, unless `folder` says that one is meant.
    """
    read: dict[Hashable, Path] | None = None
    for output in [outputs] if isinstance(outputs, Path) else outputs:
        if (written := identity(output)) is None:
            continue
        if output.is_dir() and not folder:
            raise ConfigError("this is a folder; name a file to write", output)
        if read is None:
            read = {key: given for given in inputs if (key := identity(given)) is not None}
            folders = {key: given for key, given in read.items() if given.is_dir()}
        if written in read:
            raise ConfigError(f"this would overwrite the input {read[written]}; write somewhere else", output)
        for parent in map(identity, output.resolve().parents if folders else ()):
            if parent in folders:
                raise ConfigError(f"this is a part of the input {folders[parent]}; write somewhere else", output)
