"""Teaches a model's filters. Corpora define "causal" differently, so each teaches its own head of the check."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np

from scopegate.corpora.datasets.cnc import read_rows
from scopegate.corpora.datasets.gum import read_discourse_sentences
from scopegate.corpora.datasets.semeval import read_noun_pairs
from scopegate.pipeline import InputError, Pipeline
from scopegate.pipeline.relations import Relation, overlap, relations_in
from scopegate.resources.causal import model_folder
from scopegate.resources.causal.filters import Filters, between, genre_features, relation_features, sentence_features
from scopegate.resources.causal.model import CausalModel
from scopegate.resources.causal.weights import Between, Weights, accepts
from scopegate.resources.parsed import parsed_sentences
from scopegate.training.causal import reading
from scopegate.training.causal.examples import Example
from scopegate.training.causal.linear import Case, fit_linear

log = logging.getLogger(__name__)

STRENGTH = 0.3
LEAST_SCORE = -0.5
HOME_RECALL = 0.97


class Text(NamedTuple):
    """`source` is the head that it teaches, if any. A verdict of None leaves a relation out of the teaching."""

    text: str
    source: str = ""
    verdict: Callable[[Relation], bool | None] = lambda _: None


class Guess(NamedTuple):
    head: Between
    features: set[str]
    verdict: bool | None


class ReadSentence(NamedTuple):
    source: str
    words: int
    features: set[str]
    genre: set[str]
    guesses: list[Guess]


@dataclass(frozen=True)
class FilterJob:
    folder: Path
    home: Path
    pairs: Path
    discourse: Path
    recall: float
    unlabelled: Sequence[Path] = ()
    excluded: Sequence[Path] = ()

    def run(self) -> None:
        if not model_folder.read_manifest(self.folder).finds_spans:
            raise InputError("this model labels sentences only, so it has no relations to check", self.folder)
        sentences = list(read_with(self.folder, self._texts()))
        fitted_filters(sentences, self.recall).write(self.folder / model_folder.FILTERS_FILE)

    def _texts(self) -> list[Text]:
        texts = [
            *(Text(row.text, "home") for row in read_rows(self.home, gold=False)),
            *(Text(pair.text, "things", pair.verdict) for pair in read_noun_pairs(self.pairs)),
            *(Text(one.text, "events", one.verdict) for one in read_discourse_sentences(self.discourse)),
            *map(Text, reading.unlabelled_sentences(self.unlabelled)),
        ]
        unseen = {example.wording for example in reading.table_sentences(self.excluded)}
        return [one for one in texts if Example.from_text(one.text).wording not in unseen]


def read_with(folder: Path, texts: Sequence[Text]) -> Iterator[ReadSentence]:
    log.info("The model reads %d texts", len(texts))
    pipeline = Pipeline([*Pipeline.load("syntax").steps, CausalModel(model=folder, filters=False)])
    for text, document in zip(texts, pipeline.pipe(one.text for one in texts), strict=True):
        found = relations_in(document.annotations).values()
        for sentence in parsed_sentences(document):
            own = (one for one in found if overlap(one.effect, (sentence.span.start, sentence.span.end)))
            guesses = [
                Guess(between(sentence, one), relation_features(sentence, one), text.verdict(one)) for one in own
            ]
            yield ReadSentence(
                text.source, len(sentence), sentence_features(sentence), genre_features(sentence), guesses
            )


def fitted_filters(sentences: Sequence[ReadSentence], recall: float) -> Filters:
    """The screen passes the share `recall` of the sentences in which a relation is kept."""
    check = {head: _fitted_check(sentences, head) for head in get_args(Between)}
    home = _passing("home", HOME_RECALL, sentences, [(one.genre, one.source == "home") for one in sentences])

    def has_relation(sentence: ReadSentence) -> bool:
        trusted = accepts(home, sentence.genre)
        return any(trusted or accepts(check[guess.head], guess.features) for guess in sentence.guesses)

    screen = _passing("screen", recall, sentences, [(one.features, has_relation(one)) for one in sentences])
    return Filters(screen=screen, home=home, check=check)


def _fitted_check(sentences: Sequence[ReadSentence], head: Between) -> Weights:
    cases = [
        Case(guess.features, guess.verdict, group)
        for group, sentence in enumerate(sentences)
        for guess in sentence.guesses
        if sentence.source == head == guess.head and guess.verdict is not None
    ]
    fit, right = fit_linear(cases, STRENGTH), np.array([case.label for case in cases])
    kept = (100 * np.mean(fit.held_out[part] > LEAST_SCORE) for part in (right, ~right))
    log.info("Between %s, held out in turn: the check keeps %.0f%% of right relations and %.0f%% of wrong", head, *kept)
    return fit.accepting_from(LEAST_SCORE)


def _passing(name: str, recall: float, sentences: Sequence[ReadSentence], rows: list[tuple[set[str], bool]]) -> Weights:
    """Weights that accept the share `recall` of the rows labelled true."""
    fit = fit_linear([Case(*row, group) for group, row in enumerate(rows)], STRENGTH)
    least = float(np.quantile(fit.held_out[[label for _, label in rows]], 1 - recall))
    passed = np.average(fit.held_out > least, weights=[sentence.words for sentence in sentences])
    log.info("Held out in turn, '%s' accepts %.0f%% of the words", name, 100 * passed)
    return fit.accepting_from(least)
