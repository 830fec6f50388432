"""What the speed and scale benchmarks share: a corpus as text files, and a command's time and memory."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

SCOPEGATE = [sys.executable, "-m", "scopegate.cli"]


class Measure(NamedTuple):
    seconds: float
    megabytes: float  # the peak of the largest process
    output: str


def measure(*command: object) -> Measure:
    with tempfile.TemporaryFile("w+") as output:
        started = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        printed = output.read()
    if process.returncode:
        sys.exit(f"{command} failed:\n{printed}")
    return Measure(seconds, usage.ru_maxrss / 1024, printed)


def quickest(runs: int, *command: object) -> Measure:
    return min(measure(*command) for _ in range(runs))


def corpus_texts(corpus: Path, scratch: Path) -> list[str]:
    """Read in another process: a child's peak memory is never reported as less than its parent's."""
    measure(*SCOPEGATE, "convert", corpus, "-o", scratch / "converted", "--to", "text")
    return [path.read_text(encoding="utf-8") for path in sorted((scratch / "converted").rglob("*.txt"))]


def write_texts(texts: Iterable[str], folder: Path) -> Path:
    folder.mkdir()
    for number, text in enumerate(texts):
        (folder / f"{number:06}.txt").write_text(text, encoding="utf-8")
    return folder


def words_written(output: Path) -> int:
    return json.loads((output / "_scopegate" / "manifest.json").read_text())["counts"]["words"]
