"""The official score of the Causal News Corpus's subtask 2, on copies of each row's text with inline tags."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from typing import Any

from scopegate.pipeline.errors import InputError
from scopegate.pipeline.relations import PART_TYPES
from scopegate.scorer.metrics.faireval import FairCounts, Tally, TokenSpan, compare_spans

MAX_RELATIONS = 8
"""In one gold row, since the official pairing tries every permutation."""

_ARGUMENT_TAGS = {"<ARG0>": "Cause", "</ARG0>": "Cause", "<ARG1>": "Effect", "</ARG1>": "Effect"}

_Mark = tuple[str, bool, bool] | None
"""What a token's tags say: the label, whether a span opens here, and whether it closes."""


def _argument_mark(token: str) -> _Mark:
    """The organisers' script sees one tag a token, so a one-token argument is never closed."""
    tag = next((tag for tag in _ARGUMENT_TAGS if tag in token), None)
    return (_ARGUMENT_TAGS[tag], "/" not in tag, "/" in tag) if tag else None


def _signal_mark(token: str) -> _Mark:
    opens, closes = "<SIG" in token, "</SIG" in token
    return ("Signal", opens, closes) if opens or closes else None


def _spans(marks: Sequence[_Mark]) -> Iterator[TokenSpan]:
    label, start = "", 0
    for index, mark in enumerate(marks):
        if mark is None:
            continue
        marked, opens, closes = mark
        if opens or marked != label:
            if label:
                yield TokenSpan(label, start, index)
            label, start = marked, index
        if closes:
            yield TokenSpan(label, start, index + 1)
            label = ""
    if label:
        yield TokenSpan(label, start, len(marks))


def official_spans(tagged: str) -> list[TokenSpan]:
    """The spans that the organisers' script reads from one tagged copy."""
    tokens = tagged.split(" ")
    return [span for mark in (_argument_mark, _signal_mark) for span in _spans(list(map(mark, tokens)))]


def compare_relation(gold: Sequence[TokenSpan], system: Sequence[TokenSpan]) -> Tally:
    """Arguments are one layer and signals another."""
    tally: Tally = Counter()
    for layer in (("Cause", "Effect"), ("Signal",)):
        tally += compare_spans(*([span for span in spans if span.label in layer] for spans in (gold, system)))
    return tally


def score_row(gold: Sequence[str], system: Sequence[str]) -> Tally:
    """Keeps as many predictions as there are gold relations, and pairs them for the row's best F1."""
    if len(gold) > MAX_RELATIONS:
        raise InputError(f"it has {len(gold)} gold relations, and the official score allows {MAX_RELATIONS} here")
    wanted = list(map(official_spans, gold))
    found = list(map(official_spans, [*system, *[""] * len(gold)][: len(gold)]))
    tallies = [[compare_relation(relation, prediction) for relation in wanted] for prediction in found]
    counts = [list(map(FairCounts.of, row)) for row in tallies]

    def f1(order: tuple[int, ...]) -> float:
        return FairCounts(*map(sum, zip(*map(list.__getitem__, counts, order), strict=True))).f1

    best = max(permutations(range(len(gold))), key=f1)
    return sum(map(list.__getitem__, tallies, best), Counter())


def span_scores(tally: Tally) -> dict[str, Any]:
    """Precision, recall, F1 and counts: overall, and under `labels` for Cause, Effect and Signal."""

    def scores(label: str | None) -> dict[str, Any]:
        counts = FairCounts.of(tally, label)
        return counts.scores() | counts._asdict()

    return scores(None) | {"labels": {label: scores(label) for label in PART_TYPES}}


def score_spans(gold: Iterable[Sequence[str]], system: Iterable[Sequence[str]]) -> dict[str, Any]:
    """`span_scores` over the rows, each a list of tagged copies; and `multiple_relations`, over rows with several."""
    overall: Tally = Counter()
    several: Tally = Counter()
    for index, (relations, predictions) in enumerate(zip(gold, system, strict=True)):
        try:
            tally = score_row(relations, predictions)
        except InputError as error:
            raise InputError(f"the row with index {index}: {error.message}") from error
        overall += tally
        if len(relations) > 1:
            several += tally
    return span_scores(overall) | {"multiple_relations": span_scores(several)}
