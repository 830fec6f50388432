"""A network together with its tokenizer: what is trained, saved, loaded and asked for predictions."""

from __future__ import annotations

import json
import logging
import pickle
import random
from collections.abc import Sequence
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence

from scopegate.pipeline.errors import ConfigError
from scopegate.pipeline.io.writing import unguarded_write
from scopegate.resources.causal import model_folder
from scopegate.resources.causal.model_folder import Head
from scopegate.resources.causal.model_words import word_spans
from scopegate.resources.syntax.subwords import SubwordEncoder
from scopegate.training.causal import lstm
from scopegate.training.causal.examples import Example
from scopegate.training.causal.networks import Classifier, Inputs, JointNetwork
from scopegate.training.causal.recipe import NETWORK_SETTINGS, PRESETS, Recipe
from scopegate.training.causal.restoring import restored_encoder, restored_weights
from scopegate.training.causal.targets import Words, gold_targets
from scopegate.training.precision import mixed_precision

log = logging.getLogger(__name__)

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
        self.head = Head(gives_senses=False, gives_polarity=False)
        self.lost_head = False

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
        """From the full-precision weights or, where the folder has none, from its graphs."""
        from transformers import AutoConfig, AutoModel

        path = folder / WEIGHTS_FILE
        if not path.is_file():
            return cls._restored(folder)
        try:
            saved = torch.load(path, map_location="cpu", weights_only=True)
            saved["recipe"].pop("splices", None)  # a setting of 0.2.0
            recipe, weights = Recipe.model_validate(saved["recipe"]), saved["network"]
        except (pickle.UnpicklingError, EOFError, RuntimeError, KeyError, ValueError) as error:
            raise ConfigError("damaged, or made by a later scopegate", path) from error
        if recipe.network == "lstm":
            network = lstm.BiLstm(weights["embedding.weight"], frozen=saved["frozen_vectors"])
            learner = cls(recipe, network, Tokenizer.from_str(saved["tokenizer"]), lstm.UNKNOWN_ID)
        elif "encoder" in saved:
            encoder = AutoModel.from_config(AutoConfig.for_model(**json.loads(saved["encoder"])))
            learner = cls(recipe, JointNetwork(recipe, encoder), Tokenizer.from_str(saved["tokenizer"]), *saved["ids"])
            learner.head = Head.model_validate(saved["head"])
        else:
            learner = cls._on_encoder(recipe)
        if recipe.network == "joint" and "encoder" not in saved:
            learner.lost_head = True
            log.info("The head of %s is of the earlier kind, so only its encoder is kept", folder)
            weights = learner.network.state_dict() | {n: one for n, one in weights.items() if n.startswith("encoder.")}
        learner.network.load_state_dict(weights)
        return learner

    @classmethod
    def _restored(cls, folder: Path) -> Learner:
        manifest = model_folder.read_manifest(folder)
        if not manifest.head:
            raise ConfigError(f"{folder} lacks {WEIGHTS_FILE}; name a folder that `scopegate train causal` wrote")
        paths = [folder / model_folder.encoder_file(stage) for stage in range(1, manifest.head.stages + 1)]
        shared = [torch.tensor(manifest.shared_embeddings.read())] if manifest.shared_embeddings else []
        recipe = Recipe(encoder=folder.name)
        network = JointNetwork(recipe, restored_encoder(paths, shared))
        weights = restored_weights(folder / model_folder.HEAD_FILE)
        network.head.load_state_dict({key: weights[f"network.{key}"] for key in network.head.state_dict()})
        tokenizer = Tokenizer.from_file(str(folder / model_folder.TOKENIZER_FILE))
        learner = cls(recipe, network, tokenizer, manifest.unknown_piece, manifest.max_pieces)
        learner.head = manifest.head.model_copy(update={"stages": 1, "exit_below": None})
        return learner

    def continued(self, recipe: Recipe) -> Learner:
        """This learner, set to train on under `recipe`. What the network is made of stays as it was."""
        self.recipe = recipe.model_copy(update=self.recipe.model_dump(include=NETWORK_SETTINGS))
        if self.lost_head:  # the rate for adapting a head would leave a new one untrained
            self.recipe = self.recipe.model_copy(update={"head_rate": PRESETS["small"].head_rate})
        return self

    @property
    def device_name(self) -> str:
        return "CPU" if self.device.type == "cpu" else "GPU"

    def save(self, folder: Path) -> None:
        """Full-precision weights, for more training."""
        saved = {
            "recipe": self.recipe.model_dump(mode="json", exclude={"vectors"}),
            "frozen_vectors": not next(self.network.parameters()).requires_grad,
            "tokenizer": self.tokenizer.to_str(),
            "network": self.network.state_dict(),
        }
        if isinstance(self.network, JointNetwork):
            config = self.network.encoder.config.to_json_string(use_diff=False)
            saved |= {"encoder": config, "ids": (self.unknown_id, self.max_pieces), "head": self.head.model_dump()}
        with unguarded_write(folder / WEIGHTS_FILE) as stream:
            torch.save(saved, stream)

    def encoded(self, example: Example) -> tuple[list[int], Words]:
        """The pieces of as much of the sentence as the network takes, and its words among them."""
        spans = word_spans(example.text, split=isinstance(self.network, JointNetwork))[: self.recipe.max_words]
        pieces, _, firsts = self.subwords.encode([example.text[start:end] for start, end in spans])
        lasts = [first - 1 for first in [*firsts[1:], len(pieces) - 1] if first <= self.max_pieces]
        return pieces[: self.max_pieces], Words(spans[: len(lasts)], firsts[: len(lasts)], lasts)

    def _inputs(self, examples: Sequence[Example]) -> tuple[Inputs, Sequence[Words]]:
        rows, words = zip(*map(self.encoded, examples), strict=True)
        pieces = pad_sequence(list(map(torch.tensor, rows)), batch_first=True)
        is_piece, starts_word = torch.zeros(2, *pieces.shape, dtype=torch.long)
        for row, own in enumerate(words):
            is_piece[row, : len(rows[row])] = starts_word[row, own.firsts] = 1
        return Inputs(*(part.to(self.device) for part in (pieces, is_piece, starts_word))), words

    def loss(self, examples: Sequence[Example]) -> Tensor:
        """Summed over the batch."""
        inputs, words = self._inputs(examples)
        gold = gold_targets(examples, words, inputs.pieces.shape[1], self.device)
        with mixed_precision(self.device, self.recipe.precision == "bf16"):
            if isinstance(self.network, JointNetwork):
                return self.network.loss(inputs, gold)
            return binary_cross_entropy_with_logits(self.network(inputs), gold.causal.float(), reduction="sum")

    @torch.no_grad()
    def predict(self, examples: Sequence[Example]) -> list[float]:
        """The probability that each sentence is causal."""
        self.network.eval()
        found: dict[int, float] = {}
        for batch in length_sorted_batches(examples, 32, random.Random(0)):
            with mixed_precision(self.device, self.recipe.precision == "bf16"):
                logits = self.network(self._inputs([examples[index] for index in batch])[0])
            found.update(zip(batch, logits.sigmoid().tolist(), strict=True))
        return [found[index] for index in range(len(examples))]
