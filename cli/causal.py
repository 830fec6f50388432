"""`relations`."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from scopegate.cli.groups import app
from scopegate.cli.options import Encoding, InputFormat, NameColumn, Settings, TextColumn
from scopegate.cli.output import warn_of_failed_runs
from scopegate.pipeline.io.overwriting import refuse_overwriting

log = logging.getLogger(__name__)


@app.command("relations")
def relations(
    inputs: Annotated[list[Path], typer.Argument(metavar="INPUT", help="Annotated files or folders.")],
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="FILE", help="A .csv or .tsv table, or a .graphml graph.")
    ],
    config: Annotated[
        str | None, typer.Option("--config", metavar="CONFIG", help="Annotate the input with this config first.")
    ] = None,
    senses: Annotated[
        list[str] | None,
        typer.Option("--sense", metavar="SENSE", help="Keep only cause, purpose, condition or negative-condition."),
    ] = None,
    settings: Settings = None,
    input_format: InputFormat = None,
    encoding: Encoding = None,
    text_column: TextColumn = None,
    name_column: NameColumn = None,
) -> None:
    """Export a corpus's causal relations as one table, or as one graph in GraphML."""
    from scopegate.corpora.export.causal_graph import export_relations
    from scopegate.pipeline import ConfigError, Pipeline, ReadOptions, read_documents
    from scopegate.pipeline.corpus import find_sources

    if settings and not config:
        raise ConfigError("--set changes a config, so it needs --config")
    options = ReadOptions(input_format, encoding, text_column, name_column)
    refuse_overwriting(output, [source.path for source in find_sources(inputs, options)])
    warn_of_failed_runs(inputs)
    documents = read_documents(inputs, options)
    annotated = Pipeline.load(config, settings or ()).pipe(documents) if config else documents
    count = export_relations(annotated, output, [sense.strip().lower() for sense in senses or ()])
    log.info("Wrote %s: %d %s", output, count, "relation" if count == 1 else "relations")
    if not (count or config or senses):
        log.warning("the input has no causal relations; if it is not annotated yet, add --config causal")
