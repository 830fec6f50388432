"""The features of GATE's ConText plugin, from `assertion`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

from pydantic import Field

from scopegate.pipeline import Annotation, ConfigError, Document, Pipeline, Resource
from scopegate.pipeline.assembly import PARSE_TYPES
from scopegate.pipeline.resource import ExistingPath

__all__ = ["GateContext"]

_CONCEPT = "Concept"


class GateContext(Resource):
    """Gives annotations ConText's Negation, Experiencer and Temporality, as `assertion` judges them."""

    always_runs = True

    annotation_type: str = Field(pattern=r"^[^.]+$", description="The type that gets the features")
    config: ExistingPath | None = Field(default=None, description="A config of yours to judge by, not `clinical`")

    @cached_property
    def _judge(self) -> Pipeline:
        return Pipeline.load(self.config) if self.config else _clinical()

    def check(self) -> None:
        if not any(f"{_CONCEPT}.negated" in step.provided_layers() for step in self._judge.steps):
            raise ConfigError(f"this config has no `assertion` of {_CONCEPT}; include `clinical`", self.config)

    def files(self) -> list[Path]:
        return [*super().files(), *(file for step in self._judge.steps for file in step.resource.files())]

    def process(self, documents: Sequence[Document]) -> None:
        """Judges a copy of each text, as grammars written for ConText would misread our Triggers and Tokens."""
        documents = [one for one in documents if one.annotations.has_type(self.annotation_type)]
        for document, copy in zip(documents, self._judge.pipe(map(self._copy, documents)), strict=True):
            document.left_for_later[self._parse_key] = [one for one in copy.annotations if one.type in PARSE_TYPES]
            judged = {(one.start, one.end): one.features for one in copy.annotations.of_type(_CONCEPT)}
            for concept in document.annotations.of_type(self.annotation_type):
                features = judged[concept.start, concept.end]
                concept.features.update(
                    Negation="Negated" if features["negated"] else "Affirmed",
                    Experiencer=features["experiencer"].capitalize(),
                    Temporality="Recent" if features["temporality"] == "recent" else features["temporality"],
                )

    @property
    def _parse_key(self) -> str:
        return f"gate-context {self.config}"

    def _copy(self, document: Document) -> Document:
        """An application may have a dozen such steps, and only the first parses."""
        copy = Document(document.text, document.name)
        parse: list[Annotation] = document.left_for_later.get(self._parse_key, [])
        for one in parse:
            copy.annotations.add(one.type, one.start, one.end, one.features, id=one.id)
        spans = {(one.start, one.end) for one in document.annotations.of_type(self.annotation_type)}
        copy.annotations.add_spans(_CONCEPT, sorted(spans))
        return copy


@cache
def _clinical() -> Pipeline:
    """Loaded once for all the steps of an application."""
    return Pipeline.load("clinical")
