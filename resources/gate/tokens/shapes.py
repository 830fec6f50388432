"""The first cut of a text, which goes by the Unicode category of each character alone."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple


class Shape(NamedTuple):
    """The annotation type of a token, and the features that its characters decide."""

    type: str
    features: Mapping[str, Any]


Cut = tuple[int, int, Shape]

UNKNOWN = Shape("DEFAULT_TOKEN", {"type": "UNKNOWN"})

_CLASS_OF_CATEGORY = {
    category: letter
    for letter, categories in {
        **{"U": "Lu", "l": "Ll", "m": "Mn", "o": "Lo Mc", "d": "Nd", "n": "No", "s": "Zs", "c": "Cc"},
        **{"y": "Sm Sk So", "$": "Sc", "-": "Pd", "f": "Cf", "p": "Pc Po", "(": "Ps Pi", ")": "Pe Pf"},
    }.items()
    for category in categories.split()
}


class _Classes(dict[int, str]):
    def __missing__(self, code: int) -> str:
        return self.setdefault(code, _CLASS_OF_CATEGORY.get(unicodedata.category(chr(code)), "?"))


def _token(kind: str, **features: str) -> Shape:
    return Shape("Token", {"kind": kind, **features})


_CAPITAL, _SMALL = "(?:Um*+)", "(?:lm*+)"
_REST_IN_CAPITALS, _REST_IN_SMALL, _REST = "(?:Um*+|[-f])", "(?:lm*+|[-f])", "(?:[Ul]m*+|[-f])"
# The first that matches is also the longest.
_SHAPES = {
    "s": Shape("SpaceToken", {"kind": "space"}),
    f"(?:{_CAPITAL}*+{_SMALL}++U|{_CAPITAL}-*+{_CAPITAL}{_REST_IN_CAPITALS}*+l)m*+{_REST}*+": _token(
        "word", orth="mixedCaps"
    ),
    f"{_SMALL}{_REST_IN_SMALL}*+": _token("word", orth="lowercase"),
    f"{_CAPITAL}{_REST_IN_CAPITALS}++": _token("word", orth="allCaps"),
    f"{_CAPITAL}(?:{_SMALL}{_REST_IN_SMALL}*+)?": _token("word", orth="upperInitial"),
    "p": _token("punctuation"),
    "d++|n++": _token("number"),
    "c": Shape("SpaceToken", {"kind": "control"}),
    "[-f]": _token("punctuation", subkind="dashpunct"),
    "[(]": _token("punctuation", position="startpunct"),
    "[)]": _token("punctuation", position="endpunct"),
    "y": _token("symbol"),
    "[$]": _token("symbol", symbolkind="currency"),
    "[om]++": _token("word", type="other"),
    ".": UNKNOWN,
}
_PATTERN = re.compile("|".join(f"({pattern})" for pattern in _SHAPES))
_SHAPE_OF_GROUP = [UNKNOWN, *_SHAPES.values()]
_CLASSES = _Classes()


def cut_by_shape(text: str) -> Iterator[Cut]:
    for found in _PATTERN.finditer(text.translate(_CLASSES)):
        yield found.start(), found.end(), _SHAPE_OF_GROUP[found.lastindex or 0]
