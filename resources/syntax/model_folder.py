"""What a trained parser's folder holds."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ValidationError

from scopegate.pipeline import ConfigError
from scopegate.pipeline.resource import built_in_or_path

MODELS = Path(__file__).with_name("models")
ParserFolder = Annotated[Path, built_in_or_path(MODELS, "")]
SHIPPED_MODEL = Path("en-ewt")

ENCODER_FILE = "encoder.onnx"
RELATIONS_FILE = "relations.onnx"
TOKENIZER_FILE = "tokenizer.json"
INVENTORY_FILE = "parser.json"
LEMMAS_FILE = "lemmas.json"
PARSER_FILES = (ENCODER_FILE, RELATIONS_FILE, TOKENIZER_FILE, INVENTORY_FILE)


class Inventory(BaseModel):
    """The meaning of the graphs' outputs."""

    format: Literal[1, 2] = 1  # 1 has a position for each subword, and 2 for each word
    tags: list[tuple[str, str, str]]  # UPOS, XPOS, features
    relations: list[str]
    unknown_piece: int


class LemmaTables(BaseModel):
    """Each table is by word class, "UPOS XPOS"."""

    format: Literal[1] = 1
    seen: dict[str, dict[str, str]]
    endings: dict[str, dict[str, list[tuple[int, str]]]]  # ending: (letters to cut, letters to add), commonest first
    cased_classes: list[str]
    vocabulary: str


Part = TypeVar("Part", bound=BaseModel)


def require_files(folder: Path, *names: str) -> None:
    if missing := [name for name in names if not (folder / name).is_file()]:
        raise ConfigError(f"{folder} is not a folder made by `scopegate train parser`: it lacks {', '.join(missing)}")


def read_part(kind: type[Part], path: Path) -> Part:
    try:
        return kind.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise ConfigError(f"damaged, or made by a later scopegate: {error.errors()[0]['msg']}", path) from error
