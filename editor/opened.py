"""A document that is being corrected."""

from __future__ import annotations

import hashlib
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from typing import Any, NamedTuple

from scopegate.editor.comparison import Mark, Pair, SystemResult, compare, gold_key, stretch_around
from scopegate.editor.edits.actions import Action, Edit
from scopegate.editor.edits.draft import Draft
from scopegate.editor.edits.history import EarlierState, History, Patch
from scopegate.editor.edits.review import Review
from scopegate.editor.saving.files import CorpusFile, Stamp
from scopegate.editor.scheme import Choices, Shown
from scopegate.editor.system import Runs
from scopegate.pipeline import AnnotationSet, InputError
from scopegate.pipeline.relations import Span, extent


def revision_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


class Comparison(NamedTuple):
    """`name` changes whenever the pairs do."""

    name: str
    pairs: list[Pair]
    follows: str = ""
    replaced: tuple[int, int, int] = (0, 0, 0)
    """Against the comparison that it follows: where the changed pairs start, how many went, and how many came."""


class OpenDocument:
    """`document` stays as it was read; `gold` is what the file holds now."""

    def __init__(self, file: CorpusFile, number: int, content: bytes, set_name: str) -> None:
        self.file, self.number, self.set_name = file, number, set_name
        self.content, self.revision = content, revision_of(content)
        self.read_at: Stamp = ()
        self.document = file.parse(number, content)
        self._stored = file.stored(content, self.document)
        self.gold, self.review = self.document.sets.get(set_name), Review.of(self.document, set_name)
        self.history = History(self.revision)
        self.result: SystemResult | None = None
        self.result_number = 0
        self.learnt: AnnotationSet | None = None
        """The learner's suggestions, as they were when the user last asked for them."""
        self.runs: Runs | None = None
        self.given: set[Mark] = set()
        self.run_fault: tuple[object, dict[str, Any]] | None = None
        """The pipeline that failed on this document, and how."""
        self.rerun: dict[str, Any] | None = None
        """What the last change to the config's files gained and lost."""
        self._comparison = Comparison("", [])

    def _comparison_name(self, shown: Shown) -> str:
        return f"{self.revision}-{self.result_number}-{hash(shown)}"

    def _compare(self, shown: Shown, *span: Span) -> list[Pair]:
        pairs = compare(self.gold, self.result, shown, self.learnt, self.review.rejected, *span)
        if not self.review.done:
            return pairs
        for pair in pairs:
            pair.open &= not self.review.covers(pair.anchor.type)
        return [pair for pair in pairs if not (pair.learnt and self.review.covers(pair.anchor.type))]

    def comparison(self, shown: Shown) -> Comparison:
        if self._comparison.name != (name := self._comparison_name(shown)):
            self._comparison = Comparison(name, self._compare(shown))
        return self._comparison

    def act(self, action: Action, shown: Shown, fixed: Callable[[str], Choices], suggests: bool) -> dict[str, Any]:
        """Saves the action's result, and returns where the page should look: a `key` or a `span`."""
        history, before, review = self.history, self.comparison(shown), self.review
        if action.open is not None and action.open != sum(pair.open for pair in before.pairs):
            raise InputError("the suggestions have just changed. Look at them first")
        # GATE wants ids to differ across all of a document's sets.
        next_id, length = max(one.next_id for one in self.document.sets.values()), len(self.document.text)
        draft, chosen = Draft(self.set_name, self.gold, length, next_id, review.rejected), None
        had_gold = self.gold is not None
        if action.kind in ("undo", "redo"):
            source, target = (history.undo, history.redo) if action.kind == "undo" else (history.redo, history.undo)
            if not source:
                raise InputError(f"there is nothing to {action.kind}")
            patch, draft.changed, had_set, after, span = source[-1]
            gold = draft.finished() if had_set else None
            target.append(self._save(patch.content(self.content), draft, gold, after, span))
            source.pop()
        else:
            pairs = {pair.key: pair for pair in before.pairs}
            if action.kind not in ("done", "not-done"):
                system = self.result.document.annotations if self.result else AnnotationSet("", length)
                chosen = Edit(draft, pairs, system, fixed, suggests or self.result is not None).apply(action)
            after = review._replace(rejected=draft.rejected)
            if action.kind in ("done", "accept-all-done", "not-done"):
                after = after.as_not_done() if action.kind == "not-done" else after.as_done(shown.types)
            place = chosen or (pairs[action.pair].anchor if action.pair in pairs else None)
            span = (place.start, place.end) if place else None
            if draft.changed or after != review:
                gold = self._gold_after(draft, after)
                history.undo.append(self._save(self._written(draft, gold, after), draft, gold, after, span))
                history.redo.clear()
                history.trim()
        if had_gold and draft.changed and self.review == review:
            self._compare_again(before, draft, shown)
        return {"key": chosen and gold_key(chosen), "span": span, "changed": len(draft.changed)}

    def _gold_after(self, draft: Draft, review: Review) -> AnnotationSet | None:
        """An empty set tells the scorer that the document has no findings, so only "done" leaves one."""
        if not draft.changed and review.done == self.review.done:
            return self.gold
        gold = draft.finished()
        return gold if gold or review.done else None

    def _written(self, draft: Draft, gold: AnnotationSet | None, review: Review) -> bytes:
        self._stored.content = self.content
        if gold is None:
            self._stored.remove_set(self.set_name)
        elif draft.changed or self.gold is None:
            self._stored.write_set(self.gold, gold, draft.changed)
        for name, value in review.changes(self.review):
            self._stored.write_feature(name, value)
        return self._stored.content

    def _save(
        self, content: bytes, draft: Draft, gold: AnnotationSet | None, review: Review, span: Span | None
    ) -> EarlierState:
        """Returns the state that it leaves. Nothing in memory changes unless the file has."""
        self.file.replace(self.number, self.content, content)
        annotations = {id: draft.original.get(id) for id in draft.changed}
        left = EarlierState(Patch.of(self.content, content), annotations, self.gold is not None, self.review, span)
        self.gold, self.review, self.content, self.read_at = gold, review, content, self.file.stamp
        self.revision = self.history.revision = revision_of(content)
        return left

    def _compare_again(self, before: Comparison, draft: Draft, shown: Shown) -> None:
        """Only around the edit, so that its cost hardly grows with the document."""
        if self.gold is None or self.gold.types != draft.original.types:
            return
        touched = [one for id, new in draft.changed.items() for one in (new, draft.original.get(id)) if one]
        sets = [
            one for one in (self.gold, self.result.document.annotations if self.result else None, self.learnt) if one
        ]
        span = stretch_around(extent([(one.start, one.end) for one in touched]), sets, shown.types)
        first = bisect_left(before.pairs, span[0], key=lambda pair: pair.anchor.end)
        last = bisect_right(before.pairs, span[1], key=lambda pair: pair.anchor.end)
        fresh = self._compare(shown, span)
        pairs = [*before.pairs[:first], *fresh, *before.pairs[last:]]
        self._comparison = Comparison(
            self._comparison_name(shown), pairs, before.name, (first, last - first, len(fresh))
        )
