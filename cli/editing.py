"""`edit`."""

import gc
import logging
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from scopegate.cli import options
from scopegate.cli.groups import app
from scopegate.cli.output import names_given

log = logging.getLogger(__name__)


def _open_in_browser(address: str) -> None:
    import os
    import sys
    import threading
    import webbrowser

    # With no display, Python would start a text browser in this terminal.
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()


def _documents(count: int) -> str:
    return f"{count:,} document{'s' * (count != 1)}"


@app.command()
def edit(
    corpus: Annotated[
        Path, typer.Argument(metavar="CORPUS", help="A file or folder. Without -o: Bdoc or GATE XML, edited in place.")
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="DIR", help="Keep the gold here, and go on with what is here already."),
    ] = None,
    config: Annotated[
        str | None,
        typer.Option("--config", metavar="CONFIG", help="Run this on the open document, and again when it changes."),
    ] = None,
    settings: options.Settings = None,
    terms: options.Terms = None,
    learn: Annotated[
        bool, typer.Option("--learn", help="Learn from the documents marked done, and suggest spans in the others.")
    ] = False,
    model: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where the page saves the learnt model. [default: CORPUS-model]")
    ] = None,
    set_name: Annotated[str, typer.Option(metavar="NAME", help="The annotation set that corrections go to.")] = "Key",
    system_set: Annotated[
        str, typer.Option(metavar="NAME", help="The set to compare with, if not the default set.", show_default=False)
    ] = "",
    types: Annotated[
        list[str] | None,
        typer.Option("--type", metavar="TYPE", help="A type to show; repeat it. Default: the gold's and the results."),
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="The port; 0 is any free one.")] = 0,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the page's address.")] = False,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
    name_column: options.NameColumn = None,
    space_at_tags: options.SpaceAtTags = False,
    no_header: options.NoHeader = False,
    sheet: options.Sheet = None,
    skip_unsupported: options.SkipUnsupported = False,
    skip: options.Skip = None,
    replace: options.Replace = None,
    plugins: options.Plugins = None,
    annie: options.Annie = None,
) -> None:
    """Make or correct gold annotations in the browser, beside a system's."""
    from scopegate.editor.saving.copies import copy_for_editing
    from scopegate.editor.server import EditorServer
    from scopegate.editor.system import WatchedPipeline
    from scopegate.editor.workspace import Workspace, folder_beside
    from scopegate.pipeline import ConfigError, ReadOptions
    from scopegate.pipeline.config import ImportOptions

    gc.set_threshold(200_000)  # a long document is a million objects, and looking them over would halve the speed
    if settings and not config:
        raise ConfigError("--set changes a setting of the --config. To choose the annotation set, use --set-name")
    if terms and not config:
        raise ConfigError("--terms needs a --config to find and label them, such as default or clinical")
    if model and not learn:
        raise ConfigError("--model is where the model of --learn is saved. To run a saved one, give it as --config")
    reading = ReadOptions(input_format, encoding, text_column, name_column, space_at_tags, no_header, sheet=sheet)
    if not output and reading != ReadOptions():
        raise ConfigError("the options for reading are for an input that is copied: add -o DIR, for the gold")
    importing = ImportOptions(skip_unsupported, annie, tuple(skip or ()), tuple(plugins or ()), tuple(replace or ()))
    watched = WatchedPipeline(config, settings or (), terms or (), importing) if config else None
    if output and output.resolve() != corpus.resolve():
        if copied := copy_for_editing(corpus, output, reading):
            log.info("Copied %s from %s to %s.", _documents(copied), corpus, output)
        corpus = output
    model = model or (folder_beside(corpus, "model") if learn else None)
    if model and model.resolve().is_relative_to(corpus.resolve()):
        raise ConfigError("the model's files would be read as documents: name a folder outside the corpus", model)
    workspace = Workspace(corpus, set_name, watched, names_given(types), system_set, model)
    server = EditorServer(workspace, port)
    documents = _documents(len(workspace.listing.rows))
    log.info("Editing the set '%s' of %s in %s. Each edit is saved at once. Ctrl+C stops.", set_name, documents, corpus)
    print(server.address, flush=True)
    if not no_browser:
        _open_in_browser(server.address)
    with suppress(KeyboardInterrupt):
        server.run()
