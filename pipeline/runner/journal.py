"""What has been written, and from what, so that `--resume` does only what is left."""

from __future__ import annotations

import json
import sqlite3
from pathlib import Path

from scopegate.pipeline.errors import ScopegateError
from scopegate.pipeline.runner.units import Failure, Tally

JOURNAL_FILE = "journal.sqlite"


class Journal:
    """A database, so that memory does not grow with the corpus. Its lock keeps a second run out of the folder."""

    def __init__(self, run_folder: Path) -> None:
        self._root, self._path = run_folder.parent, run_folder / JOURNAL_FILE
        self._database = sqlite3.connect(self._path, timeout=0, isolation_level=None)
        self._execute("PRAGMA locking_mode = EXCLUSIVE")
        self._execute("PRAGMA synchronous = OFF")
        self._execute("BEGIN EXCLUSIVE")
        self._execute("CREATE TABLE IF NOT EXISTS done (output BLOB PRIMARY KEY, stamp, size, documents, failures)")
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
        return bytes(output.relative_to(self._root))

    def earlier(self, output: Path, stamp: str) -> Tally | None:
        """What an earlier run wrote there, if it had the same input and job and the output is still whole."""
        query = "SELECT size, documents, failures FROM done WHERE output = ? AND stamp = ?"
        row = self._execute(query, self._key(output), stamp).fetchone()
        if row is None or not output.exists() or _extent(output) != row[0]:
            return None
        return Tally(resumed=row[1], failures=[Failure(*failure) for failure in json.loads(row[2])])

    def forget(self, output: Path) -> None:
        self._execute("DELETE FROM done WHERE output = ?", self._key(output))

    def record(self, output: Path, stamp: str, tally: Tally) -> None:
        row = (self._key(output), stamp, _extent(output), tally.written + tally.resumed, json.dumps(tally.failures))
        self._execute("INSERT OR REPLACE INTO done VALUES (?, ?, ?, ?, ?)", *row)

    def commit(self) -> None:
        self._execute("COMMIT")
        self._execute("BEGIN")

    def close(self) -> None:
        self._database.close()


def _extent(output: Path) -> int:
    return sum(1 for _ in output.iterdir()) if output.is_dir() else output.stat().st_size
