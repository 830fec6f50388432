"""The networks that stand on a Hugging Face encoder: the joint sentence and span model, and the paper's classifier."""

from __future__ import annotations

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, AutoModelForSequenceClassification

from scopegate.training.causal.head import RelationHead, relation_loss, sentence_logits
from scopegate.training.causal.recipe import Recipe
from scopegate.training.causal.targets import Targets


class Inputs(NamedTuple):
    """Every network maps these to the logit of "causal" for each sentence."""

    pieces: Tensor
    is_piece: Tensor
    starts_word: Tensor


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
    return kind.from_pretrained(recipe.encoder, config=config, dtype=torch.float32, ignore_mismatched_sizes=True)


def _frozen(model: Any, recipe: Recipe) -> Any:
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
        self.encoder = _frozen(_load(AutoModelForSequenceClassification, recipe, num_labels=2), recipe)

    def forward(self, inputs: Inputs) -> Tensor:
        logits: Tensor = self.encoder(input_ids=inputs.pieces, attention_mask=inputs.is_piece).logits.float()
        return logits[:, 1] - logits[:, 0]


class JointNetwork(nn.Module):
    """An encoder with the head that finds relations. A sentence is causal if it has one."""

    def __init__(self, recipe: Recipe, encoder: Any = None) -> None:
        super().__init__()
        self.encoder = _frozen(encoder or _load(AutoModel, recipe), recipe)
        self.dropout = nn.Dropout(0 if recipe.dropout == "none" else 0.1)
        self.head = RelationHead(self.encoder.config.hidden_size)

    def _states(self, inputs: Inputs) -> Tensor:
        states: Tensor = self.encoder(input_ids=inputs.pieces, attention_mask=inputs.is_piece).last_hidden_state
        return states

    def forward(self, inputs: Inputs) -> Tensor:
        return sentence_logits(self.head.anchor_logits(self._states(inputs)).float(), inputs.starts_word)

    def loss(self, inputs: Inputs, gold: Targets) -> Tensor:
        states = self.dropout(self._states(inputs)).float()
        with torch.autocast(states.device.type, enabled=False):
            pointers, kinds = self.head.follow(states, gold.rows, gold.places)
            return relation_loss(self.head.anchor_logits(states), pointers, kinds, gold)
