"""What a trained causal model's folder holds."""

from __future__ import annotations

import zlib
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import BaseModel, Field

from scopegate.pipeline import ConfigError
from scopegate.pipeline.resource import built_in_or_path
from scopegate.resources.syntax.model_folder import read_part

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MODELS = Path(__file__).with_name("models")
SHIPPED_MODEL = Path("english")
NEWS_MODEL = Path("en-cnc")

MANIFEST_FILE = "causal.json"
TOKENIZER_FILE = "tokenizer.json"
CARD_FILE = "README.md"
HEAD_FILE = "relations.onnx"
EARLIER_HEAD_FILE = "head.onnx"
FILTERS_FILE = "filters.json.gz"

CausalFolder = Annotated[Path, built_in_or_path(MODELS, "")]


def encoder_file(stage: int = 1) -> str:
    return "encoder.onnx" if stage == 1 else f"encoder-{stage}.onnx"


class Head(BaseModel):
    """How to read the head. The weights are those of logistic regressions, with the intercept last."""

    stages: int = Field(default=1, ge=1)  # how many of the encoder's files lie below it
    exit_below: float | None = None  # a sentence whose best logit in the first stage is lower goes no further
    gives_senses: bool = True
    gives_polarity: bool = True
    threshold: float = 0.5
    further_threshold: float = 0.4
    sentence_weights: tuple[float, float] = (1, 0)  # on the logit of "has an anchor"
    relation_weights: tuple[float, float, float] = (1, 0, 0)  # on the anchor's logit and its bounds' log probability


class SharedEmbeddings(BaseModel):
    """Where the word embeddings lie in the shipped e5-small-v2. Copies of them would make the wheel too large."""

    offset: int = Field(ge=0)
    rows: int = Field(ge=1)
    width: int = Field(ge=1)
    crc32: int

    def read(self) -> NDArray[np.int8]:
        import numpy as np

        path = MODELS.parents[1] / "neural/models/e5-small-v2/encoder.onnx"
        table = np.fromfile(path, np.int8, self.rows * self.width, offset=self.offset)
        if zlib.crc32(table.data) != self.crc32:
            raise ConfigError("this lacks the word embeddings that the causal model was made with; reinstall", path)
        return table.reshape(self.rows, self.width)


class Manifest(BaseModel):
    """How to run the graphs. Format 2 has a `head`; format 1 has one of the earlier kind, or labels sentences only."""

    format: Literal[1, 2] = 1
    finds_spans: bool  # if not, there is no head, and the encoder gives the sentence's logit
    takes_batches: bool  # not with dynamic int8, whose scales would depend on the other sentences
    unknown_piece: int
    max_pieces: int = Field(ge=8)
    max_words: int = Field(ge=2)
    corpus_threshold: float = 0.5  # format 1: for a shared task on the corpus that it learnt from
    head: Head | None = None
    shared_embeddings: SharedEmbeddings | None = None

    def graph_files(self) -> list[str]:
        if self.head:
            return [*map(encoder_file, range(1, self.head.stages + 1)), HEAD_FILE]
        return [encoder_file(), *([EARLIER_HEAD_FILE] if self.finds_spans else [])]


def read_manifest(folder: Path) -> Manifest:
    """The manifest of a folder that has all its files."""

    def require(*names: str) -> None:
        if missing := ", ".join(name for name in names if not (folder / name).is_file()):
            raise ConfigError(f"{folder} is not a folder made by `scopegate train causal`: it lacks {missing}")

    require(MANIFEST_FILE, TOKENIZER_FILE)
    manifest = read_part(Manifest, folder / MANIFEST_FILE)
    require(*manifest.graph_files())
    return manifest
