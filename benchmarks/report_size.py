"""Builds the error report for a large corpus, and times it in a browser.

The corpus is copies of annotated documents, each cut or repeated to the same number of events.

    scopegate run default examples/gold -o out
    python benchmarks/report_size.py out
"""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

from scopegate.corpora.formats.gate.bdoc import Bdoc
from scopegate.pipeline import Document, read_documents
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.labels import LABELS

STEPS = {
    "list the errors": "errors",
    "filter by cause": "errors?cause=no+trigger+found",
    "list every decision": "errors?show=all",
    "list the documents": "documents",
    "open a document": "document?doc=7",
}


def shifted(features: Features, characters: int, ids: int) -> Features:
    moved = dict(features)
    for name in ("head", "trigger"):
        if moved.get(name) is not None:
            moved[name] += ids
    if "triggers" in moved:
        moved["triggers"] = [id + ids for id in moved["triggers"]]
    if "explanation" in moved:
        moved["explanation"] = [shifted(step, characters, ids) for step in moved["explanation"]]
    if "segments" in moved:
        moved["segments"] = [[start + characters, end + characters] for start, end in moved["segments"]]
    return moved


def joined(name: str, parts: list[Document], events: int, noise: float, chance: random.Random) -> Document:
    """The parts up to the end of the sentence that holds their last wanted event, with some gold labels redrawn."""
    whole = Document("\n\n".join(part.text for part in parts))
    offset = 0
    for part in parts:
        for set_name in ("", "Key"):
            target = whole.annset(set_name)
            ids = target.next_id
            for one in part.sets[set_name]:
                features = shifted(one.features, offset, ids)
                target.add(one.type, one.start + offset, one.end + offset, features, id=one.id + ids)
        offset += len(part.text) + 2
    last = whole.sets["Key"].of_type("Event")[events - 1]
    end = max([last.end, *(one.end for one in whole.annotations.covering(last.start, last.end, "Sentence"))])
    document = Document(whole.text[:end], name)
    for set_name, annotations in whole.sets.items():
        for one in annotations.within(0, end):
            if one.type != "Event" or one.start <= last.start:
                redrawn = {"label": chance.choice(LABELS)} if set_name and chance.random() < noise else {}
                document.annset(set_name).add(one.type, one.start, one.end, one.features | redrawn, id=one.id)
    return document


def write_corpus(source: Path, path: Path, documents: int, events: int, noise: float) -> int:
    """Returns the number of tokens."""
    pool = cycle([one for one in read_documents(source) if "Key" in one.sets and one.sets["Key"].has_type("Event")])
    chance, tokens = random.Random(0), 0
    with path.open("wb") as stream:
        for number in range(documents):
            parts: list[Document] = []
            while sum(len(part.sets["Key"].of_type("Event")) for part in parts) < events:
                parts.append(next(pool))
            document = joined(f"document-{number}", parts, events, noise, chance)
            tokens += len(document.annotations.of_type("Token"))
            stream.write(Bdoc().render(document))
    return tokens


def time_in_browser(report: Path) -> None:
    from playwright.sync_api import sync_playwright

    show = """hash => new Promise(done => {
        const started = performance.now();
        addEventListener("hashchange", () => requestAnimationFrame(() => setTimeout(
            () => done(performance.now() - started))), {once: true});
        location.hash = hash;
    })"""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        started = time.perf_counter()
        page.goto(report.as_uri())
        print(f"{'load the page':<22}{time.perf_counter() - started:7.2f} s")
        for step, address in STEPS.items():
            print(f"{step:<22}{page.evaluate(show, address) / 1000:7.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("annotated", type=Path, help="the output of `scopegate run` on documents with gold events")
    parser.add_argument("--documents", type=int, default=2000)
    parser.add_argument("--events", type=int, default=50, help="in each document")
    parser.add_argument("--noise", type=float, default=0.2, help="the share of gold labels that are drawn at random")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        corpus, report = Path(folder, "corpus.jsonl"), Path(folder, "report.html")
        tokens = write_corpus(arguments.annotated, corpus, arguments.documents, arguments.events, arguments.noise)
        print(
            f"{arguments.documents:,} documents, {arguments.documents * arguments.events:,} events, {tokens:,} tokens"
        )
        command = [sys.executable, "-m", "scopegate.cli", "report", "events", corpus, "-o", report]
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit("the report failed")
        print(f"{'build':<22}{time.perf_counter() - started:7.2f} s, CPU {usage.ru_utime + usage.ru_stime:.2f} s")
        print(f"{'peak memory':<22}{usage.ru_maxrss / 1024:7.0f} MB")
        print(f"{'file':<22}{report.stat().st_size / 1e6:7.1f} MB")
        if shutil.which("chromium"):
            time_in_browser(report)
        else:
            print("No chromium on PATH, so the page was not timed.")


if __name__ == "__main__":
    main()
