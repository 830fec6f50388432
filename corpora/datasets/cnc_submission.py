"""Submissions to the Causal News Corpus's shared task: a zip holding one JSON Lines file, a line for each row."""

from __future__ import annotations

import io
import json
import logging
import operator
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import Any, Literal

from scopegate.corpora.datasets.cnc import Row, read_rows, row_document
from scopegate.corpora.datasets.cnc_tags import read_tagged, tagged_copies, without_tags
from scopegate.pipeline import Document, InputError, ReadOptions
from scopegate.pipeline.io.files import atomic_write, read_bytes
from scopegate.pipeline.relations import add_relation, is_causal, most_confident_first

log = logging.getLogger(__name__)

Subtask = Literal[1, 2]

MAX_SUBMISSION_BYTES = 1 << 28


def prediction_for(document: Document, subtask: Subtask) -> int | list[str]:
    """What the annotations say of the document as one row, however many sentences it has."""
    if subtask == 1:
        return int(is_causal(document.annotations, 0, len(document.text)))
    if without_tags(document.text) != document.text:
        log.warning("the text of '%s' holds the task's own tags, so it can have no prediction", document.name)
        return []
    return tagged_copies(document.text, most_confident_first(document.annotations))


def write_submission(path: Path, predictions: Sequence[object], rows: Sequence[Row], subtask: Subtask) -> None:
    """Writes the zip, once it has been read back and checked against the rows. Equal predictions give equal bytes."""
    lines = [json.dumps({"index": index, "prediction": one}) + "\n" for index, one in enumerate(predictions)]
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        member = zipfile.ZipInfo("submission.json")
        member.external_attr = 0o644 << 16
        archive.writestr(member, "".join(lines), zipfile.ZIP_DEFLATED)
    _checked(_records(buffer.getvalue(), path), rows, subtask, path)
    with atomic_write(path) as stream:
        stream.write(buffer.getvalue())


def read_submission(path: Path, rows: Sequence[Row], subtask: Subtask) -> list[Any]:
    """The predictions of a zip or of the bare JSON Lines file, refused unless they fit the rows."""
    return _checked(_records(read_bytes(path), path), rows, subtask, path)


def is_submission(path: Path) -> bool:
    """Whether the file is a submission, as against annotated documents."""
    with suppress(InputError):
        return path.is_file() and (zipfile.is_zipfile(path) or any(_records(read_bytes(path), path)))
    return False


def submission_documents(gold: Path, submission: Path, options: ReadOptions | None = None) -> list[Document]:
    """The gold rows as documents, with the submission as Sentence, Cause, Effect and Signal in the default set."""
    rows = read_rows(gold, options)
    records = list(_records(read_bytes(submission), submission))
    subtask: Subtask = 2 if records and isinstance(records[0][1]["prediction"], list) else 1
    documents = list(map(row_document, rows))
    for document, prediction in zip(documents, _checked(iter(records), rows, subtask, submission), strict=True):
        document.annotations.add("Sentence", 0, len(document.text), {"causal": bool(prediction)})
        for number, copy in enumerate(prediction if subtask == 2 else []):
            # The task accepts a copy that lacks an argument, but it is no relation.
            with suppress(InputError):
                add_relation(document.annotations, number, read_tagged(copy))
    return documents


def _unzipped(data: bytes, path: Path) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [
                member
                for member in archive.infolist()
                if not member.is_dir() and not PurePosixPath(member.filename).name.startswith(".")
            ]
            if len(members) != 1:
                raise InputError(f"a submission holds one JSON Lines file, but this zip holds {len(members)}", path)
            if members[0].file_size > MAX_SUBMISSION_BYTES:
                raise InputError(f"it unzips to more than the limit of {MAX_SUBMISSION_BYTES >> 20} MB", path)
            return archive.read(members[0])
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
        raise InputError(f"cannot unzip it: {error}", path) from error


def _records(data: bytes, path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each line's number and object."""
    data = _unzipped(data, path) if data.startswith(b"PK") else data
    shape = 'each line of a submission is {"index": ..., "prediction": ...}'
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise InputError("JSON must be saved as UTF-8", path, data.count(b"\n", 0, error.start) + 1) from error
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise InputError(f"broken JSON ({getattr(error, 'msg', error)}); {shape}", path, number) from error
        if not isinstance(record, dict) or not {"index", "prediction"} <= record.keys():
            raise InputError(shape, path, number)
        yield number, record


def _checked(
    records: Iterator[tuple[int, dict[str, Any]]], rows: Sequence[Row], subtask: Subtask, path: Path
) -> list[Any]:
    predictions: list[Any] = []
    for index, (line, record) in enumerate(records):
        if index == len(rows):
            count = index + 1 + sum(1 for _ in records)
            raise InputError(f"{count} predictions for {len(rows)} rows: row {index} is the first too many", path, line)
        if record["index"] != index:
            fault = f"its index is {record['index']!r:.30}; each row needs one line, in order, counted from 0"
        else:
            fault = _fault_in(record["prediction"], rows[index].text, subtask)
        if fault:
            raise InputError(f"row {index} ('{rows[index].name}'): {fault}", path, line)
        predictions.append(record["prediction"])
    if (count := len(predictions)) < len(rows):
        message = f"{count} predictions for {len(rows)} rows: row {count} ('{rows[count].name}') is the first with none"
        raise InputError(message, path)
    return predictions


def _fault_in(prediction: object, text: str, subtask: Subtask) -> str:
    if subtask == 1:
        hint = "; a list belongs to cnc-2" if isinstance(prediction, list) else ""
        return "" if prediction in (0, 1) else f"the prediction must be 0 or 1, not {prediction!r:.30}{hint}"
    if not isinstance(prediction, list) or not all(isinstance(copy, str) for copy in prediction):
        hint = "; 0 or 1 belongs to cnc-1" if prediction in (0, 1) else ""
        return f"the prediction must be a list of tagged copies of the text{hint}"
    for bare in map(without_tags, prediction):
        if bare != text:
            at = sum(takewhile(bool, map(operator.eq, bare, text)))
            return (
                f"the prediction alters the text at character {at}:"
                f" {bare[at : at + 30]!r} in place of {text[at : at + 30]!r}"
            )
    return ""
