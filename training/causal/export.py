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
from scopegate.resources.causal import model_folder
from scopegate.resources.causal.model_decoding import CAUSE_LAST, EFFECT_LAST, SIGNAL_LAST
from scopegate.training.bert_graph import Feed, Graph, fits_graph, quantised_model
from scopegate.training.causal.examples import Example
from scopegate.training.causal.head import RelationHead
from scopegate.training.causal.learner import Learner
from scopegate.training.causal.networks import Inputs, JointNetwork


class _Part(nn.Module):
    """A function of a network, in the form that torch can export."""

    def __init__(self, network: nn.Module, function: Callable[..., tuple[Tensor, ...]]) -> None:
        super().__init__()
        self.network, self.function = network, function

    def forward(self, *values: Tensor) -> tuple[Tensor, ...]:
        return self.function(*values)

    def traced(self, samples: dict[str, Tensor], outputs: list[str]) -> bytes:
        """The graph for one sentence of any length. Its weights keep their names, so that they can be read back."""
        lengths = {name: {int(one.dim() > 1): f"{name}_length"} for name, one in samples.items() if one.dim()}
        stream = io.BytesIO()
        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(
                self.eval(),
                tuple(samples.values()),
                stream,  # type: ignore[arg-type]
                input_names=list(samples),
                output_names=outputs,
                dynamic_axes=lengths,
                opset_version=17,
                do_constant_folding=not isinstance(self.network, RelationHead),
                dynamo=False,
            )
        return stream.getvalue()


def export(learner: Learner, samples: Sequence[Example], folder: Path) -> None:
    """`samples` are typical sentences, from which the int8 scales are taken."""
    network = learner.network.cpu().eval()
    joint = network if isinstance(network, JointNetwork) else None
    is_fused = joint is not None and fits_graph(joint.encoder.config)
    feeds = ({"pieces": np.array([learner.encoded(example)[0]], np.int64)} for example in samples)
    encoder = _fused_encoder(joint, feeds) if joint and is_fused else _any_encoder(network, feeds)
    (folder / model_folder.encoder_file()).write_bytes(encoder)
    if joint:
        (folder / model_folder.HEAD_FILE).write_bytes(head_graph(joint.head))
    network.to(learner.device)
    (folder / model_folder.TOKENIZER_FILE).write_bytes(learner.tokenizer.to_str().encode())
    manifest = model_folder.Manifest(
        format=2 if joint else 1,
        finds_spans=joint is not None,
        takes_batches=is_fused,
        unknown_piece=learner.unknown_id,
        max_pieces=learner.max_pieces,
        max_words=learner.recipe.max_words,
        head=learner.head if joint else None,
    )
    write_manifest(manifest, folder)


def write_manifest(manifest: model_folder.Manifest, folder: Path) -> None:
    unused = {"shared_embeddings", "corpus_threshold" if manifest.head else "head"}
    (folder / model_folder.MANIFEST_FILE).write_text(manifest.model_dump_json(indent=2, exclude=unused) + "\n")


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
        return (network(Inputs(pieces, present, present))[:, None],)

    try:
        graph = _Part(network, encode).traced({"pieces": torch.from_numpy(next(feeds)["pieces"])}, ["output"])
    except RuntimeError as error:
        raise ConfigError(f"this encoder has no ONNX form; the checkpoint has its weights: {error}") from error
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


def head_graph(head: RelationHead) -> bytes:
    """It takes the first and last piece of each word, and follows the best anchor and all from the logit `least` up."""
    lasts = CAUSE_LAST, EFFECT_LAST, SIGNAL_LAST
    is_last = torch.tensor([pointer in lasts for pointer in range(head.pointers.out_features)])

    def read(states: Tensor, starts: Tensor, ends: Tensor, least: Tensor) -> tuple[Tensor, ...]:
        anchors = head.anchor_logits(states)[0, starts]
        followed = (anchors >= torch.minimum(least, anchors.max())).nonzero()[:, 0]
        pointers, kinds = head.follow(states, torch.zeros_like(followed), starts[followed])
        return anchors, followed, torch.where(is_last, pointers[:, ends], pointers[:, starts]), kinds

    words = torch.arange(1, 6)
    samples = {"states": torch.zeros(1, 7, head.keys.in_features), "starts": words, "ends": words.clone()}
    return _Part(head, read).traced(
        samples | {"least": torch.tensor(0.0)}, ["anchors", "followed", "pointers", "kinds"]
    )
