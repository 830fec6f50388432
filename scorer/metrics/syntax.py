"""The measures of the CoNLL 2018 shared task on parsing from raw text."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import accumulate
from os.path import commonprefix
from typing import Any, NamedTuple

from scopegate.pipeline import AnnotationSet, Document, InputError
from scopegate.scorer.metrics.counts import Counts, signature
from scopegate.scorer.pairing import Coverage

__all__ = ["SyntaxScores", "score_syntax"]

Span = tuple[int, int]

MEASURES = ("tokens", "sentences", "words", "upos", "xpos", "ufeats", "lemmas", "uas", "las")
_UNIVERSAL_FEATURES = frozenset(
    [
        *("PronType", "NumType", "Poss", "Reflex", "Foreign", "Abbr", "Gender", "Animacy", "Number", "Case"),
        *(
            "Definite",
            "Degree",
            "VerbForm",
            "Mood",
            "Tense",
            "Aspect",
            "Voice",
            "Evident",
            "Polarity",
            "Person",
            "Polite",
        ),
    ]
)
_ROOT, _NO_HEAD = -1, -2


class Word(NamedTuple):
    token: Span
    is_part: bool  # of a multiword token
    form: str
    head: int
    features: dict[str, Any]


@dataclass
class Syntax:
    """One side's analysis. Offsets count only the characters that are not white space, as the measure does."""

    name: str
    characters: str = ""
    sentences: list[Span] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)

    @classmethod
    def of(cls, document: Document, annotations: AnnotationSet) -> Syntax:
        at = list(accumulate((not character.isspace() for character in document.text), initial=0))
        tokens = annotations.of_type("Token")
        index_of: dict[int | None, int] = {None: _ROOT, **{token.id: index for index, token in enumerate(tokens)}}
        words = []
        for token in tokens:
            whole, *_ = [*annotations.covering(token.start, token.end, "MultiwordToken"), token]
            form = str(token.features.get("form") or document.text_of(token)).lower()
            head = index_of.get(token.features["head"], _NO_HEAD) if "head" in token.features else _NO_HEAD
            words.append(Word((at[whole.start], at[whole.end]), whole is not token, form, head, token.features))
        sentences = [(at[one.start], at[one.end]) for one in annotations.of_type("Sentence")]
        return cls(document.name, "".join(document.text.split()), sentences, words)

    @classmethod
    def joined(cls, parts: Sequence[Syntax]) -> Syntax:
        whole = cls(parts[0].name if len(parts) == 1 else "(joined)", "".join(part.characters for part in parts))
        shift = 0
        for part in parts:
            before = len(whole.words)
            whole.sentences += [(start + shift, end + shift) for start, end in part.sentences]
            for word in part.words:
                token = (word.token[0] + shift, word.token[1] + shift)
                whole.words.append(word._replace(token=token, head=word.head + before * (word.head >= 0)))
            shift += len(part.characters)
        return whole


def align(gold: Sequence[Word], system: Sequence[Word]) -> dict[int, int]:
    """From system words to gold words: by span, and by form where a multiword token is involved."""
    aligned: dict[int, int] = {}
    g = s = 0
    while g < len(gold) and s < len(system):
        one, other = gold[g], system[s]
        if one.token[1] <= other.token[0]:
            g += 1
        elif other.token[1] <= one.token[0]:
            s += 1
        elif one.is_part or other.is_part:
            g_end, s_end = _multiword_region(gold, system, g, s)
            forms = [[word.form for word in side] for side in (gold[g:g_end], system[s:s_end])]
            for first, second, size in SequenceMatcher(None, forms[0], forms[1]).get_matching_blocks():
                aligned |= {s + second + step: g + first + step for step in range(size)}
            g, s = g_end, s_end
        elif one.token == other.token:
            aligned[s] = g
            g, s = g + 1, s + 1
        else:
            g, s = (g + 1, s) if one.token[0] <= other.token[0] else (g, s + 1)
    return aligned


def _multiword_region(gold: Sequence[Word], system: Sequence[Word], g: int, s: int) -> tuple[int, int]:
    end = max(word.token[1] for word in (gold[g], system[s]) if word.is_part)

    def inside(words: Sequence[Word], index: int) -> bool:
        return index < len(words) and (
            words[index].token[0] < end if words[index].is_part else words[index].token[1] <= end
        )

    while inside(gold, g) or inside(system, s):
        word, g, s = (gold[g], g + 1, s) if inside(gold, g) else (system[s], g, s + 1)
        end = max(end, word.token[1])
    return g, s


