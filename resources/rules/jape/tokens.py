"""Lends GATE's token features to the tokens of `syntax`, for as long as a grammar runs."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any

from scopegate.pipeline import AnnotationSet
from scopegate.resources.rules.jape.values import utf16_length


def _kind(text: str) -> str:
    if any(map(str.isalpha, text)):
        return "word"
    if any(map(str.isdecimal, text)):
        return "number"
    return "punctuation" if all(unicodedata.category(one).startswith("P") for one in text) else "symbol"


def _orth(text: str) -> str | None:
    if text.islower():
        return "lowercase"
    if text[:1].isupper() and not any(map(str.isupper, text[1:])):
        return "upperInitial"
    return "allCaps" if text.isupper() else "mixedCaps" if text != text.lower() else None


_DERIVED: dict[str, Callable[[str, dict[str, Any]], Any]] = {
    "string": lambda text, _: text,
    "length": lambda text, _: str(utf16_length(text)),
    "kind": lambda text, _: _kind(text),
    "orth": lambda text, _: _orth(text),
    "category": lambda _, features: features.get("xpos"),
    "root": lambda _, features: features.get("lemma"),
}
GATE_FEATURES = frozenset(_DERIVED)


@contextmanager
def gate_features(annotations: AnnotationSet, text: str, names: Collection[str]) -> Iterator[None]:
    """Among GATE's tokens, which have `string`, one that lacks it was made so by a rule, and is left as it is."""
    tokens = annotations.as_added("Token") if names else []
    if annotations.has_type("SpaceToken") and any("string" in one.features for one in tokens):
        tokens = []
    tokens = [one for one in tokens if "string" not in one.features]
    lent = []
    for name in sorted(names):
        derive = _DERIVED[name]
        for token in tokens:
            features = token.features
            if name not in features and (value := derive(text[token.start : token.end], features)) is not None:
                features[name] = value
                lent.append((token, name, value))
    try:
        yield
    finally:
        for token, name, value in lent:
            if token.features.get(name) is value:
                del token.features[name]
