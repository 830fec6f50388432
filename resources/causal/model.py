"""Causal tagging by a trained model."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from pydantic import Field

from scopegate.pipeline import Annotation, Document
from scopegate.pipeline.relations import (
    CANDIDATES_FEATURE,
    EVENTS_ONLY_FEATURE,
    PART_TYPES,
    Relation,
    Span,
    add_relation,
    overlap,
)
from scopegate.resources.causal import model_folder
from scopegate.resources.causal.earlier.filters import Filters
from scopegate.resources.causal.model_folder import Head, Manifest
from scopegate.resources.causal.numbering import free_numbers
from scopegate.resources.neural.onnx import OnnxResource
from scopegate.resources.parsed import ParsedSentence, parsed_sentences

if TYPE_CHECKING:
    from scopegate.resources.causal.model_decoding import Guess, Reading
    from scopegate.resources.causal.model_graphs import CausalGraphs, Window

__all__ = ["CausalModel"]

_WINDOWS_AT_ONCE = 2000
_CANDIDATES = 3


class Finding:
    """What has been found in one sentence so far. It has a `parse` only if a folder's filters apply to it."""

    def __init__(self, document: Document, sentence: Annotation, threshold: float) -> None:
        self.document, self.sentence, self.threshold = document, sentence, threshold
        self.parse: ParsedSentence | None = None
        self.score = 0.0
        self.relations: dict[Relation, Guess] = {}


class CausalModel(OnnxResource):
    """Finds causal relations, with their sense and polarity, by a trained int8 network."""

    requires = ("Sentence", "Token")
    provides = ("Sentence.causal", "Sentence.causal_score", *PART_TYPES)

    model: model_folder.CausalFolder = Field(
        default=model_folder.SHIPPED_MODEL,
        description="`english`, `en-cnc`, or a folder made by `scopegate train causal`.",
    )
    threshold: float | None = Field(
        default=None, ge=0, le=1, description="The least `causal_score` of a causal sentence. Default: the model's."
    )
    further_threshold: float | None = Field(
        default=None, ge=0, le=1, description="The least score of a sentence's other relations. Default: the model's."
    )
    filters: bool = Field(default=True, description="Whether to use the filters of a folder from 0.2.0 that has them.")

    def check(self) -> None:
        super().check()
        _ = self._manifest, self._filters

    @cached_property
    def _manifest(self) -> Manifest:
        return model_folder.read_manifest(self.model)

    @cached_property
    def _filters(self) -> Filters | None:
        path = self.model / model_folder.FILTERS_FILE
        is_used = self.filters and (self.threshold is None or self.threshold >= Head().threshold)
        return Filters.read(path) if is_used and path.is_file() else None

    @cached_property
    def _graphs(self) -> CausalGraphs:
        from scopegate.resources.causal.model_graphs import CausalGraphs

        return CausalGraphs(self.model, self.open_session)

    @cached_property
    def _for_shared_tasks(self) -> CausalModel:
        """The shipped model leaves the Causal News Corpus's scheme to the one that learnt it."""
        if self.model != model_folder.MODELS / model_folder.SHIPPED_MODEL:
            return self
        return CausalModel(**self.model_dump(exclude={"model"}), model=model_folder.MODELS / model_folder.NEWS_MODEL)

    def process(self, documents: Sequence[Document]) -> None:
        self._tag([one for one in documents if not one.features.get(EVENTS_ONLY_FEATURE)], is_task=False)
        if tasks := [one for one in documents if one.features.get(EVENTS_ONLY_FEATURE)]:
            self._for_shared_tasks._tag(tasks, is_task=True)

    def _tag(self, documents: list[Document], is_task: bool) -> None:
        manifest = self._manifest
        head = manifest.head or Head(threshold=manifest.corpus_threshold if is_task else 0.5, further_threshold=0.2)
        threshold = head.threshold if self.threshold is None else self.threshold
        further = head.further_threshold if self.further_threshold is None else self.further_threshold
        findings = [self._unread(document, threshold) for document in documents]
        windows = ((one, window) for found in findings for one in found for window in self._windows(one, head))
        while group := list(islice(windows, _WINDOWS_AT_ONCE)):
            for index, reading in self._graphs.read([window for _, window in group]):
                _interpret(*group[index], reading, further)
        for document, found in zip(documents, findings, strict=True):
            _store(document, list(map(self._checked, found)))

    def _unread(self, document: Document, threshold: float) -> list[Finding]:
        findings = {span.id: Finding(document, span, threshold) for span in document.parse.of_type("Sentence")}
        is_task = document.features.get(CANDIDATES_FEATURE) or document.features.get(EVENTS_ONLY_FEATURE)
        for sentence in parsed_sentences(document) if self._filters and not is_task else ():
            if "causal" not in sentence.span.features and all(sentence.deprels):
                findings[sentence.span.id].parse = sentence
        return list(findings.values())

    def _windows(self, finding: Finding, head: Head) -> Iterator[Window]:
        if self._filters and finding.parse and not self._filters.passes(finding.parse):
            return
        document, sentence = finding.document, finding.sentence
        wanted = document.features.get(CANDIDATES_FEATURE) or sentence.features.get("causal")
        thorough = bool(wanted) or finding.threshold < head.threshold
        yield from self._graphs.windows(document.text, sentence.start, sentence.end, thorough)

    def _checked(self, finding: Finding) -> Finding:
        if self._filters and finding.parse and finding.relations:
            kept = self._filters.kept(finding.parse, list(finding.relations))
            finding.relations = {relation: finding.relations[relation] for relation in kept}
            finding.score = finding.score if kept else 0.0
        return finding


def _interpret(finding: Finding, window: Window, reading: Reading, further_threshold: float) -> None:
    """A causal sentence gets its best relation, and those others that score enough."""
    document, score = finding.document, round(reading.chance, 4)
    finding.score = max(finding.score, score)
    is_causal = finding.sentence.features.get("causal", score >= finding.threshold)
    least = _CANDIDATES if document.features.get(CANDIDATES_FEATURE) else int(bool(is_causal))
    for rank, guess in enumerate(reading.guesses() if least else ()):
        if rank >= least and guess.chance < further_threshold:
            break
        spans = (window.characters(words) for words in (guess.cause, guess.effect, guess.signal) if words)
        cause, effect, *signals = (_whole_tokens(document, span) for span in spans)
        if not overlap(cause, effect):
            finding.relations[Relation(cause, effect, tuple(signals), round(guess.chance, 4))] = guess


def _whole_tokens(document: Document, span: Span) -> Span:
    tokens = document.parse.overlapping(*span, "Token")
    return (min(span[0], tokens[0].start), max(span[1], tokens[-1].end)) if tokens else span


def _store(document: Document, findings: Sequence[Finding]) -> None:
    annotations = document.annotations
    numbers, has_relations = free_numbers(annotations), annotations.has_type("Effect")
    for finding in findings:
        sentence = finding.sentence
        # Relations from elsewhere, or from a tagger earlier in the config, are kept and not doubled.
        is_marked = bool(has_relations and annotations.overlapping(sentence.start, sentence.end, "Effect"))
        sentence.features.setdefault("causal", is_marked or finding.score >= finding.threshold)
        sentence.features.setdefault("causal_score", finding.score)
        for relation in [] if is_marked else sorted(finding.relations, key=lambda one: -(one.score or 0)):
            guess = finding.relations[relation]
            kinds = {name: kind for name, kind in (("sense", guess.sense), ("polarity", guess.polarity)) if kind}
            for part in add_relation(annotations, next(numbers), relation):
                part.features |= kinds
