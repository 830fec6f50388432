"""`scopegate fetch`."""

from pathlib import Path
from typing import Annotated

import typer

from scopegate.cli import options
from scopegate.cli.groups import app


@app.command()
def fetch(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="NAME", help="ewt, cnc, or a GATE plugin such as annie. With none, lists all."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="DIR", help="Where to keep them, if not $SCOPEGATE_DATA or the cache."),
    ] = None,
    mirror: Annotated[
        str | None, typer.Option(metavar="URL", help="A server that holds URL/NAME/FILE, in place of the source.")
    ] = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Download public corpora or the files of GATE's plugins, check their checksums, and print their folders."""
    from scopegate.corpora.datasets.fetch import CORPORA, corpus_folder, corpus_name, fetch_corpus
    from scopegate.pipeline.io.overwriting import claim_output

    for name in [corpus_name(name) for name in names or ()]:
        claim_output(corpus_folder(name, output), overwrite, holding=())
        print(fetch_corpus(name, output, mirror))
    if not names:
        for name, corpus in CORPORA.items():
            folder = corpus_folder(name, output)
            fetched = all((folder / file).is_file() for file in corpus.checksums)
            print(f"{name}  {corpus.title}, {corpus.licence}: {folder if fetched else 'not fetched'}")
