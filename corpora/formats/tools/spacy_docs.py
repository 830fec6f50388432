"""spaCy's `.spacy` files. Offsets count code points, but a span must start and end with a token."""

from __future__ import annotations

import json
import zlib
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from importlib.util import find_spec
from itertools import pairwise
from typing import Any

from scopegate.corpora.export.flat import own_features
from scopegate.corpora.formats.jsonfiles import json_bytes
from scopegate.corpora.formats.tools import outgoing
from scopegate.corpora.formats.tools.span_fields import chosen_classes
from scopegate.pipeline import Annotation, Document, Format, Record, Source
from scopegate.pipeline.document import GOLD_SET, MARKUP_SET
from scopegate.pipeline.errors import MissingExtraError
from scopegate.pipeline.io.archives import check_unzipped_size, reading_as
from scopegate.pipeline.io.files import read_bytes
from scopegate.pipeline.io.sheets.parquet import plain_value
from scopegate.pipeline.layers import LAYERS_FEATURE

__all__ = ["SpacyDocs"]

_SPAN_GROUP = "sc"  # where spaCy's span categoriser looks
_NAME, _FEATURES = "scopegate.name", "scopegate.features"
_TAGS = {"upos": "pos_", "xpos": "tag_", "lemma": "lemma_", "deprel": "dep_"}


def _require_spacy() -> None:
    if find_spec("spacy") is None:
        raise MissingExtraError.for_extra("spacy", "A .spacy file")


class SpacyDocs(Format):
    suffixes = (".spacy",)
    output_suffix = collection_suffix = ".spacy"
    types: tuple[str, ...] = ()

    def holds_many(self, source: Source) -> bool:
        return True

    def split(self, source: Source) -> Iterator[Record]:
        _require_spacy()
        content = read_bytes(source.path)
        with reading_as("a spaCy DocBin", source.path):
            inflater, size = zlib.decompressobj(), 0
            for at in range(0, len(content), 4096):
                size += len(inflater.decompress(content[at : at + 4096]))
                check_unzipped_size(size, len(content), source.path)
            from spacy.tokens import DocBin
            from spacy.vocab import Vocab

            for row, doc in enumerate(DocBin(store_user_data=True).from_bytes(content).get_docs(Vocab()), 1):
                yield Record(row, json_bytes(_plain(doc)), len(doc.text))

    def parse(self, source: Source, record: Record) -> Document:
        text, name, features, sets = json.loads(record.content)
        document = Document(text, name, features)
        for set_name, spans in sets.items():
            members = document.annset(set_name)
            for span in spans:
                members.add(*span)
        return document

    def for_types(self, types: Sequence[str]) -> Format:
        writer = copy(self)
        writer.types = tuple(types)
        return writer

    def render(self, document: Document) -> bytes:
        return b"".join(self.assemble(self.render_pieces(document)))

    def _spans(self, document: Document) -> list[Annotation]:
        """Gold only from a document that no pipeline has been over, so that it never passes for a result."""
        found = outgoing.results(document, self.types)
        was_run = found or document.features.get(LAYERS_FEATURE)
        return found if was_run else outgoing.findings(document.sets.get(GOLD_SET), self.types)

    def render_pieces(self, document: Document) -> Iterable[bytes]:
        """A line of JSON. A DocBin is one compressed block, which `assemble` makes."""
        _require_spacy()
        tokens = [[one.id, one.start, one.end, one.features] for one in document.parse.of_type("Token")]
        starts = [one.start for one in document.parse.of_type("Sentence")]
        spans = [[one.type, one.start, one.end, one.features] for one in self._spans(document)]
        return [json_bytes([document.text, document.name, own_features(document), tokens, starts, spans])]

    def assemble(self, pieces: Iterable[bytes]) -> Iterator[bytes]:
        _require_spacy()
        import spacy
        from spacy.tokens import DocBin

        english, docs = spacy.blank("en"), DocBin(store_user_data=True)
        for line in b"".join(pieces).splitlines():
            docs.add(_doc(english, *json.loads(line)))
        yield docs.to_bytes()

    def losses(self, document: Document) -> list[str]:
        return outgoing.left_out(document, self._spans(document), ["Token", "Sentence"])


