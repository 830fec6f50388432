"""Scores what is asserted of concepts: `label`, `negated`, `temporality`, `experiencer` and `current`."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from scopegate.pipeline import Annotation, Document, InputError
from scopegate.pipeline.document import DEFAULT_SET, GOLD_SET
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.labels import LABELS
from scopegate.scorer.layout import one_line, text_table
from scopegate.scorer.metrics.counts import Confusion, signature
from scopegate.scorer.metrics.events import MEASURES, EventScores, event_confusion, label_summary, matrix_text
from scopegate.scorer.metrics.matching import Match, match_labelled
from scopegate.scorer.pairing import Coverage, DocumentPair, pair_documents

__all__ = ["FEATURES", "ConceptRules", "ConceptScores", "score_concepts"]

log = logging.getLogger(__name__)

FEATURES: dict[str, tuple[str, ...]] = {
    "label": LABELS,
    "negated": ("affirmed", "negated"),
    "temporality": ("recent", "historical", "hypothetical"),
    "experiencer": ("patient", "other"),
    "current": ("not-current", "current"),
}
"""Each feature's labels, the commonplace one first. No two features share a label, so their counts can be pooled."""

_SPELLINGS = {feature: {label.lower(): label for label in labels} for feature, labels in FEATURES.items()}
_SPELLINGS["label"] |= {"present": "NONE", "affirmed": "NONE", "absent": "NEG", "negated": "NEG", "unlikely": "NEGMOD"}
_SPELLINGS["label"] |= dict.fromkeys(("possible", "uncertain"), "MOD")
_BOOLEAN = ("negated", "current")
for _feature in _BOOLEAN:
    _SPELLINGS[_feature] |= dict.fromkeys(("false", "no", "0", "0.0"), FEATURES[_feature][0])
    _SPELLINGS[_feature] |= dict.fromkeys(("true", "yes", "1", "1.0"), FEATURES[_feature][1])

Decision = tuple[Match, str | None, str | None]


def concept_labels(concept: Annotation, document: Document, side: str) -> dict[str, str]:
    """The label of each feature that the concept has, however it was typed."""
    labels = {}
    for name, value in concept.features.items():
        if (feature := name.lower()) in FEATURES and value is not None and (typed := str(value).strip()):
            if typed.lower() not in _SPELLINGS[feature]:
                fault = unknown_name(feature, typed, ("true", "false") if feature in _BOOLEAN else FEATURES[feature])
                place = f"{document.text_of(concept)[:40]!r} at {concept.start}-{concept.end}"
                raise InputError(f"in '{document.name}', the {side} concept {place} has {fault}")
            labels[feature] = _SPELLINGS[feature][typed.lower()]
    return labels


def _of_type(document: Document, set_name: str, type: str) -> list[Annotation]:
    if (annotations := document.sets.get(set_name)) is None:
        return []
    return [one for name in annotations.types if name.lower() == type.lower() for one in annotations.of_type(name)]


@dataclass(frozen=True)
class ConceptRules:
    """What is compared. No `types` means Concept, and no `features` all that the gold has."""

    types: tuple[str, ...] = ()
    features: tuple[str, ...] = ()

    def checked(self, gold: Iterable[Document]) -> ConceptRules:
        """These rules, filled in from the gold."""
        types = tuple({type.lower(): type for type in self.types or ["Concept"]}.values())
        present: set[str] = set()
        known: dict[str, None] = {}
        for document in gold:
            present.update(document.sets[GOLD_SET].types if GOLD_SET in document.sets else ())
            for concept in (one for type in types for one in _of_type(document, GOLD_SET, type)):
                known |= dict.fromkeys(concept_labels(concept, document, "gold"))
        for type in types:
            if type.lower() not in map(str.lower, present):
                found = ", ".join(sorted(present)) or "none"
                raise InputError(f"the gold has no {type} in the set '{GOLD_SET}'. Choices for --type: {found}")
        if not known:
            fault = f"no gold concept has any of the features {', '.join(FEATURES)}"
            raise InputError(
                f"{fault}. Give the gold's feature one of these names; for spans alone, use the task 'spans'"
            )
        wanted = [feature.lower() for feature in self.features if feature != "*"] or known
        if unknown := [feature for feature in wanted if feature not in known]:
            raise InputError(unknown_name("gold feature", unknown[0], known))
        return ConceptRules(types, tuple(feature for feature in FEATURES if feature in wanted))

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(label for feature in self.features for label in FEATURES[feature])

    def matches(self, pair: DocumentPair) -> Iterator[tuple[Match, dict[str, Decision]]]:
        """Each pair or lone concept, with a decision for each feature. A gold concept is judged on those it has."""
        for type in self.types:
            gold, system = _of_type(pair.gold, GOLD_SET, type), _of_type(pair.system, DEFAULT_SET, type)
            labels = {id(one): concept_labels(one, pair.gold, "gold") for one in gold}
            labels |= {id(one): concept_labels(one, pair.system, "system") for one in system}
            compared = {key: tuple(map(own.get, self.features)) for key, own in labels.items()}
            for match in match_labelled(gold, system, compared):
                wanted, found = (labels.get(id(side), {}) for side in match)
                judged = [feature for feature in self.features if feature in (wanted if match.gold else found)]
                yield match, {feature: (match, wanted.get(feature), found.get(feature)) for feature in judged}

    def signature(self, overlap: bool = False) -> str:
        return signature(
            "concepts",
            spans="overlap" if overlap else "exact",
            types=",".join(self.types),
            features=",".join(self.features),
            macro="labels-that-occur",
            zero_by_zero="undefined",
        )


