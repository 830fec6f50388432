"""All that the page can see and do. Requests and the background worker take turns through `lock`."""

from __future__ import annotations

import threading
import time
from collections import OrderedDict
from collections.abc import Collection
from pathlib import Path
from typing import Any

from scopegate.editor.actions import Action
from scopegate.editor.comparison import differences, f1, tally
from scopegate.editor.history import History
from scopegate.editor.judging import Judged
from scopegate.editor.listing import Listing, Row
from scopegate.editor.opened import OpenDocument
from scopegate.editor.saving.files import ConflictError, editable_files, stamp_of
from scopegate.editor.scheme import Scheme
from scopegate.editor.system import WatchedPipeline, stored_result
from scopegate.pipeline import ConfigError, InputError
from scopegate.pipeline.document import GOLD_SET, MARKUP_SET
from scopegate.pipeline.io.display import terminal_text
from scopegate.scorer.html.drawing import Drawing

__all__ = ["Workspace"]

_KEPT_OPEN, _KEPT_HISTORIES = 4, 20
_RANKING_SECONDS = 90
"""A tab in the background may ask only once a minute."""


class Workspace:
    def __init__(
        self,
        corpus: Path,
        set_name: str = GOLD_SET,
        config: WatchedPipeline | None = None,
        types: Collection[str] = (),
        system_set: str = "",
    ) -> None:
        if not set_name.strip() or not set_name.isprintable() or set_name in (MARKUP_SET, system_set):
            raise ConfigError("--set-name needs a set that is not the system's, such as Key or an annotator's name")
        self.system_set = system_set
        self.title, self.set_name, self.config = corpus.resolve().name, set_name, config
        self.listing, self.scheme = Listing(editable_files(corpus)), Scheme(types)
        self.lock, self.wanted = threading.RLock(), threading.Event()
        self.open: OrderedDict[str, OpenDocument] = OrderedDict()
        self.active_at = 0.0
        """When the user last did something."""
        self.reloading = False
        """Whether the config is being loaded again, after a change to its files."""
        self._ranking_until = 0.0
        self.disk_changes = 0
        self.unsurveyed = len(self.listing.rows)
        self._histories: OrderedDict[str, History] = OrderedDict()
        self._numbered = 0

    @property
    def ranking(self) -> bool:
        """Whether a page has its list ordered by differences."""
        return time.monotonic() < self._ranking_until

    def document(self, key: str) -> OpenDocument:
        """As its file has it now."""
        if (row := self.listing.rows.get(key)) is None:
            raise InputError("there is no such document")
        one, stamp = self.open.get(key), stamp_of(row.file.path)
        if one is None or one.read_at != stamp:
            self.disk_changes += row.file.stamp != stamp
            content = row.file.read(row.place)
            self.listing.lay_out()
            if one is None or content != one.content:
                one = self.open[key] = self._opened(row, content)
            one.read_at = stamp
        self.open.move_to_end(key)
        while len(self.open) > _KEPT_OPEN:
            self.open.popitem(last=False)
        return one

    def _opened(self, row: Row, content: bytes) -> OpenDocument:
        one = OpenDocument(row.file, row.place, content, self.set_name)
        if (history := self._histories.pop(row.key, None)) and history.revision == one.revision:
            one.history = history
        self._histories[row.key] = one.history
        while len(self._histories) > _KEPT_HISTORIES:
            self._histories.popitem(last=False)
        one.result = None if self.config else stored_result(one.document, self.system_set)
        self.took_result(row, one)
        return one

    def took_result(self, row: Row, one: OpenDocument) -> None:
        self._numbered = one.result_number = self._numbered + 1
        self.scheme.learn(one.gold, one.result.document.annotations if one.result else None)
        self._list(row, one)

    def _list(self, row: Row, one: OpenDocument) -> None:
        compared = one.result and one.gold is not None
        counts = differences(one.comparison(self.scheme.shown_types()).pairs) if compared else None
        waiting = self.config and not one.runs
        fields = {"name": one.document.name, "done": one.done, "differences": row.differences if waiting else counts}
        self.listing.update(row, **fields, fault="", revision="")

    def is_behind(self, one: OpenDocument) -> bool:
        """Whether the config has still to run on the document as it is."""
        if not self.config or (one.run_fault and one.run_fault[0] is self.config.pipeline):
            return False
        if one.runs is None or one.runs.pipeline is not self.config.pipeline:
            return True
        return one.runs.lacking(one.gold) != one.given

    def _state(self, one: OpenDocument) -> dict[str, Any]:
        if behind := self.is_behind(one):
            self.wanted.set()
        faults = [self.config and self.config.fault, one.run_fault and not behind and one.run_fault[1]]
        return {
            "revision": one.revision,
            "drawing": one.result_number,
            "running": behind or self.reloading,
            "faults": list(filter(None, faults)),
            "shown": self.scheme.shown_types(),
        }

    def status(self, key: str, since: int, ranking: bool) -> dict[str, Any]:
        """Asked for every second. It tells the page whether anything has changed behind its back."""
        with self.lock:
            if ranking:
                self._ranking_until = time.monotonic() + _RANKING_SECONDS
            status = {"title": self.title, "set": self.set_name}
            try:
                state = self._state(self.document(key)) if key else None
            except InputError as error:
                state = {"error": str(error)}
            return status | {"document": state, "unsurveyed": self.unsurveyed, **self.listing.since(since)}

    def view(self, key: str, drawing: int = 0, comparison: str = "") -> dict[str, Any]:
        """Less what the page has already, by its `drawing` of the text and marks and its `comparison` of pairs."""
        with self.lock:
            self.active_at = time.monotonic()
            one = self.document(key)
            compared = one.comparison(self.scheme.shown_types())
            pairs, counts, replacing = compared.pairs, tally(compared.pairs), None
            if comparison and comparison == compared.follows:
                first, went, came = compared.replaced
                pairs, replacing = pairs[first : first + came], (first, went)
            view = self._state(one) | {
                "name": one.document.name,
                "done": one.done,
                "has_gold": one.gold is not None,
                "has_system": one.result is not None,
                "types": self.scheme.as_data(),
                "pairs": [pair.as_data() for pair in pairs],
                "comparison": compared.name,
                "replacing": replacing,
                "f1": f1(counts),
                "counts": {type: one.as_dict() for type, one in counts.items()},
                "undo": len(one.history.undo),
                "redo": len(one.history.redo),
                "rerun": one.rerun,
                "row": self.listing.rows[key].as_data(),
            }
            if drawing != one.result_number:
                drawn = Drawing.of(one.result.document if one.result else one.document)
                view |= {"text": terminal_text(one.document.text), "marks": drawn.marks, "parse": drawn.parse}
            return view

    def act(self, key: str, action: Action, drawing: int = 0, comparison: str = "") -> dict[str, Any]:
        with self.lock:
            self.active_at = time.monotonic()
            one = self.document(key)
            if action.revision != one.revision:
                raise ConflictError
            place = one.act(action, self.scheme.shown_types())
            if action.type:
                self.scheme.show(action.type, True)
            if (action.features or action.type) and one.gold and (span := place["span"]):
                self.scheme.learn_values(one.gold.within(span[0], span[1], action.type))
            self._list(self.listing.rows[key], one)
            return self.view(key, drawing, comparison) | {"place": place}

    def show_type(self, type: str, shown: bool) -> None:
        with self.lock:
            self.scheme.show(type, shown)

    def _judged(self, key: str) -> Judged | None:
        """What it returns never changes, so the scorer can work on it without the lock, and no edit waits."""
        with self.lock:
            one, types = self.document(key), self.scheme.shown_types()
            return one.result and Judged(one.gold, one.result.document, one.comparison(types).pairs, types)

    def measures(self, key: str) -> list[dict[str, Any]]:
        return judged.measures() if (judged := self._judged(key)) else []

    def explanation(self, key: str, pair_key: str) -> dict[str, Any] | None:
        return judged.explanation(pair_key) if (judged := self._judged(key)) else None
