"""The task `causal`, and the two subtasks of the Causal News Corpus."""

import json
import logging
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from scopegate.cli.options import (
    AsJson,
    ConfigName,
    Encoding,
    InputFormat,
    NameColumn,
    Overwrite,
    Settings,
    Sheet,
    TextColumn,
)
from scopegate.corpora.datasets import cnc, cnc_submission
from scopegate.corpora.datasets.cnc_submission import Subtask, is_submission, read_submission, submission_documents
from scopegate.corpora.datasets.cnc_tags import write_tagged
from scopegate.pipeline import ConfigError, Document, ReadOptions, read_documents
from scopegate.pipeline.io.overwriting import claim_output
from scopegate.pipeline.relations import relations_in
from scopegate.pipeline.tasks import SharedTask, TaskInputs
from scopegate.scorer.failures import failed_documents
from scopegate.scorer.metrics import causal
from scopegate.scorer.metrics.binary import BinaryCounts
from scopegate.scorer.metrics.causal_tables import scores_as_text
from scopegate.scorer.metrics.cnc import score_spans
from scopegate.scorer.metrics.counts import signature
from scopegate.scorer.pairing import Coverage
from scopegate.scorer.tasks.causal import COPIED_FEATURE, TAGGED_FEATURE, CausalTask, CncSpansTask

log = logging.getLogger(__name__)


def _submitter(subtask: Subtask, help: str) -> Callable[..., None]:
    def submit(
        table: Annotated[Path, typer.Argument(metavar="INPUT", help="A CSV file with a text column, labelled or not.")],
        output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE.zip", help="The submission to write.")],
        config: ConfigName = "causal",
        settings: Settings = None,
        split: Annotated[
            bool, typer.Option("--split", help="Let the config split a row into sentences. It stays one row.")
        ] = False,
        encoding: Encoding = None,
        text_column: TextColumn = None,
        sheet: Sheet = None,
        overwrite: Overwrite = False,
    ) -> None:
        from scopegate.pipeline import Pipeline

        pipeline = Pipeline.load(config, settings or ())
        rows = cnc.read_rows(table, ReadOptions(encoding=encoding, text_column=text_column, sheet=sheet), gold=False)
        claim_output(output, overwrite)
        layers = {layer for step in pipeline.steps for layer in step.resource.provided_layers()}
        if layers.isdisjoint(["Cause", "Sentence.causal"] if subtask == 1 else ["Cause"]):
            raise ConfigError(f"'{config}' finds no causal relations; use causal, causal-news or causal-rules")
        documents = pipeline.pipe(cnc.sentence_document(row, whole=not split, candidates=subtask == 2) for row in rows)
        predictions = [cnc_submission.prediction_for(document, subtask) for document in documents]
        cnc_submission.write_submission(output, predictions, rows, subtask)
        positive = "causal" if subtask == 1 else "with predictions"
        log.info("Wrote and checked %s: %d rows, %d %s", output, len(rows), sum(map(bool, predictions)), positive)

    submit.__doc__ = help
    return submit


def _print(scores: dict[str, Any], as_json: bool, notes: list[str]) -> None:
    print(json.dumps(scores) if as_json else scores_as_text(scores, notes))


def _scorer(subtask: Subtask, help: str) -> Callable[..., None]:
    def score(
        gold: Annotated[Path, typer.Argument(metavar="GOLD", help="The labelled CSV file.")],
        system: Annotated[Path, typer.Argument(metavar="SYSTEM", help="The submission: a zip, or the file inside it.")],
        as_json: AsJson = False,
        encoding: Encoding = None,
        text_column: TextColumn = None,
        sheet: Sheet = None,
    ) -> None:
        rows = cnc.read_rows(gold, ReadOptions(encoding=encoding, text_column=text_column, sheet=sheet))
        if subtask == 1:
            counts = BinaryCounts.of(cnc.gold_labels(rows, gold), read_submission(system, rows, subtask))
            scores, settings = causal.binary_scores(counts), {"positive": "causal"}
        else:
            scores = score_spans(cnc.gold_tagged(rows, gold), read_submission(system, rows, subtask))
            settings = {"spans": "faireval", "relations": "as-many-as-gold"}
        _print(scores | {"signature": signature(f"cnc-{subtask}", **settings, undefined=0)}, as_json, [])

    score.__doc__ = help
    return score


