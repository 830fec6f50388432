"""`score syntax` and `train parser`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from scopegate.cli import options
from scopegate.cli.groups import score, train
from scopegate.pipeline import Document, ReadOptions
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.errors import MissingExtraError


@score.command("syntax")
def score_syntax(
    gold: Annotated[Path, typer.Argument(metavar="GOLD", help="A CoNLL-U treebank, or documents with tokens in Key.")],
    system: Annotated[
        Path | None,
        typer.Argument(metavar="[SYSTEM]", help="The system's output. [default: parse the gold's raw text]"),
    ] = None,
    config: options.ConfigName = "syntax",
    settings: options.Settings = None,
    encoding: options.Encoding = None,
    as_json: options.AsJson = False,
) -> None:
    """Tokens, sentences, tags, lemmas, UAS and LAS, by the CoNLL 2018 measure."""
    import pandas as pd

    from scopegate.pipeline import Pipeline, read_documents
    from scopegate.scorer.layout import text_table
    from scopegate.scorer.metrics import syntax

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
    if as_json:
        print(json.dumps(scores.as_dict(), indent=2))
        return
    table = pd.DataFrame([{"measure": name, **counts.as_dict()} for name, counts in scores.measures.items()])
    print(text_table(table), "", *scores.coverage.notes(), scores.signature, sep="\n")


@train.command("parser")
def train_parser(
    treebank: Annotated[
        Path,
        typer.Argument(metavar="TREEBANK", help="A CoNLL-U file, or a folder with *train*.conllu and *dev*.conllu."),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder for the model.")],
    dev: Annotated[Path | None, typer.Option(metavar="FILE", help="A treebank to report progress on.")] = None,
    encoder: Annotated[
        str, typer.Option(metavar="NAME", help="A BERT or RoBERTa encoder: its Hugging Face name, or a folder.")
    ] = "sentence-transformers/all-MiniLM-L6-v2",
    epochs: Annotated[int, typer.Option(min=1)] = 12,
    learning_rate: Annotated[float, typer.Option(min=0, help="The encoder's; lower it for a larger one.")] = 3e-4,
    seed: int = 1,
) -> None:
    """Train a tagger, parser and lemmatiser. Run it again to go on after an interruption."""
    try:
        from scopegate.training.parser.fit import Recipe
        from scopegate.training.parser.train import train_parser
    except ImportError as error:
        raise MissingExtraError.for_extra("train", "Training") from error

    train_parser(treebank, output, Recipe(encoder, epochs, seed, learning_rate), dev)
    print(f"Use it with: --set parser.model={output} --set lemmatiser.model={output}")
