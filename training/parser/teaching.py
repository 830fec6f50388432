"""Has a trained parser label plain text, with its doubts, for a student to learn from."""

from __future__ import annotations

import hashlib
import logging
import random
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from scopegate.pipeline import ConfigError, Document, Pipeline, read_documents
from scopegate.pipeline.cores import threads_for_models
from scopegate.pipeline.io.writing import unguarded_write
from scopegate.resources.neural.onnx import open_session
from scopegate.resources.parsed import parsed_sentences
from scopegate.resources.syntax import model_folder
from scopegate.resources.syntax.parser_model import ParserModel
from scopegate.resources.syntax.splitter import SentenceSplitter
from scopegate.resources.syntax.subwords import EncodedSentence
from scopegate.resources.syntax.tokeniser import Tokeniser
from scopegate.training.parser.lessons import ANSWERS, Lesson
from scopegate.training.parser.treebank import Tag

log = logging.getLogger(__name__)

_LONGEST_SENTENCE = 70
_SENTENCES_IN_A_PART = 5000
_OPENING_WORDS = 6

Labels = tuple[NDArray[np.int32], NDArray[np.float32]]


def choose_sentences(texts: Sequence[Path], most_words: int | None, seed: int) -> list[list[str]]:
    """Sentences from each source in turn, so that a large one does not crowd out the rest."""
    chooser, pipeline = random.Random(seed), Pipeline([SentenceSplitter(), Tokeniser()])
    ranked = []
    for source in texts:
        documents = pipeline.pipe(Document(document.text) for document in read_documents(source))
        sentences = (sentence.words for document in documents for sentence in parsed_sentences(document))
        # Boilerplate and paraphrases mostly start alike, and teach little the second time.
        distinct = {tuple(words[:_OPENING_WORDS]): words for words in sentences if len(words) <= _LONGEST_SENTENCE}
        taken = 0
        for words in chooser.sample(list(distinct.values()), len(distinct)):
            taken += len(words)
            ranked.append((taken, words))
    ordered = [words for _, words in sorted(ranked)]
    fitting = np.searchsorted(np.cumsum(list(map(len, ordered))), most_words, "right") if most_words else None
    return chooser.sample(ordered[:fitting], len(ordered[:fitting]))


def label_sentences(
    teacher: Path, sentences: Sequence[list[str]], tags: Sequence[Tag], relations: Sequence[str], store: Path
) -> list[Lesson]:
    """Each part is kept in `store` as it is finished, so an interrupted run does not label it again."""
    model_folder.require_files(teacher, *model_folder.PARSER_FILES)
    model = ParserModel(teacher, partial(open_session, threads=1), threads_for_models())
    if (model.inventory.tags, model.inventory.relations) != (list(tags), list(relations)):
        raise ConfigError("the teacher has other tags or relations than this treebank; train it on the same", teacher)
    if not model.has_tag_scores():
        raise ConfigError("a model made by scopegate 0.1 cannot teach; train one with --preset teacher", teacher)
    weights = hashlib.sha256((teacher / model_folder.ENCODER_FILE).read_bytes()).hexdigest()
    lessons: list[Lesson] = []
    for start in range(0, len(sentences), _SENTENCES_IN_A_PART):
        part = sentences[start : start + _SENTENCES_IN_A_PART]
        path = store / f"{hashlib.sha256(repr((weights, part)).encode()).hexdigest()[:16]}.npz"
        if not path.exists():
            labels = model.in_batches(partial(_label_batch, model), list(map(model.subwords.encode, part)))
            answers, chances = map(np.concatenate, zip(*labels, strict=True))
            with unguarded_write(path) as stream:
                np.savez(stream, answers=answers, chances=chances)
            log.info("The teacher has labelled %d of %d sentences", start + len(part), len(sentences))
        cuts = np.cumsum([len(words) for words in part[:-1]], dtype=int)
        with np.load(path) as saved:
            lessons += map(Lesson, part, np.split(saved["answers"], cuts), np.split(saved["chances"], cuts))
    return lessons


def _label_batch(model: ParserModel, batch: Sequence[EncodedSentence]) -> list[Labels]:
    scores, labels, start = model.score(batch, "tag_scores"), [], 0
    for arcs, sentence in zip(scores.arcs, batch, strict=True):
        words = slice(start, start + len(sentence.word_starts))
        positions = np.array([0, *sentence.word_starts])
        heads = arcs[positions[1:]][:, positions]
        np.fill_diagonal(heads[:, 1:], -np.inf)
        # Relations were scored under the heads of the best tree, so those must come first.
        heads[positions == scores.head_positions[words, None]] = heads.max(-1) + 1e-3
        answers, chances = zip(*map(_likeliest, (scores.tags[words], heads, scores.relations[words])), strict=True)
        labels.append((np.stack(answers, 1), np.stack(chances, 1)))
        start = words.stop
    return labels


def _likeliest(scores: NDArray[Any]) -> Labels:
    padded = np.pad(scores, [(0, 0), (0, ANSWERS)], constant_values=-np.inf)
    best = np.argsort(-padded)[:, :ANSWERS]
    chances = softmax(np.take_along_axis(padded, best, -1), axis=-1)
    return np.where(chances > 0, best, 0).astype(np.int32), chances.astype(np.float32)
