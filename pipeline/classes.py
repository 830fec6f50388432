"""Classes of whole documents: where the gold is, where a model's answer goes, and when two values are the same."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from scopegate.pipeline.document import Document
from scopegate.pipeline.errors import InputError, unknown_name
from scopegate.pipeline.io.headers import plain_name

CLASS_TYPE = "Class"
"""An annotation over the whole text, with the features `column`, `class` and `score`. The gold is left as it is."""

Value = str | int | float | bool

_USUAL_COLUMNS = ("label", "class", "category", "cats")


def value_key(value: Value) -> str:
    """The same for "Yes" and " yes", for 1 and "1.0", and for true and "TRUE"."""
    key = " ".join(str(value).split()).casefold()
    whole, point, fraction = key.partition(".")
    return whole if point and fraction == "0" and whole.lstrip("-").isdecimal() else key


def value_of(features: Mapping[str, Any], name: str, place: str) -> Value | None:
    """The one value of that feature, whatever the letter case of its name. An empty one is none."""
    spelt = name if name in features else next((key for key in features if value_key(key) == value_key(name)), name)
    value = features.get(spelt)
    if isinstance(value, list) and len(value) < 2:
        value = value[0] if value else None
    if not isinstance(value, Value | None):
        raise InputError(f"{place} has several values for '{name}', {value!r:.60}; give each its own column or feature")
    value = value.strip() if isinstance(value, str) else value
    return None if value in (None, "") or value != value else value


def gold_class(document: Document, column: str) -> Value | None:
    return value_of(document.features, column, f"the document '{document.name}'")


def usual_spellings(values: Iterable[Value]) -> dict[str, Value]:
    """For each `value_key`, its commonest spelling. The commonest key comes first."""
    spellings: dict[str, Counter[Value]] = defaultdict(Counter)
    for value in values:
        spellings[value_key(value)][value] += 1
    ranked = sorted(spellings.items(), key=lambda item: (-item[1].total(), item[0]))
    return {key: counts.most_common(1)[0][0] for key, counts in ranked}


def class_column(documents: Iterable[Document], column: str | None) -> str:
    """As the documents spell it. With no `column`, the one that has a usual name."""
    names = {plain_name(name): name for one in documents for name in one.features if not name.startswith("scopegate.")}
    if column and plain_name(column) not in names:
        raise InputError(unknown_name("column", column, names.values()))
    found = [names[key] for key in ([plain_name(column)] if column else _USUAL_COLUMNS) if key in names]
    if len(found) != 1:
        choices = ", ".join(sorted(names.values())) or "none, as the documents have only their text"
        raise InputError(f"name the column that holds the class, with --column. Choices: {choices}")
    return found[0]
