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

from scopegate.editor.comparison import SystemResult, compare, differences, f1, gains_and_losses, tally
from scopegate.editor.listing import Row
from scopegate.editor.opened import OpenDocument, done_in, revision_of
from scopegate.editor.scheme import result_types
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
_UNASKED_DOCUMENTS, _UNASKED_CHARACTERS = 200, 20_000
"""Until the list is ordered by differences, a config runs on no more documents, and none longer, than this."""


class Worker:
    def __init__(self, workspace: Workspace) -> None:
        self._space = workspace
        self._stopped = False
        self._changed: list[Path] = []
        self._queue: deque[tuple[int, Row]] = deque()
        self._queued_for: object = None
        self._looked_at = 0.0

    @contextmanager
    def running(self) -> Iterator[None]:
        """The first documents are read beforehand, since their gold decides which types are shown."""
        first, *others = islice(self._space.listing.rows.values(), _UNASKED_DOCUMENTS)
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
        types = self._space.scheme.shown_types()
        before, after = compare(one.gold, earlier, types), one.comparison(types).pairs
        one.rerun = {
            "number": one.result_number,
            "files": [path.name for path in self._changed],
            "before": f1(tally(before)),
            "after": f1(tally(after)),
            "changes": gains_and_losses(before, after),
        }

    def _survey_next(self) -> bool:
        space = self._space
        pipeline = space.config.pipeline if space.config else None
        with space.lock:
            rows = space.listing.rows
            if self._queued_for != (state := (pipeline, space.ranking and pipeline, id(rows), space.disk_changes)):
                self._queued_for, self._queue = state, deque(enumerate(rows.values()))
            space.unsurveyed = len(self._queue)
        if not self._queue:
            return False
        number, row = self._queue.popleft()
        self._survey(row, pipeline if space.ranking or number < _UNASKED_DOCUMENTS else None)
        return True

    def _survey(self, row: Row, pipeline: Pipeline | None) -> None:
        """Fills in one row of the list, unless the page has the document open, which keeps its row up to date."""
        space = self._space
        try:
            with space.lock:
                content, serial = row.file.read(row.place), row.serial
                one = space.open.get(row.key)
                if one and one.content == content and (not space.config or (one.runs and not space.is_behind(one))):
                    return
            good_enough = (pipeline, space.config and space.config.pipeline)
            if (revision := revision_of(content)) == row.revision and row.compared_by in good_enough:
                return
            document = row.file.parse(row.place, content)
        except InputError as error:
            with space.lock:
                space.listing.update(row, fault=str(error), revision="")
            return
        gold, done = document.sets.get(space.set_name), space.set_name in done_in(document)
        result, fault = None if space.config else stored_result(document, space.system_set), ""
        if not space.ranking and len(document.text) > _UNASKED_CHARACTERS:
            pipeline = None
        if pipeline and gold is not None:
            try:
                result = Runs(pipeline, document, space.system_set).result(gold)
            except Exception as error:
                fault = fault_data(error)["message"]
        system = result.document.annotations if result else None
        with space.lock:
            space.scheme.learn(gold, system)
            types = {*space.scheme.gold_types, *result_types(system)} if system else set()
        counts = differences(compare(gold, result, types)) if result and gold is not None else None
        with space.lock:
            if row.serial == serial:  # else an edit has overtaken this
                fields = {"name": document.name, "done": done, "differences": counts}
                space.listing.update(row, **fields, fault=fault, revision=revision, compared_by=pipeline)
