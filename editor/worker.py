"""What goes on between requests: watching the config's files, running it, and reading the corpus for the list."""

from __future__ import annotations

import logging
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

from scopegate.editor.comparison import SystemResult, compare, gains_and_losses
from scopegate.editor.edits.review import Review
from scopegate.editor.judging import judged_fields
from scopegate.editor.listing import Row
from scopegate.editor.opened import OpenDocument, revision_of
from scopegate.editor.scheme import Shown, inventory, result_types
from scopegate.editor.system import Runs, WatchedPipeline, fault_data, stored_result
from scopegate.editor.workspace import Workspace
from scopegate.pipeline import InputError, Pipeline

log = logging.getLogger(__name__)

_LOOK_SECONDS = 0.3
_SETTLE_SECONDS = 0.1
"""A text editor may save in several steps."""
_MOST_LOADS = 3
_QUIET_SECONDS = 0.4
"""The survey waits this long after each of the user's actions, which it would slow."""
_FIRST_DOCUMENTS = 200


class Worker:
    def __init__(self, workspace: Workspace) -> None:
        self._space = workspace
        self._stopped = False
        self._changed: list[Path] = []
        self._queue: deque[Row] = deque()
        self._queued_for: object = None
        self._looked_at = 0.0

    @contextmanager
    def running(self) -> Iterator[None]:
        """The first documents are read beforehand, since their gold decides which types are shown."""
        first, *others = islice(self._space.listing.rows.values(), _FIRST_DOCUMENTS)
        until = time.monotonic() + 0.5
        for row in others:
            if time.monotonic() < until:
                self._survey(row, None)
        with suppress(InputError):
            self._space.document(first.key)
        thread = threading.Thread(target=self._work, daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._stopped = True
            self._space.wanted.set()
            thread.join(5)

    def _work(self) -> None:
        while not self._stopped:
            self._space.wanted.clear()
            try:
                busy = self.step()
            except Exception:
                log.exception("the editor's background work failed; edits are still saved")
                busy = False
            if not busy:
                self._space.wanted.wait(_LOOK_SECONDS)

    def step(self) -> bool:
        """Does the most pressing piece of work. False if there is none."""
        space = self._space
        if space.config and time.monotonic() > self._looked_at + _LOOK_SECONDS:
            self._follow_files(space.config)
            self._looked_at = time.monotonic()
        with space.lock:
            latest = next(reversed(space.open.items()), None)
            behind = latest and space.is_behind(latest[1])
        if latest and behind and space.config:
            self._run(*latest, space.config.pipeline)
            return True
        return time.monotonic() > space.active_at + _QUIET_SECONDS and self._survey_next()

    def _follow_files(self, config: WatchedPipeline) -> None:
        """A file that is saved during the loading is loaded too, or a second rerun would hide the first one's gains."""
        changed: dict[Path, None] = {}
        for attempt in range(_MOST_LOADS):
            if not (files := config.changed_files()) and (attempt or not config.is_due_for_retry):
                break
            changed |= dict.fromkeys(files)
            self._space.reloading = bool(changed)
            time.sleep(_SETTLE_SECONDS)
            config.reload()
            with self._space.lock:
                self._space.declare_types()
        self._changed, self._space.reloading = list(changed) or self._changed, False

    def _run(self, key: str, one: OpenDocument, pipeline: Pipeline) -> None:
        space, gold = self._space, one.gold
        try:
            if (runs := one.runs) is None or runs.pipeline is not pipeline:
                runs = Runs(pipeline, one.document, space.system_set)
            result = runs.result(gold)
        except Exception as error:
            one.run_fault = pipeline, fault_data(error)
            return
        with space.lock:
            earlier = one.result if runs is not one.runs else None
            one.runs, one.result, one.given, one.run_fault = runs, result, runs.lacking(gold), None
            if space.open.get(key) is one and key in space.listing.rows:
                space.took_result(space.listing.rows[key], one)
            if earlier:
                self._note_rerun(one, earlier)

    def _note_rerun(self, one: OpenDocument, earlier: SystemResult) -> None:
        shown, scoring = self._space.scheme.shown(), self._space.scoring()
        results = earlier, one.result
        before, after = (compare(one.gold, result, shown) for result in results)
        was, now = (
            judged_fields(one.document, one.gold, result, pairs, scoring)["counts"]
            for result, pairs in zip(results, (before, after), strict=True)
        )
        one.rerun = {
            "number": one.result_number,
            "files": [path.name for path in self._changed],
            "before": getattr(was, "f1", None),
            "after": getattr(now, "f1", None),
            "changes": gains_and_losses(before, after),
        }

    def _survey_next(self) -> bool:
        space = self._space
        with space.lock:
            rows = space.listing.rows
            if self._queued_for != (state := (space.counter(), id(rows), space.disk_changes)):
                self._queued_for, self._queue = state, deque(rows.values())
            space.unsurveyed = len(self._queue)
            if not (queue := space.to_survey or self._queue):
                return False
            row = queue.popleft()
        self._survey(row, space.config.pipeline if space.config else None)
        return True

    def _survey(self, row: Row, pipeline: Pipeline | None) -> None:
        """Fills in one row of the list. The config runs only on documents that have gold to compare it with."""
        space = self._space
        try:
            with space.lock:
                content, updates = row.file.read(row.number), row.updates
                if (revision := revision_of(content)) == row.revision:
                    if row.gold is None or row.counted_by == space.counter():
                        return
                    if (one := space.open.get(row.key)) and one.content == content and not space.is_behind(one):
                        space.list_open(row, one)
                        return
            document = row.file.parse(row.number, content)
        except InputError as error:
            with space.lock:
                space.listing.update(row, fault=str(error), revision="", gold=None)
            return
        gold, review = document.sets.get(space.set_name), Review.of(document, space.set_name)
        result, fault = None if space.config else stored_result(document, space.system_set), ""
        if pipeline and gold is not None:
            try:
                result = Runs(pipeline, document, space.system_set).result(gold)
            except Exception as error:
                fault = fault_data(error)["message"]
        kinds = None if gold is None else inventory(gold)
        with space.lock:
            space.learn_types(gold, result)
            if row.updates != updates:  # an edit has overtaken this
                space.to_survey.append(row)
                return
            space.listing.update(row, stored_name=document.name, review=review, gold=kinds)
            space.listing.update(row, fault=fault, revision=revision)
            shown, scoring, updates = space.scheme.shown(), space.scoring(), row.updates
            types = {
                *shown.types,
                *space.scheme.gold_types,
                *(result_types(result.document.annotations) if result else ()),
            }
        if pipeline or not space.config:
            pairs = compare(gold, result, Shown(tuple(types), shown.alone)) if gold is not None else []
            fields = judged_fields(document, gold, result, pairs, scoring)
            with space.lock:
                if row.updates == updates:
                    space.listing.update(row, **fields, counted_by=(pipeline, scoring))
