"""Times the editor in Chromium, on one long document and on many short ones in a folder and in one file.

The documents are copies of annotated ones, with their parses, and with a fifth of the gold labels drawn at random.

    scopegate run default examples/gold -o out
    python benchmarks/editor.py out
"""

import argparse
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from itertools import cycle
from pathlib import Path

import psutil
from measuring import SCOPEGATE
from playwright.sync_api import Page, sync_playwright
from report_size import joined

from scopegate.corpora.formats.gate.bdoc import Bdoc
from scopegate.pipeline import Document, read_documents

# From the key to the frame that shows its result.
PRESS = """async key => {
    const { isBusy } = await import("./session.js"), started = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    while (isBusy()) await new Promise(setTimeout);
    await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - started;
}"""
STEPS = {
    "next annotation": ["ArrowRight"] * 8,
    "set a label, saved": "43214321",
    "undo, saved": "uuuu",
    "order the list": "oo",
    "next document": "jjjj",
}


def long_document(pool: list[Document], words: int) -> Document:
    parts, supply = [], cycle(pool)
    while words > 0:
        parts.append(next(supply))
        words -= len(parts[-1].text.split())
    events = sum(part.sets["Key"].count("Event") for part in parts)
    return joined("long", parts, events, 0.2, random.Random(0))


def write_corpora(pool: list[Document], folder: Path, words: int, documents: int) -> dict[str, Path]:
    long, files, lines = folder / "long.bdocjs", folder / "files", folder / "lines.jsonl"
    long.write_bytes(Bdoc().render(long_document(pool, words)))
    chance = random.Random(0)
    variants = [joined("", [one], one.sets["Key"].count("Event"), 0.2, chance) for one in pool * 10]
    files.mkdir()
    with lines.open("wb") as stream:
        for number, content in zip(range(documents), cycle(map(Bdoc().render, variants))):
            stream.write(content)
            (files / f"{number:05}.bdocjs").write_bytes(content)
    return {
        f"One document of {words:,} words, {long.stat().st_size / 1e6:.0f} MB": long,
        f"{documents:,} documents in a folder": files,
        f"{documents:,} documents in one file of {lines.stat().st_size / 1e6:.0f} MB": lines,
    }


def time_editor(page: Page, corpus: Path) -> None:
    started = time.perf_counter()
    command = [*SCOPEGATE, "edit", corpus, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        server = psutil.Process(process.pid)

        def cpu() -> float:
            return sum(server.cpu_times()[:2])

        def report(step: str, seconds: float, used: float) -> None:
            print(f"  {step:<22}{seconds:7.2f} s   server CPU {used:6.2f} s", flush=True)

        try:
            page.goto(process.stdout.readline())
            page.wait_for_selector("#text .chip")
            report("start, and show", time.perf_counter() - started, cpu())
            for step, keys in STEPS.items():
                before = cpu()
                seconds = statistics.median(page.evaluate(PRESS, key) for key in keys) / 1000
                report(step, seconds, (cpu() - before) / len(keys))
                if "saved" in step and page.inner_text("#saved") != "✓ Saved":
                    raise SystemExit(f"'{step}' saved nothing")
            page.locator("#progress").filter(has_not_text="reading").wait_for()
            report("whole list compared", time.perf_counter() - started, cpu())
            print(f"  {'server memory':<22}{server.memory_info().rss / 1e6:7.0f} MB")
        finally:
            process.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("annotated", type=Path, help="the output of `scopegate run` on documents with gold events")
    parser.add_argument("--words", type=int, default=50_000)
    parser.add_argument("--documents", type=int, default=10_000)
    arguments = parser.parse_args()
    pool = [one for one in read_documents(arguments.annotated) if one.annset("Key").has_type("Event")]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for title, corpus in write_corpora(pool, Path(folder), arguments.words, arguments.documents).items():
            print(title)
            with browser.new_page() as page:
                page.set_default_timeout(600_000)
                time_editor(page, corpus)


if __name__ == "__main__":
    main()
