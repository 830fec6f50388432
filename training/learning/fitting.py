"""Trains one network, by back-propagation in numpy."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array

from scopegate.resources.learnt.network import Floats, Network, Rows, cue_matrix, log_softmax, with_neighbours

UNKNOWN = -1

_SAMPLE = 400
_MOST_REPEATS = 10
# Against states of spread 1, so that a few marks are not lost among a thousand states.
_MARK_SIZE = 5.0
_WARM_UP = 0.15
_MASK_ROWS = 4096


class Lesson(NamedTuple):
    rows: Rows
    answers: NDArray[np.int32]
    """For each row and each group of outputs, the right output, or UNKNOWN."""


@dataclass(frozen=True)
class Recipe:
    steps: int
    """For 200 lessons. More lessons get more steps, but fewer passes each."""
    batch: int = 16
    width: int = 128
    reads_neighbours: bool = False
    rate: float = 2e-3
    cue_rate: float = 0.1
    dropout: float = 0.5
    decay: float = 0.3
    blind_share: float = 0.0
    """Of rows that are shown no states at all, so that the marks and cues must learn to answer alone."""
    favours_telling_cues: bool = False
    """Cues that go with one answer learn faster. A few examples then teach a wording, and not their topics."""


class _AdamW:
    def __init__(self, weights: Floats, decay: float) -> None:
        self._weights, self._decay = weights, decay
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)

    def step(self, gradient: Floats, rate: float, number: int) -> None:
        """Uses up `gradient`. The moments are kept as plain sums, which saves passes over the arrays."""
        self._mean *= 0.9
        self._mean += gradient
        self._square *= 0.99
        self._square += np.square(gradient, out=gradient)
        change = np.sqrt(self._square, out=gradient)
        change += 1e-7
        np.divide(self._mean, change, out=change)
        change *= rate * math.sqrt(1 - 0.99**number) / (1 - 0.9**number)
        self._weights *= 1 - rate * self._decay
        self._weights -= change


class _Fit:
    def __init__(self, lessons: Sequence[Lesson], groups: Sequence[int], recipe: Recipe, seed: int) -> None:
        self._lessons, self._groups, self._recipe = lessons, groups, recipe
        self._random = random = np.random.default_rng(seed)
        sample = np.concatenate([lessons[at].rows.states for at in random.permutation(len(lessons))[:_SAMPLE]])
        marks, width, outputs = lessons[0].rows.marks.shape[1], recipe.width, sum(groups)
        spread = sample.std(0, dtype=np.float32)
        self._centre = np.append(sample.mean(0, dtype=np.float32), np.zeros(marks, np.float32))
        self._scale = np.append(1 / (spread + 0.1 * spread.mean() + 0.1), np.full(marks, _MARK_SIZE, np.float32))
        # Drawing a new mask for each step would take longer than the step. Marks are never dropped.
        kept = random.random((_MASK_ROWS, len(self._scale)), np.float32) >= recipe.dropout
        self._masks = kept * (self._scale / (1 - recipe.dropout))
        self._masks[random.random(_MASK_ROWS) < recipe.blind_share] = 0
        self._masks[:, len(spread) :] = _MARK_SIZE
        self._cues = np.unique(np.concatenate([one.rows.cues for one in lessons]))
        self._cue_columns = [self._cues.searchsorted(one.rows.cues).astype(np.int32) for one in lessons]
        self._cue_weights = np.zeros((len(self._cues) + 1, outputs), np.float32)
        self._cue_squares = np.zeros(len(self._cues), np.float32)
        self._cue_rates = recipe.cue_rate * (
            self._telling() if recipe.favours_telling_cues else np.ones(len(self._cues), np.float32)
        )

        def matrix(inputs: int, outputs: int) -> Floats:
            return random.uniform(-1, 1, (inputs, outputs)).astype(np.float32) / math.sqrt(max(inputs, 1))

        self._first, self._last = matrix(len(self._scale), width), matrix(width, outputs)
        self._context = matrix(3 * width * recipe.reads_neighbours, width)
        self._first_bias, self._last_bias = np.zeros(width, np.float32), np.zeros(outputs, np.float32)
        arrays = (self._first, self._first_bias, self._context, self._last, self._last_bias)
        self._optimisers = [_AdamW(array, recipe.decay * (array.ndim > 1)) for array in arrays]

    def _telling(self) -> Floats:
        """For each cue of one-row lessons, how far it goes with some answer: about 1 by chance, and up to 30."""
        answers = np.array([one.answers[0, 0] for one in self._lessons])
        cells = (np.concatenate(self._cue_columns), answers.repeat(list(map(len, self._cue_columns))))
        together = coo_array((np.ones(len(cells[0])), cells)).tocsr().tocoo()
        share = (np.bincount(answers) / len(answers))[together.col]
        count = np.bincount(cells[0])[together.row]
        surprise = (together.data - count * share) / np.sqrt(count * share * (1 - share) + 1)
        telling = np.zeros(len(self._cues), np.float32)
        np.maximum.at(telling, together.row, surprise)
        return np.asarray(np.square(0.5 + telling.clip(0, 5)), np.float32)

    def batches(self, steps: int) -> Iterator[NDArray[Any]]:
        """Lessons come more often if they are among the few that have answers for some group."""
        known = np.array([one.answers[0] != UNKNOWN for one in self._lessons])
        repeats = (known * len(known) / np.maximum(known.sum(0), 1)).mean(1).round().clip(1, _MOST_REPEATS)
        epoch, size = np.arange(len(known)).repeat(repeats.astype(int)), min(self._recipe.batch, len(known))
        order = np.concatenate([self._random.permutation(epoch) for _ in range(steps * size // len(epoch) + 1)])
        return iter(order[: steps * size].reshape(steps, size))

    def step(self, chosen: NDArray[Any], number: int, share_of_rate: float) -> None:
        batch = [self._lessons[at] for at in chosen]
        answers = np.concatenate([one.answers for one in batch])
        inputs = self._inputs(batch, len(answers))
        starts = np.cumsum([len(one.answers) for one in batch[:-1]], dtype=int)
        used, columns = np.unique(np.concatenate([self._cue_columns[at] for at in chosen]), return_inverse=True)
        cues = cue_matrix(columns, np.concatenate([one.rows.cue_counts for one in batch]), len(used))

        top = hidden = np.maximum(inputs @ self._first + self._first_bias, 0)
        if self._context.size:
            wide = self._cut_at(starts, with_neighbours(hidden))
            added = np.maximum(wide @ self._context, 0)
            top = hidden + added
        scores = top @ self._last + self._last_bias + cues @ self._cue_weights[used]

        errors = np.exp(np.maximum(log_softmax(scores, self._groups), -30))  # tinier numbers are slow to multiply
        known = answers != UNKNOWN
        errors[known.nonzero()[0], answers[known]] -= 1
        errors *= known.repeat(self._groups, 1)
        self._step_cues(used, cues.T @ errors, share_of_rate)
        errors /= len(answers)
        back, of_context = errors @ self._last.T, np.zeros_like(self._context)
        if self._context.size:
            back_added = back * (added > 0)
            of_context = wide.T @ back_added
            before, own, after = np.split(self._cut_at(starts, back_added @ self._context.T), 3, 1)
            back += own
            back[:-1] += before[1:]
            back[1:] += after[:-1]
        back *= hidden > 0
        gradients = (inputs.T @ back, back.sum(0), of_context, top.T @ errors, errors.sum(0))
        for optimiser, gradient in zip(self._optimisers, gradients, strict=True):
            optimiser.step(gradient, self._recipe.rate * share_of_rate, number)

    def _inputs(self, batch: Sequence[Lesson], count: int) -> Floats:
        inputs = np.empty((count, len(self._scale)), np.float32)
        states = batch[0].rows.states.shape[1]
        np.concatenate([one.rows.states for one in batch], out=inputs[:, :states])
        np.concatenate([one.rows.marks for one in batch], out=inputs[:, states:])
        inputs -= self._centre
        first = self._random.integers(_MASK_ROWS - count + 1)
        inputs *= self._masks[first : first + count]
        return inputs

    def _cut_at(self, starts: NDArray[Any], wide: Floats) -> Floats:
        """One lesson's last row and the next one's first are no neighbours."""
        wide[starts, : self._recipe.width] = wide[starts - 1, -self._recipe.width :] = 0
        return wide

    def _step_cues(self, used: NDArray[Any], gradient: Floats, share_of_rate: float) -> None:
        """AdaGrad, which touches only the cues of this batch."""
        self._cue_squares[used] += np.square(gradient).sum(1)
        rates = self._cue_rates[used] * share_of_rate / np.sqrt(self._cue_squares[used] + 0.01)
        self._cue_weights[used] -= rates[:, None] * gradient

    def network(self) -> Network:
        """It takes the states as they are: their standardising is folded into the first layer."""
        first = self._first * self._scale[:, None]
        first_bias = self._first_bias - self._centre @ first
        return Network(
            first=first[None].astype(np.float32),
            first_bias=first_bias[None, None].astype(np.float32),
            context=self._context[None],
            last=self._last[None],
            last_bias=self._last_bias[None, None],
            cues=self._cues,
            cue_weights=self._cue_weights,
        )


def fit(
    lessons: Sequence[Lesson], groups: Sequence[int], recipe: Recipe, seed: int, tick: Callable[[float], object]
) -> Network:
    """`tick` is told the share of the work that each step did."""
    training = _Fit(lessons, groups, recipe, seed)
    steps = round(recipe.steps * (0.6 + 0.4 * (len(lessons) / 200) ** 0.8))
    for number, batch in enumerate(training.batches(steps), 1):
        done = number / (steps + 1)
        training.step(batch, number, min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP)))
        tick(1 / steps)
    return training.network()
