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
from scopegate.pipeline.relations import (
    CANDIDATES_FEATURE,
    EVENTS_ONLY_FEATURE,
    PART_TYPES,
    Relation,
    Span,
    add_relation,
    overlap,
    relations_in,
)
from scopegate.resources.causal import model_folder
from scopegate.resources.causal.filters import Filters
from scopegate.resources.causal.model_words import MAX_RELATIONS, word_spans
from scopegate.resources.neural.onnx import OnnxResource
from scopegate.resources.parsed import ParsedSentence, parsed_sentences

if TYPE_CHECKING:
    from scopegate.resources.causal.model_graphs import CausalGraphs, Reading
    from scopegate.resources.syntax.subwords import EncodedSentence

__all__ = ["CausalModel"]

_WINDOWS_AT_ONCE = 2000
_USUAL_THRESHOLD = 0.5
# Following the pointers of fainter anchors takes time and changes next to nothing.
_FAINTEST_ANCHOR = 0.01


class Finding:
    """What has been found in one sentence so far. It has a `parse` only if the filters apply to it."""

    def __init__(self, document: Document, sentence: Annotation, parse: ParsedSentence | None = None) -> None:
        self.document, self.sentence, self.parse = document, sentence, parse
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
    threshold: float = Field(default=_USUAL_THRESHOLD, ge=0, le=1, description="The least score of a causal sentence.")
    further_threshold: float = Field(
        default=0.2, ge=0, le=1, description="The least score of a second or third relation."
    )
    filters: bool = Field(
        default=True,
        description="Whether to use the folder's screen and check, if it has them. A threshold under 0.5 uses neither.",
    )

    def check(self) -> None:
        super().check()
        model_folder.read_manifest(self.model)
        _ = self._filters

    @cached_property
    def _filters(self) -> Filters | None:
        path = self.model / model_folder.FILTERS_FILE
        return Filters.read(path) if self.filters and self.threshold >= _USUAL_THRESHOLD and path.is_file() else None

    @cached_property
    def _graphs(self) -> CausalGraphs:
        from scopegate.resources.causal.model_graphs import CausalGraphs

        return CausalGraphs(self.model, self.open_session)

    def process(self, documents: Sequence[Document]) -> None:
        findings = list(map(self._unread, documents))
        windows = (window for found in findings for finding in found for window in self._windows(finding))
        while group := list(islice(windows, _WINDOWS_AT_ONCE)):
            for index, reading in self._graphs.read([window.encoded for window in group]):
                self._interpret(group[index], reading)
        for document, found in zip(documents, findings, strict=True):
            self._store(document, list(map(self._checked, found)))

    def _unread(self, document: Document) -> list[Finding]:
        """The filters need a parse, and keep out of a shared task and of sentences that are already labelled."""
        asked = document.features.get(CANDIDATES_FEATURE) or document.features.get(EVENTS_ONLY_FEATURE)
        sentences = parsed_sentences(document) if self._filters and not asked else ()
        parses = {one.span.id: one for one in sentences if "causal" not in one.span.features and all(one.deprels)}
        return [Finding(document, span, parses.get(span.id)) for span in document.parse.of_type("Sentence")]

    def _checked(self, finding: Finding) -> Finding:
        if self._filters and finding.parse and finding.relations:
            finding.relations = self._filters.kept(finding.parse, finding.relations)
            finding.score = finding.score if finding.relations else 0.0
        return finding

    def _windows(self, finding: Finding) -> Iterator[Window]:
        if self._filters and finding.parse and not self._filters.passes(finding.parse):
            return
        text = finding.document.text
        spans = word_spans(text, finding.sentence.start, finding.sentence.end)
        for first, encoded in self._graphs.windows([text[start:end] for start, end in spans]):
            # One word cannot be both cause and effect.
            if len(encoded.word_starts) > 1:
                yield Window(finding, spans[first : first + len(encoded.word_starts)], encoded)

    def _threshold(self, document: Document) -> float:
        if document.features.get(EVENTS_ONLY_FEATURE) and "threshold" not in self.model_fields_set:
            return self._graphs.manifest.corpus_threshold
        return self.threshold

    def _interpret(self, window: Window, reading: Reading) -> None:
        finding, asked = window.finding, window.finding.document.features
        chances = list(accumulate(map(_sigmoid, reading.counts.tolist()), mul))
        score, all_wanted = round(chances[0], 4), asked.get(CANDIDATES_FEATURE)
        finding.score = max(finding.score, score)
        given = finding.sentence.features.get("causal")
        if not (all_wanted or (score >= self._threshold(finding.document) if given is None else given)):
            return
        chance, shares = score, reading.shares(0 if all_wanted else _FAINTEST_ANCHOR)
        for rank, (words, share) in enumerate(islice(shares.items(), MAX_RELATIONS)):
            if rank:
                chance = min(chance, round(sum(chances) * share, 4))
                if chance < self.further_threshold and not all_wanted:
                    break
            cause, effect, *signals = (_whole_tokens(window, span) for span in words if span)
            if not overlap(cause, effect):
                finding.relations.append(Relation(cause, effect, tuple(signals), chance))

    def _store(self, document: Document, findings: Sequence[Finding]) -> None:
        annotations = document.annotations
        existing = relations_in(annotations)
        foreign = bool(existing) and "Cause" not in made_layers(document)
        free_numbers = (number for number in count() if number not in existing)
        relations = []
        for finding in findings:
            finding.sentence.features.setdefault("causal", finding.score >= self._threshold(document))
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
    tokens = window.finding.document.parse.overlapping(start, end, "Token")
    return (min(start, tokens[0].start), max(end, tokens[-1].end)) if tokens else (start, end)
