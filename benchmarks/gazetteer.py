"""Loading and matching GATE lists of growing size: scopegate beside gatenlp, on made-up names and text.

    python benchmarks/gazetteer.py [--sizes 1000 500000] [--words 100000] [--tools gate-gazetteer gatenlp]

Each row is measured in a fresh process, in CPU time. The text and its matches are the same at every size.
"""

from __future__ import annotations

import argparse
import random
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
NAMES_IN_TEXT = 1000
WORDS_PER_NAME = 50
WORDS_PER_DOCUMENT = 1000
REPEATS = 3

CountMatches = Callable[[], int]


def write_data(folder: Path, size: int, words: int) -> None:
    """The further names start with the text's own words, as in a real list, but end in a word that it lacks."""
    draw = random.Random(0)
    vocabulary = sorted({"".join(draw.choices(SYLLABLES, k=draw.randint(1, 4))) for _ in range(30_000)})

    def name(ending: str) -> str:
        return " ".join(draw.choices(vocabulary, k=draw.randint(2, 3))) + ending

    present = [name("x") for _ in range(NAMES_IN_TEXT)]
    documents = [
        " ".join(
            " ".join([*draw.choices(vocabulary, k=WORDS_PER_NAME), draw.choice(present)]) + "."
            for _ in range(WORDS_PER_DOCUMENT // WORDS_PER_NAME)
        )
        for _ in range(max(1, words // WORDS_PER_DOCUMENT))
    ]
    names = dict.fromkeys(present)
    while len(names) < size:
        names[name("q")] = None
    (folder / "names.lst").write_text("\n".join(names) + "\n")
    (folder / "lists.def").write_text("names.lst:negation:made-up\n")
    (folder / "text.txt").write_text("\n".join(documents))


def gate_gazetteer(definition: Path, texts: list[str]) -> Callable[[], CountMatches]:
    from scopegate.pipeline import Pipeline
    from scopegate.resources.gazetteers.gate.gazetteer import GateGazetteer

    def load() -> CountMatches:
        pipeline = Pipeline([GateGazetteer.model_validate({"list": [definition]})])
        pipeline("builds the trie")
        return lambda: sum(len(document.annotations) for document in pipeline.pipe(texts))

    return load


def trigger_gazetteer(definition: Path, texts: list[str]) -> Callable[[], CountMatches]:
    from scopegate.pipeline import Pipeline
    from scopegate.resources.gazetteers.gazetteer import Gazetteer
    from scopegate.resources.syntax.splitter import SentenceSplitter
    from scopegate.resources.syntax.tokeniser import Tokeniser

    documents = list(Pipeline([SentenceSplitter.model_validate({}), Tokeniser.model_validate({})]).pipe(texts))

    def load() -> CountMatches:
        pipeline = Pipeline([Gazetteer.model_validate({"list": [definition]})], given=["Sentence", "Token"])
        pipeline(documents[0])
        return lambda: sum(len(document.annotations.of_type("Trigger")) for document in pipeline.pipe(documents))

    return load


def gatenlp(definition: Path, texts: list[str]) -> Callable[[], CountMatches]:
    from gatenlp import Document
    from gatenlp.processing.gazetteer import StringGazetteer

    def load() -> CountMatches:
        gazetteer = StringGazetteer(source=str(definition), longest_only=True)
        return lambda: sum(len(gazetteer(Document(text)).annset()) for text in texts)

    return load


TOOLS = {"gate-gazetteer": gate_gazetteer, "gazetteer": trigger_gazetteer, "gatenlp": gatenlp}


def measure(tool: str, folder: Path) -> str:
    texts = (folder / "text.txt").read_text().splitlines()
    load = TOOLS[tool](folder / "lists.def", texts)
    started = time.process_time()
    count_matches = load()
    loading = time.process_time() - started
    timings = []
    for _ in range(REPEATS):
        started = time.process_time()
        matches = count_matches()
        timings.append(time.process_time() - started)
    speed = sum(len(text.split()) for text in texts) / min(timings)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return f"{loading:.2f} | {round(speed, -3):,.0f} | {megabytes:,.0f} | {matches:,}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[NAMES_IN_TEXT, 500_000])
    parser.add_argument("--words", type=int, default=100_000)
    parser.add_argument("--tools", nargs="+", choices=TOOLS, default=list(TOOLS))
    arguments = parser.parse_args()
    print("| Entries | Tool | Load, s | Words a second | Peak memory, MB | Matches |\n|---|---|---|---|---|---|")
    with TemporaryDirectory() as scratch, ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for size in (max(size, NAMES_IN_TEXT) for size in arguments.sizes):
            fresh.submit(write_data, Path(scratch), size, arguments.words).result()
            for tool in arguments.tools:
                print(f"| {size:,} | {tool} | {fresh.submit(measure, tool, Path(scratch)).result()} |", flush=True)


if __name__ == "__main__":
    main()
