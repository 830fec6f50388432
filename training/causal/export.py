"""Writes a trained network as the int8 ONNX folder that the `causal-model` resource reads."""

from __future__ import annotations

import io
import logging
import tempfile
import warnings
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from scopegate.pipeline.errors import ConfigError
from scopegate.pipeline.io.files import atomic_write
from scopegate.resources.causal import model_folder
from scopegate.training.bert_graph import Feed, Graph, fits_graph, quantised_model
from scopegate.training.causal.examples import Example
from scopegate.training.causal.learner import Learner
from scopegate.training.causal.networks import Inputs, JointNetwork


class _Part(nn.Module):
    """A function of a network, in the form that torch can export."""

    def __init__(self, network: nn.Module, function: Callable[[Tensor], tuple[Tensor | None, ...]]) -> None:
        super().__init__()
        self.network, self.function = network, function

    def forward(self, value: Tensor) -> tuple[Tensor | None, ...]:
        return self.function(value)

    def traced(self, name: str, sample: Tensor, outputs: list[str]) -> bytes:
        """The graph for one sentence of any length."""
        stream = io.BytesIO()
        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(
                self.eval(),
                (sample,),
                stream,  # type: ignore[arg-type]
                input_names=[name],
                output_names=outputs,
                dynamic_axes={name: {1: "length"}},
                opset_version=17,
                dynamo=False,
            )
        return stream.getvalue()


def export(learner: Learner, samples: Sequence[Example], folder: Path) -> None:
    """`samples` are typical sentences, from which the int8 scales are taken."""
    network = learner.network.cpu().eval()
    joint = network if isinstance(network, JointNetwork) else None
    is_fused = joint is not None and fits_graph(joint.encoder.config)
    manifest = model_folder.Manifest(
        finds_spans=joint is not None,
        takes_batches=is_fused,
        unknown_piece=learner.unknown_id,
        max_pieces=learner.max_pieces,
        max_words=learner.recipe.max_words,
    )
    feeds = _feeds(learner, samples)
    files = {
        model_folder.ENCODER_FILE: _fused_encoder(joint, feeds) if joint and is_fused else _any_encoder(network, feeds),
        **({model_folder.HEAD_FILE: _head(joint)} if joint else {}),
        model_folder.TOKENIZER_FILE: learner.tokenizer.to_str().encode(),
        model_folder.MANIFEST_FILE: manifest.model_dump_json(indent=2).encode() + b"\n",
    }
    network.to(learner.device)
    for name, content in files.items():
        with atomic_write(folder / name) as stream:
            stream.write(content)


def _feeds(learner: Learner, samples: Sequence[Example]) -> Iterator[Feed]:
    for example in samples:
        yield {"pieces": np.array([learner.subwords.encode(example.words).pieces[: learner.max_pieces]], np.int64)}


def _fused_encoder(network: JointNetwork, feeds: Iterator[Feed]) -> bytes:
    def build(graph: Graph) -> None:
        graph.output("states", graph.encoder(network.encoder, graph.input("pieces")))

    return bytes(quantised_model(build, feeds).SerializeToString())


def _any_encoder(network: nn.Module, feeds: Iterator[Feed]) -> bytes:
    """Traced and dynamically quantised, which suits any architecture but is slower."""
    from onnxruntime.quantization import quantize_dynamic

    def encode(pieces: Tensor) -> tuple[Tensor]:
        present = torch.ones_like(pieces)
        if isinstance(network, JointNetwork):
            return (network.encoder(input_ids=pieces, attention_mask=present).last_hidden_state,)
        return (network(Inputs(pieces, present, present, present)).counts,)

    try:
        graph = _Part(network, encode).traced("pieces", torch.from_numpy(next(feeds)["pieces"]), ["output"])
    except RuntimeError as error:
        raise ConfigError(f"the trained weights are saved, but this encoder has no ONNX form: {error}") from error
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "int8.onnx")
        logging.disable(logging.WARNING)  # it sends advice to the root logger
        try:
            # Seven-bit weights cannot overflow on processors without VNNI.
            options = {"per_channel": True, "reduce_range": True, "op_types_to_quantize": ["MatMul", "Gather"]}
            quantize_dynamic(onnx.load_from_string(graph), path, **options)
        finally:
            logging.disable(logging.NOTSET)
        return path.read_bytes()


def _head(network: JointNetwork) -> bytes:
    def read(words: Tensor) -> tuple[Tensor | None, ...]:
        scores = network.read(words, torch.ones_like(words[:, :, 0]))
        return scores.counts, scores.anchors, scores.pointers

    sample = torch.zeros(1, 7, network.encoder.config.hidden_size)
    return _Part(network, read).traced("words", sample, ["counts", "anchors", "pointers"])
