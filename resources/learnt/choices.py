"""Choosing one of several values with a learnt model: a feature of given spans, or a document's class."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

import numpy as np
from scipy.special import softmax

from scopegate.pipeline import Annotation, Document
from scopegate.pipeline.classes import CLASS_TYPE, Value, value_key
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.labels import bring_into_line
from scopegate.pipeline.layers import made_layers
from scopegate.pipeline.tracing import explain_in_words, explaining
from scopegate.resources.learnt.facts import Fact, Facts
from scopegate.resources.learnt.inputs import Mention, document_rows, mention_at, mention_rows
from scopegate.resources.learnt.manifest import Correction, Manifest
from scopegate.resources.learnt.model import Model
from scopegate.resources.learnt.network import Floats, Rows, as_score
from scopegate.resources.learnt.passages import Codes, Passage, Reader, passages_of
from scopegate.resources.learnt.reasons import facts_that_counted

NO_RULE = -1
RESOURCE = "learnt-model"


def chances_of(scores: Floats, ruled: Any, slope: float, offset: float) -> Floats:
    """A row for each row of scores. `ruled` has the number of the rules' value for each, or NO_RULE."""
    chances: Floats = softmax(slope * scores + offset * (np.arange(scores.shape[1]) == np.reshape(ruled, (-1, 1))), 1)
    return chances


def choice(chances: Floats, ruled: int, corrections: Sequence[Correction]) -> int:
    best = int(chances.argmax())
    allowed = any((one.old, one.new) == (ruled, best) and chances[best] >= one.least_score for one in corrections)
    return best if ruled == NO_RULE or allowed else ruled


def mean_states(reader: Reader, passages: Sequence[Sequence[Passage]]) -> Iterator[Floats]:
    """Over the words of each document, which must have some."""
    states = reader.stream(passage for own in passages for passage in own)
    for own in passages:
        total = sum(one.sum(0, dtype=np.int64) for one in islice(states, len(own)))
        yield np.float32(1 / sum(len(one.words) for one in own)) * np.asarray(total, np.float32)


def _reasons(
    model: Model, text: str, facts: Sequence[Fact], rows_with: Callable[[Sequence[Fact]], Rows], chosen: int
) -> list[str]:
    def lead(known: Sequence[Fact]) -> float:
        [scores] = model.network.scores(rows_with(known))
        return float(scores[chosen] - np.delete(scores, chosen).max())

    return [*facts_that_counted(facts, lead, text), *model.nearest(rows_with(facts))]


def annotate_classes(model: Model, documents: Sequence[Document]) -> None:
    manifest = model.manifest
    read = [(document, passages) for document in documents if (passages := passages_of(document.text))]
    for (document, passages), state in zip(read, mean_states(model.reader, [own for _, own in read]), strict=True):
        annotations = document.annotations
        if any(one.features.get("column") == manifest.name for one in annotations.of_type(CLASS_TYPE)):
            continue  # the user has corrected it
        facts = Facts(document, manifest.reads).beyond_tokens()
        rows_with = partial(document_rows, passages, state, columns=model.marks)
        [chances] = chances_of(model.network.scores(rows_with(facts)), NO_RULE, manifest.slope, 0)
        best = int(chances.argmax())
        features = {"column": manifest.name, "class": manifest.values[best], "score": as_score(chances[best])}
        made = annotations.add(CLASS_TYPE, 0, len(document.text), features)
        if explaining():
            explain_in_words(made, _reasons(model, document.text, facts, rows_with, best))


def _given_spans(document: Document, type: str) -> list[Annotation]:
    """Gold spans are copied without their features, unless rules look for the type: that would raise their score."""
    annotations, gold = document.annotations, document.sets.get(GOLD_SET)
    is_sought = made_layers(document).get(type, {}).get("resource") not in (None, "terms", RESOURCE)
    if gold and not is_sought:
        present = {(one.start, one.end) for one in annotations.of_type(type)}
        annotations.add_spans(type, sorted({(one.start, one.end) for one in gold.of_type(type)} - present))
    return annotations.of_type(type)


def annotate_feature(model: Model, documents: Sequence[Document]) -> None:
    manifest = model.manifest
    work: list[tuple[Document, Annotation, Mention, list[Fact]]] = []
    for document in documents:
        # Read first, as in training: before gold spans are copied, and before any value is changed.
        facts = Facts(document, manifest.reads)
        passages = passages_of(document.text) if _has_type(document, manifest.type) else []
        known = [facts.overlapping(*passage.span) for passage in passages]
        by_start = {passage.span: own for passage, own in zip(passages, known, strict=True)}
        for span in _given_spans(document, manifest.type) if passages else ():
            mention = mention_at(passages, span.start, span.end)
            work.append((document, span, mention, by_start[mention.passage.span]))
    for job, states in zip(work, model.reader.stream(mention.passage for _, _, mention, _ in work), strict=True):
        _choose_feature(model, *job, states)


def _has_type(document: Document, type: str) -> bool:
    return any(one is not None and one.has_type(type) for one in (document.annotations, document.sets.get(GOLD_SET)))


def _choose_feature(
    model: Model, document: Document, span: Annotation, mention: Mention, facts: list[Fact], states: Codes
) -> None:
    manifest, name = model.manifest, model.manifest.name
    keys, old = list(map(value_key, manifest.values)), span.features.get(name)
    if old is not None and (not isinstance(old, Value) or value_key(old) not in keys):
        return  # the gold had nothing to say of this value
    ruled = NO_RULE if old is None else keys.index(value_key(old))
    rows_with = partial(mention_rows, mention, states, columns=model.marks)
    [chances] = chances_of(model.network.scores(rows_with(facts)), ruled, manifest.slope, manifest.offset)
    chosen = choice(chances, ruled, manifest.corrections)
    if chosen != ruled:
        span.features[name] = manifest.values[chosen]
    if ruled not in (chosen, NO_RULE):
        _note_correction(span, manifest, old)
    span.features[f"{name}_score"] = score = as_score(chances[chosen])
    span.features.setdefault("score", score)
    if explaining():
        how = "learnt" if ruled == NO_RULE else "as the rules said" if chosen == ruled else f"corrected from {old}"
        reasons = _reasons(model, document.text, facts, rows_with, chosen)
        explain_in_words(span, [f"{name}={span.features[name]}: {how}", *reasons])


def _note_correction(span: Annotation, manifest: Manifest, old: object) -> None:
    features, name = span.features, manifest.name
    bring_into_line(features, name)
    if isinstance(steps := features.get("explanation"), list):
        effect = f"{name} corrected from {old} to {features[name]}, as in the gold"
        features["explanation"] = [*steps, {"trigger": None, "rule": RESOURCE, "path": "", "effect": effect}]
