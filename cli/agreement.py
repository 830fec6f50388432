"""`agree`."""

import logging
import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scopegate.cli import options
from scopegate.cli.groups import app
from scopegate.cli.output import names_given, print_json, warn_of_failed_runs, write_csv
from scopegate.pipeline.io.overwriting import claim_output, refuse_overwriting

if TYPE_CHECKING:
    from scopegate.pipeline import Document

log = logging.getLogger(__name__)


class Unmarked(StrEnum):
    SKIP = "skip"
    VOTE = "vote"


def _write_documents(documents: Iterable["Document"], output: Path, overwrite: bool) -> int:
    """All to one JSON Lines file, or each to its own in a folder. Returns how many a corrected file kept out."""
    from scopegate.corpora.formats.gate.bdoc import Bdoc
    from scopegate.pipeline.io.files import atomic_write
    from scopegate.pipeline.runner.stream import save_documents

    if output.suffix.lower() != ".jsonl":
        return save_documents(Bdoc(), _with_stems(documents), output, overwrite).unwritten
    with atomic_write(output) as stream:
        stream.writelines(map(Bdoc().render, documents))
    return 0


def _with_stems(documents: Iterable["Document"]) -> Iterator[tuple[str, "Document"]]:
    taken = set()
    for document in documents:
        stem = re.sub(r"[^\w. -]", "_", document.name).strip(". ")[:60] or "document"
        while stem.casefold() in taken:
            stem += "_"
        taken.add(stem.casefold())
        yield stem, document


@app.command()
def agree(
    source: Annotated[
        Path, typer.Argument(metavar="INPUT", help="A CSV of votes, or documents with a set for each annotator.")
    ],
    annotators: Annotated[
        list[str] | None,
        typer.Option("--annotator", metavar="NAME", help="A set, column or name to compare; repeat it. Default: all."),
    ] = None,
    curator: Annotated[str | None, typer.Option(metavar="NAME", help="Who decides ties and lone votes.")] = None,
    experts: Annotated[
        list[str] | None,
        typer.Option("--expert", metavar="NAME", help="Whose votes make the gold that the others are scored against."),
    ] = None,
    positive: Annotated[
        str | None, typer.Option(metavar="LABEL", help="The label whose precision and recall --expert gives.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="PATH", help="The merged gold: FILE.csv, or a folder or FILE.jsonl."),
    ] = None,
    disagreements: Annotated[Path | None, typer.Option(metavar="FILE.csv", help="Write every disagreement.")] = None,
    types: Annotated[
        list[str] | None, typer.Option("--type", metavar="TYPE", help="In documents: the types to compare.")
    ] = None,
    feature: Annotated[
        str | None, typer.Option(metavar="NAME", help="In documents: the feature that is the vote. Default: label.")
    ] = None,
    unmarked: Annotated[
        Unmarked | None,
        typer.Option(case_sensitive=False, help="In documents: what it is to leave a span unmarked. Default: skip."),
    ] = None,
    item_column: Annotated[str | None, typer.Option(metavar="NAME", help="In a CSV: the items' column.")] = None,
    as_json: options.AsJson = False,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
    sheet: options.Sheet = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Measure how far annotators agree, merge their votes into gold, and score a crowd against experts."""
    from scopegate.corpora.formats.tabular import votes
    from scopegate.pipeline import ConfigError, ReadOptions, read_documents
    from scopegate.pipeline.io.sheets.writing import TABLE_SUFFIXES
    from scopegate.scorer.agreement.adjudication import UNRESOLVED, Study
    from scopegate.scorer.agreement.annotators import SetVotes

    is_table = not input_format and votes.is_vote_table(source, encoding)
    as_documents = output is not None and output.suffix.lower() not in TABLE_SUFFIXES
    if is_table and (as_documents or types or feature or unmarked):
        raise ConfigError(
            "a table of votes is merged into FILE.csv or .xlsx, and takes no --type, --feature or --unmarked"
        )
    taken = [*(source.resolve().parents if as_documents else ()), disagreements and disagreements.resolve()]
    if output and output.resolve() in taken:
        raise ConfigError("this would overwrite an input or the disagreements; write somewhere else", output)
    for path in filter(None, (output, disagreements)):
        is_folder = as_documents and path is output and path.suffix.lower() != ".jsonl"
        refuse_overwriting(path, [source], folder=is_folder)
        claim_output(path, overwrite, holding=() if is_folder else None)
    warn_of_failed_runs([source])

    chosen, judges = annotators or [], experts or []
    others = [*judges, *filter(None, [curator])]
    reading = ReadOptions(input_format, encoding, text_column, sheet=sheet)
    if is_table:
        ballots, texts = votes.read_votes(source, chosen, others, item_column, encoding, sheet)
        study = Study(ballots, texts, chosen, curator, judges, positive)
    else:
        named = [*chosen, *others] if chosen else []
        sets = SetVotes.found_in(read_documents(source, reading), named, names_given(types), feature)
        against = unmarked == Unmarked.VOTE if unmarked else sets.feature is None
        study = Study(*sets.ballots(read_documents(source, reading)), chosen, curator, judges, positive, against)

    unwritten = 0
    if output and as_documents:
        unwritten = _write_documents(sets.merged(read_documents(source, reading), study.verdicts), output, overwrite)
    elif output:
        write_csv(study.gold(), output)
    if disagreements:
        write_csv(study.disagreements(), disagreements)
    if as_json:
        print_json(study.as_dict())
    else:
        print(study.as_text())
    if output and (open_items := sum(verdict.decided_by == UNRESOLVED for verdict in study.verdicts.values())):
        log.warning("%s leaves out %d unresolved items: ties and lone votes need a --curator", output, open_items)
    if unwritten:
        log.error("the new gold of %d documents was not written, to keep what is there; see --overwrite", unwritten)
        raise typer.Exit(1)
