"""Tags, morphological features and the dependency tree of each sentence."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from pydantic import Field

from scopegate.pipeline import Annotation, Document
from scopegate.pipeline.annotations import features_like
from scopegate.pipeline.cores import threads_for_models
from scopegate.resources.matching.neighbours import runs
from scopegate.resources.neural.onnx import OnnxResource, open_session
from scopegate.resources.parsed import ROOT, ParsedSentence, parsed_sentences
from scopegate.resources.syntax import model_folder
from scopegate.resources.syntax.homographs import with_plain_names
from scopegate.resources.syntax.subwords import EncodedSentence

if TYPE_CHECKING:
    from scopegate.resources.syntax.parser_model import Analysis, ParserModel

__all__ = ["Parser"]

log = logging.getLogger(__name__)

# Attention costs the square of the length, and treebanks hold next to nothing longer.
MAX_SUBWORDS = 256
_PIECES_AT_ONCE = 2000
_GOOD_CUTS = frozenset([";", ":", ",", ".", "--", "—"])
_token_features = features_like("upos", "xpos", "feats", "head", "deprel")


class Piece(NamedTuple):
    """A sentence, or a part of an over-long one."""

    tokens: list[Annotation]
    words: list[str]
    encoded: EncodedSentence
    continues: bool


class Parser(OnnxResource):
    """Tags words and parses sentences with a small int8 network."""

    requires = ("Sentence", "Token")
    provides = ("Token.upos", "Token.xpos", "Token.feats", "Token.head", "Token.deprel")
    by_sentence = True

    model: model_folder.ParserFolder = Field(
        default=model_folder.SHIPPED_MODEL, description="A folder made by `scopegate train parser`."
    )
    only: list[str] = Field(
        default=[], description="Parse just the sentences that hold an annotation of one of these types, in any set."
    )

    def optional_layers(self) -> Sequence[str]:
        return self.only

    def limited_to(self, types: Sequence[str]) -> Parser:
        limited = self.model_copy(update={"only": self.only or list(types)})
        limited.model_fields_set.intersection_update(self.model_fields_set)  # only a user's own `only` may be misspelt
        return limited

    def check(self) -> None:
        super().check()
        model_folder.require_files(self.model, *model_folder.PARSER_FILES)

    @cached_property
    def _model(self) -> ParserModel:
        from scopegate.resources.syntax.parser_model import ParserModel

        one_thread_each = partial(open_session, threads=1, provider=self.provider)
        return ParserModel(self.model, one_thread_each, self.threads or threads_for_models())

    def process(self, documents: Sequence[Document]) -> None:
        if self.only and not any(self._wanted(document) for document in documents):
            if "only" in self.model_fields_set:
                self._say_once(
                    f"parser.only: a batch of documents has no {' or '.join(self.only)}, so it is not parsed"
                )
            return
        pieces = (piece for document in documents for piece in self._pieces(document))
        root = None
        while group := list(islice(pieces, _PIECES_AT_ONCE)):
            for piece, analysis in zip(group, self._model.analyse([one.encoded for one in group]), strict=True):
                if clearer := with_plain_names(piece.words, analysis.tags):
                    (analysis,) = self._model.analyse([self._model.subwords.encode(clearer)])
                root = _store(piece.tokens, analysis, root if piece.continues else None)

    def tag(self, sentences: Sequence[list[str]]) -> list[tuple[str, str, str]]:
        """The upos, xpos and feats of each word, sentence after sentence. No tree is worked out."""
        pieces = []
        for words in sentences:
            start = 0
            while start < len(words):
                start, encoded = self._next_piece(words, start)
                pieces.append(encoded)
        return [tags for piece in self._model.tag(pieces) for tags in piece]

    @cached_property
    def _say_once(self) -> Callable[[str], None]:
        return cache(log.warning)

    def _wanted(self, document: Document) -> list[Annotation]:
        return [
            one for annotations in document.sets.values() for type in self.only for one in annotations.of_type(type)
        ]

    def _sentences(self, document: Document) -> list[ParsedSentence]:
        sentences = parsed_sentences(document)
        if not self.only:
            return sentences
        overlapping = document.parse.overlapping
        chosen = {span.id for one in self._wanted(document) for span in overlapping(one.start, one.end, "Sentence")}
        return [sentence for run in runs(sentences) if any(one.span.id in chosen for one in run) for sentence in run]

    def _pieces(self, document: Document) -> Iterator[Piece]:
        over_long = []
        for sentence in self._sentences(document):
            words, start = sentence.words, 0
            while start < len(words):
                end, encoded = self._next_piece(words, start)
                yield Piece(sentence.tokens[start:end], words[start:end], encoded, start > 0)
                if start == 0 and end < len(words):
                    over_long.append(sentence)
                start = end
        if over_long:
            log.warning(
                "%s: %d over-long sentence(s) parsed in pieces; the first starts at offset %d and has %d words",
                *(document.name or "text", len(over_long), over_long[0].span.start, len(over_long[0])),
            )

    def _next_piece(self, words: list[str], start: int) -> tuple[int, EncodedSentence]:
        encode = self._model.subwords.encode
        encoded = encode(words[start : start + MAX_SUBWORDS])
        if len(encoded.pieces) <= MAX_SUBWORDS:
            return len(words), encoded
        fitting = sum(position < MAX_SUBWORDS for position in encoded.word_starts) - 1
        cuts = range(start + fitting, start + fitting // 2, -1)
        end = next((cut for cut in cuts if words[cut - 1] in _GOOD_CUTS), cuts[0])
        return end, encode(words[start:end])


def _store(tokens: list[Annotation], analysis: Analysis, earlier_root: int | None) -> int:
    """Fills in what the tokens lack, and returns the id of the sentence's root."""
    ids = [*(token.id for token in tokens), earlier_root]  # ROOT, being -1, picks the last
    for token, (upos, xpos, feats), head, deprel in zip(tokens, *analysis, strict=True):
        predicted = _token_features(upos, xpos, feats, ids[head], deprel)
        if token.features:
            predicted |= token.features
            if predicted["head"] != ids[head] and "deprel" not in token.features:
                # Our relation describes another arc than the one that the input brought.
                predicted["deprel"] = "root" if predicted["head"] is None else "dep"
        token.features = predicted
    root = tokens[analysis.heads.index(ROOT)]
    if earlier_root is None:
        return root.id
    if (root.features["head"], root.features["deprel"]) == (earlier_root, "root"):
        root.features["deprel"] = "parataxis"
    return earlier_root
