"""The networks that stand on a Hugging Face encoder: the joint sentence and span model, and the paper's classifier."""

from __future__ import annotations

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, AutoModelForSequenceClassification

from scopegate.resources.causal.model_decoding import POINTER_COUNT
from scopegate.resources.causal.model_words import MAX_RELATIONS
from scopegate.training.causal.recipe import Recipe

FEATURE_WIDTH = 256
POINTER_WIDTH = 48
MAX_DISTANCE = 16
IMPOSSIBLE = -1e4
# A bias that is read directly must move further than Adam's small steps would take it.
DISTANCE_GAIN = 10


class Inputs(NamedTuple):
    pieces: Tensor
    is_piece: Tensor
    word_starts: Tensor
    is_word: Tensor


class Scores(NamedTuple):
    """Logits. `counts[:, k]` is for "more than k relations, given at least k", so column 0 is for "causal"."""

    counts: Tensor
    anchors: Tensor | None = None
    pointers: Tensor | None = None
    roles: Tensor | None = None
    features: Tensor | None = None


def _load(kind: Any, recipe: Recipe, **changes: Any) -> Any:
    # At sentence length, plain attention is several times faster on a CPU than the fused bf16 kernel.
    config = AutoConfig.from_pretrained(recipe.encoder, attn_implementation="eager", **changes)
    if config.is_encoder_decoder:
        raise ValueError(f"a {config.model_type} model has a decoder too")
    if recipe.layers:
        config.num_hidden_layers = min(recipe.layers, config.num_hidden_layers)
    for name in config.to_dict():
        if "dropout" in name and (recipe.dropout == "none" or (recipe.dropout == "hidden" and "attention" in name)):
            setattr(config, name, 0.0)
    # A head of another size, such as a sentiment model's, is replaced.
    model = kind.from_pretrained(recipe.encoder, config=config, dtype=torch.float32, ignore_mismatched_sizes=True)
    if recipe.frozen_embeddings:
        model.get_input_embeddings().requires_grad_(False)
    if recipe.frozen_layers:
        for name, weight in model.base_model.named_parameters():
            depth = next((int(part) for part in name.split(".") if part.isdigit()), None)
            if "embeddings" in name or (depth is not None and depth < recipe.frozen_layers):
                weight.requires_grad_(False)
    return model


class Classifier(nn.Module):
    """The paper's model: a linear layer on the first token's pooled state."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.encoder = _load(AutoModelForSequenceClassification, recipe, num_labels=2)

    def forward(self, inputs: Inputs) -> Scores:
        logits = self.encoder(input_ids=inputs.pieces, attention_mask=inputs.is_piece).logits.float()
        return Scores(logits[:, 1:] - logits[:, :1])


class PointerHead(nn.Module):
    """Reads word features of a fixed width, so a student can take over its teacher's head."""

    def __init__(self) -> None:
        super().__init__()
        self.counts = nn.Linear(2 * FEATURE_WIDTH, MAX_RELATIONS)
        self.anchors = nn.Linear(FEATURE_WIDTH, 2)
        self.roles = nn.Linear(FEATURE_WIDTH, 3)
        self.queries = nn.Linear(FEATURE_WIDTH, POINTER_COUNT * POINTER_WIDTH)
        self.keys = nn.Linear(FEATURE_WIDTH, POINTER_COUNT * POINTER_WIDTH)
        self.boundaries = nn.Linear(FEATURE_WIDTH, POINTER_COUNT)
        self.nowhere = nn.Linear(FEATURE_WIDTH, POINTER_COUNT)
        self.distances = nn.Parameter(torch.zeros(2 * MAX_DISTANCE + 1, POINTER_COUNT))
        nn.init.zeros_(self.counts.weight)

    def forward(self, features: Tensor, is_word: Tensor) -> Scores:
        batch, length = features.shape[0], features.shape[1]
        present = is_word[:, :, None].to(features.dtype)
        padding = (1 - present) * IMPOSSIBLE
        anchors = self.anchors(features) + padding
        # The words that look most like anchors are the evidence for the sentence's label.
        evidence = (anchors.logsumexp(-1, keepdim=True).softmax(1) * features).sum(1)
        counts = self.counts(torch.cat([(features * present).sum(1) / present.sum(1), evidence], dim=-1))

        queries = self.queries(features).reshape(batch, length, POINTER_COUNT, POINTER_WIDTH).transpose(1, 2)
        keys = self.keys(features).reshape(batch, length, POINTER_COUNT, POINTER_WIDTH).permute(0, 2, 3, 1)
        positions = torch.arange(length, device=features.device)
        distances = (positions[None, :] - positions[:, None]).clamp(-MAX_DISTANCE, MAX_DISTANCE) + MAX_DISTANCE
        pointers = (
            (queries @ keys).transpose(1, 2) / POINTER_WIDTH**0.5
            + (self.boundaries(features) + padding).transpose(1, 2)[:, None]
            + DISTANCE_GAIN * self.distances[distances].transpose(1, 2)
        )
        pointers = torch.cat([pointers, self.nowhere(features)[..., None]], dim=-1)
        return Scores(counts, anchors, pointers, self.roles(features), features)


class JointNetwork(nn.Module):
    """One encoder for the sentence's label and its relations."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.encoder = _load(AutoModel, recipe)
        self.dropout = nn.Dropout(0 if recipe.dropout == "none" else 0.1)
        self.window = nn.Linear(3 * self.encoder.config.hidden_size, FEATURE_WIDTH)
        self.norm = nn.LayerNorm(FEATURE_WIDTH)
        self.head = PointerHead()

    def forward(self, inputs: Inputs) -> Scores:
        states = self.encoder(input_ids=inputs.pieces, attention_mask=inputs.is_piece).last_hidden_state
        words = states.gather(1, inputs.word_starts[:, :, None].expand(-1, -1, states.shape[2]))
        return self.read(words, inputs.is_word)

    def read(self, words: Tensor, is_word: Tensor) -> Scores:
        """All that follows the encoder, from the state of each word's first piece."""
        features = self.word_features(words, is_word)
        with torch.autocast(words.device.type, enabled=False):
            scores: Scores = self.head(features, is_word)
        return scores

    def word_features(self, words: Tensor, is_word: Tensor) -> Tensor:
        # A boundary lies between two words, so each word sees its neighbours.
        padded = nn.functional.pad(self.dropout(words) * is_word[:, :, None], (0, 0, 1, 1))
        windows = self.window(torch.cat([padded[:, :-2], padded[:, 1:-1], padded[:, 2:]], dim=-1))
        features: Tensor = self.norm(nn.functional.gelu(windows.float()))
        return features
