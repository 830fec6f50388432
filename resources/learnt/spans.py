"""Finding spans with a learnt model."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from scopegate.pipeline import Annotation, Document
from scopegate.pipeline.tracing import explain_in_words, explaining
from scopegate.resources.learnt.facts import Fact, Facts
from scopegate.resources.learnt.inputs import mention_at, word_rows
from scopegate.resources.learnt.manifest import Manifest
from scopegate.resources.learnt.model import Model
from scopegate.resources.learnt.network import Floats, as_score, log_softmax
from scopegate.resources.learnt.passages import Passage, passages_of
from scopegate.resources.learnt.reasons import facts_that_counted
from scopegate.resources.learnt.tags import likely_spans, tag_count, without_overlap

THRESHOLD = 0.4
"""A little under a half, as is best for F1."""


class Found(NamedTuple):
    type: str
    start: int
    end: int
    score: float


def candidates(passages: Sequence[Passage], scores: Sequence[Floats], groups: list[list[str]]) -> Iterator[Found]:
    """With the network's own chances, however low. A span may run on from one passage into the next."""
    if not passages:
        return
    starts, ends = np.concatenate([one.starts for one in passages]), np.concatenate([one.ends for one in passages])
    sizes = [tag_count(len(group)) for group in groups]
    parts = np.split(log_softmax(np.concatenate(scores), sizes), np.cumsum(sizes)[:-1], 1)
    for types, part in zip(groups, parts, strict=True):
        for kind, first, after, chance in without_overlap(sorted(likely_spans(part), key=lambda one: -one.chance)):
            yield Found(types[kind], int(starts[first]), int(ends[after - 1]), chance)


def log_odds(chance: float) -> float:
    return float(logit(min(max(chance, 1e-4), 1 - 1e-4)))


def _calibrated(found: Found, manifest: Manifest) -> Found:
    return found._replace(score=as_score(expit(manifest.slope * log_odds(found.score) + manifest.offset)))


class Prediction(NamedTuple):
    spans: list[Found]
    """In text order."""
    doubt: float
    """How many words the model expects to have tagged wrongly."""


def predict(model: Model, documents: Sequence[Document]) -> list[Prediction]:
    """For documents that the model's rules have annotated. They are not changed."""
    manifest = model.manifest
    passages = [passages_of(document.text) for document in documents]
    states = model.reader.stream(passage for own in passages for passage in own)
    predictions = []
    for document, own in zip(documents, passages, strict=True):
        facts = Facts(document, manifest.reads, manifest.types)
        rows = (word_rows(one, next(states), facts.overlapping(*one.span), model.marks) for one in own)
        scores = list(map(model.network.scores, rows))
        found = [
            _calibrated(one, manifest)
            for one in candidates(own, scores, manifest.groups)
            if one.score >= THRESHOLD and one.type not in manifest.left_to_rules
        ]
        for type, (name, precision) in manifest.left_to_rules.items():
            found += [Found(type, *span, precision) for span in facts.spans(name)]
        found.sort(key=lambda one: (one.start, one.end, one.type))
        predictions.append(Prediction(found, sum(_doubt(one, manifest) for one in scores)))
    return predictions


def _doubt(scores: Floats, manifest: Manifest) -> float:
    sizes = [tag_count(len(group)) for group in manifest.groups]
    best = np.maximum.reduceat(log_softmax(scores, sizes), np.cumsum([0, *sizes[:-1]]), 1)
    return float(-np.expm1(best).sum())


def _by_rules(document: Document, type: str) -> list[Annotation]:
    annotations = document.annotations
    return [one for one in annotations.of_type(type) if one.id not in annotations.brought]


def annotate(model: Model, documents: Sequence[Document], least_score: float) -> None:
    """The rules' spans of a learnt type stay, with their features, only where the model finds them too."""
    for document, (spans, _) in zip(documents, predict(model, documents), strict=True):
        annotations, types = document.annotations, model.manifest.types
        wanted = {one[:3]: one for one in spans if one.score >= least_score}
        reasons = _reasons(model, document, list(wanted.values())) if explaining() else {}
        for one in (one for type in types for one in _by_rules(document, type)):
            if (key := (one.type, one.start, one.end)) in wanted:
                one.features["score"] = wanted[key].score
                explain_in_words(one, reasons.get(key, ()))
            else:
                annotations.remove(one)
        present = {(type, one.start, one.end) for type in types for one in annotations.of_type(type)}
        for key, found in wanted.items():
            if key not in present:
                explain_in_words(annotations.add(*key, {"score": found.score}), reasons.get(key, ()))


def _reasons(model: Model, document: Document, spans: Sequence[Found]) -> dict[tuple[str, int, int], list[str]]:
    manifest, passages = model.manifest, passages_of(document.text)
    facts = Facts(document, manifest.reads, manifest.types)

    def lines(found: Found) -> list[str]:
        if found.type in manifest.left_to_rules:
            return ["left to the rules, which found this type better than the model"]
        _, _, passage, words = mention_at(passages, found.start, found.end)
        [states] = model.reader.states([passage])
        sizes = [tag_count(len(group)) for group in manifest.groups]
        outside = sum(sizes[: next(at for at, group in enumerate(manifest.groups) if found.type in group)])

        def lead(known: Sequence[Fact]) -> float:
            scores = log_softmax(model.network.scores(word_rows(passage, states, known, model.marks)), sizes)
            return -float(scores[words.start : words.stop, outside].mean())

        known = facts.overlapping(*passage.span)
        alike = model.nearest(word_rows(passage, states, known, model.marks), slice(words.start, words.stop))
        return [*facts_that_counted(known, lead, document.text), *alike]

    return {found[:3]: lines(found) for found in spans}
