"""What a parser learns from in each step, and how it is judged meanwhile."""

from __future__ import annotations

import hashlib
import math
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from transformers import AutoTokenizer

from scopegate.resources.neural.onnx import equal_length_batches
from scopegate.resources.syntax.subwords import INSIDE, EncodedSentence, SubwordEncoder, WordEncoder
from scopegate.training.bert_graph import Feed
from scopegate.training.loop import Course, Schedule
from scopegate.training.muon import Muon
from scopegate.training.parser.alterations import altered, run_together
from scopegate.training.parser.lessons import HEAD, RELATION, TAG, Lesson, gold_lessons
from scopegate.training.parser.network import ParserHeads, ParserNetwork, Scores
from scopegate.training.parser.recipe import Recipe
from scopegate.training.parser.student import StudentNetwork
from scopegate.training.parser.teacher import TeacherNetwork
from scopegate.training.parser.treebank import TreebankSentence
from scopegate.training.precision import mixed_precision

__all__ = ["ParserTrainer", "Recipe"]

# Hiding a few words teaches the parser to lean on context, as it must for words that the treebank lacks.
WORD_DROPOUT = 0.05
STUDENT_WORD_DROPOUT = 0.1
_MOST_POSITIONS = 510
# A step is made of groups, each of one length, so that nothing is padded and yet a step sees several lengths.
_GROUPS_IN_A_STEP = 5


class Example(NamedTuple):
    encoded: EncodedSentence
    answers: NDArray[np.int32]  # as in a Lesson, but with heads as positions
    chances: NDArray[np.float32]


Group = list[Example]