def _universal(word: Word) -> set[str]:
    return {
        one for one in (word.features.get("feats") or "").split("|") if one.partition("=")[0] in _UNIVERSAL_FEATURES
    }


def _relation(word: Word) -> str:
    return str(word.features.get("deprel")).partition(":")[0]


def count(gold: Syntax, system: Syntax) -> dict[str, Counts]:
    def spans(expected: set[Span], found: set[Span]) -> Counts:
        return Counts(len(expected & found), len(found - expected), len(expected - found))

    aligned = align(gold.words, system.words)
    pairs = [(gold.words[g], system.words[s]) for s, g in aligned.items()]
    aligned[_ROOT] = _ROOT

    def words(agree: Callable[[Word, Word], bool]) -> Counts:
        right = sum(agree(*pair) for pair in pairs)
        return Counts(right, len(system.words) - right, len(gold.words) - right)

    def same(feature: str) -> Callable[[Word, Word], bool]:
        return lambda one, other: one.features.get(feature) == other.features.get(feature)

    return {
        "tokens": spans({word.token for word in gold.words}, {word.token for word in system.words}),
        "sentences": spans(set(gold.sentences), set(system.sentences)),
        "words": words(lambda one, other: True),
        "upos": words(same("upos")),
        "xpos": words(same("xpos")),
        "ufeats": words(lambda one, other: _universal(one) == _universal(other)),
        "lemmas": words(lambda one, other: "lemma" not in one.features or same("lemma")(one, other)),
        "uas": words(lambda one, other: aligned.get(other.head) == one.head),
        "las": words(lambda one, other: aligned.get(other.head) == one.head and _relation(one) == _relation(other)),
    }


def pair_up(gold: Iterable[Syntax], system: Iterable[Syntax], coverage: Coverage) -> list[tuple[Syntax, Syntax]]:
    """Pairs by characters. What is left is scored as one text, since the two sides may cut it into other documents."""
    by_characters: dict[str, deque[Syntax]] = defaultdict(deque)
    for one in system:
        by_characters[one.characters].append(one)
    pairs, unpaired = [], []
    for one in gold:
        if partners := by_characters.get(one.characters):
            pairs.append((one, partners.popleft()))
        else:
            unpaired.append(one)
    spare = [one for namesakes in by_characters.values() for one in namesakes]
    if unpaired and spare:
        expected, found = Syntax.joined(unpaired), Syntax.joined(spare)
        if expected.characters != found.characters:
            at = len(commonprefix([expected.characters, found.characters]))
            raise InputError(
                f"the gold and system texts differ in more than white space ('{unpaired[0].name}' has no partner):"
                f" {expected.characters[at : at + 30]!r} against {found.characters[at : at + 30]!r}"
            )
        return [*pairs, (expected, found)]
    coverage.missing_documents += [one.name for one in unpaired]
    coverage.extra_documents += [one.name for one in spare]
    return pairs + [(one, Syntax(one.name)) for one in unpaired]


@dataclass
class SyntaxScores:
    measures: dict[str, Counts]
    documents: dict[str, dict[str, Counts]]
    coverage: Coverage
    signature: str

    def as_dict(self) -> dict[str, Any]:
        def f1s(measures: dict[str, Counts]) -> dict[str, float | None]:
            return {name: counts.f1 for name, counts in measures.items()}

        return {
            **f1s(self.measures),
            "measures": {name: counts.as_dict() for name, counts in self.measures.items()},
            "documents": {name: f1s(measures) for name, measures in self.documents.items()},
            **self.coverage.as_dict(),
            "signature": self.signature,
        }


def score_syntax(gold: Iterable[Syntax], system: Iterable[Syntax]) -> SyntaxScores:
    coverage = Coverage()
    counted = [(one.name, count(one, other)) for one, other in pair_up(gold, system, coverage)]
    totals = {measure: sum((counts[measure] for _, counts in counted), Counts()) for measure in MEASURES}
    if not totals["words"].support:
        raise InputError("the gold has no tokens; give a CoNLL-U treebank, or documents with Token annotations")
    return SyntaxScores(totals, dict(counted), coverage, signature("syntax", measure="conll18", relations="universal"))
