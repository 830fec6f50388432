"""What the learner needs to know of a task, and how the task's gold is cut into folds."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from scopegate.resources.learnt.manifest import Manifest
from scopegate.resources.learnt.model import Example
from scopegate.resources.learnt.network import Floats
from scopegate.resources.learnt.passages import Passage, Reader
from scopegate.scorer.cases import Tally
from scopegate.training.learning.fitting import Lesson, Recipe

FOLDS = 5
_STRETCHES = 20
_MOST_MARKS = 96
_CONTEXT, _LONGEST_QUOTE = 40, 120

Scores = Mapping[int, Floats]
"""The outputs for some lessons, by their number, from networks that had not seen them."""
Tallies = dict[str, Tally]
"""By unit."""


class Folds(NamedTuple):
    """For each lesson, its unit and its fold. A unit is a document, or a stretch of one where there are too few."""

    units: list[int]
    folds: list[int]
    by_document: bool


def make_folds(texts: Sequence[str], kinds: Sequence[Any], seed: int) -> Folds:
    """From each lesson's document's text, so that copies stay together. Each fold gets its share of each kind."""
    numbers: dict[str, int] = {}
    units = [numbers.setdefault(text, len(numbers)) for text in texts]
    by_document = len(numbers) >= FOLDS and 2 * max(Counter(units).values()) <= len(units)
    if not by_document:
        size = max(1, len(units) // _STRETCHES)
        stretches: dict[tuple[int, int], int] = {}
        places = [(unit, at // size) for unit, run in groupby(units) for at, _ in enumerate(run)]
        units = [stretches.setdefault(place, len(stretches)) for place in places]
    kind_of = dict(sorted(zip(units, kinds, strict=True)))  # a unit goes by its highest kind
    shuffled = np.random.default_rng(seed).permutation(len(kind_of)).tolist()
    fold_of = {unit: at % FOLDS for at, unit in enumerate(sorted(shuffled, key=kind_of.__getitem__))}
    return Folds(units, [fold_of[unit] for unit in units], by_document)


def frequent_marks(names: Iterable[str]) -> dict[str, int]:
    """A column for each of the commonest facts. Those of tokens, which are on every word, take what room is left."""
    counts = Counter(names)
    ranked = sorted(counts, key=lambda name: ("Token" in name.partition(".")[0].split(), -counts[name], name))
    return {name: column for column, name in enumerate([one for one in ranked if counts[one] > 2][:_MOST_MARKS])}


def quoted(text: str, passage: Passage, start: int, end: int) -> str:
    """A span in brackets, with some of its sentence."""
    around = passage.touching(start - _CONTEXT, end + _CONTEXT) or range(len(passage.words))
    before, after = text[passage.starts[around[0]] : start], text[end : passage.ends[around[-1]]]
    return " ".join(f"{before}[{text[start:end][:_LONGEST_QUOTE]}]{after}".split())


class Shown(NamedTuple):
    """An example for `--explain`, and the rows of a lesson that stand for it."""

    example: Example
    lesson: int
    rows: slice


class Subject(ABC):
    """Spans, a feature or classes, with the gold of one corpus."""

    manifest: Manifest
    recipe: Recipe
    groups: list[int]
    """The sizes of the groups of outputs."""
    folds: Folds
    shown: list[Shown]
    labels: list[str]
    notes: list[str]
    baseline_name: str = ""

    @abstractmethod
    def lessons(self, reader: Reader) -> list[Lesson]: ...

    @abstractmethod
    def focus(self, lesson: int) -> list[tuple[Passage, range]]:
        """The words whose states a lesson's answers rest on, for fine-tuning."""

    @abstractmethod
    def tallies(self, scores: Scores) -> Tallies:
        """Of the model on these lessons."""

    @abstractmethod
    def baseline(self) -> Tallies:
        """Of the rules alone, or the commonest value. Empty if there is neither."""

    @abstractmethod
    def settled(self, scores: Scores) -> tuple[Manifest, list[str]]:
        """With the calibration and the choices between model and rules that the scores call for, and those in words."""
