"""The parser's training loop."""

from __future__ import annotations

import logging
import random
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoTokenizer, get_linear_schedule_with_warmup

from scopegate.resources.syntax.subwords import EncodedSentence, SubwordEncoder
from scopegate.training.parser.network import ParserNetwork
from scopegate.training.parser.treebank import TreebankSentence
from scopegate.training.precision import mixed_precision

log = logging.getLogger(__name__)

# Hiding a few words teaches the parser to lean on context, as it must for words that the treebank lacks.
WORD_DROPOUT = 0.06


@dataclass(frozen=True)
class Recipe:
    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    epochs: int = 12
    seed: int = 1
    encoder_rate: float = 3e-4
    head_rate: float = 2e-3
    batch_tokens: int = 700


class Example(NamedTuple):
    encoded: EncodedSentence
    tags: list[int]
    heads: list[int]  # subword positions
    relations: list[int]


class Batch(NamedTuple):
    pieces: Tensor
    shapes: Tensor
    present: Tensor
    tags: Tensor
    heads: Tensor
    relations: Tensor


class ParserTrainer:
    def __init__(self, sentences: Sequence[TreebankSentence], recipe: Recipe) -> None:
        torch.manual_seed(recipe.seed)
        self.recipe = recipe
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.tags = sorted({tag for sentence in sentences for tag in sentence.tags})
        self.relations = sorted({relation for sentence in sentences for relation in sentence.relations})
        self.network = ParserNetwork(recipe.encoder, self.tags, len(self.relations)).to(self.device)
        self.tokenizer = AutoTokenizer.from_pretrained(recipe.encoder)
        self.examples = self.encode(sentences)

    def encode(self, sentences: Sequence[TreebankSentence]) -> list[Example]:
        subwords = SubwordEncoder(self.tokenizer.backend_tokenizer, self.tokenizer.unk_token_id)
        tag_ids = {tag: index for index, tag in enumerate(self.tags)}
        relation_ids = {relation: index for index, relation in enumerate(self.relations)}
        examples = []
        for sentence in sentences:
            encoded = subwords.encode(sentence.words)
            positions = [0, *encoded.word_starts]
            if len(encoded.pieces) <= self.network.encoder.config.max_position_embeddings - 2:
                tags = [tag_ids.get(tag, -1) for tag in sentence.tags]
                relations = [relation_ids.get(relation, -1) for relation in sentence.relations]
                examples.append(Example(encoded, tags, [positions[head] for head in sentence.heads], relations))
        return examples

    def batches(self, examples: Sequence[Example], shuffler: random.Random) -> list[Batch]:
        groups: list[list[Example]] = [[]]
        for example in sorted(examples, key=lambda one: len(one.encoded.pieces) + shuffler.random() * 2):
            if groups[-1] and (len(groups[-1]) + 1) * len(example.encoded.pieces) > self.recipe.batch_tokens:
                groups.append([])
            groups[-1].append(example)
        shuffler.shuffle(groups)
        return [self._collate(group) for group in groups]

    def _collate(self, group: Sequence[Example]) -> Batch:
        def padded(rows: list[list[int]]) -> Tensor:
            return pad_sequence([torch.tensor(row) for row in rows], batch_first=True).to(self.device)

        def joined(rows: list[list[int]]) -> Tensor:
            return torch.tensor([value for row in rows for value in row], device=self.device)

        return Batch(
            padded([example.encoded.pieces for example in group]),
            padded([example.encoded.shapes for example in group]),
            padded([[1] * len(example.encoded.pieces) for example in group]),
            joined([example.tags for example in group]),
            joined([example.heads for example in group]),
            joined([example.relations for example in group]),
        )

    def _loss(self, batch: Batch) -> Tensor:
        hidden = (torch.rand(batch.pieces.shape, device=self.device) < WORD_DROPOUT) & (batch.shapes != 0)
        pieces = batch.pieces.masked_fill(hidden, self.tokenizer.mask_token_id)
        with mixed_precision(self.device):
            scores = self.network(pieces, batch.shapes, batch.present, batch.heads)
        return (
            cross_entropy(scores.tags, batch.tags, reduction="sum")
            + cross_entropy(scores.arcs, batch.heads, reduction="sum")
            + cross_entropy(scores.relations, batch.relations, reduction="sum")
        ) / self.recipe.batch_tokens

    @torch.no_grad()
    def evaluate(self, examples: Sequence[Example]) -> dict[str, float]:
        """Accuracy with gold tokens and greedy heads: a progress figure, not the CoNLL 2018 measure."""
        self.network.eval()
        right = torch.zeros(3)
        for batch in self.batches(examples, random.Random(0)):
            with mixed_precision(self.device):
                scores = self.network(batch.pieces, batch.shapes, batch.present)
            attached = scores.arcs.argmax(-1) == batch.heads
            labelled = attached & (scores.relations.argmax(-1) == batch.relations)
            right += torch.stack([scores.tags.argmax(-1) == batch.tags, attached, labelled]).sum(1).cpu()
        total = sum(len(example.tags) for example in examples)
        return dict(zip(("tags", "UAS", "LAS"), (right / total).tolist(), strict=True))

    def fit(self, dev: Sequence[TreebankSentence], checkpoint: Path) -> None:
        """Trains for the recipe's epochs, going on from `checkpoint` where the same job left one."""
        trainable = [(name, weight) for name, weight in self.network.named_parameters() if weight.requires_grad]
        groups = [
            {"params": [w for name, w in trainable if name.startswith("encoder.")], "lr": self.recipe.encoder_rate},
            {"params": [w for name, w in trainable if not name.startswith("encoder.")], "lr": self.recipe.head_rate},
        ]
        optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
        steps = len(self.batches(self.examples, random.Random(0))) * self.recipe.epochs
        schedule = get_linear_schedule_with_warmup(optimiser, steps // 20, steps)
        job = {**asdict(self.recipe), "sentences": len(self.examples), "tags": len(self.tags)}
        parts = {"network": self.network, "optimiser": optimiser, "schedule": schedule}
        done = 0
        if checkpoint.exists() and (saved := torch.load(checkpoint, map_location=self.device))["job"] == job:
            done = saved["epochs_done"]
            for name, part in parts.items():
                part.load_state_dict(saved[name])
            log.info("Going on after epoch %d, from %s", done, checkpoint)
        dev_examples = self.encode(dev)
        for epoch in range(done + 1, self.recipe.epochs + 1):
            started = time.monotonic()
            torch.manual_seed(self.recipe.seed * 1000 + epoch)
            self.network.train()
            for batch in self.batches(self.examples, random.Random(self.recipe.seed * 1000 + epoch)):
                torch.autograd.backward(self._loss(batch))
                torch.nn.utils.clip_grad_norm_([weight for _, weight in trainable], 2.0, foreach=True)
                optimiser.step()
                schedule.step()
                optimiser.zero_grad()
            scores = self.evaluate(dev_examples) if dev_examples else {}
            shown = "".join(f", dev {name} {value:.2%}" for name, value in scores.items())
            log.info("Epoch %d of %d: %.0f s%s", epoch, self.recipe.epochs, time.monotonic() - started, shown)
            state = {name: part.state_dict() for name, part in parts.items()}
            torch.save({"job": job, "epochs_done": epoch, **state}, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
