"""Teaching a small joint network to do as a large one does."""

from __future__ import annotations

import logging
import random
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from scopegate.pipeline.errors import ConfigError
from scopegate.resources.causal.model import CausalModel
from scopegate.resources.causal.model_graphs import CausalGraphs
from scopegate.training.causal.examples import Example
from scopegate.training.causal.fit import Trainer
from scopegate.training.causal.learner import Learner, length_sorted_batches
from scopegate.training.causal.losses import feature_loss, gold_targets, loss, teacher_targets
from scopegate.training.causal.networks import JointNetwork
from scopegate.training.loop import with_progress

log = logging.getLogger(__name__)

# Each epoch has all the labelled sentences and one part of the others.
UNLABELLED_PARTS = 2
SPLICE_WORDS = range(7, 41)
GOLD_WEIGHT = 0.5


def splices(labelled: Sequence[Example], unlabelled: Sequence[Example], count: int, seed: int) -> list[Example]:
    """New sentences: the start of one and the end of another, joined at a word that both have.

    A teacher knows its training sentences by heart, so its view of them says little. Splices are in the same style but
    new to it. One half of each comes from a labelled sentence.
    """
    places: dict[str, list[tuple[Example, int]]] = defaultdict(list)
    for example in [*labelled, *unlabelled]:
        for index, word in enumerate(example.words[1:-1], 1):
            places[word].append((example, index))
    chooser = random.Random(seed)
    made: dict[tuple[str, ...], None] = {}
    for _ in range(20 * count):
        one = chooser.choice(labelled)
        cut = chooser.randrange(len(one.words))
        other, other_cut = chooser.choice(places.get(one.words[cut]) or [(one, cut)])
        if other is one:
            continue
        if chooser.random() < 0.5:
            one, cut, other, other_cut = other, other_cut, one, cut
        if len(words := one.words[:cut] + other.words[other_cut:]) in SPLICE_WORDS:
            made[words] = None
        if len(made) == count:
            break
    return [Example(words) for words in made]


class Distiller(Trainer):
    """The student takes over the teacher's head, and learns to give it the word features that the teacher gives."""

    def __init__(
        self,
        learner: Learner,
        examples: Sequence[Example],
        held_out: Sequence[Example],
        teacher_folder: Path,
        unlabelled: Sequence[Example],
    ) -> None:
        teacher = Learner.load(teacher_folder).network.eval()
        if not isinstance(learner.network, JointNetwork) or not isinstance(teacher, JointNetwork):
            raise ConfigError("teacher and student must both be joint models, trained on sentences with spans")
        made = splices(examples, unlabelled, learner.recipe.splices, learner.recipe.seed)
        super().__init__(learner, [*examples, *unlabelled, *made], held_out)
        self.labelled_count = len(examples)
        self.teacher_head = teacher.head.requires_grad_(False)
        learner.network.head.load_state_dict(self.teacher_head.state_dict())
        learner.network.norm.load_state_dict(teacher.norm.state_dict())
        self.teacher_features = self._features_from(teacher, teacher_folder)

    @torch.no_grad()
    def _features_from(self, network: JointNetwork, folder: Path) -> dict[int, Tensor]:
        """The exported int8 encoder does the reading: on a CPU it is several times faster than torch."""
        log.info("The teacher reads %d sentences", len(self.examples))
        graphs = CausalGraphs(folder, CausalModel(model=folder).open_session)
        windows = [next(graphs.windows(example.words))[1] for example in self.examples]
        features = {}
        for _, (index, states) in zip(with_progress(windows, "Teacher"), graphs.encode(windows), strict=True):
            words = torch.from_numpy(states[None, windows[index].word_starts]).to(self.learner.device)
            features[index] = network.word_features(words, torch.ones_like(words[:, :, 0]))[0].half().cpu()
            self.examples[index] = self.examples[index].cut_to(words.shape[1])
        return features

    def batches(self, epoch: int) -> list[list[int]]:
        """Labelled and unlabelled sentences are mixed in each batch."""
        part = range(self.labelled_count + epoch % UNLABELLED_PARTS, len(self.examples), UNLABELLED_PARTS)
        chosen = [*range(self.labelled_count), *part]
        shuffler = random.Random(self.recipe.seed * 1000 + epoch)
        batches = length_sorted_batches([self.examples[index] for index in chosen], self.recipe.batch_size, shuffler)
        return [[chosen[place] for place in batch] for batch in batches]

    def batch_loss(self, batch: list[int]) -> Tensor:
        examples, device = [self.examples[index] for index in batch], self.learner.device
        inputs = self.learner.inputs(examples)
        features = pad_sequence([self.teacher_features[index] for index in batch], batch_first=True).to(device).float()
        with torch.no_grad():
            taught = teacher_targets(self.teacher_head(features, inputs.is_word), inputs.is_word)
        scores = self.learner.score(inputs)
        assert scores.features is not None
        return (
            loss(scores, taught)
            + feature_loss(scores.features, features, inputs.is_word)
            + GOLD_WEIGHT * loss(scores, gold_targets(examples, device))
        )
