"""Causal tagging by a trained model."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, count, islice
from math import tanh
from operator import mul
from typing import TYPE_CHECKING, NamedTuple

from pydantic import Field

from scopegate.pipeline import Annotation, Document
from scopegate.pipeline.layers import made_layers
from scopegate.pipeline.relations import CANDIDATES_FEATURE, PART_TYPES, Relation, Span, add_relation, relations_in
from scopegate.resources.causal import model_folder
from scopegate.resources.causal.model_words import MAX_RELATIONS, word_spans
from scopegate.resources.neural.onnx import OnnxResource

if TYPE_CHECKING:
    from scopegate.resources.causal.model_graphs import CausalGraphs, Reading
    from scopegate.resources.syntax.subwords import EncodedSentence

__all__ = ["CausalModel"]

_WINDOWS_AT_ONCE = 2000


class Finding:
    """What has been found in one sentence so far."""

    def __init__(self, document: Document, sentence: Annotation) -> None:
        self.document, self.sentence = document, sentence
        self.score = 0.0
        self.relations: list[Relation] = []


class Window(NamedTuple):
    """A sentence, or a stretch of an over-long one."""

    finding: Finding
    words: list[Span]
    encoded: EncodedSentence


class CausalModel(OnnxResource):
    """Scores each sentence as causal or not, and finds up to three relations in it, with a trained int8 model."""

    requires = ("Sentence", "Token")
    provides = ("Sentence.causal", "Sentence.causal_score", *PART_TYPES)

    model: model_folder.CausalFolder = Field(
        default=model_folder.SHIPPED_MODEL, description="A folder made by `scopegate train causal`."
    )
    threshold: float = Field(default=0.5, ge=0, le=1, description="The least score of a causal sentence.")
    further_threshold: float = Field(
        default=0.3,
        ge=0,
        le=1,
        description="The least chance of one more relation at which a second or third is given.",
    )

    def check(self) -> None:
        super().check()
        model_folder.read_manifest(self.model)

    @cached_property
    def _graphs(self) -> CausalGraphs:
        from scopegate.resources.causal.model_graphs import CausalGraphs

        return CausalGraphs(self.model, self.open_session)

    def process(self, documents: Sequence[Document]) -> None:
        findings = [[Finding(one, span) for span in one.annotations.of_type("Sentence")] for one in documents]
        windows = (window for found in findings for finding in found for window in self._windows(finding))
        while group := list(islice(windows, _WINDOWS_AT_ONCE)):
            for index, reading in self._graphs.read([window.encoded for window in group]):
                self._interpret(group[index], reading)
        for document, found in zip(documents, findings, strict=True):
            self._store(document, found)

    def _windows(self, finding: Finding) -> Iterator[Window]:
        text = finding.document.text
        spans = word_spans(text, finding.sentence.start, finding.sentence.end)
        for first, encoded in self._graphs.windows([text[start:end] for start, end in spans]):
            # One word cannot be both cause and effect.
            if len(encoded.word_starts) > 1:
                yield Window(finding, spans[first : first + len(encoded.word_starts)], encoded)

    def _interpret(self, window: Window, reading: Reading) -> None:
        finding = window.finding
        chances = [_sigmoid(logit) for logit in reading.counts.tolist()]
        score = round(chances[0], 4)
        finding.score = max(finding.score, score)
        if finding.document.features.get(CANDIDATES_FEATURE):
            wanted = MAX_RELATIONS
        elif finding.sentence.features.get("causal", score >= self.threshold):
            wanted = 1 + sum(accumulate((chance >= self.further_threshold for chance in chances[1:]), mul))
        else:
            return
        for words, chance in zip(reading.relations(wanted), accumulate(chances, mul), strict=False):
            cause, effect, *signals = (_whole_tokens(window, span) for span in words if span)
            if cause[1] <= effect[0] or effect[1] <= cause[0]:
                finding.relations.append(Relation(cause, effect, tuple(signals), round(chance, 4)))

    def _store(self, document: Document, findings: Sequence[Finding]) -> None:
        annotations = document.annotations
        existing = relations_in(annotations)
        foreign = bool(existing) and "Cause" not in made_layers(document)
        free_numbers = (number for number in count() if number not in existing)
        relations = []
        for finding in findings:
            finding.sentence.features.setdefault("causal", finding.score >= self.threshold)
            finding.sentence.features.setdefault("causal_score", finding.score)
            # Relations from elsewhere, or from a tagger earlier in the config, are kept and not doubled.
            if not foreign and not annotations.within(finding.sentence.start, finding.sentence.end, "Cause"):
                relations += sorted(finding.relations, key=lambda one: -(one.score or 0))[:MAX_RELATIONS]
        for relation, number in zip(relations, free_numbers, strict=False):
            add_relation(annotations, number, relation)


def _sigmoid(logit: float) -> float:
    return (1 + tanh(logit / 2)) / 2


def _whole_tokens(window: Window, words: Span) -> Span:
    """The offsets of the model's words, widened so that they cut no Token in two."""
    start, end = window.words[words[0]][0], window.words[words[1] - 1][1]
    tokens = window.finding.document.annotations.overlapping(start, end, "Token")
    return (min(start, tokens[0].start), max(end, tokens[-1].end)) if tokens else (start, end)
