"""`train spans`, `train feature` and `train classes`."""

import logging
import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scopegate.cli import options
from scopegate.cli.groups import train
from scopegate.cli.output import names_given, print_json
from scopegate.pipeline import ConfigError, Document, ReadOptions
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.errors import MissingExtraError

if TYPE_CHECKING:
    from scopegate.training.learning.learner import Learnt, Options

log = logging.getLogger(__name__)

Gold = Annotated[list[Path], typer.Argument(metavar="GOLD", help="Files or folders of documents with gold.")]
Output = Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder for the model.")]
Config = Annotated[
    str | None, typer.Option("--config", metavar="CONFIG", help="Run this first; its annotations become input.")
]
Column = Annotated[
    str | None,
    typer.Option("--column", metavar="NAME", help="The column or document feature with the class. [default: label]"),
]
GoldSet = Annotated[str, typer.Option(metavar="NAME", help="The annotation set that holds the gold.")]
Seed = Annotated[int, typer.Option(min=0, metavar="N", help="The same seed and gold give the same model.")]
FineTune = Annotated[
    bool, typer.Option("--fine-tune", help="Train the encoder too. Takes minutes, a download and the extra 'train'.")
]
NoExamples = Annotated[
    bool, typer.Option("--no-examples", help="Keep no quotations from the gold, which --explain would show.")
]


@train.command("spans")
def train_spans(
    context: typer.Context,
    gold: Gold,
    output: Output,
    types: Annotated[
        list[str] | None, typer.Option("--type", metavar="TYPE", help="A type to learn; may repeat. [default: all]")
    ] = None,
    config: Config = None,
    terms: options.Terms = None,
    settings: options.Settings = None,
    gold_set: GoldSet = GOLD_SET,
    seed: Seed = 1,
    fine_tune: FineTune = False,
    no_examples: NoExamples = False,
    as_json: options.AsJson = False,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
    sheet: options.Sheet = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Learn to find the kinds of span that your gold marks."""
    from scopegate.training.learning.learner import learn_spans

    reading = ReadOptions(input_format, encoding, text_column, sheet=sheet)
    _train(context, reading, lambda documents, how: learn_spans(documents, names_given(types), how))


@train.command("feature")
def train_feature(
    context: typer.Context,
    gold: Gold,
    output: Output,
    type: Annotated[str, typer.Option("--type", metavar="TYPE", help="The type of the spans.")],
    feature: Annotated[str, typer.Option("--feature", metavar="NAME", help="The feature to learn.")],
    config: Config = None,
    terms: options.Terms = None,
    settings: options.Settings = None,
    gold_set: GoldSet = GOLD_SET,
    seed: Seed = 1,
    fine_tune: FineTune = False,
    no_examples: NoExamples = False,
    as_json: options.AsJson = False,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
    sheet: options.Sheet = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Learn a feature of given spans, or corrections to one that the config gives."""
    from scopegate.training.learning.learner import learn_feature

    reading = ReadOptions(input_format, encoding, text_column, sheet=sheet)
    _train(context, reading, lambda documents, how: learn_feature(documents, type, feature, how))


@train.command("classes")
def train_classes(
    context: typer.Context,
    gold: Gold,
    output: Output,
    column: Column = None,
    config: Config = None,
    terms: options.Terms = None,
    settings: options.Settings = None,
    seed: Seed = 1,
    fine_tune: FineTune = False,
    no_examples: NoExamples = False,
    as_json: options.AsJson = False,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
    name_column: options.NameColumn = None,
    sheet: options.Sheet = None,
    no_header: options.NoHeader = False,
    overwrite: options.Overwrite = False,
) -> None:
    """Learn a class for each document or row."""
    from scopegate.training.learning.learner import learn_classes

    reading = ReadOptions(input_format, encoding, text_column, name_column, no_header=no_header, sheet=sheet)
    _train(context, reading, lambda documents, how: learn_classes(documents, column, how))


def _train(context: typer.Context, reading: ReadOptions, learn: "Callable[[list[Document], Options], Learnt]") -> None:
    """Takes the options that the three commands share from the context."""
    from importlib.util import find_spec

    from rich.console import Console
    from rich.progress import Progress

    from scopegate.pipeline import read_documents
    from scopegate.pipeline.io.overwriting import claim_output
    from scopegate.training.learning.learner import FILES, Options
    from scopegate.training.learning.rules import Rules

    given = context.params
    output = Path(given["output"])
    if given["fine_tune"] and not all(map(find_spec, ("torch", "transformers", "onnx"))):
        raise MissingExtraError.for_extra("train", "--fine-tune")
    if given["settings"] and not (given["config"] or given["terms"]):
        raise ConfigError("--set changes a setting of the config; add --config or --terms")
    rules = Rules(given["config"], list(map(Path, given["terms"] or ())), given["settings"] or ())
    _ = rules.pipeline  # a fault in the config shows before the gold is read
    documents = list(read_documents(list(map(Path, given["gold"])), reading))
    claim_output(output, given["overwrite"], holding=FILES)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal or given["fine_tune"]) as bar:
        task = bar.add_task("Learning", total=None)
        how = Options(
            rules=rules,
            gold_set=given.get("gold_set", GOLD_SET),
            seed=given["seed"],
            fine_tune=given["fine_tune"],
            keep_examples=not given["no_examples"],
            progress=lambda share: bar.update(task, total=1, completed=share),
        )
        learnt = learn(documents, how)
    learnt.save(output, shlex.join(["scopegate", *sys.argv[1:]]) if sys.argv[1:2] == ["train"] else "")
    assert learnt.report
    if given["as_json"]:
        print_json(learnt.report.as_dict())
    else:
        print(learnt.report.as_text())
    log.info("%s", f"Wrote the model. Use it with: scopegate run {shlex.quote(str(output))} INPUT")
