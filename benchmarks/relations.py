"""Time and memory of `scopegate relations` for a page of many relations, and how quickly that page answers."""

import argparse
import json
import shutil
import tempfile
import time
from itertools import cycle
from pathlib import Path

from measuring import SCOPEGATE, measure
from playwright.sync_api import sync_playwright

STEPS = {
    "choosing an effect": "document.querySelectorAll('#effects .bar')[1].click()",
    "the first search": "byId('search').value = 'fall'; refresh()",
    "changing a filter": "byId('search').value = ''; byId('score').value = 0.5; refresh()",
}


def repeat(results: Path, copy: Path, relations: int) -> None:
    """The documents that hold a relation, over and over."""
    lines = [line for line in results.read_bytes().splitlines(keepends=True) if b'"CausalRelation"' in line]
    with copy.open("wb") as stream:
        for number, line in enumerate(cycle(lines)):
            stream.write(line.replace(b'"name":"', b'"name":"%d-' % number, 1))
            if (relations := relations - line.count(b'"type":"CausalRelation"')) <= 0:
                return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="a .jsonl file written by `scopegate run causal`")
    parser.add_argument("--relations", type=int, default=100_000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as driver:
        corpus, page = Path(scratch, "corpus.jsonl"), Path(scratch, "causes.html")
        repeat(arguments.results, corpus, arguments.relations)
        built = measure(*SCOPEGATE, "relations", corpus, "-o", page)
        sizes = {"results, MB": corpus.stat().st_size >> 20, "page, MB": page.stat().st_size >> 20}
        figures = sizes | {"building, s": round(built.seconds, 1), "peak MB": round(built.megabytes)}
        tab = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        started = time.perf_counter()
        tab.goto(page.as_uri())
        figures["loading, s"] = round(time.perf_counter() - started, 1)
        for name, script in STEPS.items():
            started = time.perf_counter()
            tab.evaluate(f"{script}; document.body.offsetHeight")
            figures[f"{name}, s"] = round(time.perf_counter() - started, 2)
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
