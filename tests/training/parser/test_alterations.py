import random

import pytest

pytest.importorskip("torch", reason="needs the extra 'train'")

from scopegate.training.parser.alterations import altered, run_together
from scopegate.training.parser.lessons import HEAD, RELATION, gold_lessons
from scopegate.training.parser.treebank import Tag, TreebankSentence

TAG = Tag("X", "_", "_")
RELATIONS = ["det", "nsubj", "obj", "parataxis", "punct", "root"]


def lesson(words, heads, relations):
    words = words.split()
    sentence = TreebankSentence(words=words, lemmas=words, tags=[TAG] * len(words), heads=heads, relations=relations)
    return gold_lessons([sentence], [TAG], RELATIONS)[0]


def arcs(one):
    words = ["root", *map(str.lower, one.words)]
    best = one.answers[:, [HEAD, RELATION], 0].tolist()
    return {(word, words[head], RELATIONS[relation]) for word, (head, relation) in zip(words[1:], best, strict=True)}


DENIES = lesson("The patient denies pain .", [2, 3, 0, 3, 3], ["det", "nsubj", "root", "obj", "punct"])
SLEEPS = lesson("She sleeps", [2, 0], ["nsubj", "root"])


def test_an_altered_sentence_keeps_the_arcs_of_its_words():
    chooser = random.Random(0)
    versions = [altered(DENIES, [TAG], RELATIONS, chooser) for _ in range(500)]
    texts = {" ".join(one.words) for one in versions}
    assert {"Denies pain .", "The patient denies pain", "THE PATIENT DENIES PAIN ."} <= texts
    assert all(arcs(one) <= arcs(DENIES) for one in versions)


def test_only_a_sentence_with_no_stop_runs_into_the_next():
    versions = {" ".join(one.words): one for one in run_together([SLEEPS, DENIES] * 50, RELATIONS, random.Random(0))}
    joined = "She sleeps The patient denies pain ."
    assert versions.keys() == {"She sleeps", "The patient denies pain .", joined}
    moved = {("denies", "root", "root"), ("denies", "sleeps", "parataxis")}
    assert arcs(versions[joined]) == (arcs(SLEEPS) | arcs(DENIES)) ^ moved
