"""The accuracy tables of docs/factuality.md: `default` beside the better CLaC run, with 95% bootstrap intervals.

    python benchmarks/factuality.py DATA

DATA holds a folder for each corpus, of documents with gold events. The rules were developed on those whose name ends in
"train". The model-labelled sentences of constructions.tsv were written without sight of the rules: never tune on them.
"""

from __future__ import annotations

import argparse
import csv
import re
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path

from scopegate.pipeline import Document, Pipeline, ScopegateError, read_documents
from scopegate.scorer.analysis.significance import compare_tallies
from scopegate.scorer.cases import Tally, total
from scopegate.scorer.pairing import Coverage
from scopegate.scorer.tasks.events import EventsTask

CONFIGS = ("default", "clac-narrow", "clac-greedy")
TASK = EventsTask()

Runs = dict[str, dict[str, Tally]]  # by config, and then by document


def constructions() -> Iterator[Document]:
    with Path(__file__).with_name("constructions.tsv").open(encoding="utf-8") as stream:
        for number, case in enumerate(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE)):
            document = Document(case["sentence"], str(number))
            event = next(re.finditer(rf"\b{re.escape(case['event'])}\b", document.text))
            document.annset("Key").add("Event", *event.span(), {"label": case["label"]})
            yield document


def run(name: str, documents: list[Document]) -> Runs:
    runs = {}
    for config in CONFIGS:
        judged = TASK.judge_all(Pipeline.load(config).pipe(deepcopy(documents)), None, Coverage())
        runs[config] = {f"{name}/{pair.name}": judgement.tally for pair, judgement in judged}
    return runs


def score_row(name: str, runs: Runs) -> str:
    better = max(CONFIGS[1:], key=lambda config: TASK.measures(total(runs[config].values()))["macro_f1"])
    measures = compare_tallies(TASK, runs[better], runs["default"]).measures
    macro, micro = measures["macro_f1"], measures["micro_f1"]
    cells = [
        f"{sum(counts.support for counts in total(runs['default'].values()).values()):,}",
        "{:.3f} [{:.2f}, {:.2f}]".format(macro.second, *macro.second_interval),
        "{:.3f} [{:.2f}, {:.2f}], {}".format(macro.first, *macro.first_interval, better.removeprefix("clac-")),
        "{:+.3f} [{:+.2f}, {:+.2f}]".format(macro.difference, *macro.difference_interval),
        f"{micro.second:.3f} / {micro.first:.3f}",
    ]
    return f"| {name} | {' | '.join(cells)} |"


def print_tables(corpora: list[Path]) -> None:
    runs = {corpus.name: run(corpus.name, list(read_documents(corpus))) for corpus in corpora}
    measuring = {name: one for name, one in runs.items() if not name.endswith("train")}
    pooled = {
        config: {name: tally for one in measuring.values() for name, tally in one[config].items()} for config in CONFIGS
    }
    rows = ({"The dev sets, pooled": pooled} if measuring else {}) | runs
    rows["constructions.tsv"] = run("constructions", list(constructions()))
    print("| Corpus | Events | Macro F1 of `default` | Of the better CLaC run | Difference | Micro F1 of the two |")
    print("|---" * 6 + "|")
    print(*(score_row(name, one) for name, one in rows.items()), sep="\n")
    print(f"\n| Label, F1 on the dev sets | Events | {' | '.join(f'`{config}`' for config in CONFIGS)} |")
    print("|---" * (2 + len(CONFIGS)) + "|")
    for label in TASK.labels:
        counts = [total(pooled[config].values())[label] for config in CONFIGS]
        print(f"| `{label}` | {counts[0].support} | {' | '.join(f'{one.f1 or 0:.2f}' for one in counts)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, metavar="DATA")
    data = parser.parse_args().data
    corpora = sorted(folder for folder in data.glob("[!._]*") if folder.is_dir())
    if not corpora:
        parser.error(f"{data} holds no folders")
    try:
        print_tables(corpora)
    except ScopegateError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
