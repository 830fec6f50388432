"""The list of documents. It is filled in as they are read, so that a large corpus opens at once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from scopegate.editor.edits.review import Review
from scopegate.editor.saving.files import CorpusFile
from scopegate.scorer.metrics.counts import Counts


@dataclass(slots=True)
class Row:
    key: str
    """The numbers of its file and of the document there. The page never names a path."""
    file: CorpusFile
    number: int
    default_name: str = ""
    stored_name: str = ""
    review: Review | None = None
    gold: frozenset[tuple[str, str]] | None = None
    """An inventory of its gold set, if it has one."""
    differences: Mapping[str, int] | None = None
    """By type. None where there is no gold or no system, or they have not been compared."""
    counts: Counts | str = ""
    """Or why `score` would stop at this document."""
    counted_by: object = None
    doubt: float | None = None
    """How unsure the learner is of it."""
    fault: str = ""
    revision: str = ""
    serial: int = 0
    updates: int = 0

    @property
    def name(self) -> str:
        return self.stored_name or self.default_name

    @property
    def done(self) -> bool:
        return bool(self.review and self.review.done)

    def as_data(self) -> list[Any]:
        checked = self.review and self.review.checked
        return [self.key, self.name, self.done, self.differences, self.fault, self.doubt, checked]


class Listing:
    """Each change has a serial number, so that the page asks only for what it lacks."""

    def __init__(self, files: Sequence[CorpusFile]) -> None:
        self._files = files
        self.rows: dict[str, Row] = {}
        self.serial = self._laid_out = 0
        self.gold: Counter[tuple[str, str]] = Counter()
        """An inventory of the whole corpus, with the number of documents that have each entry."""
        self._rereadings = -1
        self.lay_out()

    def lay_out(self) -> None:
        """Follows the files, if another program has changed one."""
        if (rereadings := sum(file.rereadings for file in self._files)) == self._rereadings:
            return
        rows = {}
        for file_number, file in enumerate(self._files, 1):
            for position, number in enumerate(file.numbers()):
                key = f"{file_number}.{number + 1}"
                rows[key] = self.rows.get(key) or Row(key, file, number)
                rows[key].default_name = file.default_name(position)
        self._rereadings = rereadings
        if list(rows) != list(self.rows):
            self.serial += 1
            self.rows, self._laid_out = rows, self.serial
            self.gold = Counter(entry for row in rows.values() for entry in row.gold or ())

    def update(self, row: Row, **fields: Any) -> None:
        before = row.as_data()
        row.updates += 1
        if (gold := fields.get("gold", row.gold)) != row.gold and self.rows.get(row.key) is row:
            self.gold = self.gold + Counter(gold or ()) - Counter(row.gold or ())
        for name, value in fields.items():
            setattr(row, name, value)
        if row.as_data() != before:
            self.serial = row.serial = self.serial + 1

    def since(self, serial: int) -> dict[str, Any]:
        whole = serial < self._laid_out
        rows = [row.as_data() for row in self.rows.values() if whole or row.serial > serial]
        return {"serial": self.serial, "whole": whole, "rows": rows}
