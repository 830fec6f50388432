"""The tasks on cues and scopes: *SEM 2012 and BioScope."""

import json
import logging
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from scopegate.cli.options import AsJson, ConfigName, Encoding, Settings
from scopegate.corpora.datasets.starsem import StarSem
from scopegate.pipeline import ConfigError, Document, InputError, ReadOptions, read_documents
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.io.files import atomic_write
from scopegate.pipeline.tasks import SharedTask, TaskInputs
from scopegate.scorer.cases import Task
from scopegate.scorer.failures import failed_documents
from scopegate.scorer.layout import one_line, text_table, worst_documents
from scopegate.scorer.metrics.counts import Counts
from scopegate.scorer.metrics.scopes import Tally, bioscope_counts, score_scopes, starsem_counts
from scopegate.scorer.pairing import Coverage
from scopegate.scorer.tasks.scopes import BioScopeTask, StarSemTask

log = logging.getLogger(__name__)

Gold = Annotated[Path, typer.Argument(metavar="GOLD", help="The corpus file, or what `run` made of it.")]
System = Annotated[
    Path | None, typer.Argument(metavar="SYSTEM", help="A file in the corpus's format, or what `run` made of GOLD.")
]

DEVELOPMENT_EVERY = 4


class Part(StrEnum):
    ALL = "all"
    DEVELOPMENT = "development"
    HELD_OUT = "held-out"


def _read(path: Path, corpus: str, encoding: str | None) -> Iterator[Document]:
    """What would be taken for plain text or XML is read as the corpus, so that a fault in it is named."""
    stored = path.is_dir() or any(suffix.lower().startswith((".json", ".bdoc")) for suffix in path.suffixes[-2:])
    return read_documents(path, ReadOptions(None if stored else corpus, encoding))


def submit_starsem(
    source: Annotated[Path, typer.Argument(metavar="INPUT", help="A *SEM file; only its first seven columns count.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The submission to write.")],
    config: ConfigName = "starsem",
    settings: Settings = None,
    encoding: Encoding = None,
) -> None:
    """*SEM 2012: the cues, scopes and events of negation."""
    from scopegate.pipeline import Pipeline

    pipeline = Pipeline.load(config, settings or ())
    if not any("Trigger" in step.resource.provided_layers() for step in pipeline.steps):
        raise ConfigError(f"'{config}' finds no triggers, so no sentence would have a negation; try starsem")
    sentences = 0
    with atomic_write(output) as stream:
        for document in pipeline.pipe(_read(source, "starsem", encoding)):
            document.annset(GOLD_SET).remove_type("Trigger")  # so that no config can pass the gold off as its own
            stream.write(StarSem().render(document))
            sentences += 1
    log.info("Wrote %s: %d sentences", output, sentences)


def score_starsem(gold: Gold, system: System = None, as_json: AsJson = False, encoding: Encoding = None) -> None:
    """Negation cues, scopes and events, as *SEM 2012 scores them."""
    coverage = Coverage(failed_documents=failed_documents(gold, system))
    found = _read(system, "starsem", encoding) if system else None
    documents: dict[str, Counts] = {}
    totals = score_scopes(starsem_counts, _read(gold, "starsem", encoding), found, coverage, documents)
    if not totals:
        raise InputError("this holds no labelled *SEM sentences: gold has *** or negations after column seven", gold)
    _print(totals, documents, coverage, StarSemTask.signature, as_json)


def score_bioscope(
    gold: Gold,
    system: System = None,
    part: Annotated[
        Part, typer.Option(case_sensitive=False, help="The built-in rules were developed on abstracts 1, 5, 9...")
    ] = Part.ALL,
    as_json: AsJson = False,
    encoding: Encoding = None,
) -> None:
    """The cues and scopes of negation and speculation in BioScope."""
    coverage = Coverage(failed_documents=failed_documents(gold, system))
    found = _in_part(_read(system, "bioscope", encoding), part) if system else None
    documents: dict[str, Counts] = {}
    key = _in_part(_read(gold, "bioscope", encoding), part)
    totals = score_scopes(bioscope_counts, key, found, coverage, documents)
    if not totals:
        raise InputError(f"this holds no BioScope sentences (part: {part})", gold)
    _print(totals, documents, coverage, BioScopeTask.signature.replace("part:all", f"part:{part}"), as_json)


def _in_part(documents: Iterable[Document], part: Part) -> Iterator[Document]:
    for document in documents:
        number = document.features.get("abstract")
        developed_on = isinstance(number, int) and number % DEVELOPMENT_EVERY == 1
        if part is Part.ALL or developed_on == (part is Part.DEVELOPMENT):
            yield document


def _print(
    totals: dict[str, Tally], documents: dict[str, Counts], coverage: Coverage, signature: str, as_json: bool
) -> None:
    measures = {measure: tally.as_dict() for measure, tally in totals.items()}
    if as_json:
        print(json.dumps({**measures, **coverage.as_dict(), "signature": signature}))
        return

    import pandas as pd

    columns = ["measure", "gold", "system", "tp", "fp", "fn", "precision", "recall", "f1"]
    table = pd.DataFrame([{"measure": measure, **figures} for measure, figures in measures.items()], columns=columns)
    rows = {name: {"errors": one.fp + one.fn, "F1 of cues and scopes": one.f1} for name, one in documents.items()}
    worst = worst_documents(rows, "F1 of cues and scopes", "`scopegate report`")
    print(text_table(table), *worst, "\n".join([*map(one_line, coverage.notes()), signature]), sep="\n\n")


def _open(task: Task, gold: Path, reading: ReadOptions) -> TaskInputs:
    read = partial(_read, corpus=task.name, encoding=reading.encoding)
    return TaskInputs(task, partial(read, gold), read)


STARSEM = SharedTask(score=score_starsem, submit=submit_starsem, open=partial(_open, StarSemTask()))
BIOSCOPE = SharedTask(score=score_bioscope, open=partial(_open, BioScopeTask()))
