"""The two modality triggers that are forms of the verb, not words of a list."""

from __future__ import annotations

from collections.abc import Sequence

from scopegate.pipeline import Document, Resource
from scopegate.resources.matching.events import is_main_verb
from scopegate.resources.parsed import PARSE_LAYERS, ROOT, ParsedSentence, parsed_sentences

__all__ = ["StructuralTriggers"]

_KINDS = {"VB": "non-finite", "VBG": "present-participle"}
_FINITE_TAGS = frozenset({"MD", "VBD", "VBP", "VBZ"})


class StructuralTriggers(Resource):
    """Marks infinitives and present participles that have no finite auxiliary as modality triggers."""

    requires = PARSE_LAYERS
    provides = ("Trigger",)

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            for sentence in parsed_sentences(document):
                supported = _with_finite_auxiliary(sentence)
                for word, tag in enumerate(sentence.xpos):
                    if tag in _KINDS and is_main_verb(sentence, word) and _predicate(sentence, word) not in supported:
                        token = sentence.tokens[word]
                        features = {"phenomenon": "modality", "kind": _KINDS[tag], "list": "structural"}
                        document.annotations.add("Trigger", token.start, token.end, features)


def _predicate(sentence: ParsedSentence, verb: int) -> int:
    """The word that a verb's auxiliaries hang from: for a copula, its head."""
    return sentence.heads[verb] if sentence.deprels[verb] == "cop" and sentence.heads[verb] != ROOT else verb


def _with_finite_auxiliary(sentence: ParsedSentence) -> set[int]:
    """Predicates that have one of their own, or share the first conjunct's, as in "will come and go"."""
    heads, deprels = sentence.heads, sentence.deprels
    supported = {
        heads[word] for word, tag in enumerate(sentence.xpos) if tag in _FINITE_TAGS and deprels[word].startswith("aux")
    }
    for word, deprel in enumerate(deprels):
        if deprel == "conj" and heads[word] in supported:
            supported.add(word)
    return supported
