"""`train causal` and `experiment`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from scopegate.cli.groups import app, train
from scopegate.cli.options import Encoding, TextColumn

_TRAIN_EXTRA = ("torch", "transformers", "onnx", "sklearn")

Pairs = Annotated[Path, typer.Option(metavar="TABLE", help="Pairs of nouns, as in SemEval-2010 task 8.")]
Discourse = Annotated[Path, typer.Option(metavar="NAME.rels", help="Discourse relations, beside NAME.conllu.")]
Excluded = Annotated[
    list[Path] | None, typer.Option(metavar="TABLE", help="Never train on a sentence that this table has.")
]


@contextmanager
def _needing_extra(purpose: str) -> Iterator[None]:
    from scopegate.pipeline.errors import MissingExtraError

    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in _TRAIN_EXTRA:
            raise
        raise MissingExtraError.for_extra("train", purpose) from error


@train.command("causal")
def train_causal(
    tables: Annotated[
        list[Path],
        typer.Argument(metavar="TABLE", help="CSV files with `text`, and `label` or `causal_text_w_pairs`."),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The model folder to write.")],
    preset: Annotated[
        str, typer.Option(metavar="NAME", help="small, teacher, student, classifier, or the paper's bert or lstm.")
    ] = "small",
    encoder: Annotated[str | None, typer.Option(metavar="NAME", help="A Hugging Face name or a folder.")] = None,
    vectors: Annotated[Path | None, typer.Option(metavar="FILE", help="fastText .vec vectors for the LSTM.")] = None,
    epochs: Annotated[int | None, typer.Option(metavar="N", help="In place of the preset's.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="In place of 1.")] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="SETTING=VALUE", help="Change the preset: rate, batch-size, held-out..."),
    ] = None,
    exclude: Excluded = None,
    balanced: Annotated[bool, typer.Option("--balanced", help="Sample the larger class down to the smaller.")] = False,
    start_from: Annotated[Path | None, typer.Option(metavar="DIR", help="Fine-tune this trained model.")] = None,
    teacher: Annotated[Path | None, typer.Option(metavar="DIR", help="Distil this trained model.")] = None,
    unlabelled: Annotated[
        list[Path] | None, typer.Option(metavar="INPUT", help="Documents for the teacher to label.")
    ] = None,
    text_column: TextColumn = None,
    encoding: Encoding = None,
) -> None:
    """Train a causal tagger and export it as int8 ONNX. An interrupted run goes on from its last epoch."""
    from scopegate.pipeline import ConfigError, ReadOptions

    changes: dict[str, object] = {}
    for setting in settings or ():
        name, equals, value = setting.partition("=")
        if not equals:
            raise ConfigError(f"'{setting}' is not of the form SETTING=VALUE", "--set")
        changes[name.strip().lower()] = value.strip()
    named = {"encoder": encoder, "vectors": vectors, "epochs": epochs, "seed": seed}
    changes |= {name: value for name, value in named.items() if value is not None}
    with _needing_extra("training"):
        from scopegate.training.causal.recipe import make_recipe

        recipe = make_recipe(preset.lower(), changes)
        from scopegate.training.causal.job import Job

        options = ReadOptions(text_column=text_column, encoding=encoding)
        Job(recipe, tables, output, options, exclude or (), balanced, start_from, teacher, unlabelled or ()).run()
    typer.echo(f"Use it with: scopegate run causal INPUT --set causal-model.model={output}")


@train.command("causal-filters")
def train_causal_filters(
    model: Annotated[Path, typer.Argument(metavar="DIR", help="The model folder that gets the filters.")],
    home: Annotated[Path, typer.Option(metavar="TABLE", help="The sentences that the model learnt from.")],
    pairs: Pairs,
    discourse: Discourse,
    unlabelled: Annotated[list[Path] | None, typer.Option(metavar="INPUT", help="More text, of other genres.")] = None,
    exclude: Excluded = None,
    recall: Annotated[
        float, typer.Option(min=0.5, max=1, help="The share of the model's causal sentences that the screen passes.")
    ] = 0.95,
) -> None:
    """Give a causal model a screen, which makes it faster, and a check, which fits it to more genres."""
    with _needing_extra("training"):
        from scopegate.training.causal.filters import FilterJob

        FilterJob(model, home, pairs, discourse, recall, unlabelled or (), exclude or ()).run()


@train.command("causal-judge")
def train_causal_judge(
    pairs: Pairs,
    discourse: Discourse,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.json.gz", help="The judge to write.")],
    rules: Annotated[list[Path] | None, typer.Option(metavar="FILE", help="Rules beside the built-in ones.")] = None,
    encoder: Annotated[
        str, typer.Option(metavar="NAME", help="A Hugging Face name or a folder, whose embeddings tell like words.")
    ] = "sentence-transformers/all-MiniLM-L6-v2",
) -> None:
    """Train the judge that picks among the relations of the weaker causal rules."""
    from scopegate.pipeline import ConfigError
    from scopegate.resources.causal.weights import SUFFIX

    if not output.name.lower().endswith(SUFFIX):
        raise ConfigError(f"the name of a judge ends in {SUFFIX}", output)
    with _needing_extra("training"):
        from scopegate.training.causal.judge import train_judge

        train_judge(pairs, discourse, output, encoder, rules or ())
    typer.echo(f"Use it with: scopegate run causal INPUT --set causal-rule-tagger.judge={output}")


@app.command()
def experiment(
    file: Annotated[Path, typer.Argument(metavar="FILE.xml", help="The corpora, models and tables.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Where tables and runs are kept.")],
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The folder that corpus files are in, if not the XML file's.")
    ] = None,
) -> None:
    """Run the Causal News Corpus paper's experiments on any labelled tables. Finished runs are not done again."""
    with _needing_extra("an experiment"):
        from scopegate.training.experiments.plan import read_plan

        plan = read_plan(file, data)
        from scopegate.training.experiments.output import markdown, write_tables
        from scopegate.training.experiments.tables import Experiment

        finished = []
        output.mkdir(parents=True, exist_ok=True)
        for table in Experiment(plan, output / "runs").tables():
            finished.append(table)
            write_tables(plan.name, finished, output)
            typer.echo(markdown(table))
