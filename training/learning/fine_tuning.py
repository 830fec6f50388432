"""Trains the encoder itself on a subject's gold, under a linear layer that is then thrown away."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from scopegate.pipeline import ConfigError
from scopegate.resources.learnt.passages import LAYERS, encoder_input
from scopegate.resources.neural.encoder import ORIGIN, WIDTH
from scopegate.training.learning.encoder_export import encoder_graph, pretrained
from scopegate.training.learning.fitting import UNKNOWN, Lesson
from scopegate.training.learning.subject import Subject
from scopegate.training.loop import Course, Schedule
from scopegate.training.precision import mixed_precision

_BATCH, _PART = 8, 4
_ENCODER_RATE, _HEAD_RATE = 1e-4, 1e-2
_DROPOUT, _MARK_SIZE = 0.3, 3
_EPOCHS_FOR_200 = 9


class Tuning(Course[list[int]]):
    def __init__(self, subject: Subject, lessons: Sequence[Lesson], seed: int) -> None:
        self._subject, self._seed = subject, seed
        self._answers, self._marks = [one.answers for one in lessons], [one.rows.marks for one in lessons]
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        try:
            self._encoder = pretrained()
        except OSError as error:
            raise ConfigError(f"--fine-tune needs {ORIGIN} from the Hugging Face hub, or its cache: {error}") from error
        torch.manual_seed(seed)
        self._encoder.embeddings.word_embeddings.requires_grad_(False)
        self._head = nn.Linear(len(LAYERS) * WIDTH + self._marks[0].shape[1], sum(subject.groups))
        self._network = nn.ModuleList([self._encoder, self._head]).to(self._device)
        self._epochs = max(2, round(_EPOCHS_FOR_200 * min(200 / len(lessons), 4) ** 0.25))
        self._lessons: Sequence[int] = ()

    def first_round(self, lessons: Sequence[int]) -> bytes:
        """Gives the encoder's graph."""
        return self._round(lessons, self._epochs)

    def last_round(self) -> bytes:
        return self._round(range(len(self._answers)), math.ceil(self._epochs / 3))

    def _round(self, lessons: Sequence[int], epochs: int) -> bytes:
        self._lessons = lessons
        self.train(self._network, Schedule(epochs, self._seed, warmup=0.1, decay=0.9), "", None)
        order = np.random.default_rng(self._seed).permutation(lessons)
        samples = (encoder_input(passage.words)[0] for at in order for passage, _ in self._subject.focus(at))
        return encoder_graph(self._encoder.eval(), samples)

    def optimisers(self) -> Sequence[torch.optim.Optimizer]:
        rates = [(self._encoder, _ENCODER_RATE), (self._head, _HEAD_RATE)]
        return [torch.optim.AdamW([{"params": part.parameters(), "lr": rate} for part, rate in rates], fused=True)]

    def epoch_batches(self, epoch: int) -> Sequence[list[int]]:
        order = np.random.default_rng([self._seed, epoch]).permutation(self._lessons).tolist()
        return [order[start : start + _BATCH] for start in range(0, len(order), _BATCH)]

    def losses(self, batch: list[int]) -> Iterator[Tensor]:
        """In parts of like length, which need less padding."""
        rows, groups = sum(len(self._answers[at]) for at in batch), self._subject.groups
        ordered = sorted(batch, key=lambda at: len(self._subject.focus(at)[0][0].words))
        for part in (ordered[start : start + _PART] for start in range(0, len(ordered), _PART)):
            answers = torch.from_numpy(np.concatenate([self._answers[at] for at in part])).long().to(self._device)
            states = nn.functional.dropout(torch.cat(list(self._states(part))), _DROPOUT, self._network.training)
            marks = torch.from_numpy(np.concatenate([self._marks[at] for at in part])).to(states)
            scores = self._head(torch.cat([states, _MARK_SIZE * marks], 1))
            chances = torch.cat([group.log_softmax(1) for group in scores.split(groups, 1)], 1)
            yield -(chances.gather(1, answers.clamp(min=0)) * (answers != UNKNOWN)).sum() / rows

    def _states(self, lessons: Sequence[int]) -> Iterator[Tensor]:
        """For each lesson, a row for each of its answers."""
        focuses = [self._subject.focus(at) for at in lessons]
        inputs = [encoder_input(passage.words) for focus in focuses for passage, _ in focus]
        padded = nn.utils.rnn.pad_sequence([torch.tensor(pieces) for pieces, _ in inputs], True).to(self._device)
        with mixed_precision(self._device):
            layers = self._encoder(padded, attention_mask=padded != 0, output_hidden_states=True).hidden_states
        each = zip(torch.cat([layers[number] for number in LAYERS], -1).float(), inputs, strict=True)
        for at, focus in zip(lessons, focuses, strict=True):
            words = torch.stack(
                [
                    states[edges[word] : edges[word + 1]].mean(0)
                    for (_, chosen), (states, (_, edges)) in zip(focus, each, strict=False)
                    for word in chosen
                ]
            )
            yield words if len(words) == len(self._answers[at]) else words.mean(0, keepdim=True)

    def progress(self) -> tuple[float, str]:
        return 0.0, ""
