"""The accuracy table of docs/factuality.md: `default` beside the two CLaC runs, on each corpus and on all pooled.

    python benchmarks/factuality.py DATA

DATA holds a folder for each corpus, of documents with gold events. The last row is for constructions.tsv, whose
model-labelled sentences were written without sight of the rules. Keep them for measuring: never develop on them.
"""

from __future__ import annotations

import argparse
import csv
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from scopegate.pipeline import Document, Pipeline, ScopegateError, read_documents
from scopegate.pipeline.labels import LABELS
from scopegate.scorer.metrics.counts import Confusion, averages, counts_by_label
from scopegate.scorer.metrics.events import score_events

CONFIGS = ("default", "clac-narrow", "clac-greedy")


def row(name: str, confusions: list[Confusion]) -> str:
    events = sum(number for (gold, _), number in confusions[0].items() if gold)
    scores = [averages(counts_by_label(confusion, LABELS)) for confusion in confusions]
    cells = [f"{score['macro_f1']:.3f} / {score['micro_f1']:.3f}" for score in scores]
    return f"| {name} | {events:,} | {' | '.join(cells)} |"


def constructions() -> Iterator[Document]:
    with Path(__file__).with_name("constructions.tsv").open(encoding="utf-8") as stream:
        for number, case in enumerate(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE)):
            document = Document(case["sentence"], str(number))
            event = next(re.finditer(rf"\b{re.escape(case['event'])}\b", document.text))
            document.annset("Key").add("Event", *event.span(), {"label": case["label"]})
            yield document


def print_table(corpora: list[Path]) -> None:
    pipelines = [Pipeline.load(config) for config in CONFIGS]
    pooled: list[Confusion] = [Counter() for _ in CONFIGS]
    print(f"| Macro F1 / micro F1 | Events | {' | '.join(f'`{config}`' for config in CONFIGS)} |")
    print("|---" * (2 + len(CONFIGS)) + "|")
    for corpus in corpora:
        confusions = [score_events(pipeline.pipe(read_documents(corpus))).confusion for pipeline in pipelines]
        for total, confusion in zip(pooled, confusions, strict=True):
            total.update(confusion)
        print(row(corpus.name, confusions), flush=True)
    print(row("Pooled", pooled))
    print(row("New sentences", [score_events(pipeline.pipe(constructions())).confusion for pipeline in pipelines]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, metavar="DATA")
    data = parser.parse_args().data
    corpora = sorted(folder for folder in data.glob("[!._]*") if folder.is_dir())
    if not corpora:
        parser.error(f"{data} holds no folders")
    try:
        print_table(corpora)
    except ScopegateError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
