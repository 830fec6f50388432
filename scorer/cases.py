"""What error analysis and significance tests need to know about any task."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar, NamedTuple

from scopegate.pipeline import Document, InputError
from scopegate.scorer.metrics.counts import Counts
from scopegate.scorer.pairing import Coverage, DocumentPair, pair_documents

__all__ = ["Blame", "Case", "Cause", "Judgement", "Lane", "Reason", "Tally", "Task", "total"]

Span = tuple[int, int]
Facts = tuple[tuple[str, str], ...]
Tally = dict[str, Counts]
"""Counts by label. A task may keep further entries for its own measures."""


class Cause(StrEnum):
    NO_TRIGGER = "no trigger found"
    SHORT_SCOPE = "scope stops short"
    OVERREACH = "spurious trigger or scope too wide"
    EFFECT = "trigger had another effect"
    NO_RELATION = "trigger gave no relation"
    EVENT_NOT_FOUND = "event not found"
    NOT_FOUND = "span not found"
    DROPPED = "relation dropped"
    SPURIOUS = "not in the gold"
    BOUNDARY = "boundary error"
    REVERSED = "cause and effect swapped"
    WRONG_LABEL = "wrong label"
    WRONG_CLASS = "wrong class"
    WRONG_HEAD = "wrong head"


ADVICE = {
    Cause.NO_TRIGGER: "The gold calls for a kind of trigger that was not found here. Add one to a list.",
    Cause.SHORT_SCOPE: "There is such a trigger, but it does not reach this far. Check the parse, then the rule.",
    Cause.OVERREACH: "A trigger reaches further than the gold allows. Constrain its entry, or narrow the rule.",
    Cause.EFFECT: "The trigger reaches the event, but was cancelled or did something else. Check its entry.",
    Cause.NO_RELATION: "There is a causal trigger, but no relation was made from it.",
    Cause.EVENT_NOT_FOUND: "The system has no event here.",
    Cause.NOT_FOUND: "The system has nothing of this type here.",
    Cause.DROPPED: "The system found this, in a relation that was not scored: only as many count as the gold has.",
    Cause.SPURIOUS: "The system marks something where the gold has nothing.",
    Cause.BOUNDARY: "The two spans overlap, but are not the same.",
    Cause.REVERSED: "The system takes the cause for the effect, or the other way round.",
    Cause.WRONG_LABEL: "The span is right and its label is not.",
    Cause.WRONG_CLASS: "The system gives the document another class. Check the gold, then add more like it.",
    Cause.WRONG_HEAD: "The word is attached to another head than in the gold.",
}


class Blame(NamedTuple):
    """What is held to account for a case: a `trigger`, a `rule`, or a `word` that might have been a trigger."""

    kind: str
    name: str


class Reason(NamedTuple):
    """One step of an explanation. `span` is the trigger's, if there is one."""

    span: Span | None
    rule: str = ""
    path: str = ""
    effect: str = ""


@dataclass(slots=True)
class Case:
    """One decision: a gold annotation, a system annotation, or a pair. With a `cause`, it is an error."""

    span: Span
    gold: str | None
    system: str | None
    cause: Cause | None = None
    system_span: Span | None = None
    """Only where it differs from the gold's."""
    blames: tuple[Blame, ...] = ()
    steps: tuple[Reason, ...] = ()
    change: str = ""
    """`mended` or `broken`, against the first run."""
    before: str | None = None
    type: str = ""
    """Given where the span itself is what was decided, and not only its label."""
    pieces: tuple[Span, ...] = ()
    """Those of `span`, if it has gaps."""
    system_pieces: tuple[Span, ...] = ()
    facts: Facts = ()
    """The system's features, as text."""
    gold_facts: Facts = ()
    note: str = ""
    before_pieces: tuple[Span, ...] = ()
    """The first run's span, where that was not the gold's."""

    @property
    def system_words(self) -> str:
        if self.system_span and self.gold == self.system:
            return "other span"
        return self.system or ("dropped it" if self.cause is Cause.DROPPED else "nothing")

    @property
    def cells(self) -> list[tuple[str | None, str | None]]:
        """Where it counts in the confusion matrix. Spans that differ are a miss and a false alarm."""
        if self.system_span:
            return [(self.gold, None), (None, self.system)]
        return [(self.gold, self.system)] if self.gold or self.system else []


class Lane(NamedTuple):
    """One side's relation or negation, which is drawn on a copy of the sentence of its own."""

    side: str
    """`gold`, `system` or `dropped`."""
    title: str
    parts: list[tuple[int, int, str]]


@dataclass
class Judgement:
    tally: Tally
    cases: list[Case] = field(default_factory=list)
    lanes: list[Lane] = field(default_factory=list)


class Task:
    """Judges one document at a time, and derives its measures from the sum of the documents' tallies."""

    name: str
    signature: str
    labels: tuple[str, ...]
    titles: Mapping[str, str]
    """The measures, by their JSON keys. The first is the headline."""
    unit: ClassVar[str]
    """What a case is, in the plural."""
    plain_label: ClassVar[str | None] = None
    """The commonplace label, which is drawn faintly where it is right."""
    groups: Mapping[str, tuple[str, ...]] = {}
    """Where labels answer different questions: those of each, the commonplace one first."""
    near_misses: tuple[str, ...] = ()
    """The labels whose tally has half marks, so that it does not give the number of gold spans."""
    no_gold: ClassVar[str] = "the gold has nothing to score for this task"

    @property
    def headline(self) -> str:
        return next(iter(self.titles))

    @property
    def plain_labels(self) -> list[str]:
        return [labels[0] for labels in self.groups.values()] or list(filter(None, [self.plain_label]))

    def judge(self, pair: DocumentPair) -> Judgement | None:
        """None if the document has no gold."""
        raise NotImplementedError

    def measures(self, tally: Tally) -> dict[str, float | None]:
        raise NotImplementedError

    def case_label(self, label: str) -> str | None:
        """The label of the cases that a row of the tally counts; None for all cases."""
        return label

    def judge_all(
        self, gold: Iterable[Document], system: Iterable[Document] | None, coverage: Coverage
    ) -> Iterator[tuple[DocumentPair, Judgement]]:
        has_gold = False
        for pair in pair_documents(gold, system, coverage):
            if (judgement := self.judge(pair)) is None:
                coverage.documents_without_gold.append(pair.name)
            else:
                has_gold = has_gold or any(counts.support for counts in judgement.tally.values())
                yield pair, judgement
        if not has_gold:
            raise InputError(self.no_gold)


def total(tallies: Iterable[Tally]) -> Tally:
    summed: Tally = defaultdict(Counts)
    for tally in tallies:
        for label, counts in tally.items():
            summed[label] += counts
    return summed