@dataclass
class ConceptScores(EventScores):
    """The measures of events: over the decisions on all features together, and under `features` for each."""

    features: tuple[str, ...] = ()
    found: Confusion = field(default_factory=Counter)
    """Whether each concept is there on either side, whatever its features."""

    def by_feature(self) -> dict[str, dict[str, Any]]:
        def own(labels: tuple[str, ...]) -> Confusion:
            return Counter({cell: number for cell, number in self.confusion.items() if (cell[0] or cell[1]) in labels})

        return {name: label_summary(own(FEATURES[name]), FEATURES[name], "concepts") for name in self.features}

    def _counts(self) -> dict[str, int]:
        missing, spurious = self.found["concept", None], self.found[None, "concept"]
        return {"concepts": self.found.total() - spurious, "missing_concepts": missing, "spurious_concepts": spurious}

    def as_dict(self) -> dict[str, Any]:
        return {**super().as_dict(), **self._counts(), "features": self.by_feature()}

    def notes(self) -> list[str]:
        gold = self._counts()["concepts"]
        return super().notes() + [
            f"Gold concepts with no '{feature}', not scored on it: {gold - scores['concepts']}"
            for feature, scores in self.by_feature().items()
            if scores["concepts"] < gold
        ]

    def as_text(self) -> str:
        """By feature and by label, then the confusion matrices and the worst documents."""
        import pandas as pd

        scores = self.as_dict()
        features = scores["features"]
        labels = [
            {"feature": feature, "label": label, **counts}
            for feature, one in features.items()
            for label, counts in one["labels"].items()
        ]
        totals = [
            {"feature": feature} | {title: one[key] for key, (title, _) in MEASURES.items()}
            for feature, one in {**features, **({"(all)": scores} if len(features) > 1 else {})}.items()
        ]
        counted = (
            f"Documents: {len(self.documents)}. Gold concepts: {scores['concepts']}, of which the system lacks"
            f" {scores['missing_concepts']}. System concepts not in the gold: {scores['spurious_concepts']}."
        )
        blocks = [text_table(pd.DataFrame(rows)) for rows in (totals, labels)]
        blocks += [*(matrix_text(one["confusion"]) for one in features.values()), *self._worst(scores)]
        return "\n\n".join([*blocks, "\n".join(map(one_line, [counted, *self.notes(), self.signature]))])


def score_concepts(
    gold: Iterable[Document],
    system: Iterable[Document] | None = None,
    rules: ConceptRules | None = None,
    *,
    overlap: bool = False,
) -> ConceptScores:
    """Compares the concepts in the `Key` of `gold` with the default set of `system`, or of the same documents."""
    if rules is None or not rules.types or not rules.features:
        gold = list(gold)
        rules = (rules or ConceptRules()).checked(gold)
    scores = ConceptScores({}, Coverage(), rules.signature(overlap), rules.labels, "decisions", rules.features)
    for pair in pair_documents(gold, system, scores.coverage):
        if GOLD_SET not in pair.gold.sets:
            scores.coverage.documents_without_gold.append(pair.name)
            continue
        matches = list(rules.matches(pair))
        scores.documents[pair.name] = event_confusion((one for _, own in matches for one in own.values()), overlap)
        present = (
            (match, "concept" if match.gold else None, "concept" if match.system else None) for match, _ in matches
        )
        scores.found.update(event_confusion(present, overlap))
    if not any(label for _, label in scores.confusion):
        log.warning("the system has no labelled concepts at all; give the output of `scopegate run clinical`")
    return scores
