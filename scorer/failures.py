"""What a run's output folder says that it lacks. A score over it would otherwise pass for that of the whole corpus."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from scopegate.pipeline import InputError
from scopegate.pipeline.io.files import read_bytes
from scopegate.pipeline.results import FAILURES_FILE, MANIFEST_FILE, RUN_FOLDER
from scopegate.pipeline.runner.manifest import read_failures


def _runs(paths: Iterable[Path | None]) -> Iterator[tuple[Path, str]]:
    """The record of each run that wrote into a path, and the part of its output that the path is, if not all."""
    for path in dict.fromkeys(path.resolve() for path in paths if path):
        yield from ((Path(parent, RUN_FOLDER), "") for parent, folders, _ in os.walk(path) if RUN_FOLDER in folders)
        above = next((parent for parent in path.parents if (parent / RUN_FOLDER).is_dir()), None)
        if above and not (path / RUN_FOLDER).is_dir():
            yield above / RUN_FOLDER, Path(path.name.removesuffix(".gz")).stem if path.is_file() else path.name


def _failed(record: Path, part: str) -> list[str]:
    failures = read_failures(record.parent)
    files = ((one.document, PurePosixPath(one.file.replace("\\", "/").removesuffix(".gz"))) for one in failures)
    return [name or file.name for name, file in files if not part or part in (file.stem, *file.parts)]


def failed_documents(*paths: Path | None) -> list[str]:
    """The documents that would lie under these paths, had the runs that wrote them not failed on them."""
    return list(dict.fromkeys(name for run in _runs(paths) for name in _failed(*run)))


def run_warnings(paths: Iterable[Path]) -> Iterator[str]:
    for record, part in _runs(paths):
        if count := len(_failed(record, part)):
            documents = "1 document, which it" if count == 1 else f"{count:,} documents, which it"
            yield f"the run into {record.parent} failed on {documents} did not write; see {record / FAILURES_FILE}"
        try:
            status = json.loads(read_bytes(record / MANIFEST_FILE))["status"]
        except (InputError, ValueError, LookupError, TypeError):
            continue
        if status in ("running", "stopped"):
            yield f"the run into {record.parent} has not finished, so documents may be missing; see `run --resume`"
