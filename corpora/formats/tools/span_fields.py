"""Gold among the fields of a JSON object, as doccano, Prodigy and spaCy's training scripts write it."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import Any, NamedTuple

from scopegate.corpora.formats.tools.gold import Link, Span, Work, offset, one_or_all
from scopegate.pipeline import InputError

_SPAN_FIELDS = ("label", "labels", "entities", "spans", "ents", "annotations")
_OFFSET_KEYS = (("start", "end"), ("start_offset", "end_offset"), ("begin", "end"), ("start_char", "end_char"))
_TYPE_KEYS = ("label", "labels", "type", "entity", "tag")
_NO_FEATURES = {"id", "text", "token_start", "token_end", "input_hash", "_input_hash", "answer"}


class Fields(NamedTuple):
    """`others` are no gold. `work` is None where nobody has marked spans."""

    others: dict[str, Any]
    work: Work | None
    utf16: bool = False


def gold_among(fields: dict[str, Any]) -> Fields:
    others = dict(fields)
    answer = fields.get("answer")
    is_prodigy = answer in ("accept", "reject", "ignore") or "_input_hash" in fields
    tokens = others.pop("tokens", None) if is_prodigy else None
    if answer in ("reject", "ignore"):  # what was shown is no gold
        shown = ("label", "spans", "accept", "relations")
        return Fields({f"unaccepted_{key}" if key in shown else key: one for key, one in others.items()}, None)
    if is_prodigy and others.get("accept"):
        others["label"] = others.pop("accept")
    marked = [key for key in _SPAN_FIELDS if others.get(key) == [] or holds_spans(others.get(key))]
    marked += [key for key, value in others.items() if key not in marked and _is_label_studios(value)]
    items = [one for key in marked for item in others.pop(key) for one in _one_for_each_label(item)]
    work = Work(spans=[_span(item, tokens or fields.get("tokens")) for item in items])
    if marked or is_prodigy:
        relations = others.pop("relations") if isinstance(others.get("relations"), list) else []
        work.links = [_link(relation, work.spans) for relation in relations]
    for key in others.keys() & {"label", "labels", "cats"}:
        others[key] = chosen_classes(others[key])
    # doccano's page counts as JavaScript does.
    is_doccano = "id" in fields and not is_prodigy and fields.keys().isdisjoint(("spans", "ents"))
    is_marked = marked or work.links or (tokens and answer and "accept" not in fields)
    return Fields(others, work if is_marked else None, is_doccano)


def with_decoded_spans(cells: dict[str, str]) -> dict[str, Any] | None:
    """A table's row, if a cell of it holds spans as JSON."""
    decoded = {}
    for key, cell in cells.items():
        if cell.startswith(("[{", "[[")):
            with suppress(ValueError, RecursionError):
                value = json.loads(cell)
                if _is_label_studios(value) or (key in _SPAN_FIELDS and holds_spans(value)):
                    decoded[key] = value
    return cells | decoded if decoded else None


def _is_label_studios(value: Any) -> bool:
    """Its spans are under whatever name the project gave to their control."""
    return isinstance(value, list) and any(isinstance(one, dict) and {"start", "labels"} <= one.keys() for one in value)


def _one_for_each_label(item: Any) -> list[Any]:
    labels = item.get("labels") if isinstance(item, dict) else None
    return [item | {"labels": label} for label in labels] if labels and isinstance(labels, list) else [item]


def chosen_classes(value: Any) -> Any:
    """A name for one class and a list for several, also from spaCy's {"A": 1.0, "B": 0.0}."""
    if isinstance(value, dict) and value and all(score in (0, 1) for score in value.values()):
        value = [name for name, score in value.items() if score]
    return one_or_all(value)


def holds_spans(value: Any) -> bool:
    return isinstance(value, list) and any(map(_is_span, value))


def _is_span(item: Any) -> bool:
    if isinstance(item, dict):
        return any(start in item for start, _ in _OFFSET_KEYS)
    if not isinstance(item, list) or len(item) < 3:
        return False
    return sum(isinstance(one, str) and not one.isdecimal() for one in item[:3]) == 1 or isinstance(item[1], int)


def _span(item: Any, tokens: Any = None) -> Span:
    if not _is_span(item):
        raise InputError(f"a span cannot be placed: {repr(item)[:80]} has no start, end and label")
    if isinstance(item, list):
        start, end, type = item[:3] if str(item[0])[:1] in "-0123456789" else [*item[1:3], item[0]]
        return Span(offset(start), offset(end), str(type))
    start_key, end_key = next(keys for keys in _OFFSET_KEYS if keys[0] in item)
    type_key = next((key for key in _TYPE_KEYS if item.get(key) not in (None, "", [])), "")
    used = _NO_FEATURES | {start_key, end_key, type_key}
    start, end = offset(item[start_key]), offset(item.get(end_key))
    features = {key: value for key, value in item.items() if key not in used and value is not None}
    quoted = item["text"] if isinstance(item.get("text"), str) else _words(item, tokens)
    type = str(one_or_all(item.get(type_key, "Span")))
    return Span(start, end, type, features, quoted, str(item["id"]) if "id" in item else (start, end))


def _words(span: dict[str, Any], tokens: Any) -> str | None:
    """Prodigy keeps a span's text in its tokens, where they are words and the span starts and ends with them."""
    try:
        held = tokens[span["token_start"] : span["token_end"] + 1]
        are_words = held and not any(token["text"].startswith("##") for token in held)
        fits = are_words and (held[0]["start"], held[-1]["end"]) == (span["start"], span["end"])
        return "".join(token["text"] for token in held) if fits else None
    except (AttributeError, TypeError, KeyError):
        return None


def _link(relation: Any, spans: list[Span]) -> Link:
    """Prodigy's may join words that are no labelled span, and these are added to `spans`."""
    if not isinstance(relation, dict):
        raise InputError(f"a relation cannot be placed: {repr(relation)[:80]}")
    kind = str(relation.get("type") or relation.get("label") or "")
    if "head_span" not in relation:
        return Link(str(relation.get("from_id")), str(relation.get("to_id")), kind)
    ends = [_span(relation.get(key)) for key in ("head_span", "child_span")]
    spans += [end for end in ends if all(span.key != end.key for span in spans)]
    return Link(ends[0].key, ends[1].key, kind)
