"""The one learner of spans, features and classes: it cross-validates, and the folds' networks make the model."""

from __future__ import annotations

import json
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from scopegate.pipeline import Document
from scopegate.pipeline.config import FOLDER_CONFIG
from scopegate.pipeline.cores import threads_for_models
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.errors import MissingExtraError
from scopegate.pipeline.io.writing import atomic_folder
from scopegate.resources.learnt.manifest import ENCODER_FILE, EXAMPLES_FILE, MANIFEST_FILE, WEIGHTS_FILE
from scopegate.resources.learnt.model import Model
from scopegate.resources.learnt.network import Network
from scopegate.resources.learnt.passages import Reader, shared_reader
from scopegate.resources.learnt.spans import Prediction, predict
from scopegate.resources.neural.encoder import Encoder
from scopegate.training.learning.card import card
from scopegate.training.learning.choices import Classes, Feature
from scopegate.training.learning.fitting import Lesson, fit
from scopegate.training.learning.report import Report, headline, make_report
from scopegate.training.learning.rules import RULES_FOLDER, Rules, warn_unless_whole
from scopegate.training.learning.spans import Spans
from scopegate.training.learning.subject import FOLDS, Scores, Subject

CARD_FILE, SCORES_FILE = "README.md", "scores.json"
FILES = (FOLDER_CONFIG, MANIFEST_FILE, WEIGHTS_FILE, EXAMPLES_FILE, ENCODER_FILE, CARD_FILE, SCORES_FILE)
_MOST_EXAMPLES = 5000


@dataclass(frozen=True)
class Options:
    rules: Rules = field(default_factory=Rules)
    gold_set: str = GOLD_SET
    seed: int = 1
    quick: bool = False
    """One network on all the gold, in a seventh of the time: no report, and scores that are not calibrated."""
    fine_tune: bool = False
    keep_examples: bool = True
    progress: Callable[[float], object] = lambda share: None
    """Is told the share that is done, often and from any thread. It may raise to stop the training."""


@dataclass
class Learnt:
    model: Model
    options: Options
    report: Report | None = None
    encoder: bytes | None = None

    def predict(self, documents: Sequence[Document]) -> list[Prediction]:
        """For a model of spans. It runs the rules on copies of the documents."""
        return predict(self.model, self.options.rules.annotated(documents, found=self.model.manifest.types))

    def save(self, folder: Path, command: str = "") -> None:
        """Writes a folder that is a config. `command` goes into its card."""
        earlier = (folder / RULES_FOLDER).rglob("*") if (folder / MANIFEST_FILE).exists() else ()
        outdated = [*FILES, *(str(path.relative_to(folder)) for path in earlier if path.is_file())]
        with atomic_folder(folder, outdated) as staging:
            self.model.write(staging)
            self.options.rules.write(staging, folder.resolve().name, self.model.manifest.types)
            for copied in (
                () if self.options.keep_examples else list(staging.glob(f"{RULES_FOLDER}/**/{MANIFEST_FILE}"))
            ):
                copied.with_name(EXAMPLES_FILE).unlink(missing_ok=True)
            if self.encoder:
                (staging / ENCODER_FILE).write_bytes(self.encoder)
            if self.report:
                (staging / SCORES_FILE).write_text(json.dumps(self.report.as_dict(), indent=2) + "\n")
            text = card(self.model, self.report, command, self.options.seed)
            (staging / CARD_FILE).write_bytes(text.encode(errors="replace"))
        if (folder / RULES_FOLDER).exists():
            warn_unless_whole(folder)


def learn_spans(documents: Sequence[Document], types: Sequence[str] = (), options: Options | None = None) -> Learnt:
    """No `types` means all that the gold has. A document with an empty gold set is a negative example."""
    options = options or Options()
    return _learn(Spans(documents, types, options.rules, options.gold_set, options.seed), options)


def learn_feature(documents: Sequence[Document], type: str, feature: str, options: Options | None = None) -> Learnt:
    options = options or Options()
    return _learn(Feature(documents, type, feature, options.rules, options.gold_set, options.seed), options)


def learn_classes(documents: Sequence[Document], column: str | None = None, options: Options | None = None) -> Learnt:
    options = options or Options()
    return _learn(Classes(documents, column, options.rules, options.seed), options)


