"""Reads a brat `.ann` file, checking every span against the text."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from scopegate.corpora.formats.brat.links import LINK_LINE, renamed
from scopegate.corpora.formats.jsonfiles import parse_json
from scopegate.corpora.formats.markup.elements import event_label
from scopegate.corpora.formats.utf16 import Utf16Offsets
from scopegate.pipeline import Document, InputError
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.io.files import read_text

LINKS_FEATURE = "brat.links"
"""The document feature that keeps brat's relations, events and normalisations, as their lines."""
SET_ATTRIBUTE = "scopegate_set"
"""Marks a span that is not gold; its value is `NAME:ID`."""
LINE_BREAKS = "\n\r\x0b\x0c\x1c\x1d\x1e\x85\u2028\u2029"
"""All that end a line for brat, which splits files as `str.splitlines` does."""
INTEGER = re.compile("-?[1-9][0-9]{0,17}|0")

_SPAN = re.compile(r"(T\S*)\s+(\S+) +((?:[0-9]{1,12} +[0-9]{1,12}; *)*[0-9]{1,12} +[0-9]{1,12})(?:\s(.*))?")
_DETAIL = re.compile(r"([AM#])\S*\s+(\S+) +(T\S*)(?:\s+(.*))?")


@dataclass
class _Span:
    line: int
    name: str
    type: str
    fragments: list[tuple[int, int]]
    quoted: str | None
    features: Features = field(default_factory=dict)

    def fits(self, text: str, place: Callable[[int], int]) -> bool:
        if not all(start <= end and place(end) <= len(text) for start, end in self.fragments):
            return False
        found = " ".join(text[place(start) : place(end)] for start, end in self.fragments)
        return self.quoted is None or found.split() == self.quoted.split()


def joined_at_line_ends(fragments: list[tuple[int, int]], text: str) -> list[list[int]]:
    """brat has to break a span at each line end; those breaks are no gaps."""
    segments: list[list[int]] = []
    for start, end in sorted(fragments):
        if segments and not text[segments[-1][1] : start].strip(LINE_BREAKS):
            segments[-1][1] = max(segments[-1][1], end)
        else:
            segments.append([start, end])
    return segments


def _offset_rule(spans: list[_Span], text: str, path: Path) -> Callable[[int], int]:
    """Offsets count code points; or CRLF as one, if the text was saved on Windows later; or UTF-16 units."""
    line_ends = [found.start() - before for before, found in enumerate(re.finditer("\r\n", text))]
    rules: list[Callable[[int], int]] = [int, lambda at: at + bisect_left(line_ends, at), Utf16Offsets(text).to_points]
    misfits = []
    for rule in rules:
        misfit = next((span for span in spans if not span.fits(text, rule)), None)
        if misfit is None:
            return rule
        misfits.append(misfit)
    span = max(misfits, key=lambda one: one.line)
    start, end = span.fragments[0][0], span.fragments[-1][1]
    found = f"'{text[start:end][:60]}' there" if end <= len(text) else f"only {len(text)} characters"
    quoted = f" is '{span.quoted[:60]}', but" if span.quoted else " does not fit:"
    raise InputError(
        f"annotation {span.name} ({span.type}, {start}-{end}){quoted} the text has {found}", path, span.line
    )


def _detail(kind: str, name: str, value: str, path: Path) -> Features:
    if kind != "#":
        return {name: int(value) if INTEGER.fullmatch(value) else value or True}
    try:
        features = parse_json(value, path)
    except InputError:
        features = None
    return features if isinstance(features, dict) else {"note": value}


def _read_lines(path: Path, encoding: str | None) -> tuple[list[_Span], list[str]]:
    spans: dict[str, _Span] = {}
    details, links = [], []
    for number, line in enumerate(re.split("\r\n|\r|\n", read_text(path, encoding)), 1):
        line = line.strip()
        if found := _SPAN.fullmatch(line):
            if found[1] in spans:
                raise InputError(f"the id {found[1]} is used twice", path, number)
            fragments = [(int(start), int(end)) for start, end in map(str.split, found[3].split(";"))]
            spans[found[1]] = _Span(number, found[1], found[2], fragments, found[4])
        elif found := _DETAIL.fullmatch(line):
            details.append((number, found))
        elif LINK_LINE.fullmatch(line):
            links.append(line)
        elif line:
            raise InputError("this is not a brat line, such as 'T1<tab>Event 4 8<tab>rain'", path, number)
    for number, found in sorted(details, key=lambda detail: detail[1][1] != "#"):  # a ticked box outweighs a note
        if found[3] not in spans:
            raise InputError(f"this line is about {found[3]}, which the file lacks", path, number)
        spans[found[3]].features |= _detail(found[1], found[2], found[4] or "", path)
    return list(spans.values()), links


def _unify_events(spans: list[_Span]) -> None:
    """`event` is an Event if it stands beside one or has a label. Otherwise it may be another scheme's own type."""
    events = [span for span in spans if span.type.lower() == "event"]
    labels = [
        (span, name, label)
        for span in events
        for name, value in span.features.items()
        if name.lower() == "label" and isinstance(value, str) and (label := event_label(value))
    ]
    for span, name, label in labels:
        if name == "label" or "label" not in span.features:
            span.features = {"label" if key == name else key: one for key, one in span.features.items()}
            span.features["label"] = label
    for span in events if labels or any(span.type == "Event" for span in events) else ():
        span.type = "Event"


def read_brat(ann: Path, txt: Path, encoding: str | None) -> Document:
    text = read_text(txt, encoding)
    spans, links = _read_lines(ann, encoding)
    place = _offset_rule(spans, text, ann)
    document = Document(text)
    _unify_events(spans)
    unnumbered = []
    for span in spans:
        segments = joined_at_line_ends([(place(start), place(end)) for start, end in span.fragments], text)
        features = span.features | ({"segments": segments} if len(segments) > 1 else {})
        marked = SET_ATTRIBUTE in features
        set_name, _, number = str(features.pop(SET_ATTRIBUTE, f"{GOLD_SET}:{span.name[1:]}")).rpartition(":")
        annotations = document.annset(unquote(set_name))
        id = int(number) - (not marked) if INTEGER.fullmatch(number) else None  # T1 is the id 0
        content = (span.type, segments[0][0], segments[-1][1], features)
        if id is None or annotations.get(id):
            unnumbered.append((span.name, annotations, content))
        else:
            annotations.add(*content, id=id)
    new_names = {name: f"T{annotations.add(*content).id + 1}" for name, annotations, content in unnumbered}
    if links:
        document.features[LINKS_FEATURE] = [renamed(line, new_names) for line in links]
    return document
