"""Training sentences, and the ways they are split and sampled."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scopegate.pipeline.relations import Span
from scopegate.resources.causal.model_decoding import WordRelation
from scopegate.resources.causal.model_words import word_spans


@dataclass(frozen=True)
class Example:
    """`causal` is None for unlabelled text. A causal sentence whose spans are not annotated has no `relations`."""

    words: tuple[str, ...]
    causal: bool | None = None
    relations: tuple[WordRelation, ...] = ()

    @classmethod
    def from_text(
        cls, text: str, causal: bool | None = None, relations: Iterable[tuple[Span, Span, Span | None]] = ()
    ) -> Example:
        """`relations` holds the character offsets of each cause, effect and signal."""
        spans = word_spans(text)

        def words_in(span: Span | None) -> Span | None:
            inside = [index for index, (start, end) in enumerate(spans) if span and start < span[1] and end > span[0]]
            return (inside[0], inside[-1] + 1) if inside else None

        found = []
        for parts in relations:
            cause, effect, signal = map(words_in, parts)
            if cause and effect and (cause[1] <= effect[0] or effect[1] <= cause[0]):
                found.append(WordRelation(cause, effect, signal))
        return cls(tuple(text[start:end] for start, end in spans), causal, tuple(found))

    @property
    def wording(self) -> str:
        """What two copies of a sentence share, however each is spaced and punctuated."""
        return "".join(filter(str.isalnum, "".join(self.words).lower()))

    def cut_to(self, length: int) -> Example:
        kept = [one for one in self.relations if all(span[1] <= length for span in one if span)]
        return Example(self.words[:length], self.causal, tuple(kept))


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
