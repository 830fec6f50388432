"""A learnt model in memory, and its files. They hold arrays and JSON, and nothing that is run."""

from __future__ import annotations

import json
import zipfile
import zlib
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from scopegate.pipeline import ConfigError
from scopegate.resources.learnt.inputs import SHAPES
from scopegate.resources.learnt.manifest import EXAMPLES_FILE, MANIFEST_FILE, WEIGHTS_FILE, Manifest, read_manifest
from scopegate.resources.learnt.network import Network, Rows
from scopegate.resources.learnt.passages import LAYERS, Reader
from scopegate.resources.learnt.tags import tag_count
from scopegate.resources.neural.encoder import WIDTH

_NEAREST = 3


class Example(NamedTuple):
    """A piece of the gold, for `--explain`."""

    answer: str
    text: str
    document: str


@dataclass
class Model:
    manifest: Manifest
    network: Network
    reader: Reader
    examples: list[Example] = field(default_factory=list)
    vectors: NDArray[np.int8] = field(default_factory=lambda: np.zeros((0, 0), np.int8))

    @cached_property
    def marks(self) -> dict[str, int]:
        return {name: column for column, name in enumerate(self.manifest.marks)}

    def likeness(self, rows: Rows, chosen: slice) -> NDArray[np.int8]:
        """What examples are compared by: the direction of these rows in the first member's hidden layer."""
        hidden = self.network.hidden(rows)[0, chosen].mean(0)
        direction: NDArray[np.int8] = (hidden * 127 / (np.linalg.norm(hidden) + 1e-6)).round().astype(np.int8)
        return direction

    def nearest(self, rows: Rows, chosen: slice = slice(1)) -> list[str]:
        """A line for each of the training examples that are most like these rows."""
        if not self.examples:
            return []
        distances = np.square(self.vectors.astype(np.int32) - self.likeness(rows, chosen)).sum(1)
        nearest = (self.examples[at] for at in np.argsort(distances, kind="stable")[:_NEAREST])
        return [f'like "{one.text}": {one.answer}, in {one.document}' for one in nearest]

    def write(self, folder: Path) -> None:
        manifest = self.manifest.model_dump(exclude_defaults=True)
        (folder / MANIFEST_FILE).write_text(json.dumps({"format": self.manifest.format, **manifest}, indent=2) + "\n")
        (folder / EXAMPLES_FILE).write_text(json.dumps(self.examples, indent=0) + "\n")
        np.savez_compressed(folder / WEIGHTS_FILE, vectors=self.vectors, **vars(self.network))

    @classmethod
    def read(cls, folder: Path, reader: Reader) -> Self:
        """It does without its examples, if the user has deleted their file."""
        manifest, path = read_manifest(folder), folder / WEIGHTS_FILE
        try:
            with np.load(path, allow_pickle=False) as arrays:
                network = Network(**{one.name: arrays[one.name] for one in fields(Network)})
                vectors = arrays["vectors"]
            if (network.first.shape[1], network.last.shape[2]) != _sizes(manifest):
                raise ValueError(f"it does not fit {MANIFEST_FILE}")
            path = folder / EXAMPLES_FILE
            examples = [Example(*one) for one in json.loads(path.read_bytes())] if path.exists() else []
            if examples and len(examples) != len(vectors):
                raise ValueError(f"it does not fit {WEIGHTS_FILE}")
        except (OSError, ValueError, LookupError, TypeError, EOFError, zipfile.BadZipFile, zlib.error) as error:
            raise ConfigError(f"this file of the model is missing or damaged ({error}); train again", path) from error
        return cls(manifest, network, reader, examples, vectors)


def _sizes(manifest: Manifest) -> tuple[int, int]:
    """How many inputs and outputs its network must have."""
    states, marks = len(LAYERS) * WIDTH, len(manifest.marks)
    if manifest.task == "spans":
        return states + SHAPES + marks, sum(tag_count(len(group)) for group in manifest.groups)
    return states * (2 if manifest.task == "feature" else 1) + marks, len(manifest.values)
