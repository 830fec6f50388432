"""The guard that keeps every command from writing over what it reads."""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterable
from pathlib import Path

from scopegate.pipeline.errors import ConfigError

__all__ = ["refuse_overwriting"]


def identity(path: Path) -> Hashable | None:
    """The same for all names of one file, whatever their links or letter case. None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    # Some network drives number no files.
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path).casefold()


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
