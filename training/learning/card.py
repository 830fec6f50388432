"""The README of a model folder."""

from __future__ import annotations

from importlib.metadata import version
from textwrap import indent

from scopegate.resources.learnt.manifest import EXAMPLES_FILE
from scopegate.resources.learnt.model import Model
from scopegate.resources.neural.encoder import ORIGIN
from scopegate.scorer.layout import one_line
from scopegate.training.learning.report import Report


def card(model: Model, report: Report | None, command: str, seed: int) -> str:
    """All that comes from the gold stands in code blocks, where Markdown shows it as text."""
    manifest = model.manifest
    job = {
        "spans": f"Finds:   {', '.join(manifest.types)}",
        "feature": f"Gives:   the feature {manifest.name} of each {manifest.type}",
        "classes": f"Gives:   a Class for each document, as in the column {manifest.name}",
    }
    facts = [
        job[manifest.task],
        f"Reads:   {', '.join(['the text', *manifest.reads])}",
        f"Encoder: {ORIGIN} (MIT), {'fine-tuned' if manifest.fine_tuned else 'frozen'}",
        f"Made by: scopegate {version('scopegate')}, with seed {seed}",
        *([f"Command: {one_line(command)}"] if command else []),
    ]
    parts = [
        "# A model learnt by scopegate",
        indent("\n".join(facts), "    "),
        "Run it with `scopegate run THIS_FOLDER INPUT -o OUT`, or include the folder in a config.",
    ]
    if report:
        parts += ["## Scores", indent(report.as_text(), "    "), "They hold for text like the gold, and for no other."]
    quotes = f"`{EXAMPLES_FILE}` quotes the gold, for `--explain`; the model works without that file. "
    parts += [
        "## Before you share it",
        quotes * bool(model.examples) + "The weights hold checksums of the gold's words and pairs of words.",
    ]
    return "\n\n".join(parts) + "\n"
