"""Decides what the trainer does next: learn from new gold, suggest for the coming documents, measure, or save."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from scopegate.editor.learning.child import TrainerProcess
from scopegate.editor.learning.progress import Progress
from scopegate.editor.listing import Row
from scopegate.editor.workspace import Workspace
from scopegate.pipeline import Document, InputError, ScopegateError

log = logging.getLogger(__name__)

_LOOK_SECONDS = 0.5
_NEXT, _AHEAD, _BATCH = 4, 300, 16
"""Suggestions are made at once for the next few documents, and when there is time for some hundreds."""
_BATCH_CHARACTERS, _AHEAD_CHARACTERS = 10_000, 400_000
_GROWTH, _PAUSE_SECONDS = 1.25, 10
"""Cross-validating takes seven times as long as training, so it waits for this much more gold, or for a pause."""
_FEWEST_FOR_CURVE = 3


class _Gold(NamedTuple):
    """All that a model depends on."""

    pipeline: object = None
    types: tuple[str, ...] = ()
    revisions: tuple[tuple[str, str], ...] = ()

    @property
    def keys(self) -> list[str]:
        return [key for key, _ in self.revisions]


def _sentence(error: ScopegateError) -> str:
    return f"{str(error)[0].upper()}{str(error)[1:]}."


class Coach:
    """`call` takes the name of one of the trainer's methods, and its arguments. No lock is held meanwhile."""

    def __init__(self, space: Workspace, progress: Progress, call: Callable[..., Any]) -> None:
        self._space, self._progress, self._call = space, progress, call
        self._gold = _Gold(pipeline=...)
        self._sent: set[tuple[str, str]] = set()
        self._has_model = self._is_measured = self._is_curve_whole = False
        self._suggested: dict[str, int] = {}
        """The lengths of the documents that the present model has made suggestions for."""
        self.trained_at = 0.0

    def step(self) -> bool:
        """Does the most pressing piece of work. False if there is none."""
        try:
            return self._step()
        except ScopegateError as error:
            with self._space.lock:
                self._forget_model(_sentence(error))
            return True
        finally:
            self._progress.activity = ""

    def _step(self) -> bool:
        progress = self._progress
        with self._space.lock:
            gold, coming = self._current_gold(), self._coming()
        if gold is None:
            return False
        if gold != self._gold:
            self._learn(gold)
        elif not self._has_model:
            progress.is_save_wanted = False
            return False
        elif progress.is_save_wanted:
            self._save()
        elif urgent := [row for row in coming[:_NEXT] if row.key not in self._suggested]:
            self._suggest(urgent)
        elif not self._is_measured and len(gold.keys) >= _GROWTH * max(progress.curve, default=0):
            self._measure()
        elif (later := [row for row in coming if row.key not in self._suggested]) and self._has_room():
            self._suggest(later)
        elif not self._is_measured and time.monotonic() > self.trained_at + _PAUSE_SECONDS:
            self._measure()
        elif not self._is_curve_whole:
            self._extend_curve()
        else:
            return False
        return True

    def _has_room(self) -> bool:
        return sum(self._suggested.values()) < _AHEAD_CHARACTERS

    def _current_gold(self) -> _Gold | None:
        """None until the whole corpus has been read, and while the config has a mistake."""
        space, rows = self._space, self._space.listing.rows.values()
        if (space.config and space.config.fault) or any(row.review is None and not row.fault for row in rows):
            return None
        revisions = tuple((row.key, row.revision) for row in rows if row.done and not row.fault)
        return _Gold(space.config and space.config.pipeline, space.learnt_types(), revisions)

    def _coming(self) -> list[Row]:
        """Those that want suggestions: the open one, and then the next in either order of the list."""
        rows, types = list(self._space.listing.rows.values()), self._gold.types
        latest = next(reversed(self._space.open), None)
        at = next((at for at, row in enumerate(rows) if row.key == latest), 0)
        in_turn = [
            row
            for row in (*rows[at:], *rows[:at])
            if row.review and not row.fault and not all(map(row.review.covers, types))
        ]
        doubted = sorted((row for row in in_turn if row.doubt and not row.done), key=lambda row: -(row.doubt or 0))
        first = [*in_turn[: _NEXT // 2], *doubted[:_BATCH], *in_turn[:_AHEAD]]
        return list({row.key: row for row in first}.values())

    def _read(self, key: str) -> Document | None:
        """Without gold that is only begun, of a type that was added after the document was done."""
        space = self._space
        with suppress(InputError, KeyError):
            with space.lock:
                row = space.listing.rows[key]
                content, review = row.file.read(row.number), row.review
            document = row.file.parse(row.number, content)
            document.name = row.name
            if review and (gold := document.sets.get(space.set_name)):
                for type in [type for type in gold.types if not review.covers(type)]:
                    gold.remove_type(type)
            return document
        return None

    def _forget_model(self, fault: str = "") -> None:
        progress, self._has_model = self._progress, False
        progress.fault, progress.trained_on, progress.measure = fault, 0, None
        progress.suggestions.clear()
        progress.curve.clear()

    def _learn(self, gold: _Gold) -> None:
        space, progress, before = self._space, self._progress, self._gold
        self._gold, self._is_measured = gold, False
        with space.lock:
            if not (gold.types and gold.revisions):
                self._forget_model()
            elif (gold.pipeline, gold.types) != (before.pipeline, before.types):
                progress.curve, progress.measure, self._is_curve_whole = {}, None, False
            progress.curve = {size: f1 for size, f1 in progress.curve.items() if size <= len(gold.keys)}
        if gold.pipeline is not before.pipeline:
            self._call("configure", space.set_name, *(space.config.given if space.config else (None, (), ())))
        if gold.types and gold.revisions:
            progress.activity = "Learning"
            new = {one: self._read(one[0]) for one in gold.revisions if one not in self._sent}
            documents = {key: document or Document("") for (key, _), document in new.items()}
            self._call("remember", documents, gold.keys)
            self._sent = set(gold.revisions)
            self._train(quick=True)
            with space.lock:
                coming = self._coming()
            self._suggest(coming[:_NEXT])  # now, or a quick user's new gold would always come first

    def _train(self, quick: bool) -> None:
        keys, progress = self._gold.keys, self._progress
        measure = self._call("train", keys, self._gold.types, quick)
        self._has_model, self._is_measured, self.trained_at = True, not quick, time.monotonic()
        self._suggested = {}
        with self._space.lock:
            progress.fault, progress.trained_on = "", len(keys)
            if measure:
                progress.measure = measure
                progress.add_to_curve(len(keys), measure)

    def _measure(self) -> None:
        self._progress.activity = "Cross-validating"
        self._train(quick=False)

    def _extend_curve(self) -> None:
        """Back to the left, for gold that was there before the editor started."""
        keys, self._is_curve_whole = self._gold.keys, True
        if (size := min(self._progress.curve, default=0) // 2) >= _FEWEST_FOR_CURVE:
            self._progress.activity = "Cross-validating"
            with suppress(ScopegateError):  # that is too little gold
                measure = self._call("measure", [keys[at * len(keys) // size] for at in range(size)], self._gold.types)
                with self._space.lock:
                    self._progress.add_to_curve(size, measure)

    def _suggest(self, rows: list[Row]) -> None:
        self._progress.activity = "Suggesting"
        batch: list[tuple[Row, Document]] = []
        for row in rows[:_BATCH]:
            self._suggested[row.key] = 0
            if document := self._read(row.key):
                self._suggested[row.key] = len(document.text)
                batch.append((row, document))
            if sum(len(one.text) for _, one in batch) > _BATCH_CHARACTERS:
                break
        try:
            made = self._call("suggest", [document for _, document in batch])
        except ScopegateError as error:  # the config fails on one of these, and the model is as good as before
            self._progress.fault = _sentence(error)
            return
        with self._space.lock:
            for (row, document), suggestions in zip(batch, made, strict=True):
                self._progress.suggestions[row.key] = suggestions._replace(text=hash(document.text))
                self._space.listing.update(row, doubt=suggestions.doubt)

    def _save(self) -> None:
        progress = self._progress
        try:
            if not self._is_measured:
                self._measure()
            self._call("save", progress.folder)
            progress.saved_on, progress.save_fault = progress.trained_on, ""
        except ScopegateError as error:
            progress.save_fault = str(error)
        progress.is_save_wanted = False


@contextmanager
def coaching(space: Workspace) -> Iterator[None]:
    """Learns in the background, if the workspace is meant to."""
    if space.learning is None:
        yield
        return
    trainer, stopped = TrainerProcess(), threading.Event()
    coach = Coach(space, space.learning, trainer)

    def work() -> None:
        while not stopped.is_set():
            try:
                busy = coach.step()
            except Exception:
                log.exception("the learner failed; edits are still saved")
                return
            stopped.wait(0 if busy else _LOOK_SECONDS)

    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        trainer.stop()
        thread.join(5)
