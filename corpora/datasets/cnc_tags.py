"""The Causal News Corpus's inline tags: `<ARG0>` around a cause, `<ARG1>` an effect, `<SIG0>`... signals."""

from __future__ import annotations

import re
from collections.abc import Iterable

from scopegate.pipeline.errors import InputError
from scopegate.pipeline.relations import Relation, Span, extent

_TAG = re.compile(r"<(/?)(ARG[01]|SIG\d*)>")
_TOKEN = re.compile("[^ ]+")


def without_tags(tagged: str) -> str:
    return _TAG.sub("", tagged)


def read_tagged(tagged: str) -> Relation:
    """The relation that one tagged copy marks, as spans of the text without its tags."""
    opened: dict[str, int] = {}
    spans: dict[str, list[Span]] = {"ARG0": [], "ARG1": [], "SIG": []}
    removed = 0
    for tag in _TAG.finditer(tagged):
        closes, name = tag.groups()
        if bool(closes) != (name in opened):
            raise InputError(f"{tag[0]} {'closes nothing' if closes else 'is opened twice'}")
        if closes:
            spans[name if name in spans else "SIG"].append((opened.pop(name), tag.start() - removed))
        else:
            opened[name] = tag.start() - removed
        removed += len(tag[0])
    if opened:
        raise InputError(f"<{next(iter(opened))}> is never closed")
    if not spans["ARG0"] or not spans["ARG1"]:
        raise InputError("a relation needs both <ARG0> (the cause) and <ARG1> (the effect)")
    return Relation(extent(spans["ARG0"]), extent(spans["ARG1"]), tuple(sorted(spans["SIG"])))


def write_tagged(text: str, relation: Relation) -> str | None:
    """The text with the relation's spans widened to whole space-separated tokens, and tagged.

    A token that both arguments touch goes to the shorter. None if that leaves either with no token.
    """
    tokens = [token.span() for token in _TOKEN.finditer(text)]

    def touched(span: Span) -> list[int]:
        return [index for index, (start, end) in enumerate(tokens) if start < span[1] and end > span[0]]

    arguments = {"ARG0": touched(relation.cause), "ARG1": touched(relation.effect)}
    shorter, longer = sorted(arguments, key=lambda name: len(arguments[name]))
    arguments[longer] = max(_runs(set(arguments[longer]).difference(arguments[shorter])), key=len, default=[])
    if not all(arguments.values()):
        return None
    signals = _runs({index for span in relation.signals for index in touched(span)})
    marked = {f"SIG{number}": run for number, run in enumerate(signals)} | arguments
    pieces = list(text)
    for name, run in marked.items():
        first, last = tokens[run[0]][0], tokens[run[-1]][1] - 1
        pieces[first] = f"<{name}>{pieces[first]}"
        pieces[last] += f"</{name}>"
    return "".join(pieces)


def tagged_copies(text: str, relations: Iterable[Relation]) -> list[str]:
    """A subtask 2 prediction: one copy of the text for each relation that its tokens can express."""
    return list(dict.fromkeys(filter(None, (write_tagged(text, relation) for relation in relations))))


def _runs(indices: set[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for index in sorted(indices):
        if index - 1 not in indices:
            runs.append([])
        runs[-1].append(index)
    return runs
