"""Writes a BERT-style encoder, and any heads on it, as a fused ONNX graph with static int8 matrix products.

Dynamic quantisation takes its scales from the batch, so a sentence's output would depend on its neighbours. Here the
scales are fixed at export, from sample inputs. The graph takes no attention mask: batch sequences of equal length.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor

from scopegate.pipeline import ConfigError

Array = NDArray[Any]
Feed = Mapping[str, Array]

_FUSED = "com.microsoft"
# Seven bits: on processors without VNNI, products of full 8-bit weights overflow their 16-bit sums.
_WEIGHT_LIMIT = 63
_CALIBRATION_ROWS = 4000


class Scales(NamedTuple):
    """An activation is stored as round(value * channels / step) + zero."""

    channels: Array | None
    step: float
    zero: int


def _array(value: Tensor | Array) -> Array:
    return value.detach().float().cpu().numpy() if isinstance(value, Tensor) else value


class Graph:
    """Methods add nodes and return the name of their result. Without `scales`, products stay in float."""

    def __init__(self, scales: Mapping[str, Scales] | None = None) -> None:
        self._scales = scales
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._outputs: list[onnx.ValueInfoProto] = []
        self._quantised: dict[str, str] = {}
        self._names = 0
        # For each input of a product, the size of the weights that read each of its channels.
        self.weight_norms: dict[str, Array] = {}

    def input(self, name: str, type: int = TensorProto.INT64) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, type, None))
        return name

    def output(self, name: str, value: str, type: int = TensorProto.FLOAT) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, type, None))

    def constant(self, value: Tensor | Array | np.generic) -> str:
        name = f"c{len(self._constants)}"
        array = _array(value) if isinstance(value, Tensor) else np.asarray(value)
        self._constants.append(numpy_helper.from_array(array, name))
        return name

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        # Numbered alike in the float and the int8 graph, so that scales can go by name.
        self._names += 1
        return self._node(kind, inputs, f"v{self._names}", **attributes)

    def _node(self, kind: str, inputs: Iterable[str], output: str, **attributes: Any) -> str:
        self._nodes.append(helper.make_node(kind, list(inputs), [output], **attributes))
        return output

    def gelu(self, value: str) -> str:
        return self.op("FastGelu", value, domain=_FUSED)

    def linear(self, value: str, weight: Tensor | Array, bias: Tensor | Array) -> str:
        """As torch's Linear, whose weight is (outputs, inputs)."""
        matrix, offset = _array(weight).T, self.constant(bias)
        self.weight_norms[value] = np.hypot(self.weight_norms.get(value, 0), np.linalg.norm(matrix, axis=1))
        if self._scales is None:
            product = self._node("MatMul", [value, self.constant(matrix)], f"{offset}.product")
            return self.op("Add", product, offset)
        channels, step, zero = self._scales[value]
        step_name, zero_name = self.constant(np.float32(step)), self.constant(np.uint8(zero))
        if value not in self._quantised:
            even = value if channels is None else self._node("Mul", [value, self.constant(channels)], f"{value}.even")
            self._quantised[value] = self._node("QuantizeLinear", [even, step_name, zero_name], f"{value}.int8")
        codes, steps = _int8(matrix if channels is None else matrix / channels[:, None], 0, _WEIGHT_LIMIT)
        inputs = [self._quantised[value], self.constant(codes), step_name, self.constant(steps[0]), zero_name, ""]
        return self.op("MatMulIntegerToFloat", *inputs, offset, domain=_FUSED)

    def dense(self, value: str, layer: Any) -> str:
        return self.linear(value, layer.weight, layer.bias)

    def look_up(self, table: Tensor, indexes: str) -> str:
        """Rows of a table, which is stored in int8."""
        codes, steps = _int8(_array(table), 1, 127)
        rows = self.op("Cast", self.op("Gather", self.constant(codes), indexes), to=TensorProto.FLOAT)
        return self.op("Mul", rows, self.op("Gather", self.constant(steps), indexes))

    def normalise(self, value: str, norm: Any) -> str:
        gain, offset = self.constant(norm.weight), self.constant(norm.bias)
        return self.op("LayerNormalization", value, gain, offset, epsilon=norm.eps)

    def _add_and_normalise(self, first: str, second: str, norm: Any) -> str:
        # The fused SkipLayerNormalization takes five times as long on a CPU.
        return self.normalise(self.op("Add", first, second), norm)

    def attention(self, query: str, key: str, value: str, heads: int, bias: str | None = None) -> str:
        """`bias` is (1, heads, length, length)."""
        more = ("", "", bias) if bias else ()
        return self.op("MultiHeadAttention", query, key, value, *more, num_heads=heads, domain=_FUSED)

    def length(self, batch: str) -> str:
        """The size of the second axis, as a scalar."""
        return self.op("Gather", self.op("Shape", batch), self.constant(np.int64(1)))

    def positions(self, batch: str) -> str:
        return self.op("Range", self.constant(np.int64(0)), self.length(batch), self.constant(np.int64(1)))

    def encoder(self, model: Any, pieces: str, extra_embedding: str | None = None) -> str:
        """The last hidden states of a Hugging Face BERT or RoBERTa model, for subword ids (batch, length)."""
        return self.encoder_layers(model, pieces, extra_embedding)[-1]

    def encoder_layers(self, model: Any, pieces: str, extra_embedding: str | None = None) -> list[str]:
        """The states after the embeddings and after each layer."""
        layers = [self.embedded(model, pieces, extra_embedding)]
        for layer in model.encoder.layer:
            layers.append(self.layer(layers[-1], layer))
        return layers

    def embedded(self, model: Any, pieces: str, extra_embedding: str | None = None) -> str:
        """The states that the first layer reads."""
        check_architecture(model.config)
        embeddings = model.embeddings
        words = self.look_up(embeddings.word_embeddings.weight, pieces)
        first_position = 0 if model.config.model_type == "bert" else model.config.pad_token_id + 1
        places = embeddings.position_embeddings.weight[first_position:] + embeddings.token_type_embeddings.weight[0]
        placed = self.op("Gather", self.constant(places), self.positions(pieces))
        if extra_embedding:
            words = self.op("Add", words, extra_embedding)
        return self._add_and_normalise(words, placed, embeddings.LayerNorm)

    def layer(self, states: str, layer: Any) -> str:
        """The states after one of `model.encoder.layer`."""
        own, mixer = layer.attention.self, layer.attention.output
        query, key, value = (self.dense(states, part) for part in (own.query, own.key, own.value))
        attended = self.attention(query, key, value, own.num_attention_heads)
        states = self._add_and_normalise(self.dense(attended, mixer.dense), states, mixer.LayerNorm)
        widened = self.gelu(self.dense(states, layer.intermediate.dense))
        return self._add_and_normalise(self.dense(widened, layer.output.dense), states, layer.output.LayerNorm)

    def model(self) -> onnx.ModelProto:
        graph = helper.make_graph(self._nodes, "scopegate", self._inputs, self._outputs, self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8)


