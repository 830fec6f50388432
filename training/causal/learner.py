"""A network together with its tokenizer: what is trained, saved, loaded and asked for predictions."""

from __future__ import annotations

import pickle
import random
from collections.abc import Sequence
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from scopegate.pipeline.errors import ConfigError
from scopegate.pipeline.io.files import atomic_write
from scopegate.resources.syntax.subwords import SubwordEncoder
from scopegate.training.causal import lstm
from scopegate.training.causal.examples import Example
from scopegate.training.causal.networks import Classifier, Inputs, JointNetwork, Scores
from scopegate.training.causal.recipe import NETWORK_SETTINGS, Recipe
from scopegate.training.precision import mixed_precision

WEIGHTS_FILE = "weights.pt"
MAX_PIECES = 510


def length_sorted_batches(examples: Sequence[Example], size: int, shuffler: random.Random) -> list[list[int]]:
    """Indices in batches of about one length, which wastes little work on padding."""
    order = sorted(range(len(examples)), key=lambda index: len(examples[index].words) * shuffler.uniform(1, 1.15))
    batches = [order[start : start + size] for start in range(0, len(order), size)]
    shuffler.shuffle(batches)
    return batches


class Learner:
    def __init__(
        self, recipe: Recipe, network: nn.Module, tokenizer: Tokenizer, unknown_id: int, max_pieces: int = MAX_PIECES
    ) -> None:
        self.recipe, self.tokenizer, self.unknown_id, self.max_pieces = recipe, tokenizer, unknown_id, max_pieces
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.network = network.to(self.device)
        self.subwords = SubwordEncoder(tokenizer, unknown_id)

    @classmethod
    def untrained(cls, recipe: Recipe, examples: Sequence[Example]) -> Learner:
        """The LSTM takes its vocabulary from `examples`."""
        torch.manual_seed(recipe.seed)
        if recipe.network == "lstm":
            network, tokenizer = lstm.build(recipe, examples)
            return cls(recipe, network, tokenizer, lstm.UNKNOWN_ID)
        return cls._on_encoder(recipe)

    @classmethod
    def _on_encoder(cls, recipe: Recipe) -> Learner:
        from transformers import AutoTokenizer
        from transformers.utils import logging as transformers_logging

        # Its report of unused and new weights describes just what fine-tuning means to do.
        transformers_logging.set_verbosity_error()
        transformers_logging.disable_progress_bar()
        try:
            network = JointNetwork(recipe) if recipe.network == "joint" else Classifier(recipe)
            tokenizer = AutoTokenizer.from_pretrained(recipe.encoder)
            tokenizer.backend_tokenizer.no_padding()  # sentence-transformers saves it switched on
            if len(tokenizer.backend_tokenizer.encode("").ids) != 2:
                raise ValueError("its tokenizer does not put one special token at each end, as an encoder's does")
        except (OSError, ValueError, AttributeError) as error:
            reason = str(error).partition("\n")[0]
            raise ConfigError(f"'{recipe.encoder}' is not the name or folder of a usable encoder: {reason}") from error
        # RoBERTa's first two positions are reserved.
        positions = getattr(network.encoder.config, "max_position_embeddings", MAX_PIECES + 2) - 2
        return cls(recipe, network, tokenizer.backend_tokenizer, tokenizer.unk_token_id, min(positions, MAX_PIECES))

    @classmethod
    def load(cls, folder: Path) -> Learner:
        path = folder / WEIGHTS_FILE
        if not path.is_file():
            raise ConfigError(f"{folder} lacks {WEIGHTS_FILE}; name a folder that `scopegate train causal` wrote")
        try:
            saved = torch.load(path, map_location="cpu", weights_only=True)
            recipe, weights = Recipe.model_validate(saved["recipe"]), saved["network"]
        except (pickle.UnpicklingError, EOFError, RuntimeError, KeyError, ValueError) as error:
            raise ConfigError("damaged, or made by a later scopegate", path) from error
        if recipe.network == "lstm":
            network = lstm.BiLstm(weights["embedding.weight"], frozen=saved["frozen_vectors"])
            learner = cls(recipe, network, Tokenizer.from_str(saved["tokenizer"]), lstm.UNKNOWN_ID)
        else:
            learner = cls._on_encoder(recipe)
        learner.network.load_state_dict(weights)
        return learner

    def continued(self, recipe: Recipe) -> Learner:
        """This learner, set to train on under `recipe`. What the network is made of stays as it was."""
        self.recipe = recipe.model_copy(update=self.recipe.model_dump(include=NETWORK_SETTINGS))
        return self

    @property
    def device_name(self) -> str:
        return "CPU" if self.device.type == "cpu" else "GPU"

    def save(self, folder: Path) -> None:
        """Full-precision weights, for teaching a student or for more training."""
        saved = {
            "recipe": self.recipe.model_dump(mode="json", exclude={"vectors"}),
            "frozen_vectors": not next(self.network.parameters()).requires_grad,
            "tokenizer": self.tokenizer.to_str(),
            "network": self.network.state_dict(),
        }
        with atomic_write(folder / WEIGHTS_FILE) as stream:
            torch.save(saved, stream)

    def inputs(self, examples: Sequence[Example]) -> Inputs:
        def padded(rows: list[list[int]]) -> Tensor:
            return pad_sequence([torch.tensor(row) for row in rows], batch_first=True).to(self.device)

        encoded = [self.subwords.encode(example.words) for example in examples]
        pieces = [one.pieces[: self.max_pieces] for one in encoded]
        word_starts = padded([one.word_starts for one in encoded]).clamp(max=self.max_pieces - 1)
        return Inputs(padded(pieces), padded([[1] * len(row) for row in pieces]), word_starts, word_starts > 0)

    def score(self, inputs: Inputs) -> Scores:
        with mixed_precision(self.device, self.recipe.precision == "bf16"):
            scores: Scores = self.network(inputs)
        return scores

    @torch.no_grad()
    def predict(self, examples: Sequence[Example]) -> list[float]:
        """The probability that each sentence is causal."""
        self.network.eval()
        found: dict[int, float] = {}
        for batch in length_sorted_batches(examples, 32, random.Random(0)):
            scores = self.score(self.inputs([examples[index].cut_to(self.recipe.max_words) for index in batch]))
            found.update(zip(batch, scores.counts[:, 0].sigmoid().tolist(), strict=True))
        return [found[index] for index in range(len(examples))]
