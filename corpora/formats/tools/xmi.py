"""UIMA's XMI, as INCEpTION, WebAnno and cTAKES write it. Its offsets count UTF-16 units."""

from __future__ import annotations

import re
from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from scopegate.corpora.formats.tools.gold import offset
from scopegate.corpora.formats.utf16 import Utf16Offsets
from scopegate.pipeline import Document, Format, InputError, Record, Source
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.document import GOLD_SET, MARKUP_SET
from scopegate.pipeline.io.files import read_start

if TYPE_CHECKING:
    from scopegate.pipeline.io.xmlfiles import Element

__all__ = ["Xmi"]

TYPE_SYSTEM_FILES = ("TypeSystem.xml", "typesystem.xml")

_ID = "{http://www.omg.org/XMI}id"
_PLACE = (_ID, "sofa", "begin", "end")
_ABOUT_THE_DOCUMENT = ("DocumentMetaData", "DocumentAnnotation", "DocumentID", "DocumentPath")
_NO_SPANS = (*_ABOUT_THE_DOCUMENT, "TagsetDescription")
# Sentences and words come from the tool, not from the annotators.
_STRUCTURE = re.compile(r"/segmentation/type\.ecore\}(?:Token|Sentence|Paragraph)$|/type/(?:syntax|textspan)\.ecore\}")
_WHOLE_NUMBER = re.compile("-?[1-9][0-9]{0,18}|0")
_DECIMAL = re.compile(r"-?[0-9]+(?:\.[0-9]+)?(?:E-?[0-9]{1,2})?")
_MOST_LEVELS = 4

Ranges = dict[tuple[str, str], str]
"""By a type's short name and a feature's, the short name of the feature's type."""


def type_system(root: Element) -> Ranges:
    def field(element: Element, name: str) -> str:
        return (element.findtext("{*}" + name) or "").strip()

    own, parents = {}, {}
    for type in root.iterfind(".//{*}typeDescription"):
        parents[field(type, "name")] = field(type, "supertypeName")
        features = type.iterfind(".//{*}featureDescription")
        own[field(type, "name")] = {field(one, "name"): field(one, "rangeTypeName") for one in features}
    ranges = {}
    for name in parents:
        ancestor = name
        for _ in range(50):
            for feature, range_name in own.get(ancestor, {}).items():
                is_text = parents.get(range_name) == "uima.cas.String"  # a closed set of strings
                ranges[name.rpartition(".")[2], feature] = "String" if is_text else range_name.rpartition(".")[2]
            ancestor = parents.get(ancestor, "")
    return ranges


def _short_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


