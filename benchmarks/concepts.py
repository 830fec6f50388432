"""The tables of docs/concepts.md: `clinical` beside negspacy and medspaCy, for accuracy and speed.

    python benchmarks/concepts.py KIT.jsonl --peers PYTHON [--notes NOTES.csv]

KIT holds Bdoc documents with one gold Concept each. PYTHON has negspacy and medspaCy.
NOTES has the column `text`; it is searched for the kit's short concepts, on one core.
"""

from __future__ import annotations

import argparse
import csv
import json
import os
import random
import tempfile
from collections import Counter, defaultdict
from itertools import chain
from pathlib import Path

from measuring import SCOPEGATE, measure, quickest

from scopegate.pipeline import Annotation, Document, Pipeline, read_documents

PEER = Path(__file__).with_name("concepts_peer.py")
PEERS = {"negspacy": "negspacy", "medspacy": "medspaCy"}
TARGETS = {
    "Negated": ("negated", True),
    "Historical": ("temporality", "historical"),
    "Hypothetical": ("temporality", "hypothetical"),
}
RESAMPLES = 1000
MANY_TERMS = 500_000

Outcomes = Counter[tuple[bool, bool]]  # by whether the gold has the value, and whether the system has


def gold(document: Document) -> Annotation:
    return document.annset("Key").of_type("Concept")[0]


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


def print_accuracy(documents: list[Document], peers: Path, scratch: Path) -> None:
    cases, output = scratch / "cases.json", scratch / "found.json"
    cases.write_text(json.dumps([(one.text, gold(one).start, gold(one).end) for one in documents]), encoding="utf-8")
    labelled = Pipeline.load("clinical").pipe(documents)
    systems = {"`clinical`": [one.annotations.of_type("Concept")[0].features for one in labelled]}
    for peer, title in PEERS.items():
        measure(peers, PEER, "spans", peer, cases, output)
        systems[title] = json.loads(output.read_text(encoding="utf-8"))
    print(f"\n| F1, {len(documents):,} concepts | In the gold | {' | '.join(systems)} |")
    print("|---" * (len(systems) + 2) + "|")
    for name, (feature, value) in TARGETS.items():
        cells: list[str] = []
        for found in systems.values():
            texts: dict[str, Outcomes] = defaultdict(Counter)
            for document, features in zip(documents, found, strict=True):
                texts[document.text][gold(document).features[feature] == value, features[feature] == value] += 1
            total = sum(texts.values(), Counter())
            cells.append(f"{f1(total):.1f}" + ("" if cells else f" {interval(list(texts.values()))}"))
        print(f"| {name} | {total[True, True] + total[True, False]} | {' | '.join(cells)} |")


def print_speed(documents: list[Document], peers: Path, notes: Path, scratch: Path, runs: int) -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    terms = sorted({text for one in documents if len((text := one.text_of(gold(one)).lower()).split()) <= 3})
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
        "`clinical`, `--set parser.only=Concept`": [*ours, few, "--set", "parser.only=Concept"],
        f"`clinical`, {MANY_TERMS:,} terms": [*ours, many],
        **{title: [peers, PEER, "terms", peer, notes, few, scratch / "peer.csv"] for peer, title in PEERS.items()},
    }
    print(f"| {words:,} words, {len(terms)} terms | Seconds | Peak MB |\n|---|---|---|")
    for title, command in commands.items():
        result = quickest(runs, *command)
        print(f"| {title} | {result.seconds:.1f} | {result.megabytes:.0f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kit", type=Path, metavar="KIT")
    parser.add_argument("--peers", type=Path, metavar="PYTHON", required=True)
    parser.add_argument("--notes", type=Path, metavar="NOTES", help="also measure speed, on these")
    parser.add_argument("--runs", type=int, default=3, help="the quickest of this many counts")
    arguments = parser.parse_args()
    documents = list(read_documents(arguments.kit))
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.notes:  # first, as a child's peak memory is never reported as less than its parent's
            print_speed(documents, arguments.peers, arguments.notes, Path(scratch), arguments.runs)
        print_accuracy(documents, arguments.peers, Path(scratch))


if __name__ == "__main__":
    main()
