"""Training sentences, and the ways they are split and sampled."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scopegate.pipeline.relations import Relation
from scopegate.resources.causal.model_words import word_spans


class Claim(NamedTuple):
    """A gold relation, with offsets into its sentence. What the gold does not say is None."""

    relation: Relation
    sense: str | None = None
    polarity: str | None = None


@dataclass(frozen=True)
class Example:
    """`causal` is None for unlabelled text. A causal sentence whose spans are not annotated has no `claims`."""

    text: str
    causal: bool | None = None
    claims: tuple[Claim, ...] = ()

    @cached_property
    def words(self) -> list[str]:
        return [self.text[start:end] for start, end in word_spans(self.text)]

    @property
    def wording(self) -> str:
        """What two copies of a sentence share, however each is spaced and punctuated."""
        return "".join(filter(str.isalnum, self.text.lower()))


def without(examples: Sequence[Example], others: Iterable[Example]) -> list[Example]:
    """The examples whose wording is not among `others`."""
    taken = {example.wording for example in others}
    return [example for example in examples if example.wording not in taken]


def hold_out(examples: Sequence[Example], share: float, seed: int) -> tuple[list[Example], list[Example]]:
    """The examples to train on, and those kept back."""
    shuffled = random.Random(seed).sample(list(examples), len(examples))
    count = max(1, round(share * len(examples))) if share else 0
    return shuffled[count:], shuffled[:count]


def balanced(examples: Sequence[Example], seed: int) -> list[Example]:
    """All of the smaller class and as many of the larger, in their first order."""
    classes = [[index for index, one in enumerate(examples) if one.causal is label] for label in (True, False)]
    sampler, size = random.Random(seed), min(map(len, classes))
    return [examples[index] for index in sorted(index for rows in classes for index in sampler.sample(rows, size))]
