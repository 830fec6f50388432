"""The resource that runs Stanza."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import Field, field_validator

from scopegate.pipeline import Document, Resource
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.layers import made_layers, record_layers
from scopegate.pipeline.resource import ExistingPath
from scopegate.resources.parsed import PARSE_LAYERS
from scopegate.resources.syntax.stanza.analyses import add_analysis
from scopegate.resources.syntax.stanza.models import Models, check_device, find_models
from scopegate.resources.syntax.stanza.segments import add_segments

__all__ = ["Stanza"]

_SEGMENTS = ("Sentence", "Token")
_TAGS = ("Token.upos", "Token.xpos", "Token.feats")
# What each processor requires and provides, in the order that they run.
_LAYERS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "ssplit": ((), ("Sentence",)),
    "tokenize": ((), _SEGMENTS),
    "pos": (_SEGMENTS, _TAGS),
    "lemma": ((*_SEGMENTS, "Token.upos"), ("Token.lemma",)),
    "depparse": ((*_SEGMENTS, *_TAGS, "Token.lemma"), ("Token.head", "Token.deprel")),
    "constituency": ((*_SEGMENTS, "Token.upos", "Token.xpos"), ("Constituent",)),
}


class Stanza(Resource):
    """Sentences, tokens, tags, lemmas, dependencies and constituents from Stanza."""

    provides = (*PARSE_LAYERS, "Constituent")

    processors: tuple[str, ...] = Field(
        default=("tokenize", "pos", "lemma", "depparse"), description=f"Any of {', '.join(_LAYERS)}"
    )
    language: str = Field(default="en", pattern=r"^[\w-]+$")
    package: str = Field(default="default", pattern=r"^[\w.-]+$")
    models: ExistingPath | None = Field(default=None, description="A folder of models, if not Stanza's own")
    device: str = Field(default="cpu", description="cpu, cuda, cuda:N or mps")
    max_sentence_words: int = Field(default=200, ge=2, description="Longer sentences are cut, which bounds the memory")

    @field_validator("processors")
    @classmethod
    def _known_processors(cls, written: tuple[str, ...]) -> tuple[str, ...]:
        names = ",".join(written).lower().replace("tokenise", "tokenize").replace(",", " ").split()
        for name in names or [""]:
            if name not in _LAYERS and name != "mwt":
                raise ValueError(unknown_name("processor", name, _LAYERS))
        if "mwt" in names and "tokenize" not in names:
            raise ValueError("mwt is a part of tokenize")
        return tuple(name for name in _LAYERS if name in names)

    @field_validator("language", "package")
    @classmethod
    def _lower_case(cls, name: str) -> str:
        return name.lower()

    @field_validator("device")
    @classmethod
    def _known_device(cls, written: str) -> str:
        kind, colon, number = written.lower().replace("gpu", "cuda").partition(":")
        if kind not in ("cpu", "cuda", "mps") or (colon and not number.isdecimal()):
            raise ValueError("give cpu, cuda, cuda:N or mps")
        return kind + colon + number

    @cached_property
    def _models(self) -> Models:
        wanted = dict.fromkeys("tokenize" if name == "ssplit" else name for name in self.processors)
        return find_models(list(wanted), self.language, self.package, self.models)

    @cached_property
    def _stanza(self) -> Any:
        return self._models.load(self.device)

    def provided_layers(self) -> Sequence[str]:
        return list(dict.fromkeys(layer for name in self.processors for layer in _LAYERS[name][1]))

    def required_layers(self) -> Sequence[str]:
        required = dict.fromkeys(layer for name in self.processors for layer in _LAYERS[name][0])
        return [layer for layer in required if layer not in self.provided_layers()]

    def check(self) -> None:
        _ = self._models
        check_device(self.device)

    def files(self) -> list[Path]:
        return self._models.files

    def process(self, documents: Sequence[Document]) -> None:
        for name in self.processors:
            if name not in ("ssplit", "tokenize"):
                add_analysis(self._stanza, name, documents, self.max_sentence_words)
            elif name == "tokenize" or "tokenize" not in self.processors:
                add_segments(self._stanza, documents, name == "tokenize", self.max_sentence_words)
        if "constituency" in self.processors:
            for document in documents:
                if "Constituent" in made_layers(document):
                    # The trees must go when the tokens are replaced, even if this same step made those.
                    record_layers(document, ["Constituent"], "stanza", _LAYERS["constituency"][0])
