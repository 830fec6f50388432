"""Setting a gold annotation's features so that `score` can read them and they do not contradict one another."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from scopegate.editor.scheme import Choices
from scopegate.pipeline import InputError
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.labels import is_current, label_for

_TRUTH = {"yes": "true", "1": "true", "no": "false", "0": "false"}


def _spelling(value: Any) -> str:
    plain = str(value).strip().lower()
    return _TRUTH.get(plain, plain)


def _choice(value: Any, values: tuple[Any, ...]) -> Any:
    return next((one for one in values if value is not None and _spelling(one) == _spelling(value)), None)


def with_defaults(features: Features, fixed: Choices) -> Features:
    """For a new annotation, or one of a new type: each fixed feature has a value that is valid there."""
    valid = features | {name: _choice(features.get(name), values) or values[0] for name, values in fixed.items()}
    if "negated" in fixed and "negated" not in features:
        valid |= _in_step(valid, "label")
    if "current" in fixed and "current" not in features:
        valid["current"] = _is_current(valid, fixed)
    return valid


def with_changes(type: str, features: Features, changes: Mapping[str, Any], fixed: Choices) -> Features:
    """None removes a feature."""
    for name, value in changes.items():
        if name.lower() in fixed:  # the scorer reads these in any letter case, so one spelling must stand
            name = name.lower()
            features = {other: one for other, one in features.items() if other == name or other.lower() != name}
            if value is not None or type == "Event":
                value = _valid(name, value, fixed[name])
        features = features | {name: value}
        if "negated" in fixed and value is not None:
            features |= _in_step(features, name)
        if name in fixed and name != "current" and features.get("current") is not None:
            features["current"] = _is_current(features, fixed)
    return features


def _is_current(features: Features, fixed: Choices) -> bool:
    """However the gold spells its values."""
    return is_current(features | {name: _choice(features[name], fixed[name]) for name in fixed if features.get(name)})


def _valid(name: str, value: Any, values: tuple[Any, ...]) -> Any:
    if (choice := _choice(value, values)) is None:
        names = [str(one).lower() if isinstance(one, bool) else one for one in values]
        raise InputError(unknown_name(name, "" if value is None else str(value), names))
    return choice


def _in_step(features: Features, changed: str) -> Features:
    """As `assertion` has it: a concept is negated if it is NEG, or NEGMOD and not hypothetical ("if no fever")."""
    if features.get("label") is None or features.get("negated") is None:
        return {}
    label = str(features["label"]).strip().upper()
    if changed == "negated":
        return {"label": label_for(features["negated"], "MOD" in label)}
    if changed == "label" or (changed == "temporality" and label == "NEGMOD"):
        is_hypothetical = _spelling(features.get("temporality")) == "hypothetical"
        return {"negated": label == "NEG" or (label == "NEGMOD" and not is_hypothetical)}
    return {}
