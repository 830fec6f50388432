"""How scopegate knows its own files again, without leaving anything beside them.

A receipt is an empty file in the user's state folder. Its name is one hash of an output's file name and content
together, so it tells neither, still fits when the output's folder has moved, and no longer fits once it is changed.
"""

from __future__ import annotations

import hashlib
import os
import tempfile
from contextlib import suppress
from pathlib import Path

STATE_VARIABLE = "SCOPEGATE_STATE"


def digest_of(path: Path) -> bytes:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha1").digest()  # to notice edits, not attacks; it is the fastest


def _places(path: Path, content: Path) -> list[Path]:
    """The second is for a user with no home to write to, as in many containers."""
    from platformdirs import user_state_path

    name = hashlib.sha256(os.fsencode(path.resolve().name) + digest_of(content)).hexdigest()
    state = Path(os.environ.get(STATE_VARIABLE) or user_state_path("scopegate", appauthor=False))
    user = os.getuid() if hasattr(os, "getuid") else "user"
    return [state / "written" / name, Path(tempfile.gettempdir(), f"scopegate-written-{user}", name)]


def is_unchanged(path: Path) -> bool:
    """Whether scopegate wrote just this content to a file of this name."""
    return any(map(os.path.exists, _places(path, path)))


def issue(path: Path, new: Path) -> None:
    """For the file `new`, which is about to become `path`. Where none can be kept, it will count as a user's."""
    for receipt in _places(path, new):
        with suppress(OSError):
            receipt.parent.mkdir(0o700, parents=True, exist_ok=True)
            receipt.touch()
            return
