"""The page's F1: which `score` command fits the types that are shown, and that command's counts for one document."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from scopegate.editor.scheme import IN_RELATIONS, Inventory, is_label
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.relations import PART_TYPES
from scopegate.scorer.metrics.concepts import FEATURES, ConceptRules
from scopegate.scorer.metrics.counts import Confusion, Counts, counts_by_label
from scopegate.scorer.metrics.events import event_confusion, match_events
from scopegate.scorer.metrics.spans import SpanRules
from scopegate.scorer.pairing import DocumentPair
from scopegate.scorer.tasks.causal import CAUSAL, CausalTask

_CAUSAL_TYPES = (*IN_RELATIONS, "Sentence")


def _pooled(confusion: Confusion) -> Counts:
    return sum(counts_by_label(confusion).values(), Counts())


class Scoring(NamedTuple):
    task: str
    types: tuple[str, ...]
    features: tuple[str, ...] = ()

    @classmethod
    def of(cls, shown: Collection[str], gold: Inventory, system: Inventory, usual_sets: bool) -> Scoring | None:
        """Only `score spans` can be told which sets to compare."""
        if not system or not (types := tuple(type for type in shown if (type, "") in gold)):
            return None
        if usual_sets:
            if types == ("Event",):
                return cls("events", types)
            if all(type in _CAUSAL_TYPES for type in types) and {"Cause", "Sentence"} & {*types}:
                return cls("causal", _CAUSAL_TYPES, ("relation",) if ("Cause", "") in gold else ())
            written = {name.lower() for type, name in gold if type in types}
            asserted = tuple(name for name in FEATURES if name in written)
            if asserted and all(type == "Concept" or (type, "temporality") in system for type in types):
                return cls("concepts", types, asserted)
        shared = {name for type, name in {*gold} & {*system} if type in types and name and is_label(type, name)}
        return cls("spans", types, tuple(sorted(shared)))

    @property
    def title(self) -> str:
        """What the command calls the figure."""
        if self.task == "causal":
            return "F1 of the spans" if self.features else "F1 of the sentences"
        return "strict micro F1" if self.task == "spans" else "micro F1"

    def options(self, set_name: str, system_set: str) -> Iterator[str]:
        if self.task == "spans" or (self.task == "concepts" and self.types != ("Concept",)):
            yield from (word for type in self.types for word in ("--type", type))
        if self.task == "spans":
            yield from (word for name in self.features for word in ("--feature", name))
            yield from ("--gold-set", set_name) if set_name != GOLD_SET else ()
            yield from ("--system-set", system_set) if system_set else ()

    def counts(self, documents: DocumentPair) -> Counts:
        if self.task == "events":
            return _pooled(event_confusion(match_events(documents)))
        if self.task == "concepts":
            matches = ConceptRules(self.types, self.features).matches(documents)
            return _pooled(event_confusion(decision for _, own in matches for decision in own.values()))
        if self.task == "causal":
            judgement = CausalTask(spans=bool(self.features)).judge(documents)
            tally = judgement.tally if judgement else {}
            return sum((tally.get(name, Counts()) for name in (PART_TYPES if self.features else [CAUSAL])), Counts())
        rules = SpanRules(self.types, self.features)
        return rules.count(match for _, matches in rules.matches(documents) for match in matches).counts("strict")
