"""Single runs (train on these sentences, test on those), each saved so that it is never done twice."""

from __future__ import annotations

import hashlib
import json
import logging
import random
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from pydantic import TypeAdapter, ValidationError

from scopegate.pipeline.io.writing import unguarded_write
from scopegate.scorer.metrics.binary import BINARY_METRICS, BinaryCounts
from scopegate.training.causal.examples import Example, hold_out, without
from scopegate.training.causal.reading import require_both_labels
from scopegate.training.causal.recipe import Recipe
from scopegate.training.experiments.plan import Baseline, Model

if TYPE_CHECKING:
    from scopegate.training.causal.learner import Learner

log = logging.getLogger(__name__)

Metrics = dict[str, float]


class Sample(NamedTuple):
    name: str
    examples: Sequence[Example]


class Training(NamedTuple):
    """A model and what it learns from. With `first`, it starts from what that training made."""

    model: Model
    data: Sample
    first: Training | None = None

    def digest(self) -> str:
        """Changes with the settings and the sentences, but not with their names."""
        vectors = self.model.vectors if isinstance(self.model, Recipe) else None
        settings = self.model.model_dump_json(exclude={"vectors"}, exclude_defaults=True)
        return _digest(settings, vectors and _stamp(vectors), self.data.examples, self.first and self.first.digest())


def _stamp(path: Path) -> tuple[str, int, int]:
    return path.name, path.stat().st_size, path.stat().st_mtime_ns


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:20]


def mean_metrics(runs: Iterable[Metrics]) -> Metrics:
    listed = list(runs)
    return {metric: fmean(run[metric] for run in listed) for metric in BINARY_METRICS}


def baseline_metrics(baseline: Baseline, train: Sequence[Example], test: Sequence[Example], seed: int) -> Metrics:
    """`random` guesses causal as often as the training data is, and its scores are the mean of its runs."""
    gold = [example.causal for example in test]
    if baseline.preset == "all-causal":
        return BinaryCounts.of(gold, [True] * len(gold)).scores()
    share, dice = fmean(bool(example.causal) for example in train), random.Random(seed)
    guesses = ([dice.random() < share for _ in gold] for _ in range(baseline.runs))
    return mean_metrics(BinaryCounts.of(gold, guess).scores() for guess in guesses)


class Runs:
    def __init__(self, folder: Path, seed: int) -> None:
        self.folder, self.seed = folder, seed
        self._latest: tuple[str, Learner] | None = None

    def metrics(self, name: str, training: Training, test: Sample, *, keep_weights: bool = False) -> Metrics:
        if isinstance(training.model, Baseline):
            return baseline_metrics(training.model, training.data.examples, test.examples, self.seed)
        title = f"{name}: {training.data.name} to {test.name}"
        path = self.folder / f"{_digest(training.digest(), test.examples)}.json"
        if counts := _finished(path):
            log.info("%s (finished earlier)", title)
            return counts.scores()
        log.info("%s", title)
        if shared := len(test.examples) - len(without(test.examples, training.data.examples)):
            log.info("%d of the %d test sentences are in the training data too", shared, len(test.examples))
        chances = self._trained(training, keep_weights).predict(test.examples)
        counts = BinaryCounts.of([example.causal for example in test.examples], [chance >= 0.5 for chance in chances])
        record = {"run": title, "settings": training.model.in_use(), **vars(counts), "causal_scores": chances}
        with unguarded_write(path) as stream:
            stream.write(json.dumps(record).encode())
        return counts.scores()

    def _trained(self, training: Training, keep_weights: bool) -> Learner:
        from scopegate.training.causal.fit import Trainer
        from scopegate.training.causal.learner import WEIGHTS_FILE, Learner

        recipe, digest = training.model, training.digest()
        assert isinstance(recipe, Recipe)
        if self._latest and self._latest[0] == digest:
            return self._latest[1]
        self._latest = None
        if (self.folder / digest / WEIGHTS_FILE).exists():
            return Learner.load(self.folder / digest)
        examples, held_out = hold_out(training.data.examples, recipe.held_out, recipe.seed)
        require_both_labels(examples, training.data.name)
        if training.first:
            learner = self._trained(training.first, keep_weights=True).continued(recipe)
            self._latest = None  # those weights are about to change
        else:
            learner = Learner.untrained(recipe, examples)
        checkpoint = self.folder / f"{digest}.pt"
        Trainer(learner, examples, held_out).fit(checkpoint)
        if keep_weights:
            learner.save(self.folder / digest)
        checkpoint.unlink()
        self._latest = digest, learner
        return learner


def _finished(path: Path) -> BinaryCounts | None:
    try:
        counts = TypeAdapter(BinaryCounts).validate_json(path.read_bytes())
    except (FileNotFoundError, ValidationError):
        return None
    return counts if counts.total else None
