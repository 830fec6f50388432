"""`import`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from scopegate.cli import options
from scopegate.cli.groups import app
from scopegate.pipeline import ConfigError


@app.command("import")
def import_application(
    application: Annotated[Path, typer.Argument(metavar="APP", help="A saved GATE application: .xgapp or .gapp.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write here, rather than print the config.")
    ] = None,
    skip_unsupported: options.SkipUnsupported = False,
    skip: options.Skip = None,
    annie: options.Annie = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace FILE if it exists.")] = False,
) -> None:
    """Turn a saved GATE application into a config."""
    from lxml import etree

    from scopegate.pipeline.config import ImportOptions
    from scopegate.pipeline.io.files import atomic_write
    from scopegate.pipeline.io.overwriting import refuse_overwriting
    from scopegate.resources.gate.applications.conversion import convert_application

    refuse_overwriting([output] if output else [], [application])
    chosen = ImportOptions(skip_unsupported=skip_unsupported, skip=tuple(skip or ()), annie=annie)
    config = convert_application(application, chosen, output.parent if output else Path())
    written = etree.tostring(config, encoding="unicode", pretty_print=True)
    if output is None:
        sys.stdout.write(written)
    elif output.exists() and output.read_bytes() != written.encode() and not overwrite:
        raise ConfigError("this file exists, and differs; name another, or add --overwrite", output)
    else:
        with atomic_write(output) as stream:
            stream.write(written.encode())
