"""One run over a corpus, from its inputs to its manifest."""

from __future__ import annotations

import logging
import os
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, field
from itertools import islice
from pathlib import Path

from scopegate.pipeline.cores import usable_cores
from scopegate.pipeline.corpus import Paths, find_sources, named_format
from scopegate.pipeline.errors import ConfigError, ScopegateError
from scopegate.pipeline.formats import Format, ReadOptions, Source
from scopegate.pipeline.io.overwriting import files_read, identity
from scopegate.pipeline.io.receipts import digest_of
from scopegate.pipeline.pipeline import BATCH_CHARACTERS, Pipeline
from scopegate.pipeline.results import CONVERSION, RUN_FOLDER
from scopegate.pipeline.runner import manifest
from scopegate.pipeline.runner.cluster import DaskCluster
from scopegate.pipeline.runner.drafts import output_path
from scopegate.pipeline.runner.executors import Executor, InProcess, WorkerProcesses
from scopegate.pipeline.runner.journal import Journal
from scopegate.pipeline.runner.ledger import Ledger, Stamps, holds_many, input_files, refuse_overwriting
from scopegate.pipeline.runner.stream import warn_of_absent_types
from scopegate.pipeline.runner.units import Tally, Task, halves, tasks
from scopegate.pipeline.runner.work import Item, Job
from scopegate.pipeline.steps.fingerprint import fingerprint

log = logging.getLogger(__name__)

# A worker takes as long to start as this much text takes to annotate.
BYTES_WORTH_A_WORKER = 100_000
# When workers die on this many documents before any succeeds, the documents are not the cause.
HOPELESS_DEATHS = 5


@dataclass(frozen=True)
class RunOptions:
    """`workers` of None means one for each usable core, as far as the corpus is large enough to gain."""

    to: str = "bdoc"
    read: ReadOptions = field(default_factory=ReadOptions)
    workers: int | None = None
    scheduler: str | None = None
    resume: bool = False
    count_losses: bool = False
    types: Sequence[str] = ()
    """The annotation types whose rows a table holds, in place of events."""
    overwrite: bool = False
    """Replace outputs even where they have changed since they were written."""


Progress = Callable[[Tally, float], None]


def run_corpus(
    pipeline: Pipeline,
    inputs: Paths,
    output: Path | str,
    options: RunOptions | None = None,
    progress: Progress | None = None,
) -> Tally:
    """Annotates the inputs into the folder `output`. `progress` is told the tally so far and the share done."""
    options, folder = options or RunOptions(), Path(output).absolute()
    if folder.exists() and not folder.is_dir():
        raise ConfigError(f"{output} is a file; the output must be a folder")
    job = Job(pipeline, named_format(options.to, writing=True, types=options.types), options.count_losses, folder)
    inputs = [inputs] if isinstance(inputs, Path | str) else list(inputs)
    sources = find_sources(inputs, options.read, excluded=folder)
    read = _all_that_is_read(pipeline, sources) if folder.exists() else []
    refuse_overwriting(sources, read, folder, job.writer)
    protected = set(filter(None, map(identity, read)))
    sizes = {source: _size(source) for source in sources}
    total_size = sum(sizes.values())
    # Long documents go first, so that none is left to one worker at the end.
    sources.sort(
        key=lambda source: -sizes[source] if sizes[source] > BATCH_CHARACTERS and not holds_many(source) else 0
    )
    total, size_done = Tally(), 0

    def report(tally: Tally, size: int) -> None:
        nonlocal size_done
        total.add(tally)
        size_done += size
        if progress:
            progress(total, min(1.0, size_done / max(1, total_size)))

    run_folder, versions = folder / RUN_FOLDER, manifest.versions()
    heading = {
        "started": manifest.now(),
        "versions": versions,
        "config": {"name": pipeline.name, "fingerprint": pipeline.fingerprint, "resources": pipeline.description},
        "skipped_steps": [one.step for one in pipeline.skipped],
        "options": asdict(options),
        "input_files": len(sources),
    }
    whole = pipeline.narrowed_from or pipeline  # a table of one type is another format of the same results
    config = fingerprint(whole.description, whole.given) if pipeline.steps else CONVERSION
    rest = (pipeline.fingerprint, versions, type(job.writer).__name__, tuple(options.types))
    stamps = Stamps(config, repr(options.read), repr(rest))
    with closing(_executor(job, options, sources, total_size)) as executor:
        run_folder.mkdir(parents=True, exist_ok=True)
        with closing(Journal(run_folder)) as journal:
            if not options.overwrite:
                _refuse_namesakes(sources, journal.inputs_by_output(config), folder, job.writer)
            if not manifest.ended_cleanly(run_folder):
                _remove_partial_files(folder)
            manifest.write_manifest(run_folder, heading, "running", total)
            ledger = Ledger(folder, job.writer, stamps, journal, options.resume, report, options.overwrite, protected)
            try:
                report(Tally(), 0)
                journal.retire_other_configs(config)
                journal.retire_deleted_inputs(config, list(filter(Path.is_dir, map(Path, inputs))))
                deaths = _drive(tasks(ledger.units(sources), total_size, executor.capacity()), executor, ledger)
                ledger.outputs.finish()
            except BaseException:
                executor.close()
                _remove_partial_files(folder)
                with suppress(OSError):  # the disk may be full
                    manifest.write_manifest(run_folder, heading, "stopped", total)
                raise
            if deaths:
                _remove_partial_files(folder)
            ledger.remove_parts()
            ledger.outputs.name_left_behind()
            ledger.outputs.count_unnamed()
            manifest.write_manifest(run_folder, heading, "finished", total)
    warn_of_absent_types(options.types, total)
    return total


