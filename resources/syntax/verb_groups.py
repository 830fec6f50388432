"""Verb groups (VP chunks): a main verb or copula with the auxiliaries before it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from scopegate.pipeline import Document, Resource
from scopegate.pipeline.annotations import features_like
from scopegate.resources.parsed import PARSE_LAYERS, ROOT, ParsedSentence, parsed_sentences

__all__ = ["VerbGrouper"]

_AUXILIARY = ("aux", "aux:pass")
_NOT_A_CLAUSE = ("amod", "case", "mark", "fixed", "compound", *_AUXILIARY)
_FUTURE = ("will", "shall")
_group_features = features_like("tense", "aspect", "voice", "finite")


class VerbGrouper(Resource):
    """Marks each verb group with its tense, aspect, voice and finiteness."""

    requires = PARSE_LAYERS
    provides = ("VerbGroup",)
    by_sentence = True

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            for sentence in parsed_sentences(document):
                for first, last, features in _verb_groups(sentence):
                    tokens = sentence.tokens
                    document.annotations.add("VerbGroup", tokens[first].start, tokens[last].end, features)


def _verb_groups(sentence: ParsedSentence) -> Iterator[tuple[int, int, dict[str, Any]]]:
    upos, deprels = sentence.upos, sentence.deprels_in_any_scheme
    for verb, tag in enumerate(upos):
        if tag not in ("VERB", "AUX") or deprels[verb] in _NOT_A_CLAUSE:
            continue
        predicate = sentence.heads[verb] if deprels[verb] == "cop" and sentence.heads[verb] != ROOT else verb
        before = [word for word in sentence.children[predicate] if word < verb]
        auxiliaries = [word for word in before if deprels[word] in _AUXILIARY]
        members = {*auxiliaries, *(word for word in before if deprels[word] == "mark" and upos[word] == "PART")}
        first = word = verb
        # A subject between auxiliary and verb ("did she go") ends the span, though not what it says of the tense.
        while members and (word := word - 1) >= 0 and (word in members or upos[word] in ("ADV", "PART")):
            first = word if word in members else first
        yield first, verb, _describe(sentence, auxiliaries, verb)


def _describe(sentence: ParsedSentence, auxiliaries: list[int], verb: int) -> dict[str, Any]:
    chain, feats = [*auxiliaries, verb], sentence.feats
    lemmas = [sentence.lemmas[word] for word in auxiliaries]
    finite = "VerbForm=Fin" in feats[chain[0]]
    if finite and lemmas and lemmas[0] in _FUTURE:
        tense = "future"
    elif finite and "Tense=" in feats[chain[0]]:
        tense = "past" if "Tense=Past" in feats[chain[0]] else "present"
    else:
        tense = "none"
    progressive = any(
        lemma == "be" and sentence.forms[word].endswith("ing") for lemma, word in zip(lemmas, chain[1:], strict=True)
    )
    aspects = ["perfect"] * ("have" in lemmas) + ["progressive"] * progressive
    passive = "Voice=Pass" in feats[verb] or any(
        sentence.deprels_in_any_scheme[word] == "aux:pass" for word in auxiliaries
    )
    voice = "passive" if passive else "active"
    return _group_features(tense, "-".join(aspects) or "simple", voice, finite)
