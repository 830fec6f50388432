"""The list of documents. It is filled in as they are read, so that a large corpus opens at once."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from scopegate.editor.saving.files import CorpusFile


@dataclass(slots=True)
class Row:
    key: str
    """The numbers of its file and of its place there. The page never names a path."""
    file: CorpusFile
    place: int
    name: str
    done: bool = False
    differences: Mapping[str, int] | None = None
    """By type. None where there is no gold or no system, or they have not been compared."""
    fault: str = ""
    revision: str = ""
    compared_by: object = None
    serial: int = 0

    def as_data(self) -> list[Any]:
        return [self.key, self.name, self.done, self.differences, self.fault]


class Listing:
    """Each change has a serial number, so that the page asks only for what it lacks."""

    def __init__(self, files: Sequence[CorpusFile]) -> None:
        self._files = files
        self.rows: dict[str, Row] = {}
        self.serial = self._laid_out = 0
        self._sizes: list[int] = []
        self.lay_out()

    def lay_out(self) -> None:
        """Follows the files, if one has gained or lost documents."""
        if (sizes := list(map(len, self._files))) == self._sizes:
            return
        rows = {}
        for number, file in enumerate(self._files, 1):
            for place in range(len(file)):
                key = f"{number}.{place + 1}"
                rows[key] = self.rows.get(key) or Row(key, file, place, file.default_name(place))
        self.serial += 1
        self.rows, self._sizes, self._laid_out = rows, sizes, self.serial

    def update(self, row: Row, **fields: Any) -> None:
        before = row.as_data()
        for name, value in fields.items():
            setattr(row, name, value)
        if row.as_data() != before:
            self.serial = row.serial = self.serial + 1

    def since(self, serial: int) -> dict[str, Any]:
        whole = serial < self._laid_out
        rows = [row.as_data() for row in self.rows.values() if whole or row.serial > serial]
        return {"serial": self.serial, "whole": whole, "rows": rows}
