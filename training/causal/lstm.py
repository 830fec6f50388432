"""The paper's two-layer BiLSTM, over fastText vectors or vectors of its own."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence

from scopegate.pipeline.errors import InputError
from scopegate.resources.spelling import normalise
from scopegate.training.causal.examples import Example
from scopegate.training.causal.networks import Inputs
from scopegate.training.causal.recipe import Recipe

SPECIAL_WORDS = ("[PAD]", "[UNK]", "[START]", "[END]")
UNKNOWN_ID = SPECIAL_WORDS.index("[UNK]")
VECTOR_WIDTH = 300
STATE_WIDTH = 64
# fastText lists words by frequency. The commonest are kept for text that training has not seen.
COMMON_VECTORS = 100_000


class BiLstm(nn.Module):
    def __init__(self, vectors: Tensor, *, frozen: bool) -> None:
        super().__init__()
        self.embedding = nn.Embedding(len(vectors), vectors.shape[1], _weight=vectors).requires_grad_(not frozen)
        self.lstm = nn.LSTM(vectors.shape[1], STATE_WIDTH, num_layers=2, bidirectional=True, batch_first=True)
        self.dense = nn.Linear(2 * STATE_WIDTH, 2)

    def forward(self, inputs: Inputs) -> Tensor:
        vectors = self.embedding(inputs.pieces)
        if not inputs.is_piece.all():
            vectors = pack_padded_sequence(vectors, inputs.is_piece.sum(1).cpu(), True, enforce_sorted=False)
        _, (last_states, _) = self.lstm(vectors)
        logits: Tensor = self.dense(torch.cat([last_states[-2], last_states[-1]], dim=-1)).float()
        return logits[:, 1] - logits[:, 0]


def build(recipe: Recipe, examples: Sequence[Example]) -> tuple[BiLstm, Tokenizer]:
    if recipe.vectors:
        words, vectors = read_vectors(recipe.vectors, {word for example in examples for word in example.words})
        vectors = torch.cat([torch.zeros(len(SPECIAL_WORDS), vectors.shape[1]), vectors])
    else:
        counts = Counter(normalise(word) for example in examples for word in example.words)
        # Words seen once stay unknown, so that the unknown word's vector is trained too.
        words = [word for word, count in counts.most_common() if count > 1]
        vectors = torch.randn(len(SPECIAL_WORDS) + len(words), VECTOR_WIDTH) * 0.1
    ids = {word: index for index, word in enumerate([*SPECIAL_WORDS, *words])}
    tokenizer = Tokenizer(models.WordLevel(ids, unk_token=SPECIAL_WORDS[UNKNOWN_ID]))
    if all(word == word.lower() for word in words):
        tokenizer.normalizer = normalizers.Lowercase()
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer.post_processor = processors.BertProcessing(("[END]", ids["[END]"]), ("[START]", ids["[START]"]))
    return BiLstm(vectors, frozen=recipe.vectors is not None), tokenizer


def read_vectors(path: Path, wanted: Collection[str]) -> tuple[list[str], Tensor]:
    """The commonest words of a `.vec` file and the wanted ones. It is streamed: such files run to gigabytes."""
    found: dict[str, np.typing.NDArray[np.float32]] = {}
    width = 0
    with path.open(encoding="utf-8-sig", errors="replace") as lines:
        for number, line in enumerate(lines, 1):
            word, _, values = line.rstrip().replace("\t", " ").partition(" ")
            is_header = number == 1 and word.isdigit() and values.isdigit()
            if is_header or not word or (len(found) >= COMMON_VECTORS and word not in wanted):
                continue
            try:
                vector = np.array(values.split(), dtype=np.float32)
            except ValueError:
                vector = np.empty(0, dtype=np.float32)
            width = width or len(vector)
            if not width or len(vector) != width or not np.isfinite(vector).all():
                raise InputError(f"expected a word and {width or 'its'} numbers, as in a .vec file", path, number)
            found.setdefault(word, vector)
    if not found:
        raise InputError("this holds no word vectors", path)
    return list(found), torch.from_numpy(np.stack(list(found.values())))
