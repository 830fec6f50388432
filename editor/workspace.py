"""All that the page can see and do. Requests and the background worker take turns through `lock`."""

from __future__ import annotations

import shlex
import threading
import time
from collections import OrderedDict, deque
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

from scopegate.editor.comparison import SystemResult, mark_of
from scopegate.editor.edits.actions import Action
from scopegate.editor.edits.history import History
from scopegate.editor.judging import Judged, judged_fields
from scopegate.editor.learning.progress import NOT_LEARNT, Progress
from scopegate.editor.listing import Listing, Row
from scopegate.editor.opened import OpenDocument
from scopegate.editor.saving.files import ConflictError, editable_files, stamp_of
from scopegate.editor.scheme import Scheme, inventory
from scopegate.editor.scoring import Scoring
from scopegate.editor.system import WatchedPipeline, provided_layers, stored_result
from scopegate.pipeline import AnnotationSet, ConfigError, InputError
from scopegate.pipeline.document import GOLD_SET, MARKUP_SET
from scopegate.pipeline.io.display import terminal_text
from scopegate.pipeline.layers import made_layers
from scopegate.scorer.html.drawing import Drawing
from scopegate.scorer.metrics.counts import Counts

__all__ = ["Workspace"]

_KEPT_OPEN, _KEPT_HISTORIES = 4, 20


def folder_beside(corpus: Path, purpose: str) -> Path:
    """`gold` gives `gold-results`. It is never inside the corpus, where its files would be read as documents."""
    named = corpus if corpus.name not in ("", "..") else corpus.resolve()
    return named.parent / f"{named.name if named.is_dir() else named.name.partition('.')[0]}-{purpose}"


