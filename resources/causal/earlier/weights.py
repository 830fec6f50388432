"""The files of the filters and the judge, which are small linear models."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import repeat
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ValidationError

from scopegate.pipeline import ConfigError, InputError
from scopegate.pipeline.io.files import read_bytes

SUFFIX = ".json.gz"

Weights = dict[str, int]
"""For each feature, hundredths of a logit."""


def accepts(weights: Weights, features: Iterable[str]) -> bool:
    return sum(map(weights.get, features, repeat(0))) > 0


class WeightsFile(BaseModel):
    """Stored as JSON, which the suffix .gz compresses."""

    format: Literal[1] = 1

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls.model_validate_json(read_bytes(path))
        except (InputError, ValidationError) as error:
            raise ConfigError("not made by `scopegate train`, damaged, or made by a later scopegate", path) from error
