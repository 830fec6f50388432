"""A document that is being corrected."""

from __future__ import annotations

import hashlib
from bisect import bisect_left, bisect_right
from typing import Any, NamedTuple

from scopegate.editor import actions
from scopegate.editor.comparison import Mark, Pair, SystemResult, compare, gold_key, stretch_around
from scopegate.editor.draft import Draft
from scopegate.editor.history import EarlierState, History, Patch
from scopegate.editor.saving.files import CorpusFile, Stamp
from scopegate.editor.system import Runs
from scopegate.pipeline import AnnotationSet, Document, InputError
from scopegate.pipeline.relations import Span, extent

DONE_FEATURE = "scopegate.done"


def revision_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


def done_in(document: Document) -> list[str]:
    """The sets in which the document is marked as done."""
    names = document.features.get(DONE_FEATURE)
    return list(map(str, names)) if isinstance(names, list) else []


class Comparison(NamedTuple):
    """`name` changes whenever the pairs do."""

    name: str
    pairs: list[Pair]
    follows: str = ""
    replaced: tuple[int, int, int] = (0, 0, 0)
    """Against the comparison that it follows: where the changed pairs start, how many went, and how many came."""


class OpenDocument:
    """`document` stays as it was read; `gold` is what the file holds now."""

    def __init__(self, file: CorpusFile, row: int, content: bytes, set_name: str) -> None:
        self.file, self.row, self.set_name = file, row, set_name
        self.content, self.revision = content, revision_of(content)
        self.read_at: Stamp = ()
        self.document = file.parse(row, content)
        self._stored = file.stored(content, self.document)
        self.gold, self._done_in = self.document.sets.get(set_name), done_in(self.document)
        self.history = History(self.revision)
        self.result: SystemResult | None = None
        self.result_number = 0
        self.runs: Runs | None = None
        self.given: set[Mark] = set()
        self.run_fault: tuple[object, dict[str, Any]] | None = None
        """The pipeline that failed on this document, and how."""
        self.rerun: dict[str, Any] | None = None
        """What the last change to the config's files gained and lost."""
        self._comparison = Comparison("", [])

    @property
    def done(self) -> bool:
        return self.set_name in self._done_in

    def _comparison_name(self, types: tuple[str, ...]) -> str:
        return f"{self.revision}-{self.result_number}-{hash(types)}"

    def comparison(self, types: tuple[str, ...]) -> Comparison:
        if self._comparison.name != (name := self._comparison_name(types)):
            self._comparison = Comparison(name, compare(self.gold, self.result, types))
        return self._comparison

    def act(self, action: actions.Action, types: tuple[str, ...]) -> dict[str, Any]:
        """Saves the action's result, and returns where the page should look: a `key` or a `span`."""
        history, before = self.history, self.comparison(types)
        # GATE wants ids to differ across all of a document's sets.
        next_id = max(one.next_id for one in self.document.sets.values())
        draft, chosen = Draft(self.set_name, self.gold, len(self.document.text), next_id), None
        had_gold = self.gold is not None
        if action.kind in ("undo", "redo"):
            source, target = (history.undo, history.redo) if action.kind == "undo" else (history.redo, history.undo)
            if not source:
                raise InputError(f"there is nothing to {action.kind}")
            patch, draft.changed, had_set, done_in, span = source[-1]
            gold = draft.finished() if had_set else None
            target.append(self._save(patch.content(self.content), draft, gold, done_in, span))
            source.pop()
        else:
            pairs, done_in = {pair.key: pair for pair in before.pairs}, self._done_in
            if action.kind not in ("done", "not-done"):
                chosen = actions.apply(action, draft, pairs, self.result.document.annotations if self.result else None)
            elif self.done != (action.kind == "done"):
                done_in = sorted(set(done_in) ^ {self.set_name})
            place = chosen or (pairs[action.pair].anchor if action.pair in pairs else None)
            span = (place.start, place.end) if place else None
            if draft.changed or done_in != self._done_in:
                # A document that is done with no annotations gets an empty set, which says that it has none.
                gold = draft.finished()
                history.undo.append(self._save(self._written(draft, gold, done_in), draft, gold, done_in, span))
                history.redo.clear()
                history.trim()
        if had_gold and draft.changed:
            self._compare_again(before, draft, types)
        return {"key": chosen and gold_key(chosen), "span": span, "changed": len(draft.changed)}

    def _written(self, draft: Draft, gold: AnnotationSet, done_in: list[str]) -> bytes:
        self._stored.content = self.content
        if draft.changed or self.gold is None:
            self._stored.write_set(self.gold, gold, draft.changed)
        if done_in != self._done_in:
            self._stored.write_feature(DONE_FEATURE, done_in or None)
        return self._stored.content

    def _save(
        self, content: bytes, draft: Draft, gold: AnnotationSet | None, done_in: list[str], span: Span | None
    ) -> EarlierState:
        """Returns the state that it leaves. Nothing in memory changes unless the file has."""
        self.file.replace(self.row, self.content, content)
        annotations = {id: draft.original.get(id) for id in draft.changed}
        left = EarlierState(Patch.of(self.content, content), annotations, self.gold is not None, self._done_in, span)
        self.gold, self._done_in, self.content, self.read_at = gold, done_in, content, self.file.stamp
        self.revision = self.history.revision = revision_of(content)
        return left

    def _compare_again(self, before: Comparison, draft: Draft, types: tuple[str, ...]) -> None:
        """Only around the edit, so that its cost hardly grows with the document."""
        if self.gold is None or self.gold.types != draft.original.types:
            return
        touched = [one for id, new in draft.changed.items() for one in (new, draft.original.get(id)) if one]
        sets = [self.gold, self.result.document.annotations] if self.result else [self.gold]
        span = stretch_around(extent([(one.start, one.end) for one in touched]), sets, types)
        first = bisect_left(before.pairs, span[0], key=lambda pair: pair.anchor.end)
        last = bisect_right(before.pairs, span[1], key=lambda pair: pair.anchor.end)
        fresh = compare(self.gold, self.result, types, span)
        pairs = [*before.pairs[:first], *fresh, *before.pairs[last:]]
        self._comparison = Comparison(
            self._comparison_name(types), pairs, before.name, (first, last - first, len(fresh))
        )
