"""One run of `scopegate train causal`: from tables to a model folder with its card."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from scopegate.pipeline import ConfigError, ReadOptions
from scopegate.pipeline.io.files import atomic_write
from scopegate.resources.causal import model_folder
from scopegate.scorer.metrics.binary import BinaryCounts
from scopegate.training.causal import reading
from scopegate.training.causal.distil import Distiller
from scopegate.training.causal.examples import Example, balanced, hold_out, without
from scopegate.training.causal.export import export
from scopegate.training.causal.fit import Trainer
from scopegate.training.causal.learner import Learner
from scopegate.training.causal.recipe import Recipe

log = logging.getLogger(__name__)

CHECKPOINT_FILE = "checkpoint.pt"


@dataclass(frozen=True)
class Job:
    recipe: Recipe
    tables: Sequence[Path]
    folder: Path
    options: ReadOptions | None = None
    excluded: Sequence[Path] = ()
    balance: bool = False
    start_from: Path | None = None
    teacher: Path | None = None
    unlabelled: Sequence[Path] = ()

    def run(self) -> None:
        self._check()
        examples, held_out = self.split()
        recipe = self.recipe
        if recipe.network == "joint" and not self.teacher and not any(example.relations for example in examples):
            log.info("The data marks no causes and effects, so the model will label sentences only")
            recipe = recipe.model_copy(update={"network": "classifier", "head_rate": None})
        if self.start_from:
            learner = Learner.load(self.start_from).continued(recipe)
        else:
            learner = Learner.untrained(recipe, examples)
        self.folder.mkdir(parents=True, exist_ok=True)
        log.info("Training on %d sentences (%d held out), on the %s", len(examples), len(held_out), learner.device_name)
        self._trainer(learner, examples, held_out).fit(self.folder / CHECKPOINT_FILE)
        learner.save(self.folder)
        (self.folder / model_folder.FILTERS_FILE).unlink(missing_ok=True)  # they learnt from the model that was here
        export(learner, examples, self.folder)
        with atomic_write(self.folder / model_folder.CARD_FILE) as stream:
            stream.write(self._card(learner, examples, held_out).encode(errors="replace"))
        (self.folder / CHECKPOINT_FILE).unlink()

    def split(self) -> tuple[list[Example], list[Example]]:
        """The sentences to train on, and the held-out ones."""
        read = reading.labelled_examples(self.tables, self.options)
        kept = without(read, reading.table_sentences(self.excluded, self.options))
        if self.excluded:
            log.info("Left out %d sentence(s) that the excluded tables have too", len(read) - len(kept))
        seed = self.recipe.seed
        examples, held_out = hold_out(balanced(kept, seed) if self.balance else kept, self.recipe.held_out, seed)
        reading.require_both_labels(examples, "the training data")
        return examples, held_out

    def _check(self) -> None:
        if (self.unlabelled or self.recipe.splices) and not self.teacher:
            raise ConfigError("unlabelled text and splices need a model to label them: name one with --teacher")
        if self.folder.resolve() in [source.resolve() for source in (self.teacher, self.start_from) if source]:
            raise ConfigError(f"{self.folder} holds the model to learn from; write the new one to another folder")
        is_ours = any((self.folder / name).exists() for name in (model_folder.MANIFEST_FILE, CHECKPOINT_FILE))
        if self.folder.is_dir() and any(self.folder.glob("[!.]*")) and not is_ours:
            raise ConfigError(f"{self.folder} holds other files than a causal model's; name a new or empty folder")

    def _trainer(self, learner: Learner, examples: list[Example], held_out: list[Example]) -> Trainer:
        if not self.teacher:
            return Trainer(learner, examples, held_out)
        unseen = [*held_out, *reading.table_sentences(self.excluded, self.options)]
        unlabelled = without(reading.unlabelled_examples(self.unlabelled), unseen)
        return Distiller(learner, examples, held_out, self.teacher, unlabelled)

    def _card(self, learner: Learner, examples: list[Example], held_out: list[Example]) -> str:
        kind = "sentence labels and relations" if learner.recipe.network == "joint" else "sentence labels"
        lines = [
            f"# Causal model: {kind}",
            "",
            f"Trained on {len(examples):,} sentences of {', '.join(path.name for path in self.tables)}.",
            "The licences of that data and of the encoder or vectors apply to it.",
        ]
        if held_out:
            labels = [chance >= 0.5 for chance in learner.predict(held_out)]
            counts = BinaryCounts.of([example.causal for example in held_out], labels)
            lines.append(f"{counts.total:,} held out, before export: F1 {counts.f1:.1%}, MCC {counts.mcc:.1%}.")
        sources = {"Fine-tuned from": self.start_from, "Distilled from": self.teacher}
        lines += [f"{how} the model in {folder.name}." for how, folder in sources.items() if folder]
        if self.unlabelled:
            lines.append(f"Unlabelled text: {', '.join(path.name for path in self.unlabelled)}.")
        lines += ["", "| Setting | Value |", "|---|---|"]
        lines += [f"| {name} | {value} |" for name, value in learner.recipe.in_use().items()]
        return "\n".join(lines) + "\n"
