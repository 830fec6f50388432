"""Actions may keep any object in a feature, and give two annotations one feature map. A document can hold neither.

So features are made plain when a grammar ends, and put back as they were for the next grammar of the same run.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any, NamedTuple

from scopegate.pipeline import Annotation, Document
from scopegate.resources.rules.jape.java.library.documents import Node
from scopegate.resources.rules.jape.java.objects import JavaSet, entries, to_string
from scopegate.resources.rules.jape.java.runtime import ITEM_BYTES, Char, Float, Function, JavaError, JavaObject, budget

_VIEW = "jape.objects"
_OWN_PREFIX = "scopegate."
_PLAIN = frozenset([str, int, bool, type(None)])
_NAMES = frozenset([str])
_MAX_DEPTH = 50


class _Stored(NamedTuple):
    owner: Annotation | Document
    live: dict[Any, Any]
    plain: dict[str, Any]


@contextmanager
def features_as_objects(document: Document) -> Iterator[None]:
    for owner, live, plain in document.views.pop(_VIEW, ()):
        if owner is not document and owner.features == plain:  # no other resource has changed them since
            owner.features = live
        elif owner is document:
            document.features.update(
                {name: live[name] for name in live.keys() & plain if document.features.get(name) == plain[name]}
            )
    # The pipeline's own records are no part of what an action may read or clear.
    own = {name: document.features.pop(name) for name in list(document.features) if str(name).startswith(_OWN_PREFIX)}
    try:
        yield
    finally:
        try:
            _store(document)
        finally:
            document.features.update(own)


def _store(document: Document) -> None:
    stored = document.views[_VIEW] = []
    seen: set[int] = set()
    stored.append(_Stored(document, dict(document.features), _plain(document.features, ())))
    document.features.clear()
    document.features.update(stored[0].plain)
    for owner in chain(*document.sets.values()):
        live = owner.features
        is_plain = _PLAIN.issuperset(map(type, live.values())) and _NAMES.issuperset(map(type, live))
        if not is_plain or type(live) is not dict or id(live) in seen:
            plain = _plain(live, ())
            owner.features = dict(plain)
            stored.append(_Stored(owner, live, plain))
        seen.add(id(live))


def _plain(value: Any, within: tuple[int, ...]) -> Any:
    """An annotation is stored as its id, a node as its offset, a set as a list, and other objects as their text."""
    if isinstance(value, dict | list | JavaSet):
        if id(value) in within or len(within) > _MAX_DEPTH:
            return None
        within = (*within, id(value))
        if len(within) > 3:  # lists that hold one another twice over would fill memory
            budget().allocate((len(value) + 8) * ITEM_BYTES)
        if isinstance(value, dict):
            return {to_string(key): _plain(item, within) for key, item in entries(value)}
        return [_plain(item, within) for item in value]
    if isinstance(value, float):
        return to_string(value) if not math.isfinite(value) else value.shortest() if isinstance(value, Float) else value
    if isinstance(value, Annotation):
        return value.id
    if isinstance(value, Node):
        return value.offset
    return to_string(value) if isinstance(value, Char | JavaObject | JavaError | Function) else value
