"""The task `syntax`."""

from pathlib import Path
from typing import Annotated

import typer

from scopegate.cli import options
from scopegate.cli.output import print_json
from scopegate.pipeline import Document, ReadOptions, read_documents
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.tasks import SharedTask
from scopegate.scorer.failures import failed_documents
from scopegate.scorer.layout import one_line, text_table, worst_documents
from scopegate.scorer.metrics import syntax


def score_syntax(
    gold: Annotated[Path, typer.Argument(metavar="GOLD", help="A CoNLL-U treebank, or documents with tokens in Key.")],
    system: Annotated[
        Path | None,
        typer.Argument(metavar="SYSTEM", help="The system's output. [default: parse the gold's raw text]"),
    ] = None,
    config: options.ConfigName = "syntax",
    settings: options.Settings = None,
    encoding: options.Encoding = None,
    as_json: options.AsJson = False,
) -> None:
    """Tokens, sentences, tags, lemmas, UAS and LAS, as CoNLL 2018 has it."""
    import pandas as pd

    from scopegate.pipeline import Pipeline

    def has_key(document: Document) -> bool:
        return GOLD_SET in document.sets and document.sets[GOLD_SET].has_type("Token")

    reading = ReadOptions(encoding=encoding)
    documents = list(read_documents(gold, reading))
    if system:
        outputs = read_documents(system, reading)
    elif any(has_key(one) and one.annotations.has_type("Token") for one in documents):
        outputs = iter(documents)
    else:
        outputs = Pipeline.load(config, settings or ()).pipe(Document(one.text, one.name) for one in documents)
    scores = syntax.score_syntax(
        (syntax.Syntax.of(one, one.sets[GOLD_SET] if has_key(one) else one.annotations) for one in documents),
        (syntax.Syntax.of(one, one.annotations) for one in outputs),
    )
    scores.coverage.failed_documents = failed_documents(gold, system)
    if as_json:
        print_json(scores.as_dict())
        return
    table = pd.DataFrame([{"measure": name, **counts.as_dict()} for name, counts in scores.measures.items()])
    # A treebank without trees is judged by its words.
    measure = "las" if scores.measures["las"].tp else "words"
    title = f"{measure} F1"
    rows = {
        name: {"words": one["words"].support, "errors": max(one[measure].fp, one[measure].fn), title: one[measure].f1}
        for name, one in scores.documents.items()
    }
    notes = "\n".join([*map(one_line, scores.coverage.notes()), scores.signature])
    print(text_table(table), *worst_documents(rows, title), notes, sep="\n\n")


SYNTAX = SharedTask(score=score_syntax)
