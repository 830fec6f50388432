"""What the tools' exports share: spans in some unit of offsets, relations between them, and classes, by annotator."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from scopegate.corpora.formats.utf16 import Utf16Offsets
from scopegate.pipeline import AnnotationSet, Document, InputError
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.votes import ANNOTATORS_FEATURE

RELATION = "Relation"

Place = Callable[[int], int]
"""From a tool's offset to ours."""

# Label Studio quotes a line end as a backslash and an n.
_SPACING = re.compile(r"\s+|\\n")


@dataclass
class Span:
    start: int
    end: int
    type: str
    features: Features = field(default_factory=dict)
    quoted: str | None = None
    key: Hashable = None


class Link(NamedTuple):
    source: Hashable
    target: Hashable
    kind: str


@dataclass
class Work:
    """What one annotator made of one document."""

    annotator: str = ""
    spans: list[Span] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    classes: Features = field(default_factory=dict)


def offset(value: Any) -> int:
    if type(value) is int or (isinstance(value, float) and value.is_integer()):
        return int(value)
    if isinstance(value, str) and re.fullmatch("[0-9]{1,12}", value):
        return int(value)
    raise InputError(f"a span cannot be placed: its offset is {repr(value)[:40]}, not a number of characters")


def one_or_all(values: Any) -> Any:
    return values[0] if isinstance(values, list) and len(values) == 1 else values


def vote_feature(has_spans: bool) -> str:
    """Given a feature `label`, `agree` compares only that, and passes over the spans that one annotator missed."""
    return "choice" if has_spans else "label"


def add_gold(document: Document, works: Sequence[Work], *, utf16: bool = False, vote: str = "label") -> None:
    """A lone annotator's work goes to `Key`, and each of several gets a set. `utf16` is the tool's own unit.

    A class is a feature of the document if all chose it. Each annotator's own is `vote` on a span of the whole text.
    """
    names = set_names([work.annotator for work in works])
    if len(works) > 1:
        document.features[ANNOTATORS_FEATURE] = names
    for name, work in zip(names, works, strict=True):
        members = document.annset(name)
        _add_work(members, work, _place(document.text, work.spans, utf16))
        for type, chosen in work.classes.items() if len(works) > 1 else ():
            value = ", ".join(sorted(map(str, chosen))) if isinstance(chosen, list) else chosen
            members.add(type, 0, len(document.text), {vote: value})
    for name, chosen in works[0].classes.items() if works else ():
        if all(work.classes.get(name) == chosen for work in works):
            document.features[name] = chosen


def set_names(annotators: Sequence[str]) -> list[str]:
    if len(annotators) == 1:
        return [GOLD_SET]
    names = [f"annotator {name}".strip() if name.isdigit() or not name else name for name in annotators]
    return [f"{name} ({count + 1})" if (count := names[:at].count(name)) else name for at, name in enumerate(names)]


def _add_work(members: AnnotationSet, work: Work, place: Place) -> None:
    added = {span.key: members.add(span.type, place(span.start), place(span.end), span.features) for span in work.spans}
    for link in work.links:
        if missing := [key for key in link[:2] if key is None or key not in added]:
            raise InputError(f"the relation '{link.kind}' cannot be placed: there is no span {missing[0]}")
        source, target = added[link.source], added[link.target]
        features = {"from": source.id, "to": target.id} | ({"kind": link.kind} if link.kind else {})
        members.add(RELATION, min(source.start, target.start), max(source.end, target.end), features)


def _place(text: str, spans: list[Span], utf16: bool) -> Place:
    """The tool's own unit, unless only another fits: spans that were imported keep the unit of whatever made them."""
    units: list[Place] = [int]
    if spans and not (text.isascii() and "\r\n" not in text):
        units.insert(0 if utf16 else 1, Utf16Offsets(text).to_points)
        units += [_counting_as_one(r"\r\n", text), _counting_as_one(r"\X", text)]
    fitting = [place for place in units if all(_fits(text, span, place) for span in spans)]
    if not fitting:
        best = max(units, key=lambda place: sum(_fits(text, span, place) for span in spans))
        raise _mismatch(text, next(span for span in spans if not _fits(text, span, best)), best)
    return next((place for place in fitting if all(_is_whole(text, span, place) for span in spans)), fitting[0])


def _counting_as_one(pattern: str, text: str) -> Place:
    import regex

    starts, extra = [], [0]
    for found in regex.finditer(pattern, text):
        if len(found[0]) > 1:
            starts.append(found.start() - extra[-1])
            extra.append(extra[-1] + len(found[0]) - 1)
    return lambda at: at + extra[bisect_left(starts, at)]


def _fits(text: str, span: Span, place: Place) -> bool:
    if not 0 <= span.start <= span.end or place(span.end) > len(text):
        return False
    found = text[place(span.start) : place(span.end)]
    return span.quoted is None or _SPACING.sub("", found) == _SPACING.sub("", span.quoted)


def _is_whole(text: str, span: Span, place: Place) -> bool:
    """Whether it cuts no word, and has no space at either end."""
    start, end = place(span.start), place(span.end)
    cuts = any(0 < at < len(text) and text[at - 1 : at + 1].isalnum() for at in (start, end))
    return not cuts and text[start:end] == text[start:end].strip()


def _mismatch(text: str, span: Span, place: Place) -> InputError:
    start, end = place(span.start), place(span.end)
    name = f"the span {span.start}-{span.end} ({span.type})"
    if span.quoted is not None and 0 <= start <= end <= len(text):
        return InputError(f"{name} is '{span.quoted[:60]}', but the text has '{text[start:end][:60]}' there")
    return InputError(f"{name} does not fit the text, which has {len(text):,} characters")
