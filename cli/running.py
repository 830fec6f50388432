"""What `run` and `convert` print while they work, and when they end."""

from __future__ import annotations

import codecs
import logging
import signal
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import typer

from scopegate.pipeline import Document, Pipeline, ReadOptions
from scopegate.pipeline.corpus import named_format
from scopegate.pipeline.errors import ScopegateError
from scopegate.pipeline.io.display import terminal_text
from scopegate.pipeline.results import FAILURES_FILE, RUN_FOLDER
from scopegate.pipeline.runner import Failure, RunOptions, Tally, run_corpus
from scopegate.pipeline.runner.run import Progress
from scopegate.pipeline.runner.stream import annotate_files, save_documents, stream_pieces, warn_of_absent_types
from scopegate.pipeline.tracing import PART_OF

log = logging.getLogger(__name__)

FAILURES_SHOWN = 20
SECONDS_BETWEEN_LOG_LINES = 30
INTERRUPTED = 130
_BINARY_SUFFIXES = (".xlsx", ".parquet", ".spacy")
_SUFFIXES_OF_FILES = (".csv", ".tsv", ".json", ".jsonl", ".html", ".xml", ".conllu", *_BINARY_SUFFIXES)


def _print_pieces(pieces: Iterable[bytes]) -> None:
    """A pipe or a file gets the bytes as they are; a terminal gets none that would command it."""
    to_terminal, decoder = sys.stdout.isatty(), codecs.getincrementaldecoder("utf-8")("replace")
    for piece in pieces:
        if to_terminal:
            sys.stdout.write(terminal_text(decoder.decode(piece).replace("\r\n", "\n")))
        else:
            sys.stdout.buffer.write(piece)
        sys.stdout.flush()


def _show(
    documents: Iterable[Document], pipeline: Pipeline, to: str | None, explain: bool, types: Sequence[str]
) -> None:
    if to:
        writer = named_format(to, writing=True, types=types)
        if writer.output_suffix in _BINARY_SUFFIXES and sys.stdout.isatty():
            raise ScopegateError(f"{to} is not text, so a terminal cannot show it; add -o DIR")
        _print_pieces(stream_pieces(writer, documents))
        return
    from scopegate.cli.terminal import TerminalView

    view = TerminalView(pipeline, explain, types)
    for document in documents:
        view.show(document)


def show_text(
    pipeline: Pipeline,
    text: str,
    output: Path | None,
    to: str | None,
    explain: bool,
    types: Sequence[str] = (),
    overwrite: bool = False,
) -> Tally:
    """Shows the result, and with an output folder also writes it there as `text`."""
    writer = named_format(to or "bdoc", writing=True, types=types) if output else None
    document = Document(text.encode(errors="replace").decode(), "text" if output or to else "")
    tally = Tally()
    pipeline.process([document], tally.spend, tally.firings)
    tally.count(document)
    _show([document], pipeline, None if output else to, explain, types)
    if output and writer:
        tally.add(save_documents(writer, [(document.name, document)], output, overwrite))
    warn_of_absent_types(types, tally)
    return tally


def show_corpus(
    pipeline: Pipeline,
    inputs: Sequence[Path],
    reading: ReadOptions,
    to: str | None,
    explain: bool,
    types: Sequence[str] = (),
) -> Tally:
    tally = Tally()
    _show(annotate_files(pipeline, inputs, reading, tally), pipeline, to, explain, types)
    warn_of_absent_types(types, tally)
    return tally


def write_corpus(pipeline: Pipeline, inputs: Sequence[Path], output: Path, options: RunOptions) -> Tally:
    if not output.exists() and output.suffix.lower() in _SUFFIXES_OF_FILES:
        log.warning("%s will be a folder with a file for each input; --to chooses their format", output)
    started = time.monotonic()
    on_termination = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with _progress() as progress:
            tally = run_corpus(pipeline, inputs, output, options, progress)
    except KeyboardInterrupt:
        log.error("stopped. What is written is whole; add --resume to go on")
        raise typer.Exit(INTERRUPTED) from None
    except OSError as error:
        reason = f"{error.strerror or error}. What is written is whole; add --resume to go on"
        raise ScopegateError(reason, error.filename or output) from error
    finally:
        signal.signal(signal.SIGTERM, on_termination)
    for loss, documents in sorted(tally.losses.items()):
        log.warning("%s cannot hold %s (%s)", options.to, loss, _documents(documents))
    if tally.written or not tally.failures or tally.resumed:
        words = f" ({tally.words:,} words)" if tally.words and not tally.kept else ""
        others = f"; {tally.resumed:,} done before" if tally.resumed else ""
        others += f"; {tally.kept:,} kept as you left {'it' if tally.kept == 1 else 'them'}" if tally.kept else ""
        seconds = time.monotonic() - started
        log.info("Wrote %s%s to %s in %.1f s%s", _documents(tally.written), words, output, seconds, others)
    return tally


