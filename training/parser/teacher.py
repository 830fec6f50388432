"""The teacher: a few trained layers over a large encoder that stays frozen, so that a CPU can train it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import torch
from torch import Tensor, nn

from scopegate.resources.neural.onnx import equal_length_batches, open_session
from scopegate.training.bert_graph import Feed, Graph, quantised_model
from scopegate.training.loop import with_progress
from scopegate.training.parser.blocks import Blocks
from scopegate.training.parser.network import ParserHeads, load_encoder
from scopegate.training.parser.treebank import Tag

# Syntax is clearest in an encoder's middle layers. These are read, as shares of its depth; the rest are dropped.
READ_AT = (1 / 3, 1 / 2, 2 / 3)
_HIDDEN_CHANNELS, _HIDDEN_POSITIONS = 0.3, 0.05


class TeacherNetwork(ParserHeads):
    centre: Tensor
    spread: Tensor

    def __init__(self, encoder: str, tags: Sequence[Tag], relation_count: int, width: int, layers: int) -> None:
        super().__init__(width, tags, relation_count)
        model = load_encoder(encoder)
        self._read_at = [max(1, round(share * model.config.num_hidden_layers)) for share in READ_AT]
        del model.encoder.layer[self._read_at[-1] :]
        self._frozen = (model,)  # in a tuple, to keep it out of the parameters and the checkpoints
        self._session: Any = None
        self._known: dict[tuple[int, ...], Tensor] = {}
        channels = len(READ_AT) * model.config.hidden_size
        self.register_buffer("centre", torch.zeros(channels))
        self.register_buffer("spread", torch.ones(channels))
        self.project = nn.Linear(channels, width)
        self.blocks = Blocks(width, layers, dropped=0.1)

    def _write_frozen(self, graph: Graph, pieces: str) -> str:
        layers = graph.encoder_layers(self._frozen[0], pieces)
        return graph.op("Concat", *(layers[depth] for depth in self._read_at), axis=-1)

    def read(self, sentences: Sequence[list[int]], samples: Iterable[Feed]) -> None:
        """Runs the encoder over each sentence once, in int8 as it will be exported, and keeps its states."""
        is_first = self._session is None
        if is_first:
            model = quantised_model(
                lambda graph: graph.output("states", self._write_frozen(graph, graph.input("pieces"))),
                ({"pieces": feed["pieces"]} for feed in samples),
            )
            self._session = open_session(model.SerializeToString(), torch.get_num_threads())
        new = list(dict.fromkeys(key for key in map(tuple, sentences) if key not in self._known))
        for batch in with_progress(list(equal_length_batches(new)), "Encoding"):
            (states,) = self._session.run(None, {"pieces": [new[index] for index in batch]})
            self._known.update(zip((new[index] for index in batch), torch.from_numpy(states).half(), strict=True))
        if is_first:
            rows = torch.cat([self._known[key][1:-1] for key in new[:: len(new) // 1000 + 1]]).float()
            self.centre.copy_(rows.mean(0))
            self.spread.copy_(rows.std(0, correction=0) + 1e-3)

    def states(self, pieces: Tensor, shapes: Tensor, **more: Any) -> Tensor:
        known = torch.stack([self._known[tuple(row)].to(self.centre) for row in pieces.tolist()])
        frozen = known.sub_(self.centre).div_(self.spread)
        if self.training:
            frozen *= nn.functional.dropout(torch.ones_like(frozen[:, :1]), _HIDDEN_CHANNELS)
            frozen *= torch.rand_like(frozen[..., :1]) > _HIDDEN_POSITIONS
        return self.blocks.forward(self.project(frozen) + self.shape(shapes))

    def write_states(self, graph: Graph, pieces: str, embedded_shapes: str) -> str:
        centred = graph.op("Sub", self._write_frozen(graph, pieces), graph.constant(self.centre))
        projected = graph.dense(graph.op("Div", centred, graph.constant(self.spread)), self.project)
        return self.blocks.write(graph, graph.op("Add", projected, embedded_shapes))
