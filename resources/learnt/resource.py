"""The resource that runs a model folder."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import Field

from scopegate.pipeline import Document
from scopegate.pipeline.classes import CLASS_TYPE
from scopegate.pipeline.resource import ExistingPath
from scopegate.resources.learnt.manifest import (
    ENCODER_FILE,
    EXAMPLES_FILE,
    MANIFEST_FILE,
    WEIGHTS_FILE,
    Manifest,
    read_manifest,
)
from scopegate.resources.neural.onnx import OnnxResource

if TYPE_CHECKING:
    from scopegate.resources.learnt.model import Model

__all__ = ["LearntModel"]


class LearntModel(OnnxResource):
    """Finds the spans, feature or class that `scopegate train` learnt from a user's gold."""

    always_runs = True

    model: ExistingPath = Field(description="The folder that `scopegate train spans`, `feature` or `classes` wrote.")
    min_score: float = Field(default=0, ge=0, le=1, description="Leave out spans with a lower score.")

    @cached_property
    def _manifest(self) -> Manifest:
        return read_manifest(self.model)

    @cached_property
    def _model(self) -> Model:
        from scopegate.resources.learnt.model import Model
        from scopegate.resources.learnt.passages import Reader, shared_reader
        from scopegate.resources.neural.encoder import Encoder

        if self._manifest.fine_tuned:
            return Model.read(self.model, Reader(Encoder(self.model / ENCODER_FILE, self.threads, self.provider)))
        return Model.read(self.model, shared_reader(self.threads, self.provider))

    def check(self) -> None:
        super().check()
        _ = self._model

    def files(self) -> list[Path]:
        names = (MANIFEST_FILE, WEIGHTS_FILE, EXAMPLES_FILE, *[ENCODER_FILE] * self._manifest.fine_tuned)
        return [self.model / name for name in names if name != EXAMPLES_FILE or (self.model / name).exists()]

    def provided_layers(self) -> Sequence[str]:
        manifest = self._manifest
        if manifest.task == "feature":
            return [f"{manifest.type}.{name}" for name in (manifest.name, f"{manifest.name}_score", "score")]
        return manifest.types or [CLASS_TYPE]

    def hidden_gold(self) -> Sequence[str]:
        return self._manifest.types

    def process(self, documents: Sequence[Document]) -> None:
        from scopegate.resources.learnt import choices, spans

        if self._manifest.task == "spans":
            spans.annotate(self._model, documents, self.min_score)
        elif self._manifest.task == "feature":
            choices.annotate_feature(self._model, documents)
        else:
            choices.annotate_classes(self._model, documents)
