"""`nlp.add_pipe("scopegate")`: labels a spaCy Doc's entities and span groups. It needs the extra `spacy`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import minibatch

from scopegate.pipeline import Annotation, Document, Pipeline
from scopegate.resources.concepts.assertion import Assertion

__all__ = ["SpacyAssertion", "make_pipe"]

_TYPE = "Concept"
# `negex` is negspacy's name for `negated`.
_EXTENSIONS = ("label", "negated", "negex", "temporality", "experiencer", "current", "triggers", "explanation")


class SpacyAssertion:
    """It reads only the Doc's text and the spans' offsets, so it needs no spaCy model."""

    def __init__(self, config: str, settings: list[str], ent_types: list[str] | None, span_keys: list[str]) -> None:
        self._ent_types, self._span_keys = ent_types, span_keys
        self._pipeline = Pipeline.load(config, settings)
        if not any(isinstance(step.resource, Assertion) for step in self._pipeline.steps):
            self._pipeline = Pipeline([*self._pipeline.steps, Assertion()], self._pipeline.name, self._pipeline.given)
        _add_extensions()

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 128) -> Iterator[Doc]:
        _add_extensions()  # a worker process starts without them
        for batch in minibatch(docs, batch_size):
            work = [(spans, _document(doc, spans)) for doc in batch if (spans := self._spans(doc))]
            for (spans, _), document in zip(work, self._pipeline.pipe(one for _, one in work), strict=True):
                labelled = {(one.start, one.end): one for one in document.annotations.of_type(_TYPE)}
                for span in spans:
                    _store(span, document, labelled[span.start_char, span.end_char])
            yield from batch

    def _spans(self, doc: Doc) -> list[Span]:
        spans = [*doc.ents, *(span for key in self._span_keys for span in doc.spans.get(key, ()))]
        return [span for span in spans if not self._ent_types or span.label_ in self._ent_types]


def _add_extensions() -> None:
    for name in _EXTENSIONS:
        if not Span.has_extension(name):
            Span.set_extension(name, default=False if name in ("negated", "negex") else None)


def _document(doc: Doc, spans: list[Span]) -> Document:
    document = Document(doc.text)
    document.annotations.add_spans(_TYPE, sorted({(span.start_char, span.end_char) for span in spans}))
    return document


def _store(span: Span, document: Document, concept: Annotation) -> None:
    """Triggers go by their text, as a Doc does not hold our annotations."""
    features = concept.features
    texts = {id: document.text_of(document.annotations[id]) for id in features["triggers"]}
    values: dict[str, Any] = features | {"negex": features["negated"], "triggers": list(texts.values())}
    values["explanation"] = [step | {"trigger": texts.get(step["trigger"])} for step in features["explanation"]]
    for name in _EXTENSIONS:
        span._.set(name, values[name])


def make_pipe(
    nlp: Language, name: str, config: str, settings: list[str], ent_types: list[str] | None, span_keys: list[str]
) -> SpacyAssertion:
    return SpacyAssertion(config, settings, ent_types, span_keys)


Language.factory(
    "scopegate",
    default_config={"config": "clinical", "settings": [], "ent_types": None, "span_keys": ["ruler", "sc"]},
    assigns=[f"span._.{name}" for name in _EXTENSIONS],
    func=make_pipe,
)
