"""Learning from gold: accuracy, training time and tagging speed.

    python benchmarks/learning.py spans TRAIN TEST [--fine-tune] [--no-peer]    beside spaCy's `ner`, from blank
    python benchmarks/learning.py classes GOLD COLUMN [--rows N]                beside tf-idf and a linear SVM
    python benchmarks/learning.py corrections GOLD                              beside the rules of `clinical` alone
    python benchmarks/learning.py convention TEXT... --phrase "consistent with"

Times are CPU seconds, with one thread.
"""

import argparse
import os
import random
import re
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

from scopegate.pipeline import Document, Pipeline, read_documents
from scopegate.training.learning.learner import Learnt, Options, learn_classes, learn_feature, learn_spans
from scopegate.training.learning.rules import Rules

Span = tuple[str, int, int]


@contextmanager
def timed(times: list[float]) -> Iterator[None]:
    started = time.process_time()
    yield
    times.append(time.process_time() - started)


def as_pipeline(learnt: Learnt) -> Pipeline:
    """Through its folder, as a user would run it."""
    with tempfile.TemporaryDirectory() as folder:
        learnt.save(Path(folder))
        pipeline = Pipeline.load(folder)
        pipeline("This opens the encoder.")
        return pipeline


def gold_spans(document: Document) -> set[Span]:
    return {(one.type, one.start, one.end) for one in document.annset("Key")}


def print_spans(name: str, test: list[Document], found: list[set[Span]], times: list[float]) -> None:
    gold = list(map(gold_spans, test))
    right = sum(len(one & other) for one, other in zip(gold, found, strict=True))
    f1, words = 200 * right / sum(map(len, gold + found)), sum(len(one.text.split()) for one in test)
    print(
        f"{name:<10} strict F1 {f1:.1f}, trained in {times[0]:.0f} s, tags {words / times[1]:,.0f} words/s", flush=True
    )


def spacy_spans(train: list[Document], test: list[Document]) -> None:
    import spacy
    from spacy.training import Example
    from spacy.util import filter_spans, fix_random_seed, minibatch

    fix_random_seed(1)
    nlp, examples, times = spacy.blank("en"), [], []
    nlp.add_pipe("ner")
    for document in train:
        gold = nlp.make_doc(document.text)
        own = [gold.char_span(start, end, type, alignment_mode="expand") for type, start, end in gold_spans(document)]
        gold.ents = filter_spans(sorted(span for span in own if span))
        examples.append(Example(nlp.make_doc(document.text), gold))
    with timed(times):
        optimiser = nlp.initialize(lambda: examples)
        for _ in range(30 if len(train) <= 500 else 15):
            random.shuffle(examples)
            for batch in minibatch(examples, 8):
                nlp.update(batch, sgd=optimiser, drop=0.2)
    with timed(times):
        tagged = list(nlp.pipe(one.text for one in test))
    print_spans(
        "spaCy", test, [{(one.label_, one.start_char, one.end_char) for one in doc.ents} for doc in tagged], times
    )


def spans(given: argparse.Namespace) -> None:
    train, test, times = list(read_documents(given.train)), list(read_documents(given.test)), []
    with timed(times):
        learnt = learn_spans(train, options=Options(fine_tune=given.fine_tune))
    pipeline = as_pipeline(learnt)
    with timed(times):
        tagged = list(pipeline.pipe(one.text for one in test))
    found = [{(one.type, one.start, one.end): one.features["score"] for one in own.annotations} for own in tagged]
    print(learnt.report.as_text())
    print_spans("scopegate", test, list(map(set, found)), times)
    judged = [
        (score, span in gold_spans(one)) for one, own in zip(test, found, strict=True) for span, score in own.items()
    ]
    for low, high in ((0, 0.6), (0.6, 0.8), (0.8, 1.01)):
        if band := [pair for pair in judged if low <= pair[0] < high]:
            score, right = (sum(column) / len(band) for column in zip(*band, strict=True))
            print(f"  {len(band)} spans with a mean score of {score:.2f}: {right:.2f} are right")
    if not given.no_peer:
        spacy_spans(train, test)


def print_values(name: str, gold: list[str], said: list[str]) -> None:
    from sklearn.metrics import accuracy_score, f1_score

    macro, accuracy = f1_score(gold, said, average="macro"), accuracy_score(gold, said)
    print(f"{name:<12} macro F1 {100 * macro:.1f}, accuracy {100 * accuracy:.1f}, on {len(gold)}", flush=True)


