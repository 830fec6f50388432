"""Weights to train on, read back from an exported model: the shipped one has no others."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor
from transformers import BertConfig, BertModel

from scopegate.pipeline import ConfigError


def restored_weights(path: Path) -> dict[str, Tensor]:
    return {one.name: torch.tensor(numpy_helper.to_array(one)) for one in onnx.load(path).graph.initializer}


def restored_encoder(paths: Sequence[Path], shared_tables: Sequence[Tensor] = ()) -> Any:
    """The BERT that `bert_graph` wrote to these files, in order, with its int8 weights as floats again."""
    products: list[tuple[Tensor, Tensor]] = []
    norms: list[tuple[Tensor, Tensor]] = []
    tables = list(shared_tables)
    heads, epsilon = 0, 0.0
    for path in paths:
        graph, constants = onnx.load(path).graph, restored_weights(path)
        makers = {node.output[0]: node for node in graph.node}
        for node in graph.node:
            given = [constants.get(name, torch.ones(1)) for name in node.input]
            attributes = {one.name: one for one in node.attribute}
            if node.op_type == "MatMulIntegerToFloat":
                # Large channels may have been scaled down before they were quantised.
                source = makers.get(makers[node.input[0]].input[0])
                channels = constants[source.input[1]] if source and source.op_type == "Mul" else 1
                products.append(((given[1] * given[3]).T * channels, given[6]))
            elif node.op_type == "LayerNormalization":
                norms.append((given[1], given[2]))
                epsilon = attributes["epsilon"].f
            elif node.op_type == "Gather" and node.input[0] in constants:
                tables.append(given[0])
            elif node.op_type == "MultiHeadAttention":
                heads = attributes["num_heads"].i
    if not heads:
        raise ConfigError("this encoder cannot be read back; give a folder that has its weights.pt", paths[0])
    codes, steps, places = tables
    config = BertConfig(
        vocab_size=len(codes),
        hidden_size=codes.shape[1],
        num_hidden_layers=len(norms) // 2,
        num_attention_heads=heads,
        intermediate_size=len(products[4][0]),
        max_position_embeddings=len(places),
        layer_norm_eps=epsilon,
        attention_probs_dropout_prob=0.0,
    )
    model = BertModel(config)
    model.embeddings.word_embeddings.weight.data = codes * steps
    model.embeddings.position_embeddings.weight.data = places
    model.embeddings.token_type_embeddings.weight.data.zero_()  # the places include them
    body = [*model.embeddings.modules(), *model.encoder.modules()]
    for kind, weights in ((torch.nn.Linear, products), (torch.nn.LayerNorm, norms)):
        modules = [module for module in body if isinstance(module, kind)]
        for module, (weight, bias) in zip(modules, weights, strict=True):
            module.weight.data, module.bias.data = weight.contiguous(), bias
    return model
