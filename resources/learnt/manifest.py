"""`model.json`: what a model folder has learnt, and how its network's outputs are to be read."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from scopegate.pipeline import ConfigError
from scopegate.pipeline.classes import Value
from scopegate.pipeline.declarative import reason_for

MANIFEST_FILE, WEIGHTS_FILE, EXAMPLES_FILE, ENCODER_FILE = "model.json", "weights.npz", "examples.json", "encoder.onnx"


class Correction(BaseModel):
    """The model may change the rules' value `old` to `new`, where it gives `new` at least this score."""

    old: int
    new: int
    least_score: float


class Manifest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1] = 1
    task: Literal["spans", "feature", "classes"]
    fine_tuned: bool = False
    reads: list[str] = []
    """The types of the rules' annotations that are input."""
    marks: list[str] = []

    groups: list[list[str]] = []
    """The types of spans. Only those of different groups can overlap."""
    left_to_rules: dict[str, tuple[str, float]] = {}
    """The types that the rules found as well: the fact that marks their spans, and its precision."""

    type: str = ""
    name: str = ""
    """Of the feature or the column."""
    values: list[Value] = []
    corrections: list[Correction] = []

    slope: float = 1.0
    offset: float = 0.0
    """These two calibrate the scores. The offset is added to a span's log odds, or to those of the rules' value."""

    @property
    def types(self) -> list[str]:
        return [type for group in self.groups for type in group]


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST_FILE
    if not path.is_file():
        raise ConfigError(f"there is no {MANIFEST_FILE} here; give a folder that `scopegate train` wrote", folder)
    try:
        return Manifest.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise ConfigError(f"this model is damaged, or needs a later scopegate: {reason_for(error)}", path) from error
