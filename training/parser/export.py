"""Writes a trained parser as the folder that the `parser` and `lemmatiser` resources read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from scopegate.resources.neural.onnx import open_session
from scopegate.resources.syntax import model_folder
from scopegate.resources.syntax.decoding import decode_heads
from scopegate.resources.syntax.subwords import INSIDE
from scopegate.training.bert_graph import Feed, quantised_model
from scopegate.training.parser.fit import ParserTrainer
from scopegate.training.parser.lemma_tables import learn_lemma_tables
from scopegate.training.parser.treebank import TreebankSentence

MODEL_FILES = (
    model_folder.ENCODER_FILE,
    model_folder.RELATIONS_FILE,
    model_folder.TOKENIZER_FILE,
    model_folder.INVENTORY_FILE,
    model_folder.LEMMAS_FILE,
)


def _relation_feeds(encoder: bytes, samples: Iterable[Feed]) -> Iterator[Feed]:
    session = open_session(encoder, threads=1)
    for feed in samples:
        arcs, as_dependent, as_head = session.run(["arcs", "as_dependent", "as_head"], feed)
        is_word = np.not_equal(feed["shapes"], INSIDE)
        yield {"dependent": as_dependent[is_word], "head": as_head[0, decode_heads(arcs, is_word)[is_word]]}


def export_parser(trainer: ParserTrainer, sentences: Sequence[TreebankSentence], folder: Path) -> None:
    """`folder` is one of `atomic_folder`."""
    network, tokenizer = trainer.network, trainer.tokenizer
    encoder = quantised_model(network.write_encoder, trainer.samples()).SerializeToString()
    relations = quantised_model(network.write_relations, _relation_feeds(encoder, trainer.samples()))
    inventory = model_folder.Inventory(
        format=2 if trainer.recipe.network == "student" else 1,
        tags=list(trainer.tags),
        relations=trainer.relations,
        unknown_piece=tokenizer.unk_token_id,
    )
    contents = {
        model_folder.ENCODER_FILE: encoder,
        model_folder.RELATIONS_FILE: relations.SerializeToString(),
        model_folder.TOKENIZER_FILE: tokenizer.backend_tokenizer.to_str().encode(),
        model_folder.INVENTORY_FILE: inventory.model_dump_json().encode(),
        model_folder.LEMMAS_FILE: learn_lemma_tables(sentences, tokenizer.get_vocab()).model_dump_json().encode(),
    }
    for name, content in contents.items():
        (folder / name).write_bytes(content)
