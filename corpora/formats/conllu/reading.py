"""Rebuilds a document's text from CoNLL-U lines, and places the words in it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from scopegate.corpora.formats.conllu.spacing import PARAGRAPH_GAP, PLACEHOLDER, unescape
from scopegate.pipeline import Document, InputError
from scopegate.pipeline.annotations import Features

_ID = re.compile(r"([0-9]{1,9})(?:([-.])([0-9]{1,9}))?")
_COMMENT = re.compile(r"#\s*(newdoc|newpar|sent_id|text|untokenised)(?:\s+id)?\s*(?:=(.*))?")
_WORD_LINE = re.compile(r"\s*[0-9]+([-.][0-9]+)?((\t[^\t]*){3}|(\s+\S+){5}\s+([0-9]+|_)(\s+\S+){3}\s*$)")
_SPACES = re.compile(r"\s*")
_COLUMNS = {"lemma": 2, "upos": 3, "xpos": 4, "feats": 5, "deprel": 7, "deps": 8}


class _Word(NamedTuple):
    line: int
    cells: list[str]


@dataclass
class _Token:
    """What stands in the text: a word, or a multiword token."""

    form: str
    size: int = 1
    words: list[_Word] = field(default_factory=list)
    misc: list[str] = field(default_factory=list)
    before: str = ""
    after: str | None = None
    start: int = 0

    def read_misc(self, cell: str) -> _Token:
        for item in cell.split("|") if cell != "_" else ():
            key, _, value = item.partition("=")
            if key == "SpacesAfter":
                self.after = unescape(value)
            elif key == "SpacesBefore":
                self.before = unescape(value)
            elif item == "SpaceAfter=No":
                self.after = self.after or ""
            else:
                self.misc.append(item)
        return self


@dataclass
class _Sentence:
    tokens: list[_Token] = field(default_factory=list)
    word_count: int = 0
    features: Features = field(default_factory=dict)
    known: dict[str, str] = field(default_factory=dict)  # the comments that mean something here

    def read_comment(self, line: str) -> None:
        if found := _COMMENT.fullmatch(line.rstrip()):
            self.known[found[1]] = (found[2] or "").strip()
        if not found or (found[1] == "newpar" and found[2]):
            self.features.setdefault("comments", []).append(line[1:].strip())
        elif found[1] == "sent_id":
            self.features["sent_id"] = self.known["sent_id"]

    def continues_text(self, line: str) -> bool:
        """Annotation tools copy a sentence's line breaks into `# text`."""
        return "text" in self.known and not self.tokens and not _WORD_LINE.match(line)

    def read_word(self, number: int, line: str) -> None:
        cells = line.rstrip("\t ").split("\t")
        if len(cells) != 10:
            raise InputError(f"a CoNLL-U line has 10 columns separated by tabs, and this one has {len(cells)}")
        id = _ID.fullmatch(cells[0].strip())
        if id is None or not cells[1]:
            raise InputError("a CoNLL-U line starts with an id, such as 1, 1-2 or 1.1, and a word")
        if id[2] == ".":
            self.features.setdefault("empty_nodes", []).append("\t".join(cells))
            return
        if int(id[1]) != self.word_count + 1:
            raise InputError(f"the id is {cells[0]} where {self.word_count + 1} is due; is a line missing?")
        unfilled = bool(self.tokens) and len(self.tokens[-1].words) < self.tokens[-1].size
        if id[2]:
            if unfilled or int(id[3]) <= int(id[1]):
                raise InputError(f"the range {cells[0]} is empty or overlaps the one before")
            self.tokens.append(_Token(cells[1], int(id[3]) - int(id[1]) + 1).read_misc(cells[9]))
            return
        if not unfilled:
            self.tokens.append(_Token(cells[1]).read_misc(cells[9]))
        self.tokens[-1].words.append(_Word(number, cells))
        self.word_count += 1

    def space_as_in_text(self) -> None:
        """Takes the gaps between tokens from `# text`, provided that the tokens spell it."""
        text, position, gaps = self.known.get("text", ""), 0, []
        for token in self.tokens:
            if not text.startswith(token.form, position):
                return
            gap = _SPACES.match(text, position + len(token.form))
            assert gap is not None
            gaps.append(gap[0])
            position = gap.end()
        for token, spaces in zip(self.tokens[:-1], gaps, strict=False):
            token.after = token.after or spaces


