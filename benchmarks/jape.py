"""The speed of ANNIE without its OrthoMatcher, beside an earlier release. CPU time on one thread.

python benchmarks/jape.py ANNIE_with_defaults.gapp CORPUS --released-python PYTHON_WITH_0.2.0
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

from scopegate.pipeline import read_documents

BATCH = 5
# Runs under either release. For each line of texts it gives the seconds of the process, the batch and the grammar.
WORKER = """
import gc, json, sys, time
from scopegate.pipeline import Document, Pipeline
from scopegate.pipeline.config import ImportOptions

gc.set_threshold(200_000)  # as `scopegate run` does
time.perf_counter = time.process_time
pipeline = Pipeline.load(sys.argv[1], import_options=ImportOptions(skip=("OrthoMatcher",)))
for line in sys.stdin:
    documents, steps, started = list(map(Document, json.loads(line))), {}, time.process_time()
    pipeline.process(documents, steps.__setitem__)
    print(json.dumps([time.process_time(), time.process_time() - started, steps[pipeline.steps[-1].id]]), flush=True)
"""


def one_pass(workers: list[subprocess.Popen[str]], texts: list[str]) -> list[list[list[float]]]:
    """The releases take turns at each batch, so that a change in the machine's load falls on both."""
    answers: list[list[list[float]]] = [[] for _ in workers]
    for first in range(0, len(texts), BATCH):
        for worker, own in zip(workers, answers, strict=True):
            assert worker.stdin
            assert worker.stdout
            print(json.dumps(texts[first : first + BATCH]), file=worker.stdin, flush=True)
            own.append(json.loads(worker.stdout.readline()))
    return answers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("application", type=Path, help="ANNIE_with_defaults.gapp, among ANNIE's resources")
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--released-python", required=True, help="a Python that has an earlier scopegate")
    arguments = parser.parse_args()

    texts = [document.text for document in read_documents(arguments.corpus)]
    pipe, environment = subprocess.PIPE, os.environ | {"OMP_NUM_THREADS": "1"}
    commands = [[python, "-c", WORKER, arguments.application] for python in (arguments.released_python, sys.executable)]
    workers = [subprocess.Popen(one, stdin=pipe, stdout=pipe, text=True, env=environment) for one in commands]
    released, ours = (
        [cold[-1][0], sum(batch[1] for batch in warm), sum(batch[2] for batch in warm)]
        for cold, warm in zip(one_pass(workers, texts), one_pass(workers, texts), strict=True)
    )
    for worker in workers:
        worker.communicate()
    words = sum(len(text.split()) for text in texts)
    print(f"| Seconds for {words:,} words | Whole process | A warm pass | Of which NE/main.jape |\n|---|--:|--:|--:|")
    ratios = [theirs / own for theirs, own in zip(released, ours, strict=True)]
    for title, row in (("The earlier release", released), ("This one", ours), ("Times as fast", ratios)):
        print(f"| {title} | " + " | ".join(f"{value:.2f}" for value in row) + " |")


if __name__ == "__main__":
    main()
