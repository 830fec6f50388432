"""Reads a folder of results as one run: each document once, and nothing that a later run has outdated.

The runner's journal has a row in `files` for each output, and a row in `current` for each stamp (one input, in one
state, under one config, in one format) that still counts. Stale files are never deleted for it; they are passed over.
"""

from __future__ import annotations

import json
import logging
import os
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline.errors import InputError
from scopegate.pipeline.io import receipts

log = logging.getLogger(__name__)

RUN_FOLDER = "_scopegate"
JOURNAL_FILE = "journal.sqlite"
MANIFEST_FILE = "manifest.json"
FAILURES_FILE = "failures.csv"
CONVERSION = ""
"""In place of a config, for outputs that no resource ran on."""

_LOSSLESS = (".bdocjs", ".bdocjs.gz", ".xml")
_ANNOTATED = (*_LOSSLESS, ".ann", ".conllu")
_EXPORTS = (".html", ".htm", ".csv", ".tsv", ".xlsx", ".parquet", ".graphml")
_NAMES_SHOWN = 3


class _Output(NamedTuple):
    """`source` is empty for a file that has no one input, and `config` is None for a stale one."""

    source: str
    stamp: str
    format: str
    config: str | None
    modified: int
    digest: bytes | None

    def was_edited(self, path: Path) -> bool:
        if not path.is_file() or path.stat().st_mtime_ns == self.modified:
            return False
        return receipts.digest_of(path) != self.digest


def current_files(folder: Path, files: Sequence[Path], *, for_a_run: bool = False) -> list[Path]:
    """Those of the files under `folder` that count. With no results folder among them or above, that is all
    but the tables and pages that a command saved there.
    """
    runs: dict[Path, Path | None] = {}

    def run_of(parent: Path) -> Path | None:
        if parent not in runs:
            is_run = os.path.isfile(parent / RUN_FOLDER / JOURNAL_FILE)
            runs[parent] = parent if is_run else run_of(parent.parent) if parent != parent.parent else None
        return runs[parent]

    top = Path(os.path.abspath(folder))
    absolute = [top / file.relative_to(folder) for file in files]
    by_run: dict[Path, list[Path]] = {}
    for path in absolute:
        if run := run_of(path.parent):
            by_run.setdefault(run, []).append(path)
    found = set(map(str, absolute)) if by_run else set()
    in_runs = {path for held in by_run.values() for path in held}
    passed_over = {
        one for one in absolute if one not in in_runs and one.suffix.lower() in _EXPORTS and _is_our_export(one)
    }
    for run, held in by_run.items():
        outputs = _outputs(run)
        present = {path: outputs[path] for path in held if path in outputs}
        stale = _stale(present, {one.source for one in outputs.values() if one.config is not None})
        counted = {path: one for path, one in present.items() if path not in stale}
        strays = _strays([path for path in held if path not in outputs], counted, run, for_a_run)
        _warn(folder, top, sorted(stale), "that the latest run did not write")
        _warn(folder, top, [path for path in strays if not _is_our_export(path)], "that no run wrote")
        passed_over.update(stale, strays, _other_formats(counted), _doubles_of_inputs(counted, found, run, for_a_run))
    return [file for file, path in zip(files, absolute, strict=True) if path not in passed_over]


def _outputs(run: Path) -> dict[Path, _Output]:
    journal = run / RUN_FOLDER / JOURNAL_FILE
    try:
        # Taking no lock lets a read-only folder be read, and one that a run is still writing to.
        with closing(sqlite3.connect(f"{journal.as_uri()}?immutable=1", uri=True)) as database:
            tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
            if "files" not in tables:  # version 0.1 recorded none
                return {}
            if "current" in tables:
                configs = dict(database.execute("SELECT stamp, config FROM current"))
            else:
                configs = {stamp: config for stamp, _, config in current_in_version_2(database, journal.parent)}
            rows = database.execute("SELECT path, source, stamp, format, modified, digest FROM files")
            return {
                run / os.fsdecode(path): _Output(
                    os.fsdecode(source or b""), stamp, format, configs.get(stamp) if source else CONVERSION, *rest
                )
                for path, source, stamp, format, *rest in rows
            }
    except sqlite3.Error as error:
        remedy = "If no run is writing to this folder, delete this file, and all that the folder holds will be read"
        raise InputError(f"this record of the run cannot be read ({error}). {remedy}", journal) from error


