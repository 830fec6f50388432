"""Writes an encoder as the int8 graph that `neural.encoder` runs.

The shipped one is made by `python -m scopegate.training.learning.encoder_export FOLDER TEXT...`.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from transformers import AutoModel, AutoTokenizer

from scopegate.resources.neural.encoder import GRAPH_FILE, ORIGIN, TOKENIZER_FILE, layer_output
from scopegate.training.bert_graph import Graph, quantised_model

_SAMPLE_PIECES = 64


def pretrained() -> Any:
    """The shipped encoder as its makers published it, from the Hugging Face hub or its cache."""
    return AutoModel.from_pretrained(ORIGIN)


def encoder_graph(model: Any, samples: Iterable[Sequence[int]]) -> bytes:
    """With an output for each layer. `samples` are the pieces of typical sentences, which set the int8 scales."""

    def build(graph: Graph) -> None:
        for number, states in enumerate(graph.encoder_layers(model, graph.input("pieces"))):
            graph.output(layer_output(number), states)

    feeds = ({"pieces": np.array([pieces], np.int64)} for pieces in samples)
    return bytes(quantised_model(build, feeds).SerializeToString())


def _export_shipped(folder: Path, texts: Sequence[Path]) -> None:
    tokenizer = AutoTokenizer.from_pretrained(ORIGIN)
    # Every hundredth line of each file in turn, so that all the genres have a say in the scales.
    lines = chain.from_iterable(zip(*(path.read_text().splitlines()[::100] for path in texts), strict=False))
    samples = (tokenizer(line, truncation=True, max_length=_SAMPLE_PIECES)["input_ids"] for line in lines)
    (folder / GRAPH_FILE).write_bytes(encoder_graph(pretrained().eval(), samples))
    tokenizer.backend_tokenizer.no_truncation()
    (folder / TOKENIZER_FILE).write_text(tokenizer.backend_tokenizer.to_str(), "utf-8")


if __name__ == "__main__":
    _export_shipped(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
