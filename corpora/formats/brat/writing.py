"""Writes a brat `.ann` file. Simple features become attributes, to be corrected in the editor; others go in a note."""

from __future__ import annotations

import json
import re
from collections import Counter
from typing import Any
from urllib.parse import quote

from scopegate.corpora.formats.brat.links import LINK_LINE, still_whole
from scopegate.corpora.formats.brat.reading import (
    INTEGER,
    LINE_BREAKS,
    LINKS_FEATURE,
    SET_ATTRIBUTE,
    joined_at_line_ends,
)
from scopegate.pipeline import Annotation, Document
from scopegate.pipeline.document import DEFAULT_SET, GOLD_SET, MARKUP_SET
from scopegate.pipeline.layers import LAYERS_FEATURE

SYNTAX_TYPES = {"Sentence", "Token", "SpaceToken", "MultiwordToken", "VerbGroup", "Constituent"}
"""Left out of the default set, since they would bury the rest in the editor."""

_WORD = re.compile(r"[\w-]+", re.ASCII)
_LINE_ENDS = re.compile(f"[{LINE_BREAKS}]+")


def _is_attribute(name: Any, value: Any) -> bool:
    if not (isinstance(name, str) and _WORD.fullmatch(name)):
        return False
    if isinstance(value, str):
        return bool(_WORD.fullmatch(value)) and not INTEGER.fullmatch(value)
    return value is True or (type(value) is int and bool(INTEGER.fullmatch(str(value))))


def _fragments(segments: list[list[int]], text: str) -> list[tuple[int, int]]:
    fragments = []
    for start, end in segments:
        for line_end in _LINE_ENDS.finditer(text, start, end):
            fragments.append((start, line_end.start()))
            start = line_end.end()
        fragments.append((start, end))
    return fragments


def _has_drawable_gaps(annotation: Annotation, text: str) -> bool:
    segments = annotation.features.get("segments")
    return (
        isinstance(segments, list)
        and len(segments) > 1
        and all(isinstance(one, list) and list(map(type, one)) == [int, int] and one[0] <= one[1] for one in segments)
        and (segments[0][0], segments[-1][1]) == (annotation.start, annotation.end)
        and joined_at_line_ends(_fragments(segments, text), text) == segments
    )


class BratWriter:
    """`lines` are the file's, and `losses` what they leave out."""

    def __init__(self, document: Document) -> None:
        self.lines: list[str] = []
        self.losses: set[str] = set()
        self._text = document.text
        self._counts: Counter[str] = Counter()
        # With no gold, the default set is written as gold: that is how output is corrected into gold.
        gold = document.sets.get(GOLD_SET) or document.annotations
        number = gold.next_id
        for name, members in document.sets.items():
            for annotation in members.of_type():
                if name == MARKUP_SET:
                    self.losses.add(f"the set '{name}'")
                elif name == DEFAULT_SET and annotation.type in SYNTAX_TYPES:
                    self.losses.add(f"{annotation.type} annotations")
                elif members is gold and annotation.id >= -1:  # T0 is read as the id -1
                    self._add_span(f"T{annotation.id + 1}", annotation)
                else:
                    number += 1
                    self._add_span(f"T{number}", annotation)
                    self._add("A", f"{SET_ATTRIBUTE} T{number} {quote(name, errors='replace')}:{annotation.id}")
        if document.features.keys() - {LAYERS_FEATURE, LINKS_FEATURE}:
            self.losses.add("document features")
        self._add_links(document.features.get(LINKS_FEATURE))

    def _add(self, kind: str, content: str) -> None:
        self._counts[kind] += 1
        self.lines.append(f"{kind}{self._counts[kind]}\t{content}")

    def _add_span(self, name: str, annotation: Annotation) -> None:
        features = dict(annotation.features)
        has_gaps = _has_drawable_gaps(annotation, self._text)
        segments = features.pop("segments") if has_gaps else [[annotation.start, annotation.end]]
        fragments = _fragments(segments, self._text)
        type = re.sub(r"\s", "_", annotation.type) or "_"
        if type != annotation.type:
            self.losses.add("spaces in the names of types")
        offsets = ";".join(f"{start} {end}" for start, end in fragments)
        self.lines.append(f"{name}\t{type} {offsets}\t{' '.join(self._text[start:end] for start, end in fragments)}")
        for feature, value in list(features.items()):
            if _is_attribute(feature, value):
                self._add("A", f"{feature} {name}" if value is True else f"{feature} {name} {value}")
                del features[feature]
        if features:
            self._add("#", f"AnnotatorNotes {name}\t{_note(features)}")

    def _add_links(self, links: Any) -> None:
        """Lines that were read from brat go back, as long as the spans that they name are still there."""
        lines = [_LINE_ENDS.sub(" ", str(line)) for line in links] if isinstance(links, list) else []
        whole = still_whole(list(filter(LINK_LINE.fullmatch, lines)), {line.partition("\t")[0] for line in self.lines})
        if len(whole) < len(lines):
            self.losses.add("brat relations whose spans are gone")
        for line in whole:
            if line.startswith(("A", "#")):
                self._add(line[0], line.split(None, 1)[1])
            else:
                self.lines.append(line)


def _note(features: dict[str, Any]) -> str:
    note = features.get("note")
    if len(features) == 1 and isinstance(note, str) and note.isprintable() and note == note.strip() and note[:1] != "{":
        return note
    return json.dumps(features, default=str)
