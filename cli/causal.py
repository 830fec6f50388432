"""Submitting to the Causal News Corpus's shared task, scoring causal annotations, and exporting relations."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from scopegate.cli.groups import app, score, submit
from scopegate.cli.options import AsJson, ConfigName, Encoding, InputFormat, NameColumn, Settings, TextColumn

if TYPE_CHECKING:
    from scopegate.pipeline import ReadOptions

log = logging.getLogger(__name__)

Rows = Annotated[Path, typer.Argument(metavar="INPUT", help="A CSV file with a text column, labelled or not.")]
Zip = Annotated[Path, typer.Option("-o", "--output", metavar="FILE.zip", help="The submission to write.")]
Split = Annotated[bool, typer.Option("--split", help="Let the config split a row into sentences. It stays one row.")]
GoldRows = Annotated[Path, typer.Argument(metavar="GOLD", help="The labelled CSV file.")]
Submission = Annotated[Path, typer.Argument(metavar="SYSTEM", help="The submission: a zip, or the file inside it.")]


def _refuse_overwriting(output: Path, inputs: list[Path]) -> None:
    from scopegate.pipeline import ConfigError

    if output.is_dir():
        raise ConfigError("this is a folder; give the name of the file to write", output)
    if output.exists() and any(map(output.samefile, inputs)):
        raise ConfigError("this is also an input; give another name for the output", output)


def _add_submit_command(subtask: Literal[1, 2], help: str) -> None:
    @submit.command(f"cnc-{subtask}", help=help)
    def command(
        table: Rows,
        output: Zip,
        config: ConfigName = "causal",
        settings: Settings = None,
        split: Split = False,
        encoding: Encoding = None,
        text_column: TextColumn = None,
    ) -> None:
        from scopegate.corpora.datasets.cnc import read_rows, sentence_document
        from scopegate.corpora.datasets.cnc_submission import prediction_for, write_submission
        from scopegate.pipeline import Pipeline, ReadOptions

        pipeline = Pipeline.load(config, settings or ())
        rows = read_rows(table, ReadOptions(encoding=encoding, text_column=text_column), gold=False)
        _refuse_overwriting(output, [table])
        layers = {layer for step in pipeline.steps for layer in step.resource.provided_layers()}
        if layers.isdisjoint(["Cause", "Sentence.causal"] if subtask == 1 else ["Cause"]):
            log.warning("'%s' finds no causal relations, so no row will have any; try causal or causal-rules", config)
        documents = pipeline.pipe(sentence_document(row, whole=not split, candidates=subtask == 2) for row in rows)
        predictions = [prediction_for(document, subtask) for document in documents]
        write_submission(output, predictions, rows, subtask)
        positive = "causal" if subtask == 1 else "with predictions"
        log.info("Wrote and checked %s: %d rows, %d %s", output, len(rows), sum(map(bool, predictions)), positive)


_add_submit_command(1, "Causal News Corpus, subtask 1: is each row causal?")
_add_submit_command(2, "Causal News Corpus, subtask 2: cause, effect and signal spans.")


def _print_scores(scores: dict[str, Any], as_json: bool, notes: list[str] | None = None) -> None:
    import json

    from scopegate.scorer.metrics.causal_tables import scores_as_text

    print(json.dumps(scores) if as_json else scores_as_text(scores, notes or []))


def _score_submission(subtask: Literal[1, 2], gold: Path, system: Path, options: "ReadOptions") -> dict[str, Any]:
    from scopegate.corpora.datasets.cnc import gold_labels, gold_tagged, read_rows
    from scopegate.corpora.datasets.cnc_submission import read_submission
    from scopegate.scorer.metrics.binary import BinaryCounts
    from scopegate.scorer.metrics.causal import binary_scores
    from scopegate.scorer.metrics.cnc import score_spans
    from scopegate.scorer.metrics.counts import signature

    rows = read_rows(gold, options)
    if subtask == 1:
        scores = binary_scores(BinaryCounts.of(gold_labels(rows, gold), read_submission(system, rows, subtask)))
        return scores | {"signature": signature("cnc-1", positive="causal", undefined=0)}
    scores = score_spans(gold_tagged(rows, gold), read_submission(system, rows, subtask))
    return scores | {"signature": signature("cnc-2", spans="faireval", relations="as-many-as-gold", undefined=0)}


def _add_score_command(subtask: Literal[1, 2], help: str) -> None:
    @score.command(f"cnc-{subtask}", help=help)
    def command(
        gold: GoldRows,
        system: Submission,
        as_json: AsJson = False,
        encoding: Encoding = None,
        text_column: TextColumn = None,
    ) -> None:
        from scopegate.pipeline import ReadOptions

        options = ReadOptions(encoding=encoding, text_column=text_column)
        _print_scores(_score_submission(subtask, gold, system, options), as_json)


_add_score_command(1, "A subtask 1 submission: precision, recall, F1, accuracy and MCC.")
_add_score_command(2, "A subtask 2 submission, as the organisers score it.")


@score.command("causal")
def score_causal(
    gold: Annotated[Path, typer.Argument(metavar="GOLD", help="A labelled CSV file, or documents with gold in Key.")],
    system: Annotated[
        Path | None, typer.Argument(metavar="[SYSTEM]", help="Annotated documents, or a submission.")
    ] = None,
    as_json: AsJson = False,
    input_format: InputFormat = None,
    encoding: Encoding = None,
    text_column: TextColumn = None,
    name_column: NameColumn = None,
) -> None:
    """Causal sentences and the spans of their relations, in annotated documents."""
    from scopegate.corpora.datasets.cnc import gold_documents
    from scopegate.corpora.datasets.cnc_submission import is_submission, submission_documents
    from scopegate.pipeline import ReadOptions, read_documents
    from scopegate.scorer.metrics import causal
    from scopegate.scorer.pairing import Coverage

    options = ReadOptions(input_format, encoding, text_column, name_column)
    coverage = Coverage()
    if system and is_submission(system):
        scores = causal.score_causal(submission_documents(gold, system, options), None, coverage)
    else:
        annotated = read_documents(system) if system else None
        scores = causal.score_causal(gold_documents(gold, options), annotated, coverage)
    _print_scores(scores, as_json, coverage.notes())


@app.command("relations")
def relations(
    inputs: Annotated[list[Path], typer.Argument(metavar="INPUT...", help="Annotated files or folders.")],
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="FILE", help="A .csv or .tsv table, or a .graphml graph.")
    ],
    config: Annotated[
        str | None, typer.Option("--config", metavar="CONFIG", help="Annotate the input with this config first.")
    ] = None,
    settings: Settings = None,
    input_format: InputFormat = None,
    encoding: Encoding = None,
    text_column: TextColumn = None,
    name_column: NameColumn = None,
) -> None:
    """Export a corpus's causal relations as one table, or as one graph in GraphML."""
    from scopegate.corpora.export.causal_graph import export_relations
    from scopegate.pipeline import ConfigError, Pipeline, ReadOptions, read_documents
    from scopegate.pipeline.corpus import find_sources

    if settings and not config:
        raise ConfigError("--set changes a config, so it needs --config")
    options = ReadOptions(input_format, encoding, text_column, name_column)
    _refuse_overwriting(output, [source.path for source in find_sources(inputs, options)])
    documents = read_documents(inputs, options)
    count = export_relations(Pipeline.load(config, settings or ()).pipe(documents) if config else documents, output)
    log.info("Wrote %s: %d %s", output, count, "relation" if count == 1 else "relations")
    if not count and not config:
        log.warning("the input has no causal relations; if it is not annotated yet, add --config causal")