def _fit_each(
    subject: Subject, lessons: list[Lesson], parts: Sequence[Sequence[int]], options: Options
) -> list[Network]:
    """A network for each part of the lessons. Each has one thread, so that the cores do not change the result."""
    done, stopped = [0.0] * len(parts), threading.Event()

    def one(number: int) -> Network:
        def tick(share: float) -> None:
            if stopped.is_set():
                raise InterruptedError
            done[number] += share
            options.progress(sum(done) / len(parts))

        chosen = [lessons[at] for at in parts[number]]
        return fit(chosen, subject.groups, subject.recipe, options.seed * 100 + number, tick)

    with threadpool_limits(1), ThreadPoolExecutor(threads_for_models()) as pool:
        try:
            return list(pool.map(one, range(len(parts))))
        finally:
            stopped.set()


def _held_out(subject: Subject, lessons: list[Lesson], networks: Sequence[Network]) -> Scores:
    folds = enumerate(subject.folds.folds)
    with threadpool_limits(1):
        return {at: networks[fold].scores(lessons[at].rows) for at, fold in folds if fold < len(networks)}


def _half(subject: Subject, part: list[int], seed: int) -> list[int]:
    units = np.random.default_rng(seed).permutation(sorted({subject.folds.units[at] for at in part}))
    kept = set(units[::2].tolist())
    return [at for at in part if subject.folds.units[at] in kept]


def _learn(subject: Subject, options: Options) -> Learnt:
    reader = shared_reader()
    lessons = subject.lessons(reader)
    if options.quick:
        [network] = _fit_each(subject, lessons, [range(len(lessons))], options)
        return _with_examples(Learnt(Model(subject.manifest, network, reader), options), subject, lessons)
    parts = [[at for at, own in enumerate(subject.folds.folds) if own != fold] for fold in range(FOLDS)]
    halves = [_half(subject, part, options.seed + fold) for fold, part in enumerate(parts)]
    networks = _fit_each(subject, lessons, [*parts, *halves], options)
    scores, at_half = (_held_out(subject, lessons, some) for some in (networks[:FOLDS], networks[FOLDS:]))
    report = make_report(subject, subject.tallies(scores), subject.tallies(at_half), options.seed)
    encoder = None
    if options.fine_tune and (tuned := _fine_tuned(subject, lessons, parts[0], scores, report, options)):
        encoder, scores = tuned
        reader = Reader(Encoder(encoder))
        lessons = subject.lessons(reader)
        networks = _fit_each(subject, lessons, parts, options)
    manifest, choices = subject.settled(scores)
    report.notes += choices
    model = Model(manifest.model_copy(update={"fine_tuned": bool(encoder)}), Network.mean_of(networks[:FOLDS]), reader)
    return _with_examples(Learnt(model, options, report, encoder), subject, lessons)


def _fine_tuned(
    subject: Subject, lessons: list[Lesson], part: list[int], frozen: Scores, report: Report, options: Options
) -> tuple[bytes, Scores] | None:
    """The encoder learns from all but the first fold and is scored on that. If it has gained, it learns from all."""
    try:
        from scopegate.training.learning.fine_tuning import Tuning
    except ImportError as error:
        raise MissingExtraError.for_extra("train", "--fine-tune") from error

    tuning = Tuning(subject, lessons, options.seed)
    lessons = subject.lessons(Reader(Encoder(tuning.first_round(part))))
    scores = _held_out(subject, lessons, _fit_each(subject, lessons, [part], options))
    tuned, before = (
        100 * headline(subject.manifest.task, subject.tallies({at: some[at] for at in scores}))
        for some in (scores, frozen)
    )
    outcome = "the table is for the frozen encoder" if tuned > before else "no gain, so the encoder stays frozen"
    report.notes.append(f"On one fold, fine-tuning took F1 from {before:.1f} to {tuned:.1f}: {outcome}.")
    return (tuning.last_round(), scores) if tuned > before else None


def _with_examples(learnt: Learnt, subject: Subject, lessons: list[Lesson]) -> Learnt:
    if learnt.options.keep_examples:
        shown = subject.shown[:: -(-len(subject.shown) // _MOST_EXAMPLES)]
        learnt.model.examples = [one.example for one in shown]
        likeness = learnt.model.likeness
        learnt.model.vectors = np.stack([likeness(lessons[one.lesson].rows, one.rows) for one in shown])
    return learnt
