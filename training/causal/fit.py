"""The training loop of every causal network."""

from __future__ import annotations

import copy
import hashlib
import logging
import math
import random
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy
from tqdm import tqdm

from scopegate.pipeline.io.files import atomic_write
from scopegate.scorer.metrics.binary import BinaryCounts
from scopegate.training.causal.examples import Example
from scopegate.training.causal.learner import Learner, length_sorted_batches
from scopegate.training.causal.losses import gold_targets, loss

log = logging.getLogger(__name__)


class Trainer:
    """Learns from gold annotations."""

    def __init__(self, learner: Learner, examples: Sequence[Example], held_out: Sequence[Example] = ()) -> None:
        self.learner, self.recipe, self.held_out = learner, learner.recipe, held_out
        self.examples = [example.cut_to(self.recipe.max_words) for example in examples]

    def batches(self, epoch: int) -> list[list[int]]:
        shuffler = random.Random(self.recipe.seed * 1000 + epoch)
        return length_sorted_batches(self.examples, self.recipe.batch_size, shuffler)

    def batch_loss(self, batch: list[int]) -> Tensor:
        examples = [self.examples[index] for index in batch]
        return loss(self.learner.score(self.learner.inputs(examples)), gold_targets(examples, self.learner.device))

    def fit(self, checkpoint: Path | None = None) -> None:
        """Trains for the recipe's epochs, going on from `checkpoint` where the same job left one."""
        recipe, network = self.recipe, self.learner.network
        optimiser, schedule = self._optimiser()
        parts: dict[str, Any] = {"network": network, "optimiser": optimiser, "schedule": schedule}
        job = hashlib.sha256(repr((recipe, self.examples)).encode()).hexdigest()
        progress: dict[str, Any] = {"job": job, "epoch": 0, "best_epoch": 0, "best_loss": math.inf, "best": None}
        if checkpoint and checkpoint.exists():
            saved = torch.load(checkpoint, map_location=self.learner.device)
            if saved["progress"]["job"] == job:
                progress = saved["progress"]
                for name, part in parts.items():
                    part.load_state_dict(saved[name])
                log.info("Going on after epoch %d, from %s", progress["epoch"], checkpoint)
        for epoch in range(progress["epoch"] + 1, recipe.epochs + 1):
            if recipe.patience and epoch - progress["best_epoch"] > recipe.patience:
                break
            started = time.monotonic()
            mean_loss = self._run_epoch(epoch, optimiser, schedule)
            held_out_loss, shown = self._evaluate()
            seconds = time.monotonic() - started
            log.info("Epoch %d of %d: %.0f s, loss %.3f%s", epoch, recipe.epochs, seconds, mean_loss, shown)
            progress["epoch"] = epoch
            if recipe.patience and held_out_loss < progress["best_loss"]:
                progress.update(best_epoch=epoch, best_loss=held_out_loss, best=copy.deepcopy(network.state_dict()))
            if checkpoint:
                states = {name: part.state_dict() for name, part in parts.items()}
                with atomic_write(checkpoint) as stream:
                    torch.save({"progress": progress, **states}, stream)
        if progress["best"]:
            network.load_state_dict(progress["best"])
            log.info("Keeping epoch %d, which had the lowest held-out loss", progress["best_epoch"])

    def _optimiser(self) -> tuple[torch.optim.Optimizer, torch.optim.lr_scheduler.LambdaLR]:
        recipe = self.recipe
        weights = [(name, weight) for name, weight in self.learner.network.named_parameters() if weight.requires_grad]
        encoder = [weight for name, weight in weights if name.startswith("encoder.")]
        head = [weight for name, weight in weights if not name.startswith("encoder.")]
        groups = [{"params": encoder, "lr": recipe.rate}, {"params": head, "lr": recipe.head_rate or recipe.rate}]
        optimiser = torch.optim.AdamW(groups, weight_decay=recipe.weight_decay, fused=True)
        steps = sum(len(self.batches(epoch + 1)) for epoch in range(recipe.epochs))
        warmup = int(recipe.warmup * steps)

        def share_of_rate(step: int) -> float:
            if step < warmup:
                return (step + 1) / warmup
            return (steps - step) / max(1, steps - warmup) if recipe.schedule == "linear" else 1.0

        return optimiser, torch.optim.lr_scheduler.LambdaLR(optimiser, share_of_rate)

    def _run_epoch(
        self, epoch: int, optimiser: torch.optim.Optimizer, schedule: torch.optim.lr_scheduler.LambdaLR
    ) -> float:
        torch.manual_seed(self.recipe.seed * 1000 + epoch)
        network, batches, total = self.learner.network.train(), self.batches(epoch), 0.0
        for batch in tqdm(batches, f"Epoch {epoch}", unit="batch", leave=False, disable=None):
            batch_loss = self.batch_loss(batch) / self.recipe.batch_size
            torch.autograd.backward(batch_loss)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            total += batch_loss.item()
        return total / len(batches)

    def _evaluate(self) -> tuple[float, str]:
        """The sentence loss on the held-out examples, and their scores in words."""
        if not self.held_out:
            return math.inf, ""
        gold, chances = [bool(example.causal) for example in self.held_out], self.learner.predict(self.held_out)
        counts = BinaryCounts.of(gold, [chance >= 0.5 for chance in chances])
        held_out_loss = binary_cross_entropy(torch.tensor(chances), torch.tensor(gold).float()).item()
        return held_out_loss, f"; held out: F1 {counts.f1:.1%}, MCC {counts.mcc:.1%}"
