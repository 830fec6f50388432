"""Scores annotations of any type by span and features: strict, lenient and average."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from scopegate.pipeline import Annotation, Document, InputError
from scopegate.pipeline.document import DEFAULT_SET, GOLD_SET
from scopegate.pipeline.errors import unknown_name
from scopegate.scorer.layout import ALL, one_line, text_table, worst_documents
from scopegate.scorer.metrics.counts import Counts, mean_defined, signature
from scopegate.scorer.metrics.matching import Kind, Match, match_spans, same_span
from scopegate.scorer.pairing import Coverage, DocumentPair, pair_documents

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["SpanRules", "SpanScores", "score_spans"]

ALL_FEATURES = "*"
PARTIAL_CREDIT = {"strict": 0, "lenient": 1, "average": 0.5}


@dataclass(frozen=True)
class SpanCounts:
    correct: int = 0
    partial: int = 0
    missing: int = 0
    spurious: int = 0

    def __add__(self, other: SpanCounts) -> SpanCounts:
        return SpanCounts(
            self.correct + other.correct,
            self.partial + other.partial,
            self.missing + other.missing,
            self.spurious + other.spurious,
        )

    def counts(self, measure: str) -> Counts:
        won = PARTIAL_CREDIT[measure] * self.partial
        lost = self.partial - won
        return Counts(self.correct + won, self.spurious + lost, self.missing + lost)

    def as_dict(self) -> dict[str, Any]:
        scores = {measure: self.counts(measure) for measure in PARTIAL_CREDIT}
        return asdict(self) | {
            measure: {"precision": one.precision, "recall": one.recall, "f1": one.f1} for measure, one in scores.items()
        }


@dataclass(frozen=True)
class SpanRules:
    """What is compared. No `types` means all that the gold has; `features` may hold `*` for all that it has."""

    types: tuple[str, ...] = ()
    features: tuple[str, ...] = ()
    gold_set: str = GOLD_SET
    system_set: str = DEFAULT_SET

    def checked(self, gold: Iterable[Document]) -> SpanRules:
        """These rules with their types filled in. A name that the gold never uses is taken for a slip."""
        sets: set[str] = set()
        features: dict[str, set[str]] = {}
        for document in gold:
            sets.update(name for name, annotations in document.sets.items() if annotations)
            for annotation in document.sets.get(self.gold_set, ()):
                features.setdefault(annotation.type, {ALL_FEATURES}).update(annotation.features)
        if not features:
            found = ", ".join(map(repr, sorted(sets))) or "none"
            raise InputError(f"the gold has nothing in the set '{self.gold_set}'. Choices for --gold-set: {found}")
        types = tuple(dict.fromkeys(self.types or sorted(features)))
        for type in types:
            if type not in features:
                raise InputError(unknown_name("gold annotation type", type, features))
        known = set().union(*(features[type] for type in types))
        for feature in self.features:
            if feature not in known:
                raise InputError(unknown_name("gold feature", feature, known))
        return replace(self, types=types)

    def significant(self, annotation: Annotation) -> dict[str, Any]:
        every = ALL_FEATURES in self.features
        return {name: value for name, value in annotation.features.items() if every or name in self.features}

    def agree(self, gold: Annotation, system: Annotation) -> bool:
        """Whether the system has each significant feature of the gold. As in GATE, 1 is neither "1" nor true."""
        found = system.features
        return all(
            name in found and found[name] == value and isinstance(found[name], bool) == isinstance(value, bool)
            for name, value in self.significant(gold).items()
        )

    def matches(self, pair: DocumentPair) -> Iterator[tuple[str, list[Match]]]:
        """For each type, the pairing with the most correct pairs and, among those, the most partial ones."""
        gold, system = pair.gold.sets.get(self.gold_set), pair.system.sets.get(self.system_set)
        for type in self.types:
            keys, responses = gold.of_type(type) if gold else [], system.of_type(type) if system else []
            yield type, match_spans(keys, responses, self._rank, self._kinds(keys))

    def _rank(self, gold: Annotation, system: Annotation) -> int:
        return 2 * self.agree(gold, system) + same_span(gold, system)

    def _kinds(self, gold: Sequence[Annotation]) -> Iterator[Kind]:
        """For each choice of features that some of the gold has: those that agree, with and without the same span."""

        def kind(names: tuple[str, ...], with_span: bool, one: Annotation, is_gold: bool) -> Hashable:
            if (len(self.significant(one)) != len(names) and is_gold) or not one.features.keys() >= {*names}:
                return None
            values = (one.features[name] for name in names)
            hashable = (value if type(value) in (str, int, float) else (repr(value),) for value in values)
            return with_span and (one.start, one.end), *hashable

        choices = sorted({tuple(sorted(self.significant(one))) for one in gold}, key=lambda one: (-len(one), one))
        yield from (partial(kind, names, with_span) for with_span in (True, False) for names in choices)

    def count(self, matches: Iterable[Match]) -> SpanCounts:
        correct = partial = missing = spurious = 0
        for gold, system in matches:
            if gold and system and self.agree(gold, system):
                correct += same_span(gold, system)
                partial += not same_span(gold, system)
            else:
                missing += gold is not None
                spurious += system is not None
        return SpanCounts(correct, partial, missing, spurious)

    @property
    def signature(self) -> str:
        return signature(
            "spans",
            sets=f"{self.gold_set or 'default'}/{self.system_set or 'default'}",
            types=",".join(self.types),
            features=",".join(self.features) or "none",
            pairing="optimal",
            macro="types-that-occur",
            zero_by_zero="undefined",
        )


def _summary(types: dict[str, SpanCounts]) -> dict[str, Any]:
    summary = sum(types.values(), SpanCounts()).as_dict()
    for measure in PARTIAL_CREDIT:
        summary[measure]["macro_f1"] = mean_defined(one.counts(measure).f1 for one in types.values())
    return summary | {"types": {type: counts.as_dict() for type, counts in types.items()}}


@dataclass
class SpanScores:
    documents: dict[str, dict[str, SpanCounts]]
    coverage: Coverage
    rules: SpanRules

    @property
    def types(self) -> dict[str, SpanCounts]:
        return {type: sum((one[type] for one in self.documents.values()), SpanCounts()) for type in self.rules.types}

    def notes(self) -> list[str]:
        return self.coverage.notes()

    def as_dict(self) -> dict[str, Any]:
        return {
            **_summary(self.types),
            "documents": {name: _summary(types) for name, types in self.documents.items()},
            **self.coverage.as_dict(),
            "signature": self.rules.signature,
        }

    def table(self) -> pd.DataFrame:
        """A row for each document and type, and for `(all)` of either."""
        import pandas as pd

        rows = [
            {"document": name, "type": type, **counts.as_dict()}
            for name, types in [(ALL, self.types), *self.documents.items()]
            for type, counts in [(ALL, sum(types.values(), SpanCounts())), *types.items()]
        ]
        return pd.json_normalize(rows, sep="_").assign(signature=self.rules.signature)

    def as_text(self) -> str:
        import pandas as pd

        def row(one: SpanCounts) -> dict[str, Any]:
            return asdict(one) | {f"{measure} F1": one.counts(measure).f1 for measure in PARTIAL_CREDIT}

        documents = {name: sum(types.values(), SpanCounts()) for name, types in self.documents.items()}
        errors = {
            name: {"errors": one.partial + one.missing + one.spurious} | row(one) for name, one in documents.items()
        }
        summary = _summary(self.types)
        totals = [{"measure": measure, **summary[measure]} for measure in PARTIAL_CREDIT]
        tables = [
            pd.DataFrame(totals).rename(columns={"f1": "micro F1", "macro_f1": "macro F1"}),
            pd.DataFrame([{"type": type} | row(one) for type, one in self.types.items()]),
        ]
        notes = map(one_line, [*self.coverage.notes(), self.rules.signature])
        return "\n\n".join([*map(text_table, tables), *worst_documents(errors, "strict F1"), "\n".join(notes)])


def score_spans(
    gold: Iterable[Document], system: Iterable[Document] | None = None, rules: SpanRules | None = None
) -> SpanScores:
    """Compares two annotation sets, of paired documents or of the same ones."""
    if rules is None or not rules.types:
        gold = list(gold)
        rules = (rules or SpanRules()).checked(gold)
    coverage = Coverage()
    documents = {}
    for pair in pair_documents(gold, system, coverage):
        if rules.gold_set in pair.gold.sets:
            documents[pair.name] = {type: rules.count(matches) for type, matches in rules.matches(pair)}
        else:
            coverage.documents_without_gold.append(pair.name)
    return SpanScores(documents, coverage, rules)
