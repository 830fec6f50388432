"""Scores the labels of events: NONE, NEG, MOD and NEGMOD."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from scopegate.pipeline import Annotation, Document, InputError
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.labels import LABELS, marked_events
from scopegate.scorer.layout import ALL, figure, one_line, text_table, worst_documents
from scopegate.scorer.metrics.counts import Confusion, Counts, averages, counts_by_label, signature
from scopegate.scorer.metrics.matching import Match, match_labelled, same_span
from scopegate.scorer.pairing import Coverage, DocumentPair, pair_documents

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["EventScores", "score_events"]

log = logging.getLogger(__name__)

MISSING, SPURIOUS = "missing", "spurious"
MEASURES = {
    "micro_f1": ("Micro F1", "from the pooled counts"),
    "macro_f1": ("Macro F1", "the mean of the labels' F1"),
    "macro_f1_harmonic": ("Harmonic macro F1", "from mean precision and mean recall"),
    "weighted_f1": ("Weighted F1", "the labels' F1, weighted by their gold events"),
    "accuracy": ("Accuracy", "the share of gold events labelled rightly"),
}
NO_GOLD = (
    f"the gold has no events. They are Event annotations in the set '{GOLD_SET}', or inline <event> elements,"
    " each with a label"
)


def event_label(event: Annotation, document: Document, side: str) -> str:
    """The event's label, however its letter case was typed."""
    typed = next((value for name, value in event.features.items() if name.lower() == "label"), None)
    if typed is not None and (plain := str(typed).strip().upper()) in LABELS:
        return plain
    fault = unknown_name("label", str(typed), LABELS) if typed else f"no label. Valid choices: {', '.join(LABELS)}"
    place = f"{document.text_of(event)[:40]!r} at {event.start}-{event.end}"
    raise InputError(f"in '{document.name}', the {side} event {place} has {fault}")


def has_gold_events(document: Document) -> bool:
    """An empty gold set says that there are no events; no gold set says that nobody looked."""
    return GOLD_SET in document.sets or bool(marked_events(document))


def match_events(pair: DocumentPair) -> list[tuple[Match, str | None, str | None]]:
    """Each pair of overlapping events, or lone event, with its gold and system labels. The same span comes first."""
    gold, system = marked_events(pair.gold), pair.system.annotations.of_type("Event")
    labels = {id(event): event_label(event, pair.gold, "gold") for event in gold}
    labels |= {id(event): event_label(event, pair.system, "system") for event in system}
    matches = match_labelled(gold, system, labels)
    return [(match, labels.get(id(match.gold)), labels.get(id(match.system))) for match in matches]


def event_confusion(matches: Iterable[tuple[Match, str | None, str | None]], overlap: bool = False) -> Confusion:
    """Unless `overlap` is allowed, events whose spans differ are one missing and one spurious."""
    confusion: Confusion = Counter()
    for match, gold, system in matches:
        if match.gold and match.system and not overlap and not same_span(match.gold, match.system):
            confusion.update([(gold, None), (None, system)])
        else:
            confusion[gold, system] += 1
    return confusion


def event_signature(overlap: bool = False) -> str:
    return signature(
        "events",
        spans="overlap" if overlap else "exact",
        labels=",".join(LABELS),
        macro="labels-that-occur",
        zero_by_zero="undefined",
    )


def label_summary(confusion: Confusion, labels: tuple[str, ...], unit: str) -> dict[str, Any]:
    by_label = counts_by_label(confusion, labels)
    return {
        **averages(by_label),
        "labels": {label: counts.as_dict() for label, counts in by_label.items()},
        "confusion": {
            gold or SPURIOUS: {system or MISSING: confusion[gold, system] for system in (*labels, None)}
            for gold in (*labels, None)
        },
        unit: sum(number for (gold, _), number in confusion.items() if gold),
        f"missing_{unit}": sum(confusion[label, None] for label in labels),
        f"spurious_{unit}": sum(confusion[None, label] for label in labels),
    }


