"""Scores the causal annotations of documents: each gold sentence's label, the relations, and their spans."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from scopegate.pipeline import AnnotationSet, Document, InputError
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.relations import Relation, Span, is_causal, relations_in
from scopegate.scorer.metrics.binary import BinaryCounts
from scopegate.scorer.metrics.causal_pairs import pair_counts, stretches
from scopegate.scorer.metrics.cnc import compare_relation, span_scores
from scopegate.scorer.metrics.counts import Counts, signature
from scopegate.scorer.metrics.faireval import FairCounts, Tally, TokenSpan
from scopegate.scorer.pairing import Coverage, pair_documents

__all__ = ["score_causal"]

_TOKEN = re.compile(r"\w+|\S")


def has_causal_gold(gold: AnnotationSet) -> bool:
    return gold.has_type("Cause") or any("causal" in one.features for one in gold.of_type("Sentence"))


def gold_sentences(gold: AnnotationSet, system: AnnotationSet) -> list[Span]:
    """The sentences that the gold labels. Gold that labels none is judged on the system's sentences."""
    sentences = [sentence for sentence in gold.of_type("Sentence") if "causal" in sentence.features]
    if not sentences:
        sentences = gold.of_type("Sentence") or system.of_type("Sentence") or gold.of_type("Cause")
    return [(sentence.start, sentence.end) for sentence in sentences]


def sentence_counts(gold: AnnotationSet, system: AnnotationSet) -> BinaryCounts:
    spans = gold_sentences(gold, system)
    labels = {(one.start, one.end): one.features.get("causal") for one in gold.of_type("Sentence")}
    return BinaryCounts.of(
        (labels.get(span) or is_causal(gold, *span) for span in spans), (is_causal(system, *span) for span in spans)
    )


def relation_tally(text: str, gold: AnnotationSet, system: AnnotationSet) -> Tally:
    """FairEval counts over every relation of both sides, paired for the most matches and the fewest errors."""
    tokens = [token.span() for token in _TOKEN.finditer(text)]
    starts, ends = [start for start, _ in tokens], [end for _, end in tokens]

    def in_tokens(relation: Relation) -> list[TokenSpan]:
        parts = relation.parts()
        return [TokenSpan(type, bisect_right(ends, start), bisect_left(starts, end)) for type, (start, end) in parts]

    tally: Tally = Counter()
    for sides in stretches(*_relations(gold, system)):
        tally += _best_pairing(*(list(map(in_tokens, side)) for side in sides))
    return tally


def relation_counts(gold: AnnotationSet, system: AnnotationSet) -> Counts:
    return pair_counts(*_relations(gold, system))


def _relations(*sides: AnnotationSet) -> list[list[Relation]]:
    return [list(relations_in(side).values()) for side in sides]


def _best_pairing(gold: list[list[TokenSpan]], system: list[list[TokenSpan]]) -> Tally:
    from scipy.optimize import linear_sum_assignment

    size = max(len(gold), len(system))
    gold, system = (side + [[]] * (size - len(side)) for side in (gold, system))
    tallies = [[compare_relation(wanted, found) for found in system] for wanted in gold]
    costs = [[counts.errors - counts.tp for counts in map(FairCounts.of, row)] for row in tallies]
    return sum((tallies[row][column] for row, column in zip(*linear_sum_assignment(costs), strict=True)), Counter())


def binary_scores(counts: BinaryCounts) -> dict[str, Any]:
    return counts.scores() | asdict(counts)


def score_causal(
    gold: Iterable[Document], system: Iterable[Document] | None = None, coverage: Coverage | None = None
) -> dict[str, Any]:
    """Sentence scores, overall and under `documents`; and, if the gold has relations, `pairs` and `spans`."""
    coverage = coverage or Coverage()
    documents: dict[str, BinaryCounts] = {}
    unmarked = []
    tally: Tally = Counter()
    pairs = Counts()
    has_gold_spans = has_system = False
    for name, gold_document, system_document in pair_documents(gold, system, coverage):
        key, found = gold_document.sets.get(GOLD_SET), system_document.annotations
        if key is None or not (counts := sentence_counts(key, found)).total:
            coverage.documents_without_gold.append(name)
            continue
        documents[name] = counts
        unmarked += [] if has_causal_gold(key) else [name]
        has_system |= has_causal_gold(found)
        has_gold_spans |= key.has_type("Cause")
        # A sentence that is labelled causal but has no gold spans says nothing about the system's spans.
        if key.has_type("Cause") or not counts.tp + counts.fn:
            tally += relation_tally(gold_document.text, key, found)
            pairs += relation_counts(key, found)
    # A gold set with nothing causal means "no relations" only in a corpus that marks them.
    for name in [] if has_gold_spans else unmarked:
        coverage.documents_without_gold.append(name)
        del documents[name]
    if not documents:
        raise InputError(f"the gold has no Sentence with the feature 'causal', and no Cause, in the set '{GOLD_SET}'")
    if not has_system:
        raise InputError("there are no causal annotations to score; run the config 'causal' or 'causal-rules' first")
    pair_scores = {"precision": pairs.precision or 0.0, "recall": pairs.recall or 0.0, "f1": pairs.f1 or 0.0}
    sizes = {"gold": round(pairs.support), "found": round(pairs.tp + pairs.fp)}
    return {
        **binary_scores(sum(documents.values(), BinaryCounts())),
        "pairs": pair_scores | sizes if has_gold_spans else None,
        "spans": span_scores(tally) if has_gold_spans else None,
        "documents": {name: binary_scores(counts) for name, counts in documents.items()},
        **coverage.as_dict(),
        "signature": signature(
            "causal", positive="causal", pairs="least-dice", spans="faireval", relations="all", undefined=0
        ),
    }
