"""A task of Label Studio's full JSON, or the rows that its JSON-MIN and CSV have for one."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Any

from scopegate.corpora.formats.markup.elements import event_label
from scopegate.corpora.formats.records import USUAL_TEXT_COLUMNS, text_name_and_features
from scopegate.corpora.formats.tools.gold import Link, Span, Work, add_gold, offset, one_or_all
from scopegate.corpora.formats.tools.span_fields import holds_spans
from scopegate.pipeline import Document, InputError, ReadOptions
from scopegate.pipeline.io.tables import find_column

NAME_FIELD = "scopegate_name"
LABEL_CONTROL = "assertion"
"""The control for our feature `label`, as Label Studio's templates give that name to a span's type."""

BOOKKEEPING = {"annotator", "annotation_id", "created_at", "updated_at", "lead_time", "agreement"}

Task = dict[str, Any]


def finished(task: Task) -> list[dict[str, Any]]:
    """The annotations that were not skipped."""
    listed = task.get("annotations") or task.get("completions") or []
    return [one for one in listed if not (one.get("was_cancelled") or one.get("skipped"))]


def has_spans(task: Task) -> bool:
    return any("start" in result.get("value", ()) for one in finished(task) for result in one["result"])


def task_document(task: Task, options: ReadOptions, text_field: str | None, vote: str) -> Document:
    works = list(map(_work, finished(task)))
    data = task["data"]
    fields = data | {key: task[key] for key in ("id", "predictions") if task.get(key) and key not in data}
    text_column, name_column = (
        column and (column if column in data else column.removeprefix("data."))
        for column in (options.text_column, options.name_column)
    )
    text, name, features = text_name_and_features(fields, text_column or text_field, name_column)
    own_name = str(features.pop(NAME_FIELD, ""))
    document = Document(text, name or own_name, features)
    add_gold(document, works, vote=vote)
    return document


def text_field(task: Task) -> str | None:
    """The export does not say which field was shown. It is the one that has the spans' words, or the only prose."""
    texts = {key: value for key, value in task["data"].items() if isinstance(value, str) and key != NAME_FIELD}
    quotes = [span.quoted.partition("\\n")[0] for one in finished(task) for span in _work(one).spans if span.quoted]
    quoting = [key for key, text in texts.items() if quotes and all(quote in text for quote in quotes)]
    names = quoting or list(texts)
    usual = [names[at] for at in find_column(names, USUAL_TEXT_COLUMNS)]
    prose = [key for key in names if texts[key].count(" ") > 1]
    return next((keys[0] for keys in (usual, names, prose) if len(keys) == 1), None)


def _work(annotation: dict[str, Any]) -> Work:
    by = annotation.get("completed_by")
    work = Work(str((by.get("email") or by.get("id") if isinstance(by, dict) else by) or ""))
    regions: dict[object, list[dict[str, Any]]] = defaultdict(list)
    for result in annotation["result"]:
        if result.get("type") == "relation":
            source, target = (result["from_id"], result["to_id"])[:: -1 if result.get("direction") == "left" else 1]
            work.links += [Link(source, target, str(kind)) for kind in result.get("labels") or [""]]
        elif "start" in (value := result["value"]):
            regions[result.get("id"), str(value["start"]), str(value.get("end"))].append(result)
        elif result["type"].endswith("labels"):
            raise InputError(f"a region of the type '{result['type']}' cannot be placed in a text")
        else:
            work.classes[result["from_name"]] = _answer(result)
    work.spans = [span for results in regions.values() for span in _spans(results)]
    return work


def _answer(result: dict[str, Any]) -> Any:
    value, kind = result["value"], result["type"]
    answer = value.get("text" if kind == "textarea" else kind, value)
    return one_or_all([" > ".join(path) for path in answer] if kind == "taxonomy" else answer)


def _spans(results: list[dict[str, Any]]) -> list[Span]:
    """A region has a result for each control that was used on it. Labels give its types, and the rest its features."""
    value = results[0]["value"]
    if "startOffset" in value:
        raise InputError("spans in HyperText or Paragraphs cannot be placed; only those in a Text tag can")
    labelled = [result for result in results if "labels" in result["value"] and result["type"] == "labels"]
    features = {result["from_name"]: _answer(result) for result in results if result["type"] != "labels"}
    if label := event_label(str(features.get(LABEL_CONTROL, ""))):
        features = {key: one for key, one in features.items() if key != LABEL_CONTROL} | {"label": label}
    if notes := [note for result in results for note in (result.get("meta") or {}).get("text", ())]:
        features["note"] = notes[0]
    types = [str(type) for result in labelled for type in result["value"]["labels"]] or ["Span"]
    quoted = next((text for result in results if isinstance(text := result["value"].get("text"), str)), None)
    start, end = offset(value["start"]), offset(value.get("end"))
    return [Span(start, end, type, dict(features), quoted, results[0].get("id")) for type in types]


def decoded_cells(cells: dict[str, str]) -> dict[str, Any]:
    """A row of the CSV as its JSON-MIN would be."""
    row: dict[str, Any] = {key: cell for key, cell in cells.items() if cell or key == "text"}
    for key, cell in row.items():
        if cell.startswith(("[{", '["', '{"choices"')) and key != "text":
            with suppress(ValueError, RecursionError):
                row[key] = json.loads(cell)
            if row[key] is cell and '"start"' in cell:
                raise InputError(f"the spans in the column '{key}' are broken JSON")
    return row


def tasks_of_rows(rows: Iterable[dict[str, Any]]) -> list[Task]:
    """A row is one annotator's, and has the task's data beside the answers. Answers are spans, or what may differ."""
    groups: dict[object, list[dict[str, Any]]] = defaultdict(list)
    for at, row in enumerate(rows):
        groups[str(row.get("id", f"row {at}")), str(row.get("text"))].append(row)
    answers = {
        key
        for group in groups.values()
        for row in group
        for key, value in row.items()
        if holds_spans(value) or _is_choices(value) or any(other.get(key) != value for other in group)
    }
    return [_task(group, answers - BOOKKEEPING) for group in groups.values()]


def _is_choices(value: Any) -> bool:
    return isinstance(value, dict) and "choices" in value


def _task(rows: list[dict[str, Any]], answers: Collection[str]) -> Task:
    data = {key: value for key, value in rows[0].items() if key not in answers and key not in BOOKKEEPING}
    annotations = [
        {
            "completed_by": row.get("annotator"),
            "result": [result for key, value in row.items() if key in answers for result in _results(key, value)],
        }
        for row in rows
        if row.get("annotation_id") or not row.keys().isdisjoint(answers)
    ]
    return {"data": data, "annotations": annotations}


def _results(control: str, answer: Any) -> list[dict[str, Any]]:
    if holds_spans(answer) and all(isinstance(value, dict) for value in answer):
        values = answer
    else:
        values = [] if answer in (None, []) else [answer if _is_choices(answer) else {"choices": answer}]
    kinds = ("labels", "choices", "taxonomy", "rating", "number")
    return [
        {"from_name": control, "type": next((kind for kind in kinds if kind in value), "textarea"), "value": value}
        for value in values
    ]
