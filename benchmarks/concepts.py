"""The tables of docs/concepts.md: `clinical` beside negspacy and medspaCy, for accuracy and speed.

    python benchmarks/concepts.py GOLD... --peers PYTHON [--notes NOTES.csv]

Each GOLD holds documents with gold Concepts. PYTHON has negspacy and medspaCy.
NOTES has the column `text`; it is searched for the first GOLD's short concepts, on one core.
"""

from __future__ import annotations

import argparse
import csv
import json
import os
import random
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import chain
from pathlib import Path

from measuring import SCOPEGATE, measure, quickest

from scopegate.pipeline import Annotation, Document, Pipeline, read_documents
from scopegate.pipeline.annotations import Features

PEER = Path(__file__).with_name("concepts_peer.py")
PEERS = {"negspacy": "negspacy", "medspacy": "medspaCy"}
# The gold features of which one is needed, and the test.
TARGETS: dict[str, tuple[set[str], Callable[[Features], bool]]] = {
    "Negated": ({"negated", "label"}, lambda one: one.get("negated", one.get("label") in ("NEG", "NEGMOD"))),
    "Uncertain": ({"label"}, lambda one: "MOD" in one["label"]),
    "Historical": ({"temporality"}, lambda one: one["temporality"] == "historical"),
    "Hypothetical": ({"temporality"}, lambda one: one["temporality"] == "hypothetical"),
    "Another person's": ({"experiencer"}, lambda one: one["experiencer"] == "other"),
    "Current": ({"current"}, lambda one: one["current"]),
}
RESAMPLES = 1000
MANY_TERMS = 500_000

Outcomes = Counter[tuple[bool, bool]]  # by whether the gold has the value, and whether the system has


def gold(document: Document) -> list[Annotation]:
    return document.annset("Key").of_type("Concept")


def f1(outcomes: Outcomes) -> float:
    hits = 2 * outcomes[True, True]
    return 100 * hits / max(1, hits + outcomes[True, False] + outcomes[False, True])


def interval(texts: list[Outcomes]) -> str:
    """95%, by drawing whole texts with replacement, as sentences repeat."""
    draw = random.Random(0).choices
    scores = sorted(
        f1(Counter(one for text in draw(texts, k=len(texts)) for one in text.elements())) for _ in range(RESAMPLES)
    )
    return f"[{scores[RESAMPLES // 40]:.0f}, {scores[-RESAMPLES // 40]:.0f}]"


def our_features(document: Document) -> list[Features]:
    by_span = {(one.start, one.end): one.features for one in document.annotations.of_type("Concept")}
    return [by_span[one.start, one.end] for one in gold(document)]


def print_accuracy(corpus: Path, peers: Path, scratch: Path) -> None:
    documents, cases, output = list(read_documents(corpus)), scratch / "cases.json", scratch / "found.json"
    spans = [(one.text, [(concept.start, concept.end) for concept in gold(one)]) for one in documents]
    cases.write_text(json.dumps(spans), encoding="utf-8")
    systems = {
        "`clinical`": [one for labelled in Pipeline.load("clinical").pipe(documents) for one in our_features(labelled)]
    }
    for peer, title in PEERS.items():
        measure(peers, PEER, "spans", peer, cases, output)
        systems[title] = json.loads(output.read_text(encoding="utf-8"))
    concepts = [(document.text, one.features) for document in documents for one in gold(document)]
    print(f"\n| F1, {len(concepts):,} concepts of {corpus.parent.name} | In the gold | {' | '.join(systems)} |")
    print("|---" * (len(systems) + 2) + "|")
    for name, (needed, holds) in TARGETS.items():
        cells: list[str] = []
        for found in systems.values():
            texts: dict[str, Outcomes] = defaultdict(Counter)
            for (text, wanted), features in zip(concepts, found, strict=True):
                if not needed.isdisjoint(wanted):
                    texts[text][holds(wanted), holds(features)] += 1
            total = sum(texts.values(), Counter())
            cells.append(f"{f1(total):.1f}" + ("" if cells or not texts else f" {interval(list(texts.values()))}"))
        if support := total[True, True] + total[True, False]:
            print(f"| {name} | {support} | {' | '.join(cells)} |", flush=True)


def print_speed(documents: list[Document], peers: Path, notes: Path, scratch: Path, runs: int) -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    texts = {document.text_of(one).lower() for document in documents for one in gold(document)}
    terms = sorted(text for text in texts if len(text.split()) <= 3)
    made_up = (f"{terms[at % len(terms)]} type {at}" for at in range(MANY_TERMS - len(terms)))
    few, many = scratch / "few.txt", scratch / "many.txt"
    few.write_text("\n".join(terms), encoding="utf-8")
    with many.open("w", encoding="utf-8") as stream:
        stream.writelines(f"{term}\n" for term in chain(terms, made_up))
    with notes.open(encoding="utf-8", newline="") as stream:
        words = sum(len(row["text"].split()) for row in csv.DictReader(stream))
    ours = [*SCOPEGATE, "run", "clinical", notes, "--to", "csv", "--type", "Concept", "-o", scratch / "out", "--terms"]
    commands = {
        "`clinical`": [*ours, few],
        f"`clinical`, {MANY_TERMS:,} terms": [*ours, many],
        **{title: [peers, PEER, "terms", peer, notes, few, scratch / "peer.csv"] for peer, title in PEERS.items()},
    }
    print(f"| {words:,} words, {len(terms)} terms | Seconds | Peak MB |\n|---|---|---|")
    for title, command in commands.items():
        result = quickest(runs, *command)
        print(f"| {title} | {result.seconds:.1f} | {result.megabytes:.0f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("gold", type=Path, nargs="+", metavar="GOLD")
    parser.add_argument("--peers", type=Path, metavar="PYTHON", required=True)
    parser.add_argument("--notes", type=Path, metavar="NOTES", help="also measure speed, on these")
    parser.add_argument("--runs", type=int, default=3, help="the quickest of this many counts")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.notes:  # first, as a child's peak memory is never reported as less than its parent's
            documents = list(read_documents(arguments.gold[0]))
            print_speed(documents, arguments.peers, arguments.notes, Path(scratch), arguments.runs)
        for corpus in arguments.gold:
            print_accuracy(corpus, arguments.peers, Path(scratch))


if __name__ == "__main__":
    main()
