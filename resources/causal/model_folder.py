"""What a trained causal model's folder holds."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from scopegate.pipeline import ConfigError
from scopegate.pipeline.resource import built_in_or_path
from scopegate.resources.syntax.model_folder import read_part

CausalFolder = Annotated[Path, built_in_or_path(Path(__file__).with_name("models"), "")]
SHIPPED_MODEL = Path("en-cnc")

MANIFEST_FILE = "causal.json"
TOKENIZER_FILE = "tokenizer.json"
ENCODER_FILE = "encoder.onnx"
HEAD_FILE = "head.onnx"
FILTERS_FILE = "filters.json.gz"
CARD_FILE = "README.md"


class Manifest(BaseModel):
    """How to run the graphs."""

    format: Literal[1] = 1
    finds_spans: bool  # if not, there is no head, and the encoder gives the sentence's logit
    takes_batches: bool  # not with dynamic int8, whose scales would depend on the other sentences
    unknown_piece: int
    max_pieces: int = Field(ge=8)
    max_words: int = Field(ge=2)
    corpus_threshold: float = 0.5  # for a shared task on the corpus that it learnt from


def read_manifest(folder: Path) -> Manifest:
    """The manifest of a folder that has all its files."""

    def require(*names: str) -> None:
        if missing := ", ".join(name for name in names if not (folder / name).is_file()):
            raise ConfigError(f"{folder} is not a folder made by `scopegate train causal`: it lacks {missing}")

    require(MANIFEST_FILE, TOKENIZER_FILE, ENCODER_FILE)
    manifest = read_part(Manifest, folder / MANIFEST_FILE)
    if manifest.finds_spans:
        require(HEAD_FILE)
    return manifest
