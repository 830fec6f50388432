"""A document that is being corrected."""

from __future__ import annotations

import hashlib
from collections.abc import Collection
from typing import Any

from scopegate.editor import actions
from scopegate.editor.comparison import Mark, Pair, SystemResult, compare, gold_key
from scopegate.editor.draft import Draft
from scopegate.editor.history import EarlierState, Gold, History
from scopegate.editor.saving.files import CorpusFile, Stamp
from scopegate.editor.system import Runs
from scopegate.pipeline import Annotation, AnnotationSet, Document, InputError

DONE_FEATURE = "scopegate.done"


def revision_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


def gold_in(document: Document, set_name: str) -> Gold:
    done_in = document.features.get(DONE_FEATURE)
    return Gold(document.sets.get(set_name), list(map(str, done_in)) if isinstance(done_in, list) else [])


class OpenDocument:
    """`document` stays as it was read; `gold` is what the file holds now."""

    def __init__(self, file: CorpusFile, row: int, content: bytes, set_name: str) -> None:
        self.file, self.row, self.set_name = file, row, set_name
        self.content, self.revision = content, revision_of(content)
        self.read_at: Stamp = ()
        self.document = file.parse(row, content)
        self._stored = file.stored(content, self.document)
        self.gold = gold_in(self.document, set_name)
        self.history = History(self.revision)
        self.result: SystemResult | None = None
        self.result_number = 0
        self.runs: Runs | None = None
        self.given: set[Mark] = set()
        self.run_fault: tuple[object, dict[str, Any]] | None = None
        """The pipeline that failed on this document, and how."""
        self.rerun: dict[str, Any] | None = None
        """What the last change to the config's files gained and lost."""
        self._compared: tuple[object, dict[str, Pair]] = (None, {})

    @property
    def done(self) -> bool:
        return self.set_name in self.gold.done_in

    def pairs(self, types: Collection[str]) -> dict[str, Pair]:
        if self._compared[0] != (state := (self.revision, self.result_number, types)):
            self._compared = state, {pair.key: pair for pair in compare(self.gold.annotations, self.result, types)}
        return self._compared[1]

    def act(self, action: actions.Action, types: Collection[str]) -> dict[str, Any]:
        """Saves the action's result, and returns where the page should look: a `key` or a `span`."""
        history = self.history
        if action.kind in ("undo", "redo"):
            source, target = (history.undo, history.redo) if action.kind == "undo" else (history.redo, history.undo)
            if not source:
                raise InputError(f"there is nothing to {action.kind}")
            state = source[-1]
            target.append(self._save(state.gold, state.content(self.content), state.span))
            source.pop()
            return {"span": state.span}
        pairs, chosen = self.pairs(types), None
        # GATE wants ids to differ across all of a document's sets.
        next_id = max(one.next_id for one in self.document.sets.values())
        draft = Draft(self.set_name, self.gold.annotations, len(self.document.text), next_id)
        done_in = self.gold.done_in
        if action.kind in ("done", "not-done"):
            if self.done != (action.kind == "done"):
                done_in = sorted(set(done_in) ^ {self.set_name})
        else:
            chosen = actions.apply(action, draft, pairs, self.result.document.annotations if self.result else None)
        place: Annotation | None = chosen or (pairs[action.pair].anchor if action.pair in pairs else None)
        span = (place.start, place.end) if place else None
        if draft.changed or done_in != self.gold.done_in:
            # A document that is done with no annotations gets an empty set, which says that it has none.
            annotations = draft.finished() if draft.changed or self.gold.annotations is None else self.gold.annotations
            history.undo.append(self._save(Gold(annotations, done_in), self._written(annotations, done_in), span))
            history.redo.clear()
            history.trim()
        return {"key": chosen and gold_key(chosen), "span": span, "changed": len(draft.changed)}

    def _written(self, annotations: AnnotationSet, done_in: list[str]) -> bytes:
        self._stored.content = self.content
        if annotations is not self.gold.annotations:
            self._stored.write_set(self.gold.annotations, annotations)
        if done_in != self.gold.done_in:
            self._stored.write_feature(DONE_FEATURE, done_in or None)
        return self._stored.content

    def _save(self, gold: Gold, content: bytes, span: tuple[int, int] | None) -> EarlierState:
        """Nothing in memory changes unless the file has."""
        self.file.replace(self.row, self.content, content)
        left = EarlierState.of(self.gold, self.content, content, span)
        self.gold, self.content = gold, content
        self.revision = self.history.revision = revision_of(content)
        return left
