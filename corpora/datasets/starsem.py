"""The *SEM 2012 format for the scope of negation: one document a sentence, with the file's negations in `Key`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import accumulate

from scopegate.corpora.formats.losses import annotation_losses
from scopegate.pipeline import Annotation, Document, Format, InputError, Record, Source
from scopegate.pipeline.cues import CuedScope, Span, cued_scopes, has_system_output, pieces
from scopegate.pipeline.document import DEFAULT_SET, GOLD_SET
from scopegate.pipeline.io.files import check_decoded, read_lines, read_start

__all__ = ["StarSem"]

INPUT_COLUMNS = 7
MAX_SENTENCE_LINES = 100_000

_FIRST_LINE = re.compile(r"\s*\S+[ \t]+\d+[ \t]+0(?:[ \t]+\S+){3}[ \t]+\(\S*\*")
_OUR_FIRST_LINE = re.compile(r"\s*\S+\t\d+\t0(?:\t\S+){3}\t\*\t")
_LAYOUT = "chapter, sentence, token number, word, lemma, tag and tree, then *** or three columns for each negation"
_NO_NEGATION, _EMPTY = "***", "_"

Row = tuple[int, list[str]]


class StarSem(Format):
    suffixes = (".txt", ".tsv", ".conll", ".starsem")
    output_suffix = collection_suffix = ".starsem"

    def claims(self, source: Source) -> int:
        start = read_start(source.path)
        fits = ".starsem" in source.path.name.lower() or _FIRST_LINE.match(start) or _OUR_FIRST_LINE.match(start)
        return 5 if fits else 0

    def holds_many(self, source: Source) -> bool:
        return True

    def split(self, source: Source) -> Iterator[Record]:
        """Records of (line number, cells). The numbers, not the blank lines, tell where a sentence starts."""
        sentence: list[Row] = []
        row = 1
        for number, line in enumerate(read_lines(source.path, source.options.encoding, keep_faulty=True), 1):
            if not (cells := line.split()):
                continue
            if sentence and (cells[2:3] == ["0"] or cells[:2] != sentence[0][1][:2]):
                yield Record(row, sentence, 6 * len(sentence))
                row, sentence = row + 1, []
            sentence.append((number, cells))
            if len(sentence) > MAX_SENTENCE_LINES:
                raise InputError(f"a sentence has over {MAX_SENTENCE_LINES:,} lines", source.path, number)
        if not sentence:
            raise InputError("this file holds no sentences", source.path)
        yield Record(row, sentence, 6 * len(sentence))

    def parse(self, source: Source, record: Record) -> Document:
        for number, cells in record.content:
            check_decoded(" ".join(cells), source.path, number, source.options.encoding)
        try:
            return _document(record.content)
        except InputError as error:
            raise InputError(error.message, source.path, error.line) from error

    def render(self, document: Document) -> bytes:
        """The default set's negations if a pipeline has run, and otherwise those of `Key`."""
        set_name = DEFAULT_SET if has_system_output(document) else GOLD_SET
        negations = cued_scopes(document, set_name, "negation", without_cue=True)[::-1]
        lines = []
        for number, tokens in enumerate(_sentence_tokens(document)):
            own = []
            while negations and negations[-1].cue[0][0] < tokens[-1].end:
                own.append(negations.pop())
            own.sort(key=lambda negation: negation.trigger)  # as the columns stood in a file
            lines += [*_lines(document, number, tokens, own), ""]
        return "".join(f"{line}\n" for line in lines).encode("utf-8", "replace")

    def losses(self, document: Document) -> list[str]:
        lost = annotation_losses(document, ("Sentence", "Token", "Trigger", "Scope"))
        return [loss for loss in lost if has_system_output(document) or f"'{GOLD_SET}'" not in loss]


