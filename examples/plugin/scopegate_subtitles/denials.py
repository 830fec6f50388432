"""A shared task: find the moments of a recording at which something is denied. Gold and runs have a time a line."""

from pathlib import Path
from typing import Annotated

import typer

from scopegate.pipeline import InputError, Pipeline, read_documents
from scopegate.pipeline.io.files import atomic_write, read_lines
from scopegate.pipeline.tasks import SharedTask


def _times(path: Path) -> list[float]:
    try:
        return [float(line) for line in read_lines(path) if line.strip()]
    except ValueError as error:
        raise InputError("each line must be a number of seconds", path) from error


def submit(subtitles: Path, output: Annotated[Path, typer.Option("-o", "--output")], config: str = "subtitles") -> None:
    """Write the time of each negated event."""
    with atomic_write(output) as stream:
        for document in Pipeline.load(config).pipe(read_documents(subtitles)):
            for event in document.annotations.of_type("Event"):
                if event.features["label"] == "NEG":
                    stream.write(f"{event.features['seconds']}\n".encode())


def score(gold: Path, system: Path, tolerance: Annotated[float, typer.Option(help="In seconds.")] = 1.0) -> None:
    """How many of the gold's denials the system found."""
    wanted, found = _times(gold), _times(system)
    hits = sum(any(abs(time - other) <= tolerance for other in found) for time in wanted)
    print(f"Found {hits} of {len(wanted)}, with {len(found)} guesses")


DENIALS = SharedTask(score=score, submit=submit)
