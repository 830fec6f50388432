"""The features of GATE's ConText plugin, from `assertion`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import starmap
from pathlib import Path

from pydantic import Field

from scopegate.pipeline import Annotation, ConfigError, Document, Pipeline, Resource
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.resource import ExistingPath
from scopegate.pipeline.steps.assembly import PARSE_TYPES

__all__ = ["GateContext"]

_CONCEPT = "Concept"


class GateContext(Resource):
    """Gives annotations ConText's Negation, Experiencer and Temporality, as `assertion` judges them."""

    always_runs = True

    annotation_type: str = Field(pattern=r"^[^.]+$", description="The type that gets the features")
    config: ExistingPath | None = Field(default=None, description="A config of yours to judge by, not `clinical`")

    @cached_property
    def _judge(self) -> _Judge:
        return _Judge(Pipeline.load(self.config)) if self.config else _clinical()

    def check(self) -> None:
        if not any(f"{_CONCEPT}.negated" in step.provided_layers() for step in self._judge.pipeline.steps):
            raise ConfigError(f"this config has no `assertion` of {_CONCEPT}; include `clinical`", self.config)

    def files(self) -> list[Path]:
        return [*super().files(), *(file for step in self._judge.pipeline.steps for file in step.resource.files())]

    def process(self, documents: Sequence[Document]) -> None:
        batch = [(document.text, document.annotations.of_type(self.annotation_type)) for document in documents]
        for concept, features in self._judge.judge(batch):
            concept.features.update(
                Negation="Negated" if features["negated"] else "Affirmed",
                Experiencer=features["experiencer"].capitalize(),
                Temporality="Recent" if features["temporality"] == "recent" else features["temporality"],
            )


class _Judge:
    """Works on a copy of each text, as grammars written for ConText would misread our Triggers and Tokens."""

    def __init__(self, pipeline: Pipeline) -> None:
        self.pipeline = pipeline
        # By text, for the latest batch. An application may have a dozen such steps, and only the first parses.
        self._parses: dict[str, list[Annotation]] = {}

    def judge(self, batch: list[tuple[str, list[Annotation]]]) -> Iterator[tuple[Annotation, Features]]:
        self._parses = {text: self._parses.get(text, []) for text, _ in batch}
        batch = [(text, concepts) for text, concepts in batch if concepts]
        for (text, concepts), copy in zip(batch, self.pipeline.pipe(starmap(self._copy, batch)), strict=True):
            self._parses[text] = [one for one in copy.annotations if one.type in PARSE_TYPES]
            judged = {(one.start, one.end): one.features for one in copy.annotations.of_type(_CONCEPT)}
            yield from ((concept, judged[concept.start, concept.end]) for concept in concepts)

    def _copy(self, text: str, concepts: list[Annotation]) -> Document:
        copy = Document(text)
        for one in self._parses.get(text, ()):
            copy.annotations.add(one.type, one.start, one.end, one.features, id=one.id)
        copy.annotations.add_spans(_CONCEPT, sorted({(one.start, one.end) for one in concepts}))
        return copy


@cache
def _clinical() -> _Judge:
    """One for all the steps of an application."""
    return _Judge(Pipeline.load("clinical"))
