"""How scopegate knows its own files again, without leaving anything beside them.

A receipt is an empty file in the user's state folder. Its name is one hash of an output's path and content together,
so it tells neither, and no longer fits once the output is changed.
"""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

STATE_VARIABLE = "SCOPEGATE_STATE"


def digest_of(path: Path) -> bytes:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha1").digest()  # to notice edits, not attacks; it is the fastest


def _receipt(path: Path, content: Path) -> Path:
    from platformdirs import user_state_path

    folder = Path(os.environ.get(STATE_VARIABLE) or user_state_path("scopegate", appauthor=False))
    return folder / "written" / hashlib.sha256(os.fsencode(path.resolve()) + digest_of(content)).hexdigest()


def is_unchanged(path: Path) -> bool:
    """Whether scopegate wrote just this content to this path."""
    return os.path.exists(_receipt(path, path))


@contextmanager
def replacing(path: Path, new: Path) -> Iterator[None]:
    """The new receipt comes first and the old one goes last, so that a kill leaves neither file without one."""
    earlier, receipt = _receipt(path, path) if path.is_file() else None, _receipt(path, new)
    with suppress(OSError):  # with no receipt the output is still written, and is later taken for a user's
        receipt.parent.mkdir(0o700, parents=True, exist_ok=True)
        receipt.touch()
    yield
    if earlier and earlier != receipt:
        with suppress(OSError):
            earlier.unlink()
