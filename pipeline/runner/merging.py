"""Writes a JSON Lines output again around the rows that a user has edited in it."""

from __future__ import annotations

import gzip
import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline.layers import LAYERS_FEATURE
from scopegate.pipeline.runner.drafts import Draft, draft

_DIGEST_BYTES = 8
_NAMED_BY_POSITION = re.compile(r"#\d+$")


def has_rows(path: Path) -> bool:
    return path.name.endswith((".jsonl", ".jsonl.gz"))


def _lines(file: Path, meant_for: Path) -> Iterator[bytes]:
    with gzip.open(file) if meant_for.suffix == ".gz" else file.open("rb") as stream:
        yield from filter(None, (line.removeprefix(b"\xef\xbb\xbf").strip() for line in stream))


def _digest(content: bytes) -> bytes:
    return hashlib.sha1(content).digest()[:_DIGEST_BYTES]


def row_digests(new: Draft) -> bytes:
    """What the journal keeps, to tell later which rows are as they were written."""
    return b"".join(map(_digest, _lines(new.hidden, new.path)))


class _Row(NamedTuple):
    """`content` stands for what the input gave: the text and the document's features."""

    digest: bytes
    name: str
    content: bytes

    @classmethod
    def of(cls, line: bytes) -> _Row:
        stored = json.loads(line)
        features = {key: value for key, value in stored.get("features", {}).items() if key != LAYERS_FEATURE}
        content = json.dumps([stored["text"], features], sort_keys=True).encode()
        return cls(_digest(line), str(stored.get("name", "")), _digest(content))

    @property
    def unnumbered(self) -> tuple[str, bytes]:
        """The same after rows were added above it, which changes a name such as `notes#3`."""
        return _NAMED_BY_POSITION.sub("", self.name), self.content


@dataclass
class Merged:
    """`kept` rows stay as the user left them, or deleted; for `unwritten` of them, this run's result is missing."""

    draft: Draft
    digests: bytes
    kept: list[str] = field(default_factory=list)
    unwritten: list[str] = field(default_factory=list)


def merge_rows(new: Draft, recorded: bytes) -> Merged | None:
    """The new rows, with the user's in place of those that they edited. None if their file is no longer Bdoc."""
    written = {recorded[at : at + _DIGEST_BYTES] for at in range(0, len(recorded), _DIGEST_BYTES)}
    try:
        theirs = list(map(_Row.of, _lines(new.path, new.path)))
        ours = list(map(_Row.of, _lines(new.hidden, new.path)))
    except (ValueError, LookupError, TypeError, AttributeError, EOFError, gzip.BadGzipFile):
        return None
    unedited = written | {row.digest for row in ours}
    edited = {at: line for at, line in enumerate(_lines(new.path, new.path)) if theirs[at].digest not in unedited}
    partners = _pair(ours, theirs)
    changed_since = written - {row.digest for row in theirs}
    deleted = {at for at, row in enumerate(ours) if at not in partners and row.digest in changed_since}
    replaced = {at for at, partner in partners.items() if partner in edited}
    withheld = {at for at in replaced if ours[at].digest not in written}

    def lines() -> Iterator[bytes]:
        for at, line in enumerate(_lines(new.hidden, new.path)):
            if at in replaced:
                yield _renumbered(edited.pop(partners[at]), theirs[partners[at]], ours[at]) + b"\n"
            elif at not in deleted:
                yield line + b"\n"
        yield from (line + b"\n" for line in edited.values())  # added by the user, or their input is gone

    digests = {row.digest for at, row in enumerate(ours) if at not in withheld} | changed_since
    names = [[ours[at].name for at in sorted(group)] for group in (replaced | deleted, withheld | deleted)]
    return Merged(draft(new.path, lines()), b"".join(sorted(digests)), *names)


def _pair(ours: list[_Row], theirs: list[_Row]) -> dict[int, int]:
    """For the position of a new row, that of the same document in the user's file."""
    partners: dict[int, int] = {}
    for key in (attrgetter("name", "content"), attrgetter("unnumbered"), attrgetter("name")):
        taken = set(partners.values())
        free: dict[object, list[int]] = {}
        for at in reversed(range(len(theirs))):
            if at not in taken:
                free.setdefault(key(theirs[at]), []).append(at)
        for at, row in enumerate(ours):
            if at not in partners and (candidates := free.get(key(row))):
                partners[at] = candidates.pop()
    return partners


def _renumbered(line: bytes, theirs: _Row, ours: _Row) -> bytes:
    if theirs.name == ours.name:
        return line
    return json.dumps(json.loads(line) | {"name": ours.name}, separators=(",", ":")).encode()
