"""The command groups that the other modules of this package add their commands to."""

from typing import Annotated

import typer
from typer.core import TyperGroup

from scopegate.cli.tasks import TaskGroup


def _group(help: str, cls: type[TyperGroup] = TyperGroup) -> typer.Typer:
    # Plain help pages: rich would more than double the time that `--help` takes.
    return typer.Typer(
        help=help,
        cls=cls,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
    )


app = _group("Label the events of English text as fact, negated or possible, and find what is said to cause what.")
score = _group("Score a system's annotations against gold.", TaskGroup)
submit = _group("Write a shared task's submission file.", TaskGroup)
train = _group("Train and export a model.")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"scopegate {version('scopegate')}")
        raise typer.Exit


@app.callback()
def _common_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


app.add_typer(score, name="score", subcommand_metavar="TASK [ARGS]...")
app.add_typer(submit, name="submit", subcommand_metavar="TASK [ARGS]...")
app.add_typer(train, name="train")
