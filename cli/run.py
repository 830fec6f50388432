"""`run` and `convert`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from scopegate.cli import options
from scopegate.cli.groups import app
from scopegate.cli.output import names_given
from scopegate.pipeline import ConfigError, ReadOptions

_INPUTS = "Files, folders of them, or - for standard input."
_TABLE_FORMATS = ("csv", "tsv", "xlsx", "parquet")
Workers = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Worker processes. [default: the cores, for a large corpus]")
]
Resume = Annotated[bool, typer.Option("--resume", help="Do only what an earlier run left, or what has changed.")]


@app.command()
def run(
    config: Annotated[
        str, typer.Argument(metavar="CONFIG", help="A built-in config, such as default, an XML file or a GATE .xgapp.")
    ],
    inputs: Annotated[list[Path] | None, typer.Argument(metavar="INPUT", help=_INPUTS)] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="DIR", help="Write here, rather than show the result.")
    ] = None,
    text: Annotated[str | None, typer.Option("--text", metavar="TEXT", help="Annotate this text.")] = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show the reason for each label, and the rule that made each annotation.")
    ] = False,
    to: Annotated[str | None, typer.Option(metavar="FORMAT", help="The output format. [default: bdoc]")] = None,
    settings: options.Settings = None,
    workers: Workers = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
    resume: Resume = False,
    profile: Annotated[bool, typer.Option("--profile", help="Report the time that each resource took.")] = False,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
    name_column: options.NameColumn = None,
    space_at_tags: options.SpaceAtTags = False,
    no_header: options.NoHeader = False,
    sheet: options.Sheet = None,
    reparse: options.Reparse = False,
    terms: options.Terms = None,
    types: options.RowTypes = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Discard your edits to annotations in the input.")] = False,
    overwrite: options.Overwrite = False,
    unused_rules: Annotated[bool, typer.Option("--unused-rules", help="List your rules that never fired.")] = False,
    skip_unsupported: options.SkipUnsupported = False,
    skip: options.Skip = None,
    replace: options.Replace = None,
    plugins: options.Plugins = None,
    annie: options.Annie = None,
) -> None:
    """Annotate files, folders or a text."""
    from scopegate.cli import running
    from scopegate.pipeline import Pipeline
    from scopegate.pipeline.config import ImportOptions
    from scopegate.pipeline.runner import RunOptions

    if (text is None) == (not inputs):
        raise ConfigError('give a CONFIG such as default, then either INPUT files and folders, or --text "..."')
    if inputs and " " in inputs[0].name and not (inputs[0].suffix[1:] or os.path.exists(inputs[0])):
        raise ConfigError("no such file or folder. To annotate these words, put --text before them", inputs[0])
    traced = explain or (to or "").lower() == "html"  # the page shows the rule behind each annotation
    importing = ImportOptions(skip_unsupported, annie, tuple(skip or ()), tuple(plugins or ()), tuple(replace or ()))
    pipeline = Pipeline.load(
        config, settings or (), terms=terms or (), fresh=fresh, explain=traced, import_options=importing
    )
    if output is None and (resume or scheduler):
        raise ConfigError("--resume and --scheduler need an output folder: add -o DIR")
    reading = ReadOptions(
        input_format,
        encoding,
        text_column,
        name_column,
        space_at_tags,
        no_header,
        reparse,
        sheet,
        pipeline.runs_application,
    )
    chosen = names_given(types)
    if not chosen and (to or "").lower() in _TABLE_FORMATS:  # a table is then of what a model or --terms finds
        layers = (layer for step in pipeline.steps if step.type == "learnt-model" for layer in step.provided_layers())
        chosen = tuple(dict.fromkeys(layer.partition(".")[0] for layer in layers))
        chosen = chosen or tuple(
            one.resource.provided_layers()[0] for one in pipeline.steps if terms and one.type == "terms"
        )
    if chosen and (to or "").lower() in _TABLE_FORMATS:
        pipeline = pipeline.for_types(chosen)
    if text is not None:
        tally = running.show_text(pipeline, text, output, to, explain, chosen, overwrite)
    elif output is None:
        tally = running.show_corpus(pipeline, inputs or [], reading, to, explain, chosen)
    else:
        run_options = RunOptions(to or "bdoc", reading, workers, scheduler, resume, types=chosen, overwrite=overwrite)
        tally = running.write_corpus(pipeline, inputs or [], output, run_options)
    if profile:
        running.print_profile(tally)
    if unused_rules:
        running.print_unused_rules(pipeline, tally)
    running.finish(tally, output)


@app.command()
def convert(
    inputs: Annotated[list[Path], typer.Argument(metavar="INPUT", help=_INPUTS)],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")],
    to: Annotated[str, typer.Option(metavar="FORMAT", help="bdoc, gatexml, conllu, brat, csv... See `list formats`.")],
    workers: Workers = None,
    resume: Resume = False,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
    name_column: options.NameColumn = None,
    space_at_tags: options.SpaceAtTags = False,
    no_header: options.NoHeader = False,
    sheet: options.Sheet = None,
    types: options.RowTypes = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Rewrite documents in another format, warning of what it cannot hold."""
    from scopegate.cli import running
    from scopegate.pipeline import Pipeline
    from scopegate.pipeline.runner import RunOptions

    reading = ReadOptions(input_format, encoding, text_column, name_column, space_at_tags, no_header, sheet=sheet)
    run_options = RunOptions(
        to, reading, workers, resume=resume, count_losses=True, types=names_given(types), overwrite=overwrite
    )
    running.finish(running.write_corpus(Pipeline(name="convert"), inputs, output, run_options), output)
