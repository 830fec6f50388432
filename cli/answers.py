"""`relations` and `table`: a corpus's results as one file."""

import logging
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from scopegate.cli import options
from scopegate.cli.groups import app
from scopegate.cli.output import names_given, warn_of_failed_runs
from scopegate.pipeline import ConfigError, Document, ReadOptions
from scopegate.pipeline.io.overwriting import claim_output

log = logging.getLogger(__name__)

Results = Annotated[list[Path], typer.Argument(metavar="RESULTS", help="Annotated files or folders.")]
FirstConfig = Annotated[
    str | None, typer.Option("--config", metavar="CONFIG", help="Annotate the input with this config first.")
]
MOST_EMPTY_COLUMNS = 500


def _documents(
    inputs: Sequence[Path], reading: ReadOptions, terms: Sequence[Path], output: Path, overwrite: bool
) -> Iterable[Document]:
    from scopegate.pipeline.stored import StoredCorpus

    corpus = StoredCorpus(inputs, reading, terms)
    claim_output(output, overwrite)
    warn_of_failed_runs(inputs)
    return corpus


@app.command()
def relations(
    inputs: Results,
    output: Annotated[
        Path,
        typer.Option(
            "-o", "--output", metavar="FILE", help="An .html page, a .graphml graph, or a table such as .csv or .xlsx."
        ),
    ],
    config: FirstConfig = None,
    senses: Annotated[
        list[str] | None,
        typer.Option("--sense", metavar="SENSE", help="Keep only cause, purpose, condition or negative-condition."),
    ] = None,
    terms: Annotated[
        list[Path] | None, typer.Option("--terms", metavar="FILE", help="Group causes and effects by these terms.")
    ] = None,
    by: Annotated[
        str, typer.Option(metavar="COLUMN", help="The column of --terms that names a group. [default: code, or term]")
    ] = "",
    settings: options.Settings = None,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
    name_column: options.NameColumn = None,
    no_header: options.NoHeader = False,
    sheet: options.Sheet = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Show what causes what in a corpus, as a page, a table or a graph."""
    from scopegate.corpora.export.causal_graph import export_relations
    from scopegate.pipeline import Pipeline
    from scopegate.resources.arguments.groups import ArgumentGroups

    if settings and not config:
        raise ConfigError("--set changes a config, so it needs --config")
    pipeline, groups = Pipeline.load(config, settings or ()) if config else None, ArgumentGroups(terms or (), by)
    reading = ReadOptions(input_format, encoding, text_column, name_column, no_header=no_header, sheet=sheet)
    documents = _documents(inputs, reading, terms or (), output, overwrite)
    chosen = [sense.strip().lower() for sense in senses or ()]
    count = export_relations(pipeline.pipe(documents) if pipeline else documents, output, chosen, groups)
    log.info("Wrote %s: %d %s", output, count, "relation" if count == 1 else "relations")
    if not (count or config or senses):
        log.warning("the input has no causal relations; if it is not annotated yet, add --config causal")


@app.command()
def table(
    inputs: Results,
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="FILE", help="A table such as .csv or .xlsx, or an .html page.")
    ],
    by: Annotated[
        str, typer.Option(metavar="FEATURE", help="The feature that names the columns. [default: term]")
    ] = "",
    group: Annotated[
        str, typer.Option(metavar="COLUMN", help="Give one row for each value of this input column, such as patient.")
    ] = "",
    types: Annotated[
        list[str] | None, typer.Option("--type", metavar="TYPE", help="The annotation type. [default: Concept]")
    ] = None,
    terms: Annotated[
        list[Path] | None,
        typer.Option("--terms", metavar="FILE", help="Find these terms first, with --config or else with clinical."),
    ] = None,
    config: FirstConfig = None,
    settings: options.Settings = None,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
    name_column: options.NameColumn = None,
    no_header: options.NoHeader = False,
    sheet: options.Sheet = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Make a cohort table: a row for each document or patient, a column for each term or code."""
    from scopegate.corpora.export.cohort import Cohort
    from scopegate.corpora.export.pages import PAGE_SUFFIXES
    from scopegate.pipeline import Pipeline
    from scopegate.pipeline.errors import unknown_name
    from scopegate.pipeline.io.sheets.writing import TABLE_SUFFIXES
    from scopegate.resources.concepts.terms import Terms

    if settings and not (config or terms):
        raise ConfigError("--set changes a config, so it needs --config or --terms")
    if (suffix := output.suffix.lower()) not in (suffixes := (*TABLE_SUFFIXES, *PAGE_SUFFIXES)):
        raise ConfigError(unknown_name("suffix", suffix, suffixes), output)
    chosen = names_given(types) or ("Concept",)
    cohort = Cohort(by, group, chosen, for_page=suffix in PAGE_SUFFIXES)
    pipeline = Pipeline.load(config or "clinical", settings or (), terms=terms or ()) if config or terms else None
    reading = ReadOptions(input_format, encoding, text_column, name_column, no_header=no_header, sheet=sheet)
    documents = _documents(inputs, reading, terms or (), output, overwrite)
    if pipeline:
        documents = pipeline.for_types(chosen).pipe(documents)
        finders = [one for step in pipeline.steps if isinstance(one := step.resource, Terms)]
        listed = (term for one in finders if one.annotation_type in chosen for term in one.finder.terms)
        columns = {cohort.column_of({"term": term, **features, "text": term}) for term, features in listed}
        cohort.columns.update(columns if len(columns) <= MOST_EMPTY_COLUMNS else ())
    cohort.gather(documents).write(output)
    for remark in cohort.remarks():
        log.warning("%s", remark)
    log.info("Wrote %s: %d row(s), %d column(s) of findings", output, len(cohort.rows), len(cohort.columns))