def _plain(doc: Any) -> Any:
    """Another tool's tokens and tags are only markup, so that a pipeline makes its own."""
    stored = doc.user_data
    extensions: dict[tuple[Any, ...], dict[str, Any]] = {}
    for key, value in stored.items():
        if isinstance(key, tuple) and len(key) > 3 and key[0] == "._.":
            extensions.setdefault(key[2:4], {})[key[1]] = value
    gold = {}
    for span in (span for group in (doc.ents, *doc.spans.values()) for span in group):
        key = span.label_ or "Span", span.start_char, span.end_char
        own = extensions.get(key[1:], {}) | ({"kb_id": span.kb_id_} if span.kb_id else {})
        gold[key] = [*key, stored.get((_FEATURES, *key)) or own]
    sets = {GOLD_SET: list(gold.values())} if doc.spans or doc.has_annotation("ENT_IOB") else {}
    if any(map(doc.has_annotation, ("TAG", "POS", "DEP", "LEMMA"))):
        sets[MARKUP_SET] = [["Token", one.idx, one.idx + len(one), _tags(one)] for one in doc]
    features = {key: value for key, value in stored.items() if isinstance(key, str) and key != _NAME}
    features |= extensions.get((None, None), {}) | ({"label": chosen_classes(doc.cats)} if doc.cats else {})
    return plain_value([doc.text, str(stored.get(_NAME, "")), features, sets])


def _tags(token: Any) -> dict[str, Any]:
    tags = {name: getattr(token, attribute) for name, attribute in _TAGS.items() if getattr(token, attribute)}
    return tags | ({"head": None if token.head.i == token.i else token.head.i} if token.dep else {})


def _doc(
    english: Any, text: str, name: str, features: Any, tokens: list[Any], starts: list[int], spans: list[Any]
) -> Any:
    from spacy.tokens import Doc, Span
    from spacy.util import filter_spans

    edges = [token[1:3] for token in tokens] or [(one.idx, one.idx + len(one)) for one in english.tokenizer(text)]
    cuts = sorted({0, len(text), *(at for edge in (*edges, *(span[1:3] for span in spans)) for at in edge)})
    outermost = {at for _, start, end, _ in spans for at in (start, end - 1)}
    places: list[tuple[int, int]] = []
    spaces: list[bool] = []
    for start, end in pairwise(cuts):
        # One space belongs to the token before it, unless a span starts or ends with that space.
        if text[start] == " " and start not in outermost and places and places[-1][1] == start:
            spaces[-1], start = True, start + 1
        if start < end:
            places.append((start, end))
            spaces.append(False)
    firsts = [start for start, _ in places]
    doc = Doc(english.vocab, [text[start:end] for start, end in places], spaces)
    _add_syntax(doc, firsts, tokens, starts)
    made = [Span(doc, bisect_left(firsts, start), bisect_left(firsts, end), type) for type, start, end, _ in spans]
    doc.spans[_SPAN_GROUP] = made
    doc.ents = filter_spans(made)
    doc.user_data.update(features | {_NAME: name} | {(_FEATURES, *span[:3]): span[3] for span in spans if span[3]})
    return doc


def _add_syntax(doc: Any, firsts: list[int], tokens: list[Any], sentence_starts: list[int]) -> None:
    import numpy as np
    from spacy.parts_of_speech import IDS

    places = {id: bisect_left(firsts, start) for id, start, end, _ in tokens if start < end}
    # Spaces, and the parts of a word that a span cuts, hang on the token before them.
    arcs = [(-1, "dep") if at else (0, "ROOT") for at in range(len(doc))]
    for id, _, _, features in (token for token in tokens if token[0] in places):
        token, head = doc[places[id]], places.get(features.get("head"))
        token.tag_, token.lemma_ = str(features.get("xpos") or ""), str(features.get("lemma") or "")
        token.pos_ = features["upos"] if features.get("upos") in IDS else ""
        arcs[token.i] = (0, "ROOT") if head is None else (head - token.i, str(features.get("deprel") or "dep"))
    if any("deprel" in token[3] for token in tokens):
        array = [(step % (1 << 64), doc.vocab.strings.add(label)) for step, label in arcs]
        doc.from_array(["HEAD", "DEP"], np.array(array, dtype=np.uint64))
    elif sentence_starts and len(doc):
        openers = {0, *(bisect_left(firsts, start) for start in sentence_starts)}
        doc.from_array(
            ["SENT_START"], np.array([1 if at in openers else -1 for at in range(len(doc))]).astype(np.uint64)
        )
