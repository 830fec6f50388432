"""`train causal` and `experiment`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from scopegate.cli.groups import app, train
from scopegate.cli.options import Encoding, Overwrite, Sheet, TextColumn

_TRAIN_EXTRA = ("torch", "transformers", "onnx", "sklearn")


@contextmanager
def _needing_extra(purpose: str) -> Iterator[None]:
    from scopegate.pipeline.errors import MissingExtraError

    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in _TRAIN_EXTRA:
            raise
        raise MissingExtraError.for_extra("train", purpose) from error


def _model_folder(given: Path) -> Path:
    from scopegate.pipeline import ConfigError
    from scopegate.resources.causal.model_folder import MODELS, SHIPPED_MODEL

    if given != SHIPPED_MODEL and not given.is_dir():
        raise ConfigError(f"there is no such model folder. Built in: {SHIPPED_MODEL}", given)
    return MODELS / given if given == SHIPPED_MODEL else given


@train.command("causal")
def train_causal(
    gold: Annotated[
        list[Path],
        typer.Argument(metavar="GOLD", help="Documents with Cause and Effect in the set Key, or labelled CSV files."),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The model folder to write.")],
    start_from: Annotated[
        Path | None, typer.Option(metavar="MODEL", help="Adapt this model: a folder, or `english`, the shipped one.")
    ] = None,
    preset: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="small (adapt with --start-from), teacher, student, classifier, bert, lstm."),
    ] = None,
    encoder: Annotated[str | None, typer.Option(metavar="NAME", help="A Hugging Face name or a folder.")] = None,
    vectors: Annotated[Path | None, typer.Option(metavar="FILE", help="fastText .vec vectors for the LSTM.")] = None,
    epochs: Annotated[int | None, typer.Option(metavar="N", help="In place of the preset's.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="In place of 1.")] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="SETTING=VALUE", help="Change the preset: rate, batch-size, held-out..."),
    ] = None,
    exclude: Annotated[
        list[Path] | None, typer.Option(metavar="INPUT", help="Never train on a sentence that this input has.")
    ] = None,
    balanced: Annotated[bool, typer.Option("--balanced", help="Sample the larger class down to the smaller.")] = False,
    teacher: Annotated[Path | None, typer.Option(metavar="MODEL", help="A model to label more text.")] = None,
    unlabelled: Annotated[
        list[Path] | None, typer.Option(metavar="INPUT", help="Documents for the teacher to label.")
    ] = None,
    text_column: TextColumn = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    overwrite: Overwrite = False,
) -> None:
    """Train a causal tagger and export it as int8 ONNX. An interrupted run goes on from its last epoch."""
    from scopegate.pipeline import ConfigError, ReadOptions
    from scopegate.pipeline.io.overwriting import claim_output, note_read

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

        recipe = make_recipe((preset or ("adapt" if start_from else "small")).lower(), changes)
        start_from, teacher = (one and _model_folder(one) for one in (start_from, teacher))
        note_read(*filter(None, [start_from, teacher, recipe.vectors, Path(recipe.encoder)]))
        from scopegate.training.causal.job import FILES, Job

        claim_output(output, overwrite, holding=FILES)
        options = ReadOptions(text_column=text_column, encoding=encoding, sheet=sheet)
        Job(recipe, gold, output, options, exclude or (), balanced, start_from, teacher, unlabelled or ()).run()
    typer.echo(f"Use it with: scopegate run causal INPUT --set causal-model.model={output}")


@app.command()
def experiment(
    file: Annotated[Path, typer.Argument(metavar="FILE.xml", help="The corpora, models and tables.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Where tables and runs are kept.")],
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The folder that corpus files are in, if not the XML file's.")
    ] = None,
    overwrite: Overwrite = False,
) -> None:
    """Run the Causal News Corpus paper's experiments on any labelled tables. Finished runs are not done again."""
    from scopegate.pipeline.io.overwriting import claim_output

    with _needing_extra("an experiment"):
        from scopegate.training.experiments.plan import read_plan

        plan = read_plan(file, data)
        from scopegate.training.experiments.output import file_names, markdown, write_tables
        from scopegate.training.experiments.tables import Experiment

        finished = []
        claim_output(output, overwrite, holding=file_names(output))
        for table in Experiment(plan, output / "runs").tables():
            finished.append(table)
            write_tables(plan.name, finished, output)
            typer.echo(markdown(table))
