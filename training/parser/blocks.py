"""Small transformer layers that know distances in place of positions, so any length of sentence is familiar."""

from __future__ import annotations

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, pad

from scopegate.training.bert_graph import Graph

HEAD_WIDTH = 32
FARTHEST = 32
# Stored smaller than it acts, so that the bias learns as fast as the matrices around it.
_BIAS_GAIN = 4.0


def distance_buckets(batch: Tensor, farthest: int) -> Tensor:
    """For each pair of positions, how far the second lies after the first, counted from `-farthest`."""
    positions = torch.arange(batch.shape[1], device=batch.device)
    return (positions[None, :] - positions[:, None]).clamp(-farthest, farthest) + farthest


def write_distance_buckets(graph: Graph, batch: str, farthest: np.int64) -> str:
    positions, limit = graph.positions(batch), graph.constant(farthest)
    distances = graph.op("Sub", positions, graph.op("Unsqueeze", positions, graph.constant(np.array([1]))))
    return graph.op("Add", graph.op("Clip", distances, graph.op("Neg", limit), limit), limit)


def _leaning_slopes(heads: int) -> Tensor:
    """Heads start by looking near or far, and to the left or to the right."""
    distances = torch.arange(-FARTHEST, FARTHEST + 1.0)
    slopes = [(0.6 * 0.3 ** (head // 2), (-1) ** head) for head in range(heads)]
    return torch.stack([-slope * distances.abs() - 1.5 * (distances * side < 0) for slope, side in slopes])


class Block(nn.Module):
    def __init__(self, width: int, dropped: float) -> None:
        super().__init__()
        self.heads, self.dropped = width // HEAD_WIDTH, dropped
        self.attention_norm, self.feed_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.project, self.merge = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.widen, self.narrow = nn.Linear(width, 2 * width), nn.Linear(2 * width, width)
        self.bias = nn.Parameter(_leaning_slopes(self.heads) / _BIAS_GAIN)
        self.neighbours = nn.Parameter(0.3 * torch.randn(2, width))
        for output in (self.merge, self.narrow):
            nn.init.zeros_(output.weight)
            nn.init.zeros_(output.bias)

    def forward(self, states: Tensor, buckets: Tensor) -> Tensor:
        projected = self.project(self.attention_norm(states)).unflatten(-1, (3, self.heads, HEAD_WIDTH))
        query, key, value = projected.permute(2, 0, 3, 1, 4).contiguous().unbind()
        bias = (self.bias * _BIAS_GAIN).index_select(1, buckets.flatten()).view(self.heads, *buckets.shape)
        weights = torch.add(bias, query @ key.transpose(-1, -2), alpha=HEAD_WIDTH**-0.5).softmax(-1)
        attended = self.merge((weights @ value).transpose(1, 2).flatten(2))
        states = states + dropout(attended, self.dropped, self.training)
        own = self.feed_norm(states)
        mixed = own.addcmul(pad(own, (0, 0, 1, -1)), self.neighbours[0])
        mixed = mixed.addcmul(pad(own, (0, 0, -1, 1)), self.neighbours[1])
        return states + dropout(self.narrow(self.widen(mixed).relu()), self.dropped, self.training)

    def write(self, graph: Graph, states: str, buckets: str, neighbours: tuple[str, str]) -> str:
        own = graph.normalise(states, self.attention_norm)
        parts = zip(self.project.weight.chunk(3), self.project.bias.chunk(3), strict=True)
        query, key, value = (graph.linear(own, weight, bias) for weight, bias in parts)
        bias = graph.op("Gather", graph.constant(self.bias[None] * _BIAS_GAIN), buckets, axis=2)
        states = graph.op("Add", states, graph.dense(graph.attention(query, key, value, self.heads, bias), self.merge))
        mixed = own = graph.normalise(states, self.feed_norm)
        for shift, scale in zip(neighbours, self.neighbours, strict=True):
            mixed = graph.op("Add", mixed, graph.op("Mul", graph.op("Pad", own, shift), graph.constant(scale)))
        widened = graph.op("Relu", graph.dense(mixed, self.widen))
        return graph.op("Add", states, graph.dense(widened, self.narrow))


class Blocks(nn.Module):
    """Takes sentences of one length: there is no padding to mask."""

    def __init__(self, width: int, layers: int, dropped: float = 0.0) -> None:
        super().__init__()
        self._layers = [Block(width, dropped) for _ in range(layers)]
        self.layers = nn.ModuleList(self._layers)
        self.norm = nn.LayerNorm(width)

    def forward(self, states: Tensor) -> Tensor:
        buckets = distance_buckets(states, FARTHEST)
        for layer in self._layers:
            states = layer(states, buckets)
        return self.norm.forward(states)

    def write(self, graph: Graph, states: str) -> str:
        buckets = write_distance_buckets(graph, states, np.int64(FARTHEST))
        before, after = (graph.constant(np.array([0, side, 0, 0, -side, 0])) for side in (1, -1))
        for layer in self._layers:
            states = layer.write(graph, states, buckets, (before, after))
        return graph.normalise(states, self.norm)
