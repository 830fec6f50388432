"""From a treebank to a model folder."""

from __future__ import annotations

import logging
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline import InputError
from scopegate.pipeline.io.writing import atomic_folder
from scopegate.training.parser.export import export_parser
from scopegate.training.parser.fit import ParserTrainer, Recipe
from scopegate.training.parser.teaching import choose_sentences, label_sentences
from scopegate.training.parser.treebank import read_treebank

log = logging.getLogger(__name__)

CHECKPOINT_FILE = "checkpoint.pt"
LABELS_FOLDER = ".teacher-labels"  # removed at the end, so no folder of a user's may have its name
CARD_FILE = "README.md"


class Teaching(NamedTuple):
    """Plain text for a teacher to label, and how many of its words to take at most."""

    teacher: Path
    texts: Sequence[Path]
    words: int | None = None


def _splits(treebank: Path, dev: Path | None) -> tuple[list[Path], list[Path]]:
    """In a folder, only files named as training data are trained on, so that a test set never is."""
    if not treebank.is_dir():
        return [treebank], [dev] if dev else []
    if not (training := sorted(treebank.glob("*train*.conllu"))):
        raise InputError("this folder has no *train*.conllu; name the file to train on", treebank)
    return training, [dev] if dev else sorted(treebank.glob("*dev*.conllu"))


def train_parser(
    treebank: Path, folder: Path, recipe: Recipe, dev: Path | None = None, teaching: Teaching | None = None
) -> None:
    training_files, dev_files = _splits(treebank, dev)
    sentences, dev_sentences = read_treebank(training_files), read_treebank(dev_files) if dev_files else []
    folder.mkdir(parents=True, exist_ok=True)
    trainer = ParserTrainer(sentences, recipe)
    data = [f"- Data: {', '.join(path.name for path in training_files)} ({len(sentences):,} sentences)"]
    if teaching:
        chosen = choose_sentences(teaching.texts, teaching.words, recipe.seed)
        (store := folder / LABELS_FOLDER).mkdir(exist_ok=True)
        trainer.taught = label_sentences(teaching.teacher, chosen, trainer.tags, trainer.relations, store)
        names = ", ".join(path.name for path in teaching.texts)
        data.append(f"- Model-labelled by {teaching.teacher.name}: {names} ({sum(map(len, chosen)):,} words)")
    count = len(trainer.examples) + len(trainer.taught)
    log.info("Training on %d sentences, on the %s", count, trainer.device.type.upper())
    trainer.fit(dev_sentences, folder / CHECKPOINT_FILE)
    scores = trainer.evaluate(trainer.encode(dev_sentences)) if dev_sentences else {}
    card = [
        "# A scopegate parser\n",
        *data,
        "- Terms: those of the data and of the encoder",
        f"- Made by `scopegate train parser`, with {recipe}",
        *(f"- Dev {name}, gold tokens, before quantisation: {value:.2%}" for name, value in scores.items()),
    ]
    with atomic_folder(folder) as staging:
        export_parser(trainer, sentences, staging)
        (staging / CARD_FILE).write_bytes("\n".join(card).encode() + b"\n")
    (folder / CHECKPOINT_FILE).unlink()
    if teaching:
        shutil.rmtree(store)
