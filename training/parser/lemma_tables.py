"""Learns the lemmatiser's tables from a treebank."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from scopegate.resources.spelling import straighten
from scopegate.resources.syntax.lemmatiser import LONGEST_ENDING
from scopegate.resources.syntax.model_folder import LemmaTables
from scopegate.training.parser.treebank import TreebankSentence

# A pattern that fewer words follow is a misspelling or an irregular form.
_LEAST_WORDS = 2


def learn_lemma_tables(sentences: Sequence[TreebankSentence], known_words: Iterable[str]) -> LemmaTables:
    counts: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for sentence in sentences:
        for word, lemma, tag in zip(sentence.words, sentence.lemmas, sentence.tags, strict=True):
            if lemma and "Typo=Yes" not in tag.feats:
                counts[f"{tag.upos} {tag.xpos}"][straighten(word)][lemma] += 1
    seen = {
        word_class: {word: lemmas.most_common(1)[0][0] for word, lemmas in words.items()}
        for word_class, words in counts.items()
    }
    vocabulary = {lemma.lower() for words in seen.values() for lemma in words.values()}.union(known_words)
    return LemmaTables(
        seen=seen,
        endings={word_class: _endings(words) for word_class, words in seen.items()},
        cased_classes=[word_class for word_class, words in seen.items() if _keeps_capitals(words)],
        vocabulary=" ".join(sorted(word for word in vocabulary if word.isalpha() and len(word) > 2)),
    )


def _keeps_capitals(lemmas: dict[str, str]) -> bool:
    return 2 * sum(lemma[:1].isupper() for lemma in lemmas.values()) > len(lemmas)


def _endings(lemmas: dict[str, str]) -> dict[str, list[tuple[int, str]]]:
    edits: dict[str, Counter[tuple[int, str]]] = defaultdict(Counter)
    for word, lemma in sorted({(word.lower(), lemma.lower()) for word, lemma in lemmas.items() if word.isalpha()}):
        shared = len(os.path.commonprefix([word, lemma]))
        cut = len(word) - shared
        for length in range(max(cut, 1), min(LONGEST_ENDING, len(word)) + 1):
            edits[word[-length:]][cut, lemma[shared:]] += 1
    common = {
        ending: [edit for edit, words in counted.most_common() if words >= _LEAST_WORDS]
        for ending, counted in edits.items()
    }
    return {ending: found for ending, found in common.items() if found}
