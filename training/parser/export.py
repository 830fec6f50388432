"""Writes a trained parser as the folder that the `parser` and `lemmatiser` resources read."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime
from onnx import TensorProto

from scopegate.pipeline.io.files import atomic_write
from scopegate.resources.syntax import model_folder
from scopegate.training.bert_graph import Feed, Graph, quantised_model
from scopegate.training.parser.fit import Example, ParserTrainer
from scopegate.training.parser.lemma_tables import learn_lemma_tables
from scopegate.training.parser.network import MAX_DISTANCE, ParserNetwork
from scopegate.training.parser.treebank import TreebankSentence


def _encoder_graph(network: ParserNetwork, graph: Graph) -> None:
    pieces = graph.input("pieces")
    shapes = graph.op("Gather", graph.constant(network.shape.weight), graph.input("shapes"))
    states = graph.encoder(network.encoder, pieces, shapes)

    parts = network.tag_parts
    tags = graph.linear(states, parts @ network.tag_part.weight, parts @ network.tag_part.bias)
    graph.output("tags", graph.op("ArgMax", tags, axis=-1, keepdims=0), TensorProto.INT64)

    dependents = graph.dense(graph.gelu(graph.dense(states, network.arc_dependent)), network.arc_bilinear)
    heads = graph.op("Transpose", graph.gelu(graph.dense(states, network.arc_head)), perm=[0, 2, 1])
    positions = graph.positions(pieces)
    distances = graph.op("Sub", positions, graph.op("Unsqueeze", positions, graph.constant(np.array([1]))))
    farthest = graph.constant(np.int64(MAX_DISTANCE))
    buckets = graph.op("Add", graph.op("Clip", distances, graph.op("Neg", farthest), farthest), farthest)
    bias = graph.op("Gather", graph.constant(network.distance_bias), buckets)
    graph.output("arcs", graph.op("Add", graph.op("MatMul", dependents, heads), bias))

    graph.output("as_dependent", graph.dense(states, network.relation_dependent))
    graph.output("as_head", graph.dense(states, network.relation_head))


def _relations_graph(network: ParserNetwork, graph: Graph) -> None:
    """A graph of its own, since the heads are known only after the tree is decoded."""
    dependent, head = graph.input("dependent", TensorProto.FLOAT), graph.input("head", TensorProto.FLOAT)
    summed, multiplied = graph.op("Relu", graph.op("Add", dependent, head)), graph.op("Mul", dependent, head)
    graph.output("relations", graph.dense(graph.op("Concat", summed, multiplied, axis=-1), network.relation))


def _encoder_feed(example: Example) -> Feed:
    return {"pieces": np.array([example.encoded.pieces]), "shapes": np.array([example.encoded.shapes])}


def _relation_feeds(encoder: bytes, examples: Sequence[Example]) -> Iterator[Feed]:
    session = onnxruntime.InferenceSession(encoder, providers=["CPUExecutionProvider"])
    for example in examples:
        as_dependent, as_head = session.run(["as_dependent", "as_head"], _encoder_feed(example))
        yield {"dependent": as_dependent[0, example.encoded.word_starts], "head": as_head[0, example.heads]}


def export_parser(trainer: ParserTrainer, sentences: Sequence[TreebankSentence], folder: Path) -> None:
    network, tokenizer = trainer.network, trainer.tokenizer
    samples = random.Random(trainer.recipe.seed).sample(trainer.examples, len(trainer.examples))
    encoder = quantised_model(partial(_encoder_graph, network), map(_encoder_feed, samples)).SerializeToString()
    relations = quantised_model(partial(_relations_graph, network), _relation_feeds(encoder, samples))
    inventory = model_folder.Inventory(
        tags=list(trainer.tags), relations=trainer.relations, unknown_piece=tokenizer.unk_token_id
    )
    contents = {
        model_folder.ENCODER_FILE: encoder,
        model_folder.RELATIONS_FILE: relations.SerializeToString(),
        model_folder.TOKENIZER_FILE: tokenizer.backend_tokenizer.to_str().encode(),
        model_folder.INVENTORY_FILE: inventory.model_dump_json().encode(),
        model_folder.LEMMAS_FILE: learn_lemma_tables(sentences, tokenizer.get_vocab()).model_dump_json().encode(),
    }
    for name, content in contents.items():
        with atomic_write(folder / name) as stream:
            stream.write(content)