def current_in_version_2(database: sqlite3.Connection, run_folder: Path) -> Iterator[tuple[str, bytes, str]]:
    """The stamp, source and config of what counts, in a journal of 0.2.0. It kept no such table, so times must tell."""
    from scopegate.pipeline.io.tables import read_table

    query = "SELECT stamp, source, max(modified) FROM files WHERE source IS NOT NULL GROUP BY stamp, source"
    if not (rows := database.execute(query).fetchall()):
        return
    try:
        manifest = json.loads((run_folder / MANIFEST_FILE).read_bytes())
        started = datetime.fromisoformat(manifest["started"]).timestamp() * 1e9
        config = manifest["config"]["fingerprint"] if manifest["config"]["resources"] else CONVERSION
        failed = {os.path.abspath(row["file"]) for row in read_table(run_folder / FAILURES_FILE, ["file"])}
        resumed = manifest["counts"]["resumed"]
    except (OSError, InputError, ValueError, LookupError, TypeError):
        started, config, failed, resumed = 0, CONVERSION, set(), 0
    latest = {source for _, source, modified in rows if modified >= started}
    inputs_are_here = any(os.path.lexists(source) for _, source, _ in rows)
    for stamp, source, _ in rows:
        has_failed = not resumed and os.fsdecode(source) in failed
        is_gone = not os.path.lexists(source) and (inputs_are_here or not resumed) and config != CONVERSION
        if source in latest or not (has_failed or is_gone):
            yield stamp, source, config


def _stale(present: dict[Path, _Output], current_sources: Collection[str]) -> set[Path]:
    """A document that a user has corrected is theirs, and counts unless its input has a newer output."""
    stale = {path: one for path, one in present.items() if one.config is None}
    corrected = {
        (one.stamp, path.with_suffix(""))
        for path, one in stale.items()
        if one.source not in current_sources and one.format in _ANNOTATED and one.was_edited(path)
    }
    return {path for path, one in stale.items() if (one.stamp, path.with_suffix("")) not in corrected}


def _other_formats(counted: dict[Path, _Output]) -> Iterator[Path]:
    """Of the formats that one input was written in, the corrected one counts, or else the fullest, or the latest."""
    by_source: dict[str, dict[str, list[Path]]] = {}
    for path, one in counted.items():
        if one.source:
            by_source.setdefault(one.source, {}).setdefault(one.stamp, []).append(path)
        elif not path.name.endswith(one.format):  # a format's file for a whole folder, such as brat's annotation.conf
            yield path

    def merit(paths: list[Path]) -> tuple[bool, bool, bool, int]:
        first = counted[paths[0]]
        annotated = first.format in _ANNOTATED
        corrected = annotated and any(counted[path].was_edited(path) for path in paths)
        return corrected, first.format in _LOSSLESS, annotated, first.modified

    for formats in by_source.values():
        for paths in sorted(formats.values(), key=merit)[:-1] if len(formats) > 1 else ():
            yield from paths


def _doubles_of_inputs(
    counted: dict[Path, _Output], found: Collection[str], run: Path, for_a_run: bool
) -> Iterator[Path]:
    """Where an input and its output are both found, the input counts, unless a run annotated it in its own folder."""
    for path, one in counted.items():
        if one.source in found:
            source = Path(one.source)
            in_place = source.is_relative_to(run) and one.config and one.format in _LOSSLESS
            yield source if in_place and not for_a_run and source.stat().st_mtime_ns <= one.modified else path


def _is_our_export(path: Path) -> bool:
    return path.is_file() and receipts.is_unchanged(path)


def _strays(unrecorded: list[Path], counted: dict[Path, _Output], run: Path, for_a_run: bool) -> list[Path]:
    """Reports, tables and logs that were saved among the results. A document that a user put there counts."""
    results = {path: one for path, one in counted.items() if one.config}
    folders = {path.parent for path in results}
    documents = (*_ANNOTATED, ".jsonl", *{one.format for one in results.values()})
    others = [
        path
        for path in unrecorded
        if (path.parent in folders or path.parent == run)
        and not path.name.lower().removesuffix(".gz").endswith(documents)
    ]
    may_hold_inputs = for_a_run or not results or any(Path(one.source).is_relative_to(run) for one in results.values())
    return list(filter(_is_our_export, others)) if may_hold_inputs else others


def _warn(folder: Path, top: Path, paths: Sequence[Path], which: str) -> None:
    if paths:
        names = ", ".join(str(path.relative_to(top)) for path in paths[:_NAMES_SHOWN])
        names += ", ..." * (len(paths) > _NAMES_SHOWN)
        count = "1 file" if len(paths) == 1 else f"{len(paths):,} files"
        message = "%s: left out %s %s (%s); a file is always read if you name it"
        log.warning(message, folder, count, which, names, extra={"once": True})
