"""`import`."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from scopegate.cli import options
from scopegate.cli.groups import app


@app.command("import")
def import_application(
    application: Annotated[Path, typer.Argument(metavar="APP", help="A saved GATE application: .xgapp or .gapp.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write here, rather than print the config.")
    ] = None,
    skip_unsupported: options.SkipUnsupported = False,
    skip: options.Skip = None,
    replace: options.Replace = None,
    plugins: options.Plugins = None,
    annie: options.Annie = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Turn a saved GATE application into a config."""
    from lxml import etree

    from scopegate.pipeline import ConfigError, Pipeline
    from scopegate.pipeline.config import ImportOptions
    from scopegate.pipeline.io.overwriting import claim_output
    from scopegate.pipeline.io.writing import atomic_write
    from scopegate.resources.gate.applications.conversion import convert_application

    chosen = ImportOptions(skip_unsupported, annie, tuple(skip or ()), tuple(plugins or ()), tuple(replace or ()))
    config = convert_application(application, chosen, output.parent if output else Path())
    written = etree.tostring(config, encoding="unicode", pretty_print=True)
    if output is None:
        sys.stdout.write(written)
        return
    if overwrite and output.exists():
        with suppress(ConfigError):  # loading reads every list and grammar, and what is read is never replaced
            Pipeline.load(application, import_options=chosen)
        claim_output(output, overwrite)
    with atomic_write(output) as stream:
        stream.write(written.encode())