def classes(given: argparse.Namespace) -> None:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import LinearSVC

    documents = random.Random(1).sample(list(read_documents(given.gold)), 2 * given.rows)
    train, test = documents[::2], documents[1::2]
    taught, gold = ([str(one.features[given.column]) for one in part] for part in (train, test))
    tagged = as_pipeline(learn_classes(train, given.column)).pipe(one.text for one in test)
    print_values("scopegate", gold, [str(one.annotations.of_type("Class")[0].features["class"]) for one in tagged])
    peer = make_pipeline(TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True), LinearSVC(class_weight="balanced"))
    peer.fit([one.text for one in train], taught)
    print_values("tf-idf, SVM", gold, list(peer.predict([one.text for one in test])))


def labels(pipeline: Pipeline, documents: list[Document]) -> tuple[list[str], list[str]]:
    """The gold's and the pipeline's, for each Concept that has one in the gold."""
    gold, said = [], []
    for document in documents:
        copy = Document(document.text)
        concepts = [one for one in document.annset("Key").of_type("Concept") if "label" in one.features]
        copy.annset("Key").add_spans("Concept", [(one.start, one.end) for one in concepts])
        found = {(one.start, one.end): one for one in pipeline(copy).annotations.of_type("Concept")}
        gold += [one.features["label"] for one in concepts]
        said += [found[one.start, one.end].features["label"] for one in concepts]
    return gold, said


def print_corrections(train: list[Document], tests: dict[str, list[Document]]) -> None:
    rules = Rules("clinical")
    learnt = learn_feature(train, "Concept", "label", Options(rules))
    print(learnt.report.as_text())
    for name, test in tests.items():
        print(name)
        print_values("rules alone", *labels(rules.pipeline, test))
        print_values("corrected", *labels(as_pipeline(learnt), test))


def corrections(given: argparse.Namespace) -> None:
    documents = list(read_documents(given.gold))
    random.Random(1).shuffle(documents)
    print_corrections(documents[::2], {"The other half of the documents:": documents[1::2]})


def convention(given: argparse.Namespace) -> None:
    """Makes gold that follows the rules, except that the first noun after the phrase is MOD."""
    draw, clinical = random.Random(1), Pipeline.load("clinical")
    texts = (one.text for one in read_documents(given.texts))
    sentences = sorted({part for text in texts for part in re.split(r"(?<=\.)\s+|\n", text) if 30 < len(part) < 200})
    draw.shuffle(sentences)

    def gold(chosen: list[str], follows: bool) -> Iterator[Document]:
        for parsed in clinical.pipe(chosen):
            start = parsed.text.find(given.phrase) + len(given.phrase) if follows else draw.randrange(len(parsed.text))
            tokens = parsed.annotations.within(start, len(parsed.text), "Token")[:4]
            if noun := next((one for one in tokens if one.features["upos"] == "NOUN"), None):
                document = Document(parsed.text)
                concept = document.annset("Key").add("Concept", noun.start, noun.end)
                label = clinical(document).annotations.of_type("Concept")[0].features["label"]
                concept.features["label"] = "MOD" if follows and label == "NONE" else label
                yield document

    special = list(gold([one for one in sentences if f" {given.phrase} " in one][:200], follows=True))
    plain = list(gold([one for one in sentences if given.phrase not in one][:700], follows=False))
    cut = given.examples
    tests = {"New sentences with the phrase:": special[cut:], "Without it:": plain[4 * cut :]}
    print_corrections(special[:cut] + plain[: 4 * cut], tests)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(required=True)
    own = {job: commands.add_parser(job.__name__) for job in (spans, classes, corrections, convention)}
    for job, command in own.items():
        command.set_defaults(job=job)
    own[spans].add_argument("train", type=Path)
    own[spans].add_argument("test", type=Path)
    own[spans].add_argument("--fine-tune", action="store_true")
    own[spans].add_argument("--no-peer", action="store_true")
    own[classes].add_argument("gold", type=Path)
    own[classes].add_argument("column")
    own[classes].add_argument("--rows", type=int, default=300, help="to train on, and as many again to test on")
    own[corrections].add_argument("gold", type=Path)
    own[convention].add_argument("texts", type=Path, nargs="+")
    own[convention].add_argument("--phrase", default="consistent with")
    own[convention].add_argument("--examples", type=int, default=24, help="with the phrase; four times as many lack it")
    given = parser.parse_args()
    given.job(given)


if __name__ == "__main__":
    main()