def _documents(count: int) -> str:
    return f"{count:,} document{'' if count == 1 else 's'}"


@contextmanager
def _progress() -> Iterator[Progress]:
    """A bar on a terminal; a line now and then in a log."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import Progress as Bar

        bar = Bar(console=Console(stderr=True), transient=True, refresh_per_second=4)
        task = bar.add_task("Starting", total=1)

        def draw(tally: Tally, share: float) -> None:
            bar.start()  # only now: workers start faster from a process that has no other thread
            bar.update(task, completed=share, description=_so_far(tally))

        try:
            yield draw
        finally:
            bar.stop()
        return
    logged_at = time.monotonic()

    def log_now_and_then(tally: Tally, share: float) -> None:
        nonlocal logged_at
        if time.monotonic() - logged_at > SECONDS_BETWEEN_LOG_LINES:
            logged_at = time.monotonic()
            log.info("%.0f%%: %s", 100 * share, _so_far(tally))

    yield log_now_and_then


def _so_far(tally: Tally) -> str:
    return _documents(tally.written + tally.resumed) + (f", {len(tally.failures):,} failed" if tally.failures else "")


def print_profile(tally: Tally) -> None:
    """Seconds are summed over the workers, and include loading each model."""
    stages = {stage: seconds for stage, seconds in tally.seconds.items() if PART_OF not in stage}
    total, rows = sum(stages.values()), []
    for stage, seconds in stages.items():
        prefix = stage + PART_OF
        rows.append((stage, seconds))
        rows += [(part.replace(prefix, "  "), each) for part, each in tally.seconds.items() if part.startswith(prefix)]
    width = max([24, *(len(name) for name, _ in rows)])
    log.info("%-*s %9s %6s %10s", width, "resource", "seconds", "share", "µs a word")
    for name, seconds in [*rows, ("(all)", total)]:
        each = f"{1e6 * seconds / tally.words:.1f}" if tally.words else "-"
        log.info("%-*s %9.3f %5.1f%% %10s", width, name, seconds, 100 * seconds / (total or 1), each)


def print_unused_rules(pipeline: Pipeline, tally: Tally) -> None:
    rules = sum(len(step.resource.rule_names()) for step in pipeline.steps)
    unused = pipeline.unused_rules(tally.firings)
    if not rules:
        log.warning("--unused-rules: this config has no resource that counts its rules, such as jape")
        return
    log.info("%d of %d rules never fired in %s%s", len(unused), rules, _documents(tally.written), ":" * bool(unused))
    for id, rule in unused:
        log.info("  %s: %s", id, rule)


def _describe(failure: Failure) -> str:
    path = Path(failure.file)
    shown = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    row = f"row {failure.row}: " if failure.row and not failure.reason.startswith(("row ", "line ")) else ""
    return f"{shown}: {row}{failure.reason}"


def finish(tally: Tally, output: Path | None) -> None:
    """Names the failures, and exits with 2 if the sole input failed, or with 1 if some results are missing."""
    if tally.unwritten:
        remedy = "--overwrite replaces it, or write to another folder"
        log.error(
            "the new result of %s was not written, to keep what is there; %s", _documents(tally.unwritten), remedy
        )
    if not tally.failures:
        if tally.unwritten:
            raise typer.Exit(1)
        return
    for failure in tally.failures[:FAILURES_SHOWN]:
        log.error("%s", _describe(failure))
    if not (tally.written or tally.resumed or tally.kept) and len({failure.file for failure in tally.failures}) == 1:
        raise typer.Exit(2)
    listed = f"; see {output / RUN_FOLDER / FAILURES_FILE}" if output else ""
    log.info("%s failed%s", _documents(len(tally.failures)), listed)
    raise typer.Exit(1)
