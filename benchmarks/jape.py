"""A JAPE grammar's load time, speed and growth, beside 0.1.0's `default` on the same text. CPU time, one core."""

import argparse
import copy
import gc
import json
import statistics
import subprocess
import time
from pathlib import Path

from scopegate.pipeline import Document, Pipeline, read_documents
from scopegate.resources.rules.jape.transducer import Jape

# Java GATE 9.1 takes 72 µs a word for ANNIE's NE grammar on a machine where the `default` of e64924b takes 203.
GATE_OVER_DEFAULT = 72 / 203
DEFAULT = """
import json, statistics, sys, time
from scopegate.pipeline import Pipeline
texts, pipeline, seconds = json.load(sys.stdin), Pipeline.load("default", ["parser.threads=1"]), []
for _ in range(int(sys.argv[1]) + 1):
    started = time.process_time()
    pipeline.annotate_all(texts)
    seconds.append(time.process_time() - started)
print(statistics.median(seconds[1:]))
"""


def joined(documents: list[Document]) -> Document:
    whole, offset = Document("\n".join(document.text for document in documents)), 0
    for document in documents:
        for one in document.annotations:
            whole.annotations.add(one.type, one.start + offset, one.end + offset, dict(one.features))
        offset += len(document.text) + 1
    return whole


def seconds(pipeline: Pipeline, documents: list[Document], runs: int) -> float:
    taken = []
    for _ in range(runs):
        fresh = copy.deepcopy(documents)
        gc.collect()
        started = time.process_time()
        pipeline.annotate_all(fresh)
        taken.append(time.process_time() - started)
    return statistics.median(taken)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grammar", type=Path, help="such as ANNIE's NE/main.jape")
    parser.add_argument("corpus", type=Path, help="documents that hold the annotations which the grammar reads")
    parser.add_argument("--released-python", required=True, help="a Python that has scopegate at e64924b")
    parser.add_argument("--runs", type=int, default=5, help="the median of so many counts")
    arguments = parser.parse_args()

    started = time.process_time()
    jape = Jape(grammar=arguments.grammar)
    jape.check()
    print(f"Loading {len(jape.rule_names())} rules, with the engine's imports: {time.process_time() - started:.2f} s")

    pipeline, documents = Pipeline([jape]), list(read_documents(arguments.corpus))
    words = sum(document.annotations.count("Token") for document in documents)
    seconds(pipeline, documents, 1)
    own = seconds(pipeline, documents, arguments.runs) / words * 1e6
    command = [arguments.released_python, "-c", DEFAULT, str(arguments.runs)]
    texts = json.dumps([document.text for document in documents])
    default = float(subprocess.run(command, input=texts, text=True, stdout=subprocess.PIPE, check=True).stdout)
    default *= 1e6 / words
    print(f"\n| On {words:,} tokens | µs a token | Share of `default` |\n|---|--:|--:|")
    print(f"| The grammar | {own:.0f} | {own / default:.2f} |")
    print(f"| `default` of 0.1.0 | {default:.0f} | 1 |")
    print(f"| Java GATE on ANNIE, scaled by `default` | {default * GATE_OVER_DEFAULT:.0f} | {GATE_OVER_DEFAULT:.2f} |")

    short, long = (seconds(pipeline, [joined(documents * times)], 3) for times in (1, 10))
    print(f"\nAs one document, ten times the text takes {long / short:.1f} times as long.")


if __name__ == "__main__":
    main()