def _refuse_namesakes(sources: Sequence[Source], inputs: Mapping[Path, Path], folder: Path, writer: Format) -> None:
    """Runs add up, so `feb/notes.csv` must not take the place of what `jan/notes.csv` gave."""
    in_this_run = {os.path.abspath(source.path) for source in sources}
    others = {output: earlier for output, earlier in inputs.items() if str(earlier) not in in_this_run}
    for source in sources if others else ():
        for suffix in (writer.output_suffix, writer.collection_suffix):
            earlier = others.get(output_path(folder, source.name, suffix, writer))
            if earlier and earlier.is_file() and source.path.is_file() and digest_of(earlier) != digest_of(source.path):
                remedy = "Give both inputs in one run, write to another folder, or add --overwrite to replace them"
                raise ConfigError(f"its results would take the place of those of {earlier}. {remedy}", source.path)


def _all_that_is_read(pipeline: Pipeline, sources: Sequence[Source]) -> list[Path]:
    """Documents, configs, lists and models."""
    used = (Path(file) for step in pipeline.description for file in step["sha256"])
    return [*input_files(sources), *used, *files_read()]


def _size(source: Source) -> int:
    try:
        return source.path.stat().st_size
    except OSError:  # reported when the file's turn comes
        return 0


def _executor(job: Job, options: RunOptions, sources: Sequence[Source], total_size: int) -> Executor:
    if options.scheduler:
        return DaskCluster(job, options.scheduler)
    worthwhile = total_size // BYTES_WORTH_A_WORKER
    workers = options.workers or max(1, min(usable_cores(), worthwhile))
    if len(sources) < workers and not any(map(holds_many, sources)):
        # A document goes to one worker, whose models take the cores that would have stood idle.
        return WorkerProcesses(job, len(sources), threads=workers // len(sources))
    # Even one worker is worth having for a long run, which then outlives a crash.
    return InProcess(job) if workers == 1 and worthwhile < 2 else WorkerProcesses(job, workers)


def _remove_partial_files(folder: Path) -> None:
    for parent, _, names in os.walk(folder):
        for name in names:
            if name.startswith(".") and name.endswith(".partial"):
                Path(parent, name).unlink(missing_ok=True)


def _drive(fresh: Iterator[Task], executor: Executor, ledger: Ledger) -> int:
    """Does all tasks, and returns how many times a worker died. A task that kills one is halved down to the cause."""
    again: deque[Task] = deque()
    suspects: set[Path] = set()
    running = deaths = lost = finished = 0
    while True:
        while running < executor.capacity() and (task := again.popleft() if again else next(fresh, None)):
            executor.submit(task)
            running += 1
        # One task more is kept ready, so that no worker waits while files are read or put in place.
        again.extend(islice(fresh, 0 if again else 1))
        if not running:
            return deaths
        task, outcome = executor.collect()
        running -= 1
        if outcome:
            finished += 1
            if again and not outcome.error:
                executor.submit(again.popleft())
                running += 1
            for warning in outcome.warnings:
                log.warning("%s", warning)
            ledger.report(outcome.times, 0)
            for unit, tally, drafts in zip(task, outcome.units, outcome.drafts, strict=False):
                ledger.finish(unit, tally, drafts)
            ledger.outputs.commit()
            if outcome.error:
                raise outcome.error
            continue
        deaths += 1
        unit = task[0]
        if smaller := halves(task):
            again.extendleft(reversed(smaller))
        elif unit.destination not in suspects:  # the worker may have been killed from outside
            suspects.add(unit.destination)
            again.appendleft(task)
        else:
            lost += 1
            if lost >= HOPELESS_DEATHS and not finished:
                raise ScopegateError("the workers die on every document; is there memory enough for so many?")
            item = Item(unit.source, unit.records[0], unit.parts is not None)
            ledger.finish(unit, Tally(failures=[item.failure("the worker crashed or ran out of memory on it")]))
