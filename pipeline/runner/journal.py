"""What has been written, and from what: so `--resume` does only what is left, and a user's changes are noticed."""

from __future__ import annotations

import json
import os
import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline.errors import ScopegateError
from scopegate.pipeline.results import CONVERSION, JOURNAL_FILE, current_in_version_2
from scopegate.pipeline.runner.drafts import Draft
from scopegate.pipeline.runner.units import ReadFailure, Tally

_SCHEMA = (
    # `done` has the finished units, and `files` every output, whether or not its unit was finished.
    "CREATE TABLE IF NOT EXISTS done (output BLOB PRIMARY KEY, stamp, size, documents, failures)",
    "CREATE TABLE IF NOT EXISTS files (path BLOB PRIMARY KEY, size, modified, digest, earlier_digest,"
    " source, output, format, stamp, first_row)",
    "CREATE INDEX IF NOT EXISTS by_source ON files (source)",
    "CREATE INDEX IF NOT EXISTS by_output ON files (output, first_row)",
    # A checksum for each line of a JSON Lines output.
    "CREATE TABLE IF NOT EXISTS rows (path BLOB PRIMARY KEY, digests) WITHOUT ROWID",
)
_FILES = "SELECT path, size, modified, digest, earlier_digest FROM files"


class Origin(NamedTuple):
    """What a file was made from. `output` is the input's file or folder; `stamp` stands for its content and the job."""

    source: Path | str
    output: Path
    format: str
    stamp: str
    first_row: int | None = None


class WrittenFile(NamedTuple):
    """`earlier_digest` is of our file before this one, which a kill may have left in place."""

    path: Path
    size: int
    modified: int
    digest: bytes | None
    earlier_digest: bytes | None