class Cas:
    """One view of a file: the text, and the annotations on it. They keep their ids, by which features name them."""

    def __init__(self, root: Element, ranges: Ranges) -> None:
        self._about = [one for one in root if _short_name(one) in _ABOUT_THE_DOCUMENT]
        marked: dict[str | None, list[Element]] = defaultdict(list)
        for one in root:
            if one.get("sofa") and (one.get("begin") or one.get("end")) and _short_name(one) not in _NO_SPANS:
                marked[one.get("sofa")].append(one)
        sofas = [one for one in root.iterfind("{*}Sofa") if one.get("sofaString") is not None]
        if not sofas:
            raise InputError("this is not UIMA's XMI, or it holds no text: there is no sofaString")
        views = [one for one in sofas if marked[one.get(_ID)]]
        if len(views) > 1:
            names = ", ".join(str(one.get("sofaID")) for one in views)
            raise InputError(f"this file has annotations on several texts, and a document has one: {names}")
        sofa = views[0] if views else max(sofas, key=lambda one: len(one.get("sofaString", "")))
        self.text, self._annotations = sofa.get("sofaString", ""), marked[sofa.get(_ID)]
        indexed = {id for view in root.iterfind("{*}View") for id in view.get("members", "").split()}
        placed = {None, "0", *indexed, *(one.get(_ID) for one in (*self._annotations, *self._about, *sofas))}
        self._parts = {one.get(_ID): one for one in root if one.get(_ID) not in placed}
        self._ranges = self._likely_ranges(root) | ranges
        self._budget = 100 * len(root)

    def _likely_ranges(self, root: Element) -> Ranges:
        """For want of a type system, what all the values of a feature could be."""
        values: dict[tuple[str, str], set[str]] = defaultdict(set)
        for element in root:
            for name, value in element.items():
                if name not in _PLACE:
                    values[_short_name(element), str(name)].add(str(value))
        ranges = {}
        for key, seen in values.items():
            if (ids := {id for value in seen for id in value.split()}) and ids <= self._parts.keys():
                ranges[key] = "FSArray"
            elif seen <= {"true", "false"}:
                ranges[key] = "Boolean"
            elif all(map(_WHOLE_NUMBER.fullmatch, seen)):
                ranges[key] = "Integer"
        return ranges

    def _features(self, element: Element, level: int = 0) -> Features:
        type = _short_name(element)
        features: Features = {
            str(name): self._value(str(value), self._ranges.get((type, str(name)), "String"), level)
            for name, value in element.items()
            if name not in _PLACE
        }
        for item in element:  # a list of strings
            if not isinstance(features.get(item.tag), list):
                features[item.tag] = []
            features[item.tag].append(item.text or "")
        return features

    def _value(self, text: str, range: str, level: int) -> Any:
        if range in ("String", "StringArray", "StringList", "ByteArray"):
            return text
        if range == "Boolean":
            return text == "true"
        values = [self._item(word, range, level) for word in text.split()]
        return values if range.endswith(("Array", "List")) or len(values) != 1 else values[0]

    def _item(self, word: str, range: str, level: int) -> Any:
        """A link or a concept's code is no span, and so is copied into the annotation that has it."""
        if range.startswith(("Float", "Double")):
            return float(word) if _DECIMAL.fullmatch(word) else word
        if word in self._parts and not range.startswith(("Integer", "Long", "Short", "Byte")) and level < _MOST_LEVELS:
            self._budget -= 1
            if self._budget < 0:
                raise InputError("its features refer to one another far more often than the file's size allows")
            return self._features(self._parts[word], level + 1)
        return int(word) if _WHOLE_NUMBER.fullmatch(word) else word

    def add_to(self, document: Document, set_name: str) -> None:
        offsets, members = Utf16Offsets(self.text), document.annset(set_name)
        has_structure = MARKUP_SET in document.sets
        for element in self._about:
            document.features |= self._features(element)
        for element in self._annotations:
            type, is_structure = _short_name(element), _STRUCTURE.search(element.tag)
            start, end = (offset(element.get(edge, "0")) for edge in ("begin", "end"))
            if not start <= end <= offsets.to_units(len(self.text)):
                raise InputError(
                    f"the span {start}-{end} ({type}) does not fit the text of {len(self.text):,} characters"
                )
            if not (is_structure and has_structure):
                content = type, offsets.to_points(start), offsets.to_points(end), self._features(element)
                (document.annset(MARKUP_SET) if is_structure else members).add(*content, id=offset(element.get(_ID)))


class Xmi(Format):
    suffixes = (".xmi", ".xml")

    def claims(self, source: Source) -> int:
        is_named = source.path.name.lower().removesuffix(".gz").endswith(".xmi")
        return 5 * (is_named or "///uima/cas.ecore" in read_start(source.path, 1 << 14))

    def companions(self, path: Path) -> list[Path]:
        beside = [path.with_name(name) for name in TYPE_SYSTEM_FILES if path.name not in TYPE_SYSTEM_FILES]
        return [file for file in beside if file.is_file()]

    def parse(self, source: Source, record: Record) -> Document:
        from scopegate.pipeline.io.xmlfiles import parse_xml

        ranges = next((type_system(parse_xml(file)) for file in self.companions(source.path)), {})
        cas = Cas(parse_xml(source.path, encoding=source.options.encoding), ranges)
        document = Document(cas.text)
        cas.add_to(document, GOLD_SET)
        return document
