"""Outputs are first written under hidden names. Only the main process, which has the journal, puts them in place."""

from __future__ import annotations

import errno
import hashlib
import os
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from scopegate.pipeline.document import Document
from scopegate.pipeline.formats import Format
from scopegate.pipeline.io.receipts import digest_of
from scopegate.pipeline.io.writing import open_partial, partial_path

MAX_NAME_BYTES = 255
"""Of one file or folder, on nearly every file system."""
_FAULTS_OF_A_NAME = (errno.ENAMETOOLONG, errno.ENOTDIR, errno.EISDIR, errno.EEXIST, errno.EINVAL, errno.EILSEQ)


class Draft(NamedTuple):
    """A whole file at `hidden`, which is meant for `path`."""

    path: Path
    hidden: Path
    digest: bytes

    def discard(self) -> None:
        self.hidden.unlink(missing_ok=True)


def is_fault_of_name(error: BaseException) -> bool:
    """Whether the error concerns one output alone, unlike a full disk."""
    return isinstance(error, OSError) and error.errno in _FAULTS_OF_A_NAME


def draft(path: Path, pieces: Iterable[bytes]) -> Draft:
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "a folder has the name of its output", str(path))
    hidden = partial_path(path)
    try:
        with open_partial(hidden, path) as content:
            content.writelines(pieces)
        return Draft(path, hidden, digest_of(hidden))
    except BaseException:
        hidden.unlink(missing_ok=True)
        raise


def draft_document(writer: Format, document: Document, path: Path, folder: Path) -> list[Draft]:
    """The file `path` under `folder`, and before it its companions."""
    stem = path.name.removesuffix(writer.output_suffix)
    companions = writer.render_companions(document)
    if writer.name_suffix and document.name and folder / document.name != path.with_name(stem):
        companions = {**companions, writer.name_suffix: document.name.encode(errors="replace")}
    drafts = [draft(path.with_name(stem + suffix), [content]) for suffix, content in companions.items()]
    try:
        return [*drafts, draft(path, writer.assemble(writer.render_pieces(document)))]
    except BaseException:
        for one in drafts:
            one.discard()
        raise


def output_path(folder: Path, name: str, suffix: str, writer: Format) -> Path:
    """Where `name` is written. A name that would be too long with its suffix is cut, and ends in a hash of itself."""
    path = PurePosixPath(name)
    stem = os.fsencode(path.name)
    room = MAX_NAME_BYTES - max(len(suffix), len(writer.name_suffix))
    if len(stem) > room:
        name = str(path.with_name(f"{stem[: room - 9].decode(errors='ignore')}~{hashlib.sha1(stem).hexdigest()[:8]}"))
    return folder / (name + suffix)
