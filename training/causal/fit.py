"""What a causal network learns from gold annotations."""

from __future__ import annotations

import hashlib
import math
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy

from scopegate.scorer.metrics.binary import BinaryCounts
from scopegate.training.causal.examples import Example
from scopegate.training.causal.learner import Learner, length_sorted_batches
from scopegate.training.loop import Course, Schedule


class Trainer(Course[list[int]]):
    def __init__(self, learner: Learner, examples: Sequence[Example], held_out: Sequence[Example] = ()) -> None:
        self.learner, self.recipe, self.held_out = learner, learner.recipe, held_out
        self.examples = examples

    def fit(self, checkpoint: Path | None = None) -> None:
        """Trains for the recipe's epochs, going on from `checkpoint` where the same job left one."""
        recipe = self.recipe
        decay = 1 - recipe.warmup if recipe.schedule == "linear" else 0
        schedule = Schedule(recipe.epochs, recipe.seed, recipe.warmup, decay, patience=recipe.patience or 0)
        job = hashlib.sha256(repr((recipe, self.examples)).encode()).hexdigest()
        self.train(self.learner.network, schedule, job, checkpoint)

    def epoch_batches(self, epoch: int) -> list[list[int]]:
        shuffler = random.Random(self.recipe.seed * 1000 + epoch)
        return length_sorted_batches(self.examples, self.recipe.batch_size, shuffler)

    def losses(self, batch: list[int]) -> Iterator[Tensor]:
        yield self.learner.loss([self.examples[index] for index in batch]) / self.recipe.batch_size

    def optimisers(self) -> list[torch.optim.Optimizer]:
        recipe = self.recipe
        weights = [(name, weight) for name, weight in self.learner.network.named_parameters() if weight.requires_grad]
        encoder = [weight for name, weight in weights if name.startswith("encoder.")]
        head = [weight for name, weight in weights if not name.startswith("encoder.")]
        groups = [{"params": encoder, "lr": recipe.rate}, {"params": head, "lr": recipe.head_rate or recipe.rate}]
        return [torch.optim.AdamW(groups, weight_decay=recipe.weight_decay, fused=True)]

    def progress(self) -> tuple[float, str]:
        """The sentence loss on the held-out examples, and their scores in words."""
        if not self.held_out:
            return math.inf, ""
        gold, chances = [bool(example.causal) for example in self.held_out], self.learner.predict(self.held_out)
        counts = BinaryCounts.of(gold, [chance >= 0.5 for chance in chances])
        held_out_loss = binary_cross_entropy(torch.tensor(chances), torch.tensor(gold).float()).item()
        return held_out_loss, f"; held out: F1 {counts.f1:.1%}, MCC {counts.mcc:.1%}"