def _sentences(path: Path, first_line: int, lines: list[str]) -> Iterator[_Sentence]:
    """The last one has no tokens, and holds any comments that are left over."""
    sentence, continued_at, gap = _Sentence(), 0, "\n"
    for number, line in enumerate([*lines, ""], first_line):
        line = line.rstrip("\r\n")
        if line.startswith("#"):
            sentence.read_comment(line)
            gap = line[len(line.rstrip()) :] + "\n"
        elif sentence.continues_text(line):
            if line.strip():
                sentence.known["text"] += gap + line.rstrip()
                continued_at, gap = continued_at or number, ""
            gap += line[len(line.rstrip()) :] + "\n"
        elif line.strip():
            try:
                sentence.read_word(number, line)
            except InputError as error:
                raise InputError(error.message, path, number) from error
        elif sentence.tokens:
            if len(sentence.tokens[-1].words) < sentence.tokens[-1].size:
                raise InputError("the sentence ends inside a multiword token", path, number - 1)
            _check_continued_text(sentence, path, continued_at)
            yield sentence
            sentence, continued_at = _Sentence(), 0
    _check_continued_text(sentence, path, continued_at)
    yield sentence


def _check_continued_text(sentence: _Sentence, path: Path, line: int) -> None:
    """A line is more of `# text` only if the words spell it; otherwise it is a damaged word line."""
    if line and "".join(sentence.known["text"].split()) != "".join(
        "".join(one.form for one in sentence.tokens).split()
    ):
        raise InputError(
            "a CoNLL-U line has 10 columns separated by tabs, and this is no part of '# text' either", path, line
        )


def _lay_out(sentences: list[_Sentence]) -> str:
    """The text; each token is told where it starts."""
    pieces, length = [], 0
    for sentence, following in zip(sentences, [*sentences[1:], None], strict=True):
        sentence.space_as_in_text()
        last = sentence.tokens[-1]
        if not last.after and (following is None or "newpar" in following.known):
            if last.after is not None:
                last.misc.append("SpaceAfter=No")  # it has no effect here, but is kept for writing
            last.after = PARAGRAPH_GAP if following else ""
        for token in sentence.tokens:
            token.start = length + len(token.before)
            pieces.append(token.before + token.form + (" " if token.after is None else token.after))
            length += len(pieces[-1])
    return "".join(pieces)


def _word_spans(token: _Token) -> Iterator[tuple[int, int]]:
    """Words that spell their token share it out (do|n't); others (de + le for "du") each have the whole of it."""
    start, forms = token.start, [word.cells[1] for word in token.words]
    if sum(map(len, forms)) == len(token.form) and "".join(forms).lower() == token.form.lower():
        for form in forms:
            yield start, start + len(form)
            start += len(form)
    else:
        yield from [(start, start + len(token.form))] * len(forms)


def _add_words(document: Document, sentence: _Sentence, has_feats: bool, path: Path) -> None:
    annotations = document.annotations.add_spans(
        "Token", (span for one in sentence.tokens for span in _word_spans(one))
    )
    heads = {"0": None} | {str(number): annotation.id for number, annotation in enumerate(annotations, 1)}
    words = ((token, word) for token in sentence.tokens for word in token.words)
    for annotation, (token, (line, cells)) in zip(annotations, words, strict=True):
        features: Features = {name: cells[at] for name, at in _COLUMNS.items() if cells[at] not in ("_", "")}
        annotation.features = features
        if has_feats:
            features.setdefault("feats", "")
        if cells[1] == "_" and "upos" in features:
            features.setdefault("lemma", "_")
        if cells[1] != document.text_of(annotation):
            features["form"] = cells[1]
        if (misc := "|".join(token.misc) if token.size == 1 else cells[9]) not in ("_", ""):
            features["misc"] = misc
        if cells[6] in heads:
            features["head"] = heads[cells[6]]
        elif cells[6] not in ("_", ""):
            raise InputError(
                f"the head '{cells[6]}' is not a word of this sentence (0 to {len(heads) - 1})", path, line
            )


def build_document(path: Path, first_line: int, lines: list[str]) -> Document:
    *sentences, rest = _sentences(path, first_line, lines)
    if len(sentences) == 1 and "untokenised" in sentences[0].known and sentences[0].tokens[0].misc == [PLACEHOLDER]:
        sentences, rest = [], sentences[0]
    if not sentences:
        return Document(unescape(rest.known.get("untokenised", "")), rest.known.get("newdoc", ""))
    document = Document(_lay_out(sentences), sentences[0].known.get("newdoc", ""))
    # `_` means "no features" where other words have some, and "not annotated" where none has.
    has_feats = any(word.cells[5] != "_" for one in sentences for token in one.tokens for word in token.words)
    for sentence in sentences:
        _add_words(document, sentence, has_feats, path)
    for sentence in sentences:
        first, last = sentence.tokens[0], sentence.tokens[-1]
        document.annotations.add("Sentence", first.start, last.start + len(last.form), sentence.features)
        for token in sentence.tokens:
            if token.size > 1:
                features = {"misc": "|".join(token.misc)} if token.misc else {}
                document.annotations.add("MultiwordToken", token.start, token.start + len(token.form), features)
    return document
