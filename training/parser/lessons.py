"""A sentence with what is to be learnt about it, from a treebank or from a teacher."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scopegate.training.parser.treebank import Tag, TreebankSentence

TAG, HEAD, RELATION = range(3)
# A teacher's likeliest three answers hold nearly all of its probability.
ANSWERS = 3


class Lesson(NamedTuple):
    """Both arrays are (word, question, answer), likeliest answer first. Heads count from 1; 0 is the root."""

    words: list[str]
    answers: NDArray[np.int32]
    chances: NDArray[np.float32]

    def without(self, dropped: Collection[int]) -> Lesson:
        """The sentence less some words, on which no other word may depend."""
        kept = np.array([True, *(word not in dropped for word in range(len(self.words)))])
        answers, chances = self.answers[kept[1:]], self.chances[kept[1:]]
        chances[:, HEAD] *= kept[answers[:, HEAD]]
        answers[:, HEAD] = (kept.cumsum() - 1)[answers[:, HEAD]]
        return Lesson([word for word, keep in zip(self.words, kept[1:], strict=True) if keep], answers, chances)

    def followed_by(self, other: Lesson, link: int) -> Lesson:
        """Both as one sentence. The other's root hangs from this one's, by the relation `link`."""
        answers, chances = other.answers.copy(), other.chances.copy()
        heads, root = answers[:, HEAD], answers[:, HEAD, 0].argmin()
        answers[:, HEAD] = np.where(heads == 0, self.answers[:, HEAD, 0].argmin() + 1, heads + len(self.words))
        answers[root, RELATION] = link
        return Lesson(
            self.words + other.words, np.concatenate([self.answers, answers]), np.concatenate([self.chances, chances])
        )


def gold_lessons(sentences: Sequence[TreebankSentence], tags: Sequence[Tag], relations: Sequence[str]) -> list[Lesson]:
    """A tag or relation that is not in the lists becomes -1, which no answer equals."""
    tag_ids = {tag: index for index, tag in enumerate(tags)}
    relation_ids = {relation: index for index, relation in enumerate(relations)}
    lessons = []
    for sentence in sentences:
        answers = np.zeros((len(sentence.words), 3, ANSWERS), np.int32)
        answers[:, TAG, 0] = [tag_ids.get(tag, -1) for tag in sentence.tags]
        answers[:, HEAD, 0] = sentence.heads
        answers[:, RELATION, 0] = [relation_ids.get(relation, -1) for relation in sentence.relations]
        chances = np.zeros(answers.shape, np.float32)
        chances[..., 0] = 1
        lessons.append(Lesson(sentence.words, answers, chances))
    return lessons
