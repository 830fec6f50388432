"""Actions may keep any object in a feature, and give two annotations one feature map. A document can hold neither.

So features are made plain when a grammar ends, and put back as they were for the next grammar of the same run.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from scopegate.pipeline import Annotation, Document
from scopegate.pipeline.steps.running import run_notes
from scopegate.resources.rules.jape.errors import LimitError
from scopegate.resources.rules.jape.java.library.gate.documents import Node
from scopegate.resources.rules.jape.java.objects import JavaSet, entries, to_string
from scopegate.resources.rules.jape.java.runtime import ITEM_BYTES, Char, Float, Function, JavaError, JavaObject, budget
from scopegate.resources.rules.jape.values import Whole

_KEPT = "jape objects"
_OWN_PREFIX = "scopegate."
_PLAIN = frozenset([str, int, bool, type(None)])
_NAMES = frozenset([str])
_MAX_DEPTH = 50


class _Stored(NamedTuple):
    owner: Annotation | None  # None for the document
    live: dict[Any, Any]
    plain: dict[str, Any]


@contextmanager
def features_as_objects(document: Document) -> Iterator[None]:
    features, allowance = document.features, budget()
    key = _KEPT, id(features)
    for owner, live, plain in run_notes().pop(key, ()):
        # What another resource has changed since is left as it is.
        if owner is None:
            features.update({name: live[name] for name in live.keys() & plain if features.get(name) == plain[name]})
            continue
        for heir in _heirs(owner, document):
            if heir.features == plain:
                heir.features = live if heir is owner else dict(live)
                allowance.reach(heir)
    # The pipeline's own records are no part of what an action may read or clear.
    own = {name: features.pop(name) for name in list(features) if str(name).startswith(_OWN_PREFIX)}
    try:
        yield
    finally:
        allowance.start_firing()
        refusals: list[LimitError] = []
        live, plain = dict(features), _plain_features(features, refusals)
        features.clear()
        features.update(plain | own)
        owners = {**allowance.reached, **{id(one): one for one in allowance.workspace.added}}
        run_notes()[key] = [_Stored(None, live, plain), *_store(list(owners.values()), refusals)]
    if refusals:
        raise refusals[0]


def _heirs(owner: Annotation, document: Document) -> list[Annotation]:
    """The annotation, and what a transfer to another set has made of it."""
    found = (one for members in document.sets.values() if (one := members.get(owner.id)) and one is not owner)
    return [owner, *(one for one in found if (one.start, one.end) == (owner.start, owner.end))]


def _store(owners: list[Annotation], refusals: list[LimitError]) -> Iterator[_Stored]:
    seen: set[int] = set()
    for owner in owners:
        live = owner.features
        is_plain = _PLAIN.issuperset(map(type, live.values())) and _NAMES.issuperset(map(type, live))
        if not is_plain or type(live) is not dict or id(live) in seen:
            plain = dict(live) if is_plain else _plain_features(live, refusals)
            owner.features = dict(plain)
            yield _Stored(owner, live, plain)
        seen.add(id(live))


def _plain_features(features: dict[Any, Any], refusals: list[LimitError]) -> dict[str, Any]:
    """Even past a limit, no Java object is left in the document."""
    try:
        return dict(_plain(features, ()))
    except LimitError as error:
        refusals.append(error)
    except RecursionError:
        refusals.append(LimitError("its action nested collections some hundreds deep"))
    return {}


def _plain(value: Any, within: tuple[int, ...]) -> Any:
    """An annotation is stored as its id, a node as its offset, a set as a list, and other objects as their text."""
    if isinstance(value, dict | list | JavaSet):
        if id(value) in within or len(within) > _MAX_DEPTH:
            return None
        within = (*within, id(value))
        budget().allocate((len(value) + len(within)) * ITEM_BYTES)  # one list may be held many times over
        if isinstance(value, dict):
            return {to_string(key): _plain(item, within) for key, item in entries(value)}
        return [_plain(item, within) for item in value]
    if isinstance(value, str) and len(within) > 1:
        budget().allocate(len(value))
    if isinstance(value, float):
        return to_string(value) if not math.isfinite(value) else value.shortest() if isinstance(value, Float) else value
    if isinstance(value, Whole):
        return int(value)
    if isinstance(value, Annotation):
        return value.id
    if isinstance(value, Node):
        return value.offset
    return to_string(value) if isinstance(value, Char | JavaObject | JavaError | Function) else value