def matrix_text(confusion: dict[str, dict[str, int]]) -> str:
    """The last row and column are left out if nothing is missing or spurious."""
    import pandas as pd

    matrix = pd.DataFrame([{"gold \\ system": gold, **cells} for gold, cells in confusion.items()])
    return text_table(matrix if matrix[MISSING].any() or any(confusion[SPURIOUS].values()) else matrix.iloc[:-1, :-1])


@dataclass
class EventScores:
    """A confusion matrix for each document; every score is derived from them."""

    documents: dict[str, Confusion]
    coverage: Coverage
    signature: str
    labels: tuple[str, ...] = LABELS
    unit: str = "events"

    @cached_property
    def confusion(self) -> Confusion:
        total: Confusion = Counter()
        for confusion in self.documents.values():
            total.update(confusion)
        return total

    def as_dict(self) -> dict[str, Any]:
        return {
            **label_summary(self.confusion, self.labels, self.unit),
            "documents": {name: label_summary(one, self.labels, self.unit) for name, one in self.documents.items()},
            **self.coverage.as_dict(),
            "signature": self.signature,
        }

    def notes(self) -> list[str]:
        return self.coverage.notes()

    def table(self) -> pd.DataFrame:
        """A row for each document and label, and for `(all)` of either. `as_LABEL` columns are the confusion matrix."""
        import pandas as pd

        rows = []
        for name, confusion in [(ALL, self.confusion), *self.documents.items()]:
            labels = counts_by_label(confusion, self.labels)
            for label, counts in [(ALL, sum(labels.values(), Counts())), *labels.items()]:
                golds = self.labels if label == ALL else [label]
                row = {"document": name, "label": label, **counts.as_dict()}
                for system in (*self.labels, None):
                    row[f"as_{system or MISSING}"] = sum(confusion[gold, system] for gold in golds)
                rows.append(row | averages(labels) if label == ALL else row)
        return pd.DataFrame(rows).assign(signature=self.signature)

    def _worst(self, scores: dict[str, Any]) -> list[str]:
        rows = {
            name: {
                self.unit: one[self.unit],
                "errors": sum(number for (gold, system), number in self.documents[name].items() if gold != system),
                "micro F1": one["micro_f1"],
                "macro F1": one["macro_f1"],
            }
            for name, one in scores["documents"].items()
        }
        return worst_documents(rows, "macro F1")

    def as_text(self) -> str:
        """The totals, then by label, the confusion matrix and the worst documents."""
        import pandas as pd

        scores = self.as_dict()
        labels = [{"label": label, **counts} for label, counts in scores["labels"].items()]
        totals = [f"{title:<18} {figure(scores[key]):>6}  {meaning}" for key, (title, meaning) in MEASURES.items()]
        counted = (
            f"Documents: {len(self.documents)}. Gold events: {scores['events']}, of which the system lacks"
            f" {scores['missing_events']}. System events not in the gold: {scores['spurious_events']}."
        )
        tables = [text_table(pd.DataFrame(labels)), matrix_text(scores["confusion"]), *self._worst(scores)]
        notes = [counted, *map(one_line, self.coverage.notes()), self.signature]
        return "\n\n".join(["\n".join(totals), *tables, "\n".join(notes)])


def score_events(
    gold: Iterable[Document], system: Iterable[Document] | None = None, *, overlap: bool = False
) -> EventScores:
    """Compares the marked events of `gold` with the default set of `system`, or of the same documents."""
    coverage = Coverage()
    documents = {}
    for pair in pair_documents(gold, system, coverage):
        if has_gold_events(pair.gold):
            documents[pair.name] = event_confusion(match_events(pair), overlap)
        else:
            coverage.documents_without_gold.append(pair.name)
    scores = EventScores(documents, coverage, event_signature(overlap))
    if not any(label for label, _ in scores.confusion):
        raise InputError(NO_GOLD)
    if not any(label for _, label in scores.confusion):
        log.warning("the system has no events at all; give the output of `scopegate run`, alone or after the gold")
    return scores