class Journal:
    """A database, so that memory does not grow with the corpus. Its lock keeps a second run out of the folder."""

    def __init__(self, run_folder: Path) -> None:
        self._root, self._path = run_folder.parent, run_folder / JOURNAL_FILE
        self._root_length = len(bytes(self._root / "_")) - 1
        last_used = self._path.stat().st_mtime if self._path.exists() else 0.0
        self._database = sqlite3.connect(self._path, timeout=0, isolation_level=None)
        self._execute("PRAGMA locking_mode = EXCLUSIVE")
        self._execute("PRAGMA synchronous = OFF")
        self._execute("BEGIN EXCLUSIVE")
        for statement in _SCHEMA:
            self._execute(statement)
        # Version 0.1 kept no digests. Its journal's time is all that tells its files from a user's.
        self._execute("CREATE TABLE IF NOT EXISTS undigested AS SELECT ? AS time FROM done LIMIT 1", last_used)
        if not self._execute("SELECT 1 FROM sqlite_master WHERE name = 'current'").fetchone():
            # `results` reads this table. A `version` stands for the same as a stamp, but whatever the output's format.
            self._execute("CREATE TABLE current (stamp PRIMARY KEY, source, config, version) WITHOUT ROWID")
            self._execute("CREATE INDEX current_by_source ON current (source)")
            for row in current_in_version_2(self._database, run_folder):
                self._execute("INSERT OR REPLACE INTO current VALUES (?, ?, ?, '')", *row)
        self.commit()

    def _execute(self, statement: str, *values: object) -> sqlite3.Cursor:
        try:
            return self._database.execute(statement, values)
        except sqlite3.Error as error:
            reasons = {
                sqlite3.SQLITE_BUSY: "another run is writing to this folder",
                sqlite3.SQLITE_NOTADB: "the journal is damaged; delete it, and all documents will be done again",
            }
            self._database.close()
            raise ScopegateError(reasons.get(error.sqlite_errorcode, str(error)), self._path) from error

    def _key(self, output: Path) -> bytes:
        return bytes(output)[self._root_length :]

    def earlier(self, output: Path, stamp: str) -> Tally | None:
        """What an earlier run wrote there, if it had the same input and job."""
        query = "SELECT documents, failures FROM done WHERE output = ? AND stamp = ?"
        row = self._execute(query, self._key(output), stamp).fetchone()
        return Tally(resumed=row[0], failures=[ReadFailure(*one) for one in json.loads(row[1])]) if row else None

    def forget(self, output: Path) -> None:
        self._execute("DELETE FROM done WHERE output = ?", self._key(output))

    def record(self, output: Path, stamp: str, tally: Tally) -> None:
        row = (self._key(output), stamp, tally.written + tally.resumed + tally.kept, json.dumps(tally.failures))
        self._execute("INSERT OR REPLACE INTO done VALUES (?, ?, NULL, ?, ?)", *row)

    def _origin(self, origin: Origin) -> tuple[object, ...]:
        return os.fsencode(origin.source) or None, self._key(origin.output), *origin[2:]

    def add_file(self, draft: Draft, origin: Origin) -> None:
        status, earlier = draft.hidden.stat(), self.file(draft.path)
        row = (self._key(draft.path), status.st_size, status.st_mtime_ns, draft.digest, earlier and earlier.digest)
        self._execute("INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *row, *self._origin(origin))

    def keep(self, path: Path, origin: Origin) -> None:
        """Notes that the file stands for this origin's output, though it was left as it is."""
        self._execute("INSERT OR IGNORE INTO files (path, size, modified) VALUES (?, 0, 0)", self._key(path))
        statement = "UPDATE files SET (source, output, format, stamp, first_row) = (?, ?, ?, ?, ?) WHERE path = ?"
        self._execute(statement, *self._origin(origin), self._key(path))

    def forget_file(self, path: Path) -> None:
        self._execute("DELETE FROM files WHERE path = ?", self._key(path))
        self._execute("DELETE FROM rows WHERE path = ?", self._key(path))

    def row_digests(self, path: Path) -> bytes:
        row = self._execute("SELECT digests FROM rows WHERE path = ?", self._key(path)).fetchone()
        return bytes(row[0]) if row else b""

    def record_rows(self, path: Path, digests: bytes) -> None:
        self._execute("INSERT OR REPLACE INTO rows VALUES (?, ?)", self._key(path), digests)

    def make_current(self, origin: Origin, config: str, version: str) -> None:
        """From now on this origin's files stand for its input, with any that differ from them in format alone."""
        source = os.fsencode(origin.source)
        self._execute("DELETE FROM current WHERE source = ? AND version != ?", source, version)
        self._execute("INSERT OR REPLACE INTO current VALUES (?, ?, ?, ?)", origin.stamp, source, config, version)
        # The input may have moved since its output was written.
        self._execute(
            "UPDATE files SET source = ? WHERE output = ? AND stamp = ?", *self._origin(origin)[:2], origin.stamp
        )

    def retire_input(self, source: Path | str | bytes) -> None:
        self._execute("DELETE FROM current WHERE source = ?", os.fsencode(source))

    def retire_other_configs(self, config: str) -> None:
        """Conversions are no results: they retire none, and are not retired."""
        if config != CONVERSION:
            self._execute("DELETE FROM current WHERE config NOT IN (?, ?)", config, CONVERSION)

    def retire_deleted_inputs(self, config: str, input_folders: Sequence[Path]) -> None:
        """A conversion retires only what is gone from the folders that it reads."""
        under = tuple(os.fsencode(os.path.join(os.path.abspath(folder), "")) for folder in input_folders)
        for (source,) in self._execute("SELECT DISTINCT source FROM current WHERE config = ?", config).fetchall():
            if (config != CONVERSION or source.startswith(under)) and not os.path.lexists(source):
                self.retire_input(source)

    def _files(self, condition: str, *values: object) -> Iterator[WrittenFile]:
        for path, *rest in self._execute(f"{_FILES} WHERE {condition}", *values):
            yield WrittenFile(self._root / os.fsdecode(path), *rest)

    def file(self, path: Path) -> WrittenFile | None:
        return next(self._files("path = ?", self._key(path)), None)

    def files_from(self, origin: Origin) -> Iterator[WrittenFile]:
        """Those of one range of rows or, if the origin has no `first_row`, of the whole input."""
        rows = () if origin.first_row is None else (origin.first_row,)
        condition = "output = ? AND stamp = ?" + " AND first_row = ?" * len(rows)
        return self._files(condition, self._key(origin.output), origin.stamp, *rows)

    def outdated(self, origin: Origin) -> Iterator[WrittenFile]:
        return self._files("(source = ? OR output = ?) AND format = ? AND stamp != ?", *self._origin(origin)[:4])

    def inputs_by_output(self, config: str) -> dict[Path, Path]:
        """The outputs of this config that count, each with its input."""
        query = "SELECT DISTINCT output, files.source FROM files JOIN current USING (stamp) WHERE config = ?"
        rows = self._execute(query, config)
        return {self._root / os.fsdecode(output): Path(os.fsdecode(source)) for output, source in rows}

    def left_behind(self) -> Iterator[Path]:
        """The outputs that no longer count."""
        query = (
            "SELECT output FROM files LEFT JOIN current USING (stamp) WHERE files.source IS NOT NULL"
            " GROUP BY output HAVING count(config) = 0"
        )
        return (self._root / os.fsdecode(output) for (output,) in self._execute(query))

    def vouches_for(self, path: Path) -> bool:
        """Whether version 0.1 wrote to this folder, and the file has not changed since."""
        last_used = self._execute("SELECT time FROM undigested").fetchone()
        return bool(last_used) and path.stat().st_mtime <= last_used[0]

    def commit(self) -> None:
        self._execute("COMMIT")
        self._execute("BEGIN")

    def close(self) -> None:
        self._database.close()