def score_causal(
    gold: Annotated[Path, typer.Argument(metavar="GOLD", help="A labelled CSV file, or documents with gold in Key.")],
    system: Annotated[
        Path | None, typer.Argument(metavar="SYSTEM", help="Annotated documents, or a submission.")
    ] = None,
    as_json: AsJson = False,
    input_format: InputFormat = None,
    encoding: Encoding = None,
    text_column: TextColumn = None,
    name_column: NameColumn = None,
    sheet: Sheet = None,
) -> None:
    """Causal sentences, their relations as pairs, and their spans."""
    options = ReadOptions(input_format, encoding, text_column, name_column, sheet=sheet)
    coverage = Coverage(failed_documents=failed_documents(gold, system))
    if system and is_submission(system):
        scores = causal.score_causal(submission_documents(gold, system, options), None, coverage)
    else:
        annotated = read_documents(system) if system else None
        scores = causal.score_causal(cnc.gold_documents(gold, options), annotated, coverage)
    _print(scores, as_json, coverage.notes())


def _open_sentences(name: str, gold: Path, reading: ReadOptions) -> TaskInputs:
    keys = (document.sets["Key"] for document in cnc.gold_documents(gold, reading) if "Key" in document.sets)
    return TaskInputs(
        CausalTask(name, spans=name == "causal" and any(key.has_type("Cause") for key in keys)),
        lambda: cnc.gold_documents(gold, reading),
        lambda path: submission_documents(gold, path, reading) if is_submission(path) else read_documents(path),
    )


def _open_spans(gold: Path, reading: ReadOptions) -> TaskInputs:
    """The official score reads tagged copies of the text, so each side carries those of its file."""
    if gold.suffix.lower() not in cnc.CausalTable.suffixes:
        raise ConfigError("cnc-2 takes the labelled CSV file as GOLD; for other documents, use the task 'causal'", gold)
    rows = cnc.read_rows(gold, reading)

    def system(path: Path) -> Iterator[Document]:
        if not is_submission(path):
            return (_carrying(one, cnc_submission.prediction_for(one, 2), _copied(one)) for one in read_documents(path))
        predictions = read_submission(path, rows, 2)
        numbers = (range(len(copies)) for copies in predictions)
        return map(_carrying, submission_documents(gold, path, reading), predictions, numbers)

    tagged = cnc.gold_tagged(rows, gold)
    return TaskInputs(CncSpansTask(), lambda: map(_carrying, map(cnc.row_document, rows), tagged), system)


def _carrying(document: Document, copies: object, numbers: Iterable[object] = ()) -> Document:
    document.features |= {TAGGED_FEATURE: copies, COPIED_FEATURE: list(numbers)}
    return document


def _copied(document: Document) -> list[int | str]:
    """The relations that a submission would hold, in its order. It has none that repeats or that tags cannot mark."""
    first: dict[str | None, int | str] = {}
    for number, relation in sorted(relations_in(document.annotations).items(), key=lambda one: -(one[1].score or 0)):
        first.setdefault(write_tagged(document.text, relation), number)
    return [number for copy, number in first.items() if copy]


CAUSAL = SharedTask(score=score_causal, open=partial(_open_sentences, "causal"))
CNC_1 = SharedTask(
    score=_scorer(1, "A submission to subtask 1 of the Causal News Corpus."),
    submit=_submitter(1, "Causal News Corpus, subtask 1: is each row causal?"),
    open=partial(_open_sentences, "cnc-1"),
)
CNC_2 = SharedTask(
    score=_scorer(2, "A submission to subtask 2, as its organisers score it."),
    submit=_submitter(2, "Causal News Corpus, subtask 2: cause, effect and signal spans."),
    open=_open_spans,
)
