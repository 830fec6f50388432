"""The record that a run leaves: what ran, on what, and which documents failed."""

from __future__ import annotations

import json
import platform
from contextlib import suppress
from datetime import UTC, datetime
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

from scopegate.pipeline.io.tables import csv_bytes, read_table
from scopegate.pipeline.io.writing import unguarded_write
from scopegate.pipeline.results import FAILURES_FILE, MANIFEST_FILE, RUN_FOLDER
from scopegate.pipeline.runner.units import Failure, Tally

# Another version of one of these can change a result.
_LIBRARIES = ("onnxruntime", "onnxruntime-gpu", "tokenizers", "numpy", "stanza", "lxml", "regex")


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def versions() -> dict[str, str]:
    found = {"python": platform.python_version()}
    for package in ("scopegate", *_LIBRARIES):
        with suppress(PackageNotFoundError):
            found[package] = version(package)
    return found


def ended_cleanly(run_folder: Path) -> bool:
    path = run_folder / MANIFEST_FILE
    return not path.exists() or b'"status": "running"' not in path.read_bytes()


def write_manifest(run_folder: Path, heading: dict[str, Any], status: str, tally: Tally) -> None:
    counts = {"written": tally.written, "resumed": tally.resumed, "failed": len(tally.failures), "words": tally.words}
    counts |= {"kept": tally.kept, "unwritten": tally.unwritten}
    manifest = {"format": 1, "status": status, "updated": now(), "counts": counts, **heading}
    with unguarded_write(run_folder / MANIFEST_FILE) as stream:
        stream.write(json.dumps(manifest, indent=2).encode() + b"\n")
    failures = sorted(tally.failures, key=lambda failure: (failure.file, failure.row or 0))
    with unguarded_write(run_folder / FAILURES_FILE) as stream:
        stream.write(csv_bytes([Failure._fields, *failures]))


def read_failures(folder: Path | str) -> list[Failure]:
    """The documents that the last run into this output folder could not write. Empty for any other path."""
    path = Path(folder, RUN_FOLDER, FAILURES_FILE)
    return [
        Failure(row["document"], row["file"], row.integer("row") if row["row"] else None, row["reason"])
        for row in (read_table(path, Failure._fields) if path.is_file() else ())
    ]