class Workspace:
    def __init__(
        self,
        corpus: Path,
        set_name: str = GOLD_SET,
        config: WatchedPipeline | None = None,
        types: Collection[str] = (),
        system_set: str = "",
        model_folder: Path | None = None,
    ) -> None:
        """It learns if it is given a `model_folder`."""
        if not set_name.strip() or not set_name.isprintable() or set_name in (MARKUP_SET, system_set):
            raise ConfigError("--set-name needs a set that is not the system's, such as Key or an annotator's name")
        self.corpus, self.system_set = corpus, system_set
        self.title, self.set_name, self.config = corpus.resolve().name, set_name, config
        self.listing, self.scheme = Listing(editable_files(corpus)), Scheme(types, bool(model_folder))
        self.learning = Progress(model_folder) if model_folder else None
        self.lock, self.wanted = threading.RLock(), threading.Event()
        self.open: OrderedDict[str, OpenDocument] = OrderedDict()
        self.active_at = 0.0
        """When the user last did something."""
        self.reloading = False
        """Whether the config is being loaded again, after a change to its files."""
        self.to_survey: deque[Row] = deque()
        """Those that were edited before the config could catch up, and that the user may since have left."""
        self.disk_changes = 0
        self.unsurveyed = len(self.listing.rows)
        self._histories: OrderedDict[str, History] = OrderedDict()
        self._numbered = 0
        self.declare_types()

    def declare_types(self) -> None:
        if self.config:
            self.scheme.declare(provided_layers(self.config.pipeline), self.system_set)

    def learn_types(self, gold: AnnotationSet | None, result: SystemResult | None) -> None:
        self.scheme.learn(gold, result.document.annotations if result else None)
        if result and not self.config:
            with suppress(InputError):  # the record of what the stored run provided is damaged
                self.scheme.declare(made_layers(result.document))

    def document(self, key: str) -> OpenDocument:
        """As its file has it now."""
        if key not in self.listing.rows and (last := self.open.get(key)):  # it may have come back
            last.file.refresh()
            self.listing.lay_out()
        if (row := self.listing.rows.get(key)) is None:
            raise InputError("the corpus does not have this document, or no longer has it")
        one, stamp = self.open.get(key), stamp_of(row.file.path)
        if one is None or one.read_at != stamp:
            self.disk_changes += row.file.stamp != stamp
            try:
                content = row.file.read(row.number)
            finally:
                self.listing.lay_out()
            if one is None or content != one.content:
                one = self.open[key] = self._opened(row, content)
            one.read_at = stamp
        self.open.move_to_end(key)
        while len(self.open) > _KEPT_OPEN:
            self.open.popitem(last=False)
        return one

    def _opened(self, row: Row, content: bytes) -> OpenDocument:
        one = OpenDocument(row.file, row.number, content, self.set_name)
        if (history := self._histories.pop(row.key, None)) and history.revision == one.revision:
            one.history = history
        self._histories[row.key] = one.history
        while len(self._histories) > _KEPT_HISTORIES:
            self._histories.popitem(last=False)
        one.result = None if self.config else stored_result(one.document, self.system_set)
        one.learnt = self._latest_suggestions(row.key, one)
        self.took_result(row, one)
        return one

    def learnt_types(self) -> tuple[str, ...]:
        shown = self.scheme.shown().types if self.learning else ()
        return tuple(type for type in shown if (type, "") in self.listing.gold and type not in NOT_LEARNT)

    def _latest_suggestions(self, key: str, one: OpenDocument) -> AnnotationSet | None:
        latest = self.learning.suggestions.get(key) if self.learning else None
        return latest and latest.for_text(one.document.text)

    def _has_newer_suggestions(self, key: str, one: OpenDocument) -> bool:
        """Any that the user has neither seen nor already dealt with."""
        if not (latest := self._latest_suggestions(key, one)):
            return False
        seen = {*map(mark_of, one.learnt or ()), *one.review.rejected}
        seen.update(mark_of(pair.system) for pair in one.comparison(self.scheme.shown()).pairs if pair.system)
        return any(
            mark_of(new) not in seen and not (one.gold and one.gold.overlapping(new.start, new.end, new.type))
            for new in latest
            if not one.review.covers(new.type)
        )

    def take_suggestions(self, key: str) -> None:
        """Only as a document is opened, or when the user asks: it must not change under their hands."""
        with self.lock:
            one = self.document(key)
            if (latest := self._latest_suggestions(key, one)) != one.learnt:
                one.learnt = latest
                self._numbered = one.result_number = self._numbered + 1

    def save_model(self) -> None:
        if self.learning is None:
            raise InputError("there is no model: start the editor with --learn")
        self.learning.is_save_wanted = True

    def took_result(self, row: Row, one: OpenDocument) -> None:
        self._numbered = one.result_number = self._numbered + 1
        self.learn_types(one.gold, one.result)
        self.list_open(row, one)

    def scoring(self) -> Scoring | None:
        shown, usual_sets = self.scheme.shown(), self.set_name == GOLD_SET and not self.system_set
        compared = [type for type in shown.types if type not in shown.alone]
        return Scoring.of(compared, self.listing.gold, self.scheme.system, usual_sets)

    def counter(self) -> tuple[object, Scoring | None]:
        """What a row's counts must have come from, if they are to add to the score."""
        return self.config and self.config.pipeline, self.scoring()

    def list_open(self, row: Row, one: OpenDocument) -> None:
        gold = None if one.gold is None else inventory(one.gold)
        self.listing.update(row, stored_name=one.document.name, review=one.review, gold=gold)
        self.listing.update(row, fault="", revision=one.revision, counted_by=None)
        if self.is_behind(one):
            self.to_survey.append(row)
        if one.runs or not self.config:
            pairs, counter = one.comparison(self.scheme.shown()).pairs, self.counter()
            self.listing.update(row, **judged_fields(one.document, one.gold, one.result, pairs, counter[1]))
            row.counted_by = None if self.is_behind(one) else counter

    def _score(self) -> dict[str, Any] | None:
        """Of the whole corpus, with the command that prints it."""
        if (scoring := (counter := self.counter())[1]) is None:
            return None
        rows = [row for row in self.listing.rows.values() if row.gold is not None]
        counted = [row.counts for row in rows if row.counted_by == counter]
        results = folder_beside(self.corpus, "results")
        commands = [self.config.command(self.corpus, results)] if self.config else []
        inputs = map(str, [self.corpus, results] if self.config else [self.corpus])
        commands.append(["scopegate", "score", scoring.task, *inputs, *scoring.options(self.set_name, self.system_set)])
        return {
            "f1": sum((one for one in counted if isinstance(one, Counts)), Counts()).f1,
            "title": scoring.title,
            "documents": len(counted),
            "waiting": len(rows) - len(counted),
            "fault": next((one for one in counted if one and isinstance(one, str)), None),
            "commands": list(map(shlex.join, commands)),
        }

    def is_behind(self, one: OpenDocument) -> bool:
        """Whether the config has still to run on the document as it is."""
        if not self.config or (one.run_fault and one.run_fault[0] is self.config.pipeline):
            return False
        if one.runs is None or one.runs.pipeline is not self.config.pipeline:
            return True
        return one.runs.lacking(one.gold) != one.given

    def _state(self, key: str, one: OpenDocument) -> dict[str, Any]:
        if behind := self.is_behind(one):
            self.wanted.set()
        faults = [self.config and self.config.fault, one.run_fault and not behind and one.run_fault[1]]
        if any(faults):
            one.rerun = None
        return {
            "newer": self._has_newer_suggestions(key, one),
            "rerun_number": one.rerun and one.rerun["number"],
            "revision": one.revision,
            "drawing": one.result_number,
            "running": behind or self.reloading,
            "faults": list(filter(None, faults)),
            "shown": self.scheme.shown().types,
        }

    def status(self, key: str, since: int) -> dict[str, Any]:
        """Asked for every second. It tells the page whether anything has changed behind its back."""
        with self.lock:
            status: dict[str, Any] = {"title": self.title, "set": self.set_name}
            try:
                state = self._state(key, self.document(key)) if key else None
            except InputError as error:
                state = {"error": str(error)}
            status |= {"document": state, "unsurveyed": self.unsurveyed, "score": self._score()}
            status["learning"] = self.learning and self.learning.as_data(self.learnt_types())
            return status | self.listing.since(since)

    def view(self, key: str, drawing: int = 0, comparison: str = "") -> dict[str, Any]:
        """Less what the page has already, by its `drawing` of the text and marks and its `comparison` of pairs."""
        with self.lock:
            self.active_at = time.monotonic()
            if not drawing:
                self.take_suggestions(key)
            one = self.document(key)
            row, compared = self.listing.rows[key], one.comparison(self.scheme.shown())
            if row.counted_by != self.counter() and not self.is_behind(one):
                self.list_open(row, one)
            pairs, replacing = compared.pairs, None
            unchecked = [type for type in self.learnt_types() if one.review.done and not one.review.covers(type)]
            if comparison and comparison == compared.follows:
                first, went, came = compared.replaced
                pairs, replacing = pairs[first : first + came], (first, went)
            view = self._state(key, one) | {
                "name": row.name,
                "done": one.review.done and not unchecked,
                "unchecked": unchecked,
                "learning": self.learning is not None,
                "has_gold": one.gold is not None,
                "has_system": one.result is not None,
                "types": self.scheme.as_data(),
                "usual": self.scheme.usual_type(),
                "pairs": [pair.as_data() for pair in pairs],
                "comparison": compared.name,
                "replacing": replacing,
                "f1": row.counts.f1 if isinstance(row.counts, Counts) else None,
                "score": self._score(),
                "undo": len(one.history.undo),
                "redo": len(one.history.redo),
                "rerun": one.rerun,
                "row": row.as_data(),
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
            place = one.act(action, self.scheme.shown(), self.scheme.fixed, suggests=bool(self.config or self.learning))
            if action.type:
                self.scheme.show(action.type, True)
            if (action.features or action.type) and one.gold and (span := place["span"]):
                self.scheme.learn_values(one.gold.within(span[0], span[1], action.type))
            self.list_open(self.listing.rows[key], one)
            return self.view(key, drawing, comparison) | {"place": place}

    def show_type(self, type: str, shown: bool) -> None:
        with self.lock:
            self.scheme.show(type, shown)

    def explanation(self, key: str, pair_key: str) -> dict[str, Any] | None:
        with self.lock:
            one, shown = self.document(key), self.scheme.shown()
            judged = one.result and Judged(one.gold, one.result.document, one.comparison(shown).pairs, shown.types)
        # Nothing in it ever changes, so the scorer can work without the lock, and no edit waits.
        return judged.explanation(pair_key) if judged else None
