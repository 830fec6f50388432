"""Tasks for Label Studio, and the labelling config without which it shows no predictions."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import Any

from scopegate.corpora.export.flat import own_features
from scopegate.corpora.export.type_rows import gold_sets
from scopegate.corpora.formats.tools import outgoing
from scopegate.corpora.formats.tools.gold import RELATION
from scopegate.corpora.formats.tools.label_studio.reading import LABEL_CONTROL, NAME_FIELD, Task
from scopegate.pipeline import Annotation, AnnotationSet, Document

CONFIG_FILE = "labeling-config.xml"
CHOICES = {"label": LABEL_CONTROL, "temporality": "temporality", "experiencer": "experiencer"}
"""The features that become choices on a region, and their controls."""


def task_of(document: Document, types: Sequence[str]) -> Task:
    """Results are predictions, and each set of gold is an annotation."""
    data = {name: value for name, value in own_features(document).items() if not isinstance(value, list | dict)}
    task: Task = {"data": data | {"text": document.text, NAME_FIELD: document.name}}
    predicted = _results(document, outgoing.results(document, types))
    task["predictions"] = [{"model_version": "scopegate", "result": predicted}]
    if sets := gold_sets(document):
        task["annotations"] = [{"result": _results(document, outgoing.findings(one, types), one)} for one in sets]
    return task


def _results(document: Document, spans: list[Annotation], linked: AnnotationSet | None = None) -> list[dict[str, Any]]:
    results: list[dict[str, Any]] = []
    for number, one in enumerate(spans):
        place = {"start": one.start, "end": one.end, "text": document.text_of(one)}
        region = {"id": f"r{number}", "to_name": "text"}
        score = {"score": one.features["score"]} if isinstance(one.features.get("score"), float) else {}
        results.append(
            region | score | {"from_name": "label", "type": "labels", "value": place | {"labels": [one.type]}}
        )
        results += [
            region | {"from_name": control, "type": "choices", "value": place | {"choices": [one.features[feature]]}}
            for feature, control in CHOICES.items()
            if isinstance(one.features.get(feature), str)
        ]
    regions = {str(one.id): f"r{number}" for number, one in enumerate(spans)}
    for link in linked.of_type(RELATION) if linked else ():
        source, target = (regions.get(str(link.features.get(end))) for end in ("from", "to"))
        kinds = [str(link.features["kind"])] if "kind" in link.features else []
        if source and target:
            results.append(
                {"type": "relation", "from_id": source, "to_id": target, "direction": "right", "labels": kinds}
            )
    return results


def labelling_config(files: Sequence[Path]) -> bytes:
    values: dict[str, set[str]] = defaultdict(set)
    for file in files:
        with file.open("rb") as lines:
            for result in (result for line in lines for result in _results_on(line)):
                value = result.get("value", result)
                values[result.get("from_name", "")].update(value.get("labels") or value.get("choices", ()))

    def control(tag: str, item: str, name: str, attributes: str = "") -> str:
        items = "".join(f'    <{item} value="{escape(value)}"/>\n' for value in sorted(values[name]))
        named = f' name="{name}" toName="text"' if name else ""
        return f"  <{tag}{named}{attributes}>\n{items}  </{tag}>\n" if items else ""

    controls = [control("Labels", "Label", "label"), '  <Text name="text" value="$text"/>\n']
    controls += [control("Choices", "Choice", name, ' perRegion="true" showInline="true"') for name in CHOICES.values()]
    return f"<View>\n{''.join(controls)}{control('Relations', 'Relation', '')}</View>\n".encode("utf-8", "replace")


def _results_on(line: bytes) -> list[dict[str, Any]]:
    """We write a task a line. Any other line of the folder's JSON has no results."""
    try:
        task = json.loads(line.lstrip(b"[,"))
        return [
            result for key in ("predictions", "annotations") for one in task.get(key, ()) for result in one["result"]
        ]
    except (ValueError, AttributeError, KeyError, TypeError):
        return []
