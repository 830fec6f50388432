"""One run of `scopegate train causal`: from gold to a model folder with its card."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from scopegate.pipeline import ConfigError, ReadOptions
from scopegate.pipeline.io.writing import atomic_folder
from scopegate.resources.causal import model_folder
from scopegate.scorer.metrics.binary import BinaryCounts
from scopegate.training.causal import reading
from scopegate.training.causal.calibration import calibrated
from scopegate.training.causal.examples import Example, balanced, hold_out, without
from scopegate.training.causal.export import export, write_manifest
from scopegate.training.causal.fit import Trainer
from scopegate.training.causal.learner import WEIGHTS_FILE, Learner
from scopegate.training.causal.recipe import Recipe

log = logging.getLogger(__name__)

CHECKPOINT_FILE = ".scopegate-checkpoint.pt"
FILES = (
    model_folder.MANIFEST_FILE,
    model_folder.TOKENIZER_FILE,
    model_folder.CARD_FILE,
    model_folder.encoder_file(),
    model_folder.HEAD_FILE,
    model_folder.EARLIER_HEAD_FILE,
    model_folder.FILTERS_FILE,
    WEIGHTS_FILE,
)
"""Those that a run writes, or removes as belonging to the model that was in the folder."""


@dataclass(frozen=True)
class Job:
    recipe: Recipe
    gold: Sequence[Path]
    folder: Path
    options: ReadOptions | None = None
    excluded: Sequence[Path] = ()
    balance: bool = False
    start_from: Path | None = None
    teacher: Path | None = None
    unlabelled: Sequence[Path] = ()

    def run(self) -> None:
        if bool(self.unlabelled) != bool(self.teacher):
            raise ConfigError("--teacher names a model to label the text that --unlabelled names: give both")
        examples, held_out = self.split()
        learner = self._learner(examples)
        log.info("Training on %d sentences (%d held out), on the %s", len(examples), len(held_out), learner.device_name)
        Trainer(learner, examples, held_out).fit(self.folder / CHECKPOINT_FILE)
        with atomic_folder(self.folder, outdated=FILES) as staging:
            export(learner, examples, staging)
            if held_out and learner.recipe.network == "joint":
                learner.head = calibrated(staging, learner.head, held_out)
                manifest = model_folder.read_manifest(staging)
                write_manifest(manifest.model_copy(update={"head": learner.head}), staging)
            learner.save(staging)
            card = self._card(learner, examples, held_out)
            (staging / model_folder.CARD_FILE).write_bytes(card.encode(errors="replace"))
        (self.folder / CHECKPOINT_FILE).unlink()

    def split(self) -> tuple[list[Example], list[Example]]:
        """The sentences to train on, and the held-out ones."""
        read = reading.labelled_examples(self.gold, self.options)
        excluded = reading.sentences_of(self.excluded, self.options)
        kept = without(read, excluded)
        if self.excluded:
            log.info("Left out %d sentence(s) that the excluded files have too", len(read) - len(kept))
        seed = self.recipe.seed
        examples, held_out = hold_out(balanced(kept, seed) if self.balance else kept, self.recipe.held_out, seed)
        if self.teacher:
            taught = without(reading.taught_examples(self.teacher, self.unlabelled), [*read, *excluded])
            log.info("The teacher labelled %d sentences", len(taught))
            examples += taught
        reading.require_both_labels(examples, "the training data")
        return examples, held_out

    def _learner(self, examples: list[Example]) -> Learner:
        recipe, claims = self.recipe, [claim for example in examples for claim in example.claims]
        if self.start_from:
            learner = Learner.load(self.start_from).continued(recipe)
            if learner.lost_head and not claims:
                raise ConfigError(
                    "this model's head must be trained anew, which needs marked relations", self.start_from
                )
        else:
            if recipe.network == "joint" and not claims:
                log.info("The data marks no causes and effects, so the model will label sentences only")
                recipe = recipe.model_copy(update={"network": "classifier", "head_rate": None})
            learner = Learner.untrained(recipe, examples)
        learner.head.gives_senses |= any(claim.sense for claim in claims)
        learner.head.gives_polarity |= any(claim.polarity for claim in claims)
        return learner

    def _card(self, learner: Learner, examples: list[Example], held_out: list[Example]) -> str:
        kind = "sentence labels and relations" if learner.recipe.network == "joint" else "sentence labels"
        lines = [
            f"# Causal model: {kind}",
            "",
            f"Trained on {len(examples):,} sentences of {', '.join(path.name for path in self.gold)}.",
            "The licences of that data and of the encoder or vectors apply to it.",
        ]
        if held_out:
            labels = [chance >= 0.5 for chance in learner.predict(held_out)]
            counts = BinaryCounts.of([example.causal for example in held_out], labels)
            lines.append(f"{counts.total:,} held out, before export: F1 {counts.f1:.1%}, MCC {counts.mcc:.1%}.")
        sources = {"Fine-tuned from": self.start_from, "Text labelled by": self.teacher}
        lines += [f"{how} the model in {folder.name}." for how, folder in sources.items() if folder]
        if self.unlabelled:
            lines.append(f"Unlabelled text: {', '.join(path.name for path in self.unlabelled)}.")
        lines += ["", "| Setting | Value |", "|---|---|"]
        lines += [f"| {name} | {value} |" for name, value in learner.recipe.in_use().items()]
        return "\n".join(lines) + "\n"
