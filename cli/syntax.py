"""`train parser`."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from scopegate.cli.groups import train
from scopegate.cli.options import Overwrite
from scopegate.pipeline.errors import ConfigError, MissingExtraError
from scopegate.pipeline.io.overwriting import claim_output, note_read


class Preset(StrEnum):
    FINE_TUNED = "fine-tuned"
    TEACHER = "teacher"
    STUDENT = "student"


@train.command("parser")
def train_parser(
    treebank: Annotated[
        Path,
        typer.Argument(metavar="TREEBANK", help="A CoNLL-U file, or a folder with *train*.conllu and *dev*.conllu."),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder for the model.")],
    dev: Annotated[Path | None, typer.Option(metavar="FILE", help="A treebank to report progress on.")] = None,
    encoder: Annotated[
        str | None, typer.Option(metavar="NAME", help="A BERT or RoBERTa encoder: its Hugging Face name, or a folder.")
    ] = None,
    epochs: Annotated[int | None, typer.Option(min=1, help="[default: the preset's]")] = None,
    learning_rate: Annotated[
        float | None, typer.Option(min=0, help="Of the encoder or the trained layers; lower it for larger ones.")
    ] = None,
    seed: int = 1,
    preset: Annotated[
        Preset | None,
        typer.Option(
            case_sensitive=False,
            help="A teacher is accurate and slow; the shipped model is a student. "
            "[default: student with --teacher, else fine-tuned]",
        ),
    ] = None,
    teacher: Annotated[Path | None, typer.Option(metavar="DIR", help="A model that labels the --text.")] = None,
    text: Annotated[
        list[Path] | None, typer.Option(metavar="INPUT", help="Plain text for a student. Give each genre separately.")
    ] = None,
    text_words: Annotated[int | None, typer.Option(min=1, metavar="N", help="Take at most so many words.")] = None,
    overwrite: Overwrite = False,
) -> None:
    """Train a tagger, parser and lemmatiser. Run it again to go on after an interruption."""
    preset = preset or (Preset.STUDENT if teacher else Preset.FINE_TUNED)
    if bool(teacher) != bool(text) or (teacher and preset != Preset.STUDENT):
        raise ConfigError("--teacher and --text go together, and only with --preset student")
    try:
        from scopegate.training.parser.export import MODEL_FILES
        from scopegate.training.parser.recipe import PRESETS
        from scopegate.training.parser.train import CARD_FILE, Teaching, train_parser
    except ImportError as error:
        raise MissingExtraError.for_extra("train", "Training") from error

    note_read(*(Path(model) for model in (teacher, encoder) if model))
    claim_output(output, overwrite, holding=[*MODEL_FILES, CARD_FILE])
    given: dict[str, Any] = {"encoder": encoder, "epochs": epochs, "encoder_rate": learning_rate, "seed": seed}
    recipe = replace(PRESETS[preset], **{name: value for name, value in given.items() if value is not None})
    train_parser(treebank, output, recipe, dev, Teaching(teacher, text, text_words) if teacher and text else None)
    print(f"Use it with: --set parser.model={output} --set lemmatiser.model={output}")
