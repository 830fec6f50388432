"""Tokens and spaces as GATE's English tokeniser makes them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from pydantic import Field

from scopegate.pipeline import AnnotationSet, Document, Resource
from scopegate.pipeline.resource import ExistingPath
from scopegate.resources.gate.conventions import ENGLISH, GateConventionsFile, read_conventions
from scopegate.resources.gate.tokens.english import EnglishJoins, java_length
from scopegate.resources.gate.tokens.rule_file import RuleFile
from scopegate.resources.gate.tokens.shapes import Cut, Shape, cut_by_shape

__all__ = ["GateTokeniser"]


class GateTokeniser(Resource):
    """Makes Token and SpaceToken as GATE does, with string, kind, orth and length."""

    provides = ("Token", "Token.string", "SpaceToken")
    own_tokens = True

    rules: ExistingPath | None = Field(default=None, description="A GATE .rules file, in place of the built-in way")
    join_english: bool = Field(default=True, description="Then mend contractions, ordinals and CRLF, as ANNIE does")
    conventions: GateConventionsFile = Field(default=ENGLISH, description="The lists of contractions and ordinals")
    application: str = Field(
        default="", description="The saved application that this is a step of: it then always cuts"
    )

    @cached_property
    def _rule_file(self) -> RuleFile | None:
        return RuleFile(self.rules) if self.rules else None

    @cached_property
    def _joins(self) -> EnglishJoins:
        return EnglishJoins(read_conventions(self.conventions))

    def check(self) -> None:
        _ = self._rule_file, self._joins

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            annotations = document.annotations
            cuts = self._cut(document.text)
            if self.application:
                cuts = _new_cuts(document.text, cuts, annotations)
            elif annotations.has_type("Token"):
                self._describe_given_tokens(document, annotations)
                cuts = _spaces_between_tokens(cuts, annotations)
            text = document.text
            annotations.add_all(
                (shape.type, start, end, _features(text[start:end], shape)) for start, end, shape in cuts
            )

    def _cut(self, text: str) -> Iterable[Cut]:
        cuts = self._rule_file.cut(text) if self._rule_file else cut_by_shape(text)
        return self._joins.apply(text, list(cuts)) if self.join_english else cuts

    def _describe_given_tokens(self, document: Document, annotations: AnnotationSet) -> None:
        """Another tool's tokens are kept. Each is taken to be like its first word or number."""
        for token in annotations.of_type("Token"):
            word = document.text_of(token)
            if "string" not in token.features and (shapes := [shape for _, _, shape in self._cut(word)]):
                shape = min(shapes, key=lambda one: one.features.get("kind") not in ("word", "number"))
                token.features = _features(word, shape) | token.features


def _new_cuts(text: str, cuts: Iterable[Cut], annotations: AnnotationSet) -> Iterable[Cut]:
    """Where GATE would make a token a second time, the one that is there gets the features that it lacks."""
    there = {(one.start, one.end, one.type): one for one in annotations}
    if not there:
        return cuts
    new = []
    for start, end, shape in cuts:
        if earlier := there.get((start, end, shape.type)):
            earlier.features = _features(text[start:end], shape) | earlier.features
        else:
            new.append((start, end, shape))
    return new


def _spaces_between_tokens(cuts: Iterable[Cut], annotations: AnnotationSet) -> list[Cut]:
    if annotations.has_type("SpaceToken"):
        return []
    return [cut for cut in cuts if cut[2].type == "SpaceToken" and not annotations.overlapping(*cut[:2], "Token")]


def _features(word: str, shape: Shape) -> dict[str, Any]:
    return {"string": word, "length": str(java_length(word)), **shape.features}