def _check_shape(rows: list[Row]) -> None:
    first_line, first = rows[0]
    for at, (line, cells) in enumerate(rows):
        rest = cells[INPUT_COLUMNS:]
        if len(cells) < INPUT_COLUMNS or (len(rest) % 3 and rest != [_NO_NEGATION]):
            raise InputError(f"this line has {len(cells)} columns; a *SEM line has {_LAYOUT}", line=line)
        if len(cells) != len(first):
            message = f"this line has {len(cells)} columns, but line {first_line} of its sentence has {len(first)}"
            raise InputError(message, line=line)
        if cells[2] != str(at):
            raise InputError(f"the token number is '{cells[2]}' where {at} is due; is a line missing?", line=line)


def _document(rows: list[Row]) -> Document:
    _check_shape(rows)
    words = [cells[3] for _, cells in rows]
    starts = list(accumulate((len(word) + 1 for word in words[:-1]), initial=0))
    spans = [(start, start + len(word)) for start, word in zip(starts, words, strict=True)]
    first_line, first = rows[0]
    features = {"chapter": first[0], "sentence": first[1], "labelled": len(first) > INPUT_COLUMNS}
    document = Document(" ".join(words), f"{first[0]}-{first[1]}", features)
    # The file's tags are a tagger's guesses. They stay out of the default set, so that the parser gives its own.
    document.annotations.add_spans("Token", spans)
    document.annotations.add("Sentence", 0, len(document.text))
    gold = document.annset(GOLD_SET)
    for token, (_, cells) in zip(gold.add_spans("Token", spans), rows, strict=True):
        token.features = {"lemma": cells[4], "xpos": cells[5], "tree": cells[6]}
    for column in range(INPUT_COLUMNS, len(first) - 2, 3):
        cue, scope, event = (_column_spans(rows, starts, column, part) for part in range(3))
        if not cue:
            raise InputError(f"the negation in column {column + 1} has no cue", line=first_line)
        CuedScope(cue, scope, event).add_to(gold, "negation")
    return document


def _column_spans(rows: list[Row], starts: list[int], column: int, part: int) -> list[Span]:
    spans: list[Span] = []
    for (line, cells), start in zip(rows, starts, strict=True):
        word, cue, cell = cells[3], cells[column], cells[column + part]
        if cell == _EMPTY:
            continue
        if cell not in word:
            raise InputError(f"'{cell}' in column {column + part + 1} is not part of the word '{word}'", line=line)
        after_prefix = part > 0 and word.startswith(cue)
        start += word.rindex(cell) if after_prefix or not word.startswith(cell) else 0
        if spans and spans[-1][1] + 1 == start and word.startswith(cell):
            spans[-1] = (spans[-1][0], start + len(cell))
        else:
            spans.append((start, start + len(cell)))
    return spans


def _sentence_tokens(document: Document) -> list[list[Annotation]]:
    """The tokens of the file that the document was read from, or else those of each sentence of the default set."""
    if "chapter" in document.features and GOLD_SET in document.sets:
        return [tokens] if (tokens := document.sets[GOLD_SET].of_type("Token")) else []
    annotations = document.annotations
    if document.text.strip() and not (annotations.has_type("Sentence") and annotations.has_type("Token")):
        raise InputError(f"'{document.name}' has no sentences and tokens to write as *SEM; run a config on it first")
    sentences = (annotations.within(one.start, one.end, "Token") for one in annotations.of_type("Sentence"))
    return [tokens for tokens in sentences if tokens]


def _lines(document: Document, number: int, tokens: list[Annotation], negations: list[CuedScope]) -> Iterator[str]:
    spans = [(token.start, token.end) for token in tokens]
    parts = (part for one in negations for part in (one.cue, one.scope, one.event))
    columns = [pieces(document.text, part, spans) for part in parts]
    features = document.features
    place = [features["chapter"], features.get("sentence")] if "chapter" in features else [document.name, number]
    for at, token in enumerate(tokens):
        tags = [token.features.get("lemma"), token.features.get("xpos"), token.features.get("tree", "*")]
        labels = [column.get(at) for column in columns] or [_NO_NEGATION]
        cells = [*place, at, document.text_of(token), *tags, *labels]
        yield "\t".join("_".join(str("" if cell is None else cell).split()) or _EMPTY for cell in cells)
