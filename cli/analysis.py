"""`report` and `compare`."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from scopegate.cli import options
from scopegate.cli.groups import app
from scopegate.cli.output import print_json, warn_of_failed_runs, write_csv
from scopegate.cli.tasks import TaskCommand, open_task
from scopegate.pipeline.io.overwriting import claim_output

log = logging.getLogger(__name__)

TaskName = Annotated[str, typer.Argument(metavar="TASK", help="One of the tasks named below.")]
Gold = Annotated[Path, typer.Argument(metavar="GOLD", help="A file or folder of documents with gold annotations.")]


def _run_names(paths: list[Path]) -> list[str]:
    """The shortest of file name, path and numbered path that tells the runs apart."""
    for names in ([path.resolve().name for path in paths], list(map(str, paths))):
        if len(set(names)) == len(paths):
            return names
    return [f"{path} ({number})" for number, path in enumerate(paths, 1)]


@app.command(cls=TaskCommand)
def report(
    context: typer.Context,
    task: TaskName,
    gold: Gold,
    systems: Annotated[
        list[Path] | None,
        typer.Argument(metavar="SYSTEM", help="The runs, as `score` takes them. Default: GOLD's default set."),
    ] = None,
    outputs: Annotated[
        list[Path] | None,
        typer.Option(
            "-o", "--output", metavar="FILE", help="FILE.html for the report, FILE.csv for its errors, or both."
        ),
    ] = None,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
    sheet: options.Sheet = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Trace each error to its likely cause: a short view here, and with -o a full report or a table."""
    from scopegate.pipeline import ConfigError, ReadOptions
    from scopegate.scorer.analysis.decisions import analyse
    from scopegate.scorer.failures import failed_documents
    from scopegate.scorer.html.report import write_report

    for output in outputs or ():
        if output.suffix.lower() not in (".html", ".htm", ".csv"):
            raise ConfigError("the name must end in .html for the report, or in .csv for its errors", output)
        claim_output(output, overwrite, inputs=[gold, *(systems or ())])
    warn_of_failed_runs([gold, *(systems or ())])
    inputs = open_task(task, gold, ReadOptions(input_format, encoding, text_column, sheet=sheet), **context.obj)
    runs = dict(zip(_run_names(systems or []), map(inputs.system, systems or ()), strict=True))
    analysis = analyse(inputs.task, inputs.gold, runs or {gold.resolve().name: None})
    for run, system in zip(analysis.runs, systems or [gold], strict=True):
        run.coverage.failed_documents = failed_documents(gold, system)
        if not any(case.system for case in run.cases()):
            log.warning(
                "%s", f"'{run.name}' has no system annotations for this task; give the output of `scopegate run`"
            )
    for output in outputs or ():
        if output.suffix.lower() == ".csv":
            write_csv(analysis.errors(), output)
        else:
            write_report(analysis, output, gold.resolve().name)
    print(analysis.as_text())
    for output in outputs or ():
        log.info("Wrote %s", output)


@app.command(cls=TaskCommand)
def compare(
    context: typer.Context,
    task: TaskName,
    gold: Gold,
    first: Annotated[Path, typer.Argument(metavar="FIRST", help="The baseline run.")],
    second: Annotated[Path, typer.Argument(metavar="SECOND", help="The run to compare with it.")],
    samples: Annotated[int, typer.Option(min=100, max=1_000_000, help="Bootstrap samples, and permutations.")] = 2000,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same figures.")] = 0,
    confidence: Annotated[float, typer.Option(min=0.5, max=0.9999, help="The level of the intervals.")] = 0.95,
    as_json: options.AsJson = False,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
    sheet: options.Sheet = None,
) -> None:
    """Is the second run really better? Bootstrap intervals and a paired permutation test, over whole documents."""
    from scopegate.pipeline import ReadOptions
    from scopegate.scorer.analysis.significance import compare_runs
    from scopegate.scorer.failures import failed_documents
    from scopegate.scorer.pairing import Coverage

    warn_of_failed_runs([gold, first, second])
    inputs = open_task(task, gold, ReadOptions(input_format, encoding, text_column, sheet=sheet), **context.obj)
    runs = inputs.system(first), inputs.system(second)
    comparison = compare_runs(inputs.task, inputs.gold, *runs, samples=samples, seed=seed, confidence=confidence)
    comparison.notes += Coverage(failed_documents=failed_documents(gold, first, second)).notes()
    names = _run_names([first, second])
    if as_json:
        print_json({"runs": names, **comparison.as_dict()})
    else:
        print(comparison.as_text(*names))