def fits_graph(config: Any) -> bool:
    """Whether `Graph.encoder` can write a model with this Hugging Face config."""
    return config.model_type in ("bert", "roberta", "xlm-roberta") and config.hidden_act == "gelu"


def check_architecture(config: Any) -> None:
    if not fits_graph(config):
        raise ConfigError(f"the encoder is a {config.model_type} model; choose a BERT, RoBERTa or XLM-RoBERTa one")


def _int8(matrix: Array, axis: int, limit: int) -> tuple[Array, Array]:
    steps = np.maximum(np.abs(matrix).max(axis, keepdims=True), 1e-12).astype(np.float32) / limit
    return np.round(matrix / steps).astype(np.int8), steps


def _choose_scales(rows: Array, weight_norms: Array) -> Scales:
    """The range that loses least, after evening out channels far larger than the rest (as SmoothQuant does)."""
    channels = None
    peaks = np.maximum(np.abs(rows).max(0), 1e-6)
    if (peaks > 3 * np.median(peaks)).any() and rows.min() < -1:
        channels = np.minimum(1, np.sqrt(np.median(peaks) / peaks)).astype(np.float32)
        rows, weight_norms = rows * channels, weight_norms / channels
    low, high = min(float(rows.min()), 0.0), max(float(rows.max()), 1e-6)

    def candidate(share: float) -> tuple[float, Scales]:
        floor, ceiling = max(low, -max(high, -low) * share), min(high, max(high, -low) * share)
        step = (ceiling - floor) / 255
        zero = round(-floor / step)
        restored = (np.clip(np.round(rows / step) + zero, 0, 255) - zero) * step
        return float(np.square((restored - rows) * weight_norms).mean()), Scales(channels, step, zero)

    return min(map(candidate, (1.0, 0.8, 0.6, 0.45, 0.3)), key=lambda pair: pair[0])[1]


def quantised_model(build: Callable[[Graph], None], samples: Iterable[Feed]) -> onnx.ModelProto:
    """The graph that `build` describes, in int8. Its scales come from the first few thousand positions of `samples`."""
    probe = Graph()
    build(probe)
    names = list(probe.weight_norms)
    for name in names:
        probe.output(f"{name}.probe", name)
    session = onnxruntime.InferenceSession(probe.model().SerializeToString(), providers=["CPUExecutionProvider"])
    seen: list[list[Array]] = []
    for feed in samples:
        values = session.run([f"{name}.probe" for name in names], dict(feed))
        seen.append([value.reshape(-1, value.shape[-1]) for value in values])
        if sum(len(row[0]) for row in seen) >= _CALIBRATION_ROWS:
            break
    columns = zip(names, zip(*seen, strict=True), strict=True)
    graph = Graph({name: _choose_scales(np.concatenate(rows), probe.weight_norms[name]) for name, rows in columns})
    build(graph)
    return graph.model()