class ParserTrainer(Course[list[Group]]):
    """Learns from a treebank and from `taught`, sentences that a teacher labelled, half of them in each epoch."""

    def __init__(self, sentences: Sequence[TreebankSentence], recipe: Recipe) -> None:
        torch.manual_seed(recipe.seed)
        self.recipe = recipe
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.tags = sorted({tag for sentence in sentences for tag in sentence.tags})
        self.relations = sorted({relation for sentence in sentences for relation in sentence.relations})
        self.network = self._new_network().to(self.device)
        self.tokenizer = AutoTokenizer.from_pretrained(recipe.encoder)
        kind = WordEncoder if recipe.network == "student" else SubwordEncoder
        self.subwords = kind(self.tokenizer.backend_tokenizer, self.tokenizer.unk_token_id)
        self.gold = gold_lessons(sentences, self.tags, self.relations)
        self.taught: Sequence[Lesson] = ()
        self.examples = self._examples(self.gold)
        self._dev: Sequence[Example] = ()

    def _new_network(self) -> ParserHeads:
        recipe = self.recipe
        if recipe.network == "fine-tuned":
            return ParserNetwork(recipe.encoder, self.tags, len(self.relations))
        kind = TeacherNetwork if recipe.network == "teacher" else StudentNetwork
        return kind(recipe.encoder, self.tags, len(self.relations), recipe.width, recipe.layers)

    def encode(self, sentences: Sequence[TreebankSentence]) -> list[Example]:
        return self._examples(gold_lessons(sentences, self.tags, self.relations))

    def _examples(self, lessons: Sequence[Lesson]) -> list[Example]:
        examples = []
        for lesson in lessons:
            encoded, answers = self.subwords.encode(lesson.words), lesson.answers.copy()
            answers[:, HEAD] = np.array([0, *encoded.word_starts])[answers[:, HEAD]]
            if len(encoded.pieces) <= _MOST_POSITIONS:
                examples.append(Example(encoded, answers, lesson.chances))
        return examples

    def samples(self) -> Iterator[Feed]:
        """Inputs from which to choose the scales of quantisation."""
        shuffled = random.Random(self.recipe.seed).sample(self.examples, len(self.examples))
        return (self.subwords.feed([example.encoded]) for example in shuffled)

    def batches(self, examples: Sequence[Example], shuffler: random.Random) -> list[list[Group]]:
        examples = shuffler.sample(examples, len(examples))
        lengths = [example.encoded.pieces for example in examples]
        groups = list(equal_length_batches(lengths, self.recipe.batch_tokens // _GROUPS_IN_A_STEP))
        shuffler.shuffle(groups)
        return [
            [[examples[index] for index in group] for group in groups[start : start + _GROUPS_IN_A_STEP]]
            for start in range(0, len(groups), _GROUPS_IN_A_STEP)
        ]

    def epoch_batches(self, epoch: int) -> list[list[Group]]:
        chooser = random.Random(self.recipe.seed * 1000 + epoch)
        if self.recipe.network != "student":
            return self.batches(self.examples, chooser)
        lessons = (
            altered(one, self.tags, self.relations, chooser) for one in (*self.gold, *self.taught[epoch % 2 :: 2])
        )
        return self.batches(self._examples(list(run_together(lessons, self.relations, chooser))), chooser)

    def _score(self, group: Group) -> tuple[Scores, Tensor]:
        """The network's scores, and the right answers."""
        feed = self.subwords.feed([example.encoded for example in group])
        inputs = {name: torch.from_numpy(values).to(self.device) for name, values in feed.items()}
        answers = torch.from_numpy(np.concatenate([example.answers for example in group])).long().to(self.device)
        if self.network.training and self.recipe.network != "teacher":
            share = STUDENT_WORD_DROPOUT if self.recipe.network == "student" else WORD_DROPOUT
            hidden = (torch.rand_like(inputs["shapes"].float()) < share) & (inputs["shapes"] != INSIDE)
            for name in inputs.keys() & {"pieces", "last_pieces"}:
                inputs[name] = inputs[name].masked_fill(hidden, self.tokenizer.mask_token_id)
        with mixed_precision(self.device):
            return self.network(**inputs, heads=answers[:, HEAD, 0] if self.network.training else None), answers

    def losses(self, batch: list[Group]) -> Iterator[Tensor]:
        for group in batch:
            scores, answers = self._score(group)
            chances = torch.from_numpy(np.concatenate([example.chances for example in group])).to(self.device)
            given = torch.stack([scores[part].log_softmax(-1).gather(-1, answers[:, part]) for part in range(3)], 1)
            yield -(given * chances).sum() / self.recipe.batch_tokens

    def optimisers(self) -> list[torch.optim.Optimizer]:
        recipe = self.recipe
        weights = [(name, weight) for name, weight in self.network.named_parameters() if weight.requires_grad]
        encoder: list[Tensor] = []
        matrices: list[Tensor] = []
        rest: list[Tensor] = []
        for name, weight in weights:
            if name.startswith("blocks.") and name.endswith(".weight") and weight.dim() == 2:
                matrices.append(weight)
            else:
                (encoder if name.startswith("encoder.") else rest).append(weight)
        groups = [{"params": encoder, "lr": recipe.encoder_rate}, {"params": rest, "lr": recipe.head_rate}]
        adam = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
        return [adam, Muon(matrices, recipe.encoder_rate, weight_decay=0.1)] if matrices else [adam]

    def _prepare(self, examples: Sequence[Example]) -> None:
        if isinstance(self.network, TeacherNetwork):
            self.network.read([example.encoded.pieces for example in examples], self.samples())

    @torch.no_grad()
    def evaluate(self, examples: Sequence[Example]) -> dict[str, float]:
        """Accuracy with gold tokens and greedy heads: a progress figure, not the CoNLL 2018 measure."""
        self._prepare(examples)
        self.network.eval()
        right = torch.zeros(3)
        for group in (group for batch in self.batches(examples, random.Random(0)) for group in batch):
            scores, answers = self._score(group)
            hits = torch.stack([part.argmax(-1) for part in scores], 1) == answers[..., 0]
            right += torch.stack([hits[:, TAG], hits[:, HEAD], hits[:, HEAD] & hits[:, RELATION]]).sum(1).cpu()
        total = sum(len(example.answers) for example in examples)
        return dict(zip(("tags", "UAS", "LAS"), (right / total).tolist(), strict=True))

    def progress(self) -> tuple[float, str]:
        scores = self.evaluate(self._dev) if self._dev else {}
        return math.inf, "".join(f", dev {name} {value:.2%}" for name, value in scores.items())

    def fit(self, dev: Sequence[TreebankSentence], checkpoint: Path) -> None:
        """Trains for the recipe's epochs, going on from `checkpoint` where the same job left one."""
        recipe, self._dev = self.recipe, self.encode(dev)
        self._prepare(self.examples)
        job = hashlib.sha256(repr(recipe).encode())
        for lesson in (*self.gold, *self.taught):
            job.update(repr(lesson.words).encode() + lesson.answers.tobytes())
        warmup, decay = (0.05, 0.95) if recipe.network == "fine-tuned" else (0.02, 0.7)
        self.train(self.network, Schedule(recipe.epochs, recipe.seed, warmup, decay, 2.0), job.hexdigest(), checkpoint)
