"""The resource that says whether each concept is negated, uncertain, past, current or someone else's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated

from pydantic import Field, field_validator

from scopegate.pipeline import Annotation, Document, Resource
from scopegate.pipeline.declarative import split_words
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.layers import layer_in, made_layers
from scopegate.pipeline.resource import built_in_or_path
from scopegate.resources.concepts.context import Context
from scopegate.resources.concepts.judge import Judge
from scopegate.resources.concepts.sections import LISTS
from scopegate.resources.factuality.reading import reading_of
from scopegate.resources.parsed import PARSE_LAYERS

__all__ = ["FEATURES", "Assertion"]

FEATURES = ("label", "negated", "temporality", "experiencer", "current", "triggers", "explanation")


class Assertion(Resource):
    """Labels annotations of the given types: negated or uncertain, recent or past, the patient's or another's."""

    requires = PARSE_LAYERS
    always_runs = by_sentence = True

    types: list[str] = Field(default=["Concept"], min_length=1, description="The annotation types to label.")
    input_set: str = Field(default="", description="The set that holds them, if not the default set.")
    context: list[Annotated[Path, built_in_or_path(LISTS)]] = Field(
        default=[Path("context")], description="XML files of the cues of time and person; later ones win."
    )

    @field_validator("types")
    @classmethod
    def _split(cls, types: list[str]) -> list[str]:
        return list(dict.fromkeys(type for written in types for type in split_words(written)))

    def provided_layers(self) -> Sequence[str]:
        return [layer_in(self.input_set, f"{type}.{feature}") for type in self.types for feature in FEATURES]

    @cached_property
    def _context(self) -> Context:
        return Context(self.context)

    def check(self) -> None:
        _ = self._context

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            if concepts := sorted(self._concepts(document), key=lambda concept: concept.start):
                judge = Judge(reading_of(document), self._context)
                for concept in concepts:
                    concept.features.update(judge.features(concept))

    def _takes_gold(self, document: Document, type: str) -> bool:
        """Not where the user's rules look for the type: gold spans among theirs would raise their score."""
        if self.input_set:
            return self.input_set == GOLD_SET
        return type == "Concept" or made_layers(document).get(type, {}).get("resource") in (None, "assertion", "terms")

    def _concepts(self, document: Document) -> Iterator[Annotation]:
        """Gold spans are copied to the default set, without their features."""
        gold, source = (
            document.sets.get(GOLD_SET),
            document.sets.get(self.input_set) if self.input_set else document.annotations,
        )
        for type in self.types:
            if gold is not None and gold.has_type(type) and self._takes_gold(document, type):
                present = {(one.start, one.end): one for one in document.annotations.of_type(type)}
                spans = [(one.start, one.end) for one in gold.of_type(type)]
                yield from (present.get(span) or document.annotations.add(type, *span) for span in spans)
            elif source is not None:
                yield from source.of_type(type)
