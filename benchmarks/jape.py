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

# Runs under either release. As in `scopegate run`, garbage is not collected during a batch.
PASSES = """
import gc, json, sys, time
from collections import Counter
from scopegate.pipeline import Document, Pipeline
from scopegate.pipeline.config import ImportOptions

texts, time.perf_counter = json.load(sys.stdin), time.process_time
pipeline = Pipeline.load(sys.argv[1], import_options=ImportOptions(skip=("OrthoMatcher",)))
grammar, seconds = pipeline.steps[-1].id, {}
for name in ("whole", "warm"):
    steps, started = Counter(), time.process_time() if name == "warm" else 0
    gc.disable()
    for first in range(0, len(texts), 40):
        pipeline.process(list(map(Document, texts[first : first + 40])), lambda id, taken: steps.update({id: taken}))
    seconds[name] = time.process_time() - started
    gc.collect()
print(json.dumps([seconds["whole"], seconds["warm"], steps[grammar]]))
"""


def seconds(python: str, application: Path, texts: list[str]) -> list[float]:
    command, environment = [python, "-c", PASSES, str(application)], os.environ | {"OMP_NUM_THREADS": "1"}
    taken: list[float] = json.loads(subprocess.check_output(command, input=json.dumps(texts).encode(), env=environment))
    return taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("application", type=Path, help="ANNIE_with_defaults.gapp, among ANNIE's resources")
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--released-python", required=True, help="a Python that has an earlier scopegate")
    parser.add_argument("--runs", type=int, default=3, help="the releases take turns, and the least time counts")
    arguments = parser.parse_args()

    texts = [document.text for document in read_documents(arguments.corpus)]
    pythons = arguments.released_python, sys.executable
    runs = [[seconds(python, arguments.application, texts) for python in pythons] for _ in range(arguments.runs)]
    released, ours = ([min(column) for column in zip(*side, strict=True)] for side in zip(*runs, strict=True))
    words = sum(len(text.split()) for text in texts)
    print(f"| Seconds for {words:,} words | Whole process | A warm pass | NE/main.jape |")
    print("|---|--:|--:|--:|")
    ratios = [theirs / own for theirs, own in zip(released, ours, strict=True)]
    for title, row in (("The earlier release", released), ("This one", ours), ("Times as fast", ratios)):
        print(f"| {title} | " + " | ".join(f"{value:.2f}" for value in row) + " |")


if __name__ == "__main__":
    main()
