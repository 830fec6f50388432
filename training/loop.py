"""The training loop of every network."""

from __future__ import annotations

import copy
import logging
import math
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import torch
from rich.console import Console
from rich.progress import track
from torch import Tensor, nn

from scopegate.pipeline.io.writing import unguarded_write

log = logging.getLogger(__name__)

Batch = TypeVar("Batch")


@dataclass(frozen=True)
class Schedule:
    """The rate rises over the first `warmup` of the run, stays flat, and falls to nothing over the last `decay`."""

    epochs: int
    seed: int
    warmup: float = 0.05
    decay: float = 0.95
    gradient_limit: float = 1.0
    patience: int = 0  # if set: stop after so many epochs with no lower held-out loss, and keep the best

    def share_of_rate(self, start: float, end: float) -> float:
        """For the step that covers this part of the run."""
        return min(1.0, end / self.warmup if self.warmup else 1.0, (1 - start) / self.decay if self.decay else 1.0)


class Course(ABC, Generic[Batch]):
    """What one kind of network learns from, and how it is judged."""

    @abstractmethod
    def optimisers(self) -> Sequence[torch.optim.Optimizer]: ...

    @abstractmethod
    def epoch_batches(self, epoch: int) -> Sequence[Batch]:
        """One batch for each step. Epochs count from 1, and the same epoch always gives the same batches."""

    @abstractmethod
    def losses(self, batch: Batch) -> Iterable[Tensor]:
        """The parts of the batch's loss. Each is followed back before the next is made, which saves memory."""

    @abstractmethod
    def progress(self) -> tuple[float, str]:
        """The held-out loss, which only `patience` reads, and scores to log after the epoch's loss."""

    def train(self, network: nn.Module, schedule: Schedule, job: str, checkpoint: Path | None) -> None:
        """Goes on from `checkpoint` where the same `job` (a digest of the recipe and the data) left one."""
        optimisers = self.optimisers()
        for group in (group for optimiser in optimisers for group in optimiser.param_groups):
            group["initial_lr"] = group["lr"]
        parts: list[Any] = [network, *optimisers]
        done: dict[str, Any] = {"job": job, "epoch": 0, "best_epoch": 0, "best_loss": math.inf, "best": None}
        saved = torch.load(checkpoint, map_location="cpu") if checkpoint and checkpoint.exists() else {}
        if saved.get("done", {}).get("job") == job:
            done = saved["done"]
            for part, state in zip(parts, saved["states"], strict=True):
                part.load_state_dict(state)
            log.info("Going on after epoch %d, from %s", done["epoch"], checkpoint)
        for epoch in range(done["epoch"] + 1, schedule.epochs + 1):
            if schedule.patience and epoch - done["best_epoch"] > schedule.patience:
                break
            started = time.monotonic()
            mean_loss = self._run_epoch(network, optimisers, schedule, epoch)
            held_out_loss, shown = self.progress()
            seconds = time.monotonic() - started
            log.info("Epoch %d of %d: %.0f s, loss %.3f%s", epoch, schedule.epochs, seconds, mean_loss, shown)
            done["epoch"] = epoch
            if schedule.patience and held_out_loss < done["best_loss"]:
                done.update(best_epoch=epoch, best_loss=held_out_loss, best=copy.deepcopy(network.state_dict()))
            if checkpoint:
                with unguarded_write(checkpoint) as stream:
                    torch.save({"done": done, "states": [part.state_dict() for part in parts]}, stream)
        if done["best"]:
            network.load_state_dict(done["best"])
            log.info("Keeping epoch %d, which had the lowest held-out loss", done["best_epoch"])

    def _run_epoch(
        self, network: nn.Module, optimisers: Sequence[torch.optim.Optimizer], schedule: Schedule, epoch: int
    ) -> float:
        torch.manual_seed(schedule.seed * 1000 + epoch)
        network.train()
        batches, total = self.epoch_batches(epoch), 0.0
        steps = len(batches) * schedule.epochs
        for step, batch in enumerate(with_progress(batches, f"Epoch {epoch}"), len(batches) * (epoch - 1)):
            for loss in self.losses(batch):
                torch.autograd.backward(loss)
                total += loss.item()
            for weight in network.parameters():
                if weight.grad is not None and weight.grad.is_sparse:
                    weight.grad = weight.grad.to_dense()
            nn.utils.clip_grad_norm_(network.parameters(), schedule.gradient_limit, foreach=True)
            for optimiser in optimisers:
                for group in optimiser.param_groups:
                    group["lr"] = group["initial_lr"] * schedule.share_of_rate(step / steps, (step + 1) / steps)
                optimiser.step()
                optimiser.zero_grad()
        return total / len(batches)


def with_progress(items: Sequence[Batch], description: str) -> Iterable[Batch]:
    """The items, with a bar on standard error where that is a terminal."""
    console = Console(stderr=True)
    return track(items, description, console=console, transient=True) if console.is_terminal else items
