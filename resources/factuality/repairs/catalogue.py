"""Each repair looks at one word, and says whether it changed anything. `REPAIRS` says at which words it looks."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from scopegate.resources.factuality.repairs.parse import FINITE_TAGS, VERBAL, Parse
from scopegate.resources.parsed import ROOT

Repair = Callable[[Parse, int], bool]

_NEAR = 3
_MAX_CLIMB = 4


def modal_homograph(parse: Parse, word: int) -> bool:
    """There is no modal in "the will", "in May" or "Will Smith won"."""
    if parse.forms[word] not in parse.sets["modal-homograph"]:
        return False
    verb = parse.heads[word]
    is_next_verb = word < verb <= word + _NEAR and VERBAL.isdisjoint(parse.upos[word + 1 : verb])
    is_tensed = is_next_verb and (parse.is_past_form(verb) or (parse.xpos[verb] == "VBZ" and verb == word + 1))
    is_name = parse.tag(word + 1) in ("VBD", "VBZ", "VBN", "MD") or parse.tag(word - 1) in ("IN", "CD")
    is_noun = parse.tag(word - 1) == "PRP$" or parse.is_a(word - 1, "article")
    if found := is_tensed or is_noun or (is_name and parse.sentence.words[word].istitle()):
        parse.retag(word, "NOUN", "NN")
        parse.rehang(word, verb, "dep")
    return found


def modal_on_later_verb(parse: Parse, word: int) -> bool:
    """A modal belongs to the first bare verb after it: "who cannot drive won it"."""
    head = parse.heads[word]
    if found := parse.xpos[word] == "MD" and parse.tag(head) in ("VBD", "VBZ") and "VB" in parse.xpos[word:head]:
        parse.rehang(word, parse.xpos.index("VB", word), "aux")
    return found


def verb_as_noun(parse: Parse, word: int) -> bool:
    """A clause has a verb, so "disputes" is one in "a claim that no one disputes". The noun before is its subject."""
    is_bare = parse.xpos[word] == "NNS" and not _first_verb_tag(parse, word)
    if found := is_bare and parse.heads[word - 1] == word and parse.tag(word - 1) == "NN":
        parse.retag(word, "VERB", "VBZ")
        parse.rehang(word - 1, word, "nsubj")
    return found


def clause_as_subject(parse: Parse, word: int) -> bool:
    """A subject with a tense is a clause, and has the marker before it: "Whether it works is unknown"."""
    head = parse.heads[word]
    if found := parse.xpos[word] in FINITE_TAGS and head > word:
        for marker in [one for one in parse.children[head][:1] if one < word and parse.deprels[one] == "mark"]:
            parse.rehang(marker, word, "mark")
        parse.rehang(word, head, "csubj")
    return found


def loose_participle(parse: Parse, word: int) -> bool:
    """In "No survivors found", the verb describes the noun, and is no sentence of its own."""
    head = parse.heads[word]
    is_bare = parse.upos[word] in VERBAL and min(parse.children[word], default=word) >= word
    if found := is_bare and head != ROOT and parse.heads[head] == ROOT and not _first_verb_tag(parse, head):
        parse.rehang(word, head, "acl")
    return found


def outer_speech(parse: Parse, word: int) -> bool:
    """In "denied that he knew and said so" and "vowed to veto it, saying why", the main subject speaks."""
    head = parse.heads[word]
    if parse.lemmas[word] not in parse.sets["speech"] or head == ROOT or parse.deprels[head] not in ("ccomp", "xcomp"):
        return False
    goes_on = parse.xpos[word] == "VBD" if parse.deprels[word] == "conj" else parse.form(word - 1) == ","
    stands_alone = any(parse.deprels[child].startswith(("nsubj", "aux")) for child in parse.children[word])
    if found := goes_on and not stands_alone and _first_verb_tag(parse, parse.heads[head]) in ("VBD", "VBN"):
        parse.rehang(word, parse.heads[head], parse.deprels[word])
    return found


def tensed_conjunct(parse: Parse, word: int) -> bool:
    """A tensed verb is coordinated with a tensed one, and not with an infinitive or a noun below that."""
    tag, head = _first_verb_tag(parse, word), parse.heads[word]
    has_subject = tag == "VBP" and any("subj" in parse.deprels[child] for child in parse.children[word])
    if tag not in ("VBD", "VBZ", "MD") and not has_subject:
        return False
    for _ in range(_MAX_CLIMB):
        if head == ROOT or parse.heads[head] == ROOT or _first_verb_tag(parse, head) in FINITE_TAGS:
            break
        head = parse.heads[head]
    if found := head != parse.heads[word]:
        parse.rehang(word, head, "conj")
    return found


def _first_verb_tag(parse: Parse, word: int) -> str:
    """The tag of the verb that bears the clause's tense. Only the first dependents are looked at, to bound the work."""
    for child in parse.children[word][:12]:
        if parse.deprels[child] in ("aux", "aux:pass", "cop") or parse.xpos[child] == "TO":
            return parse.xpos[child]
    return parse.xpos[word] if parse.upos[word] in VERBAL else ""


# By the relation of the word.
REPAIRS: Mapping[str, Sequence[Repair]] = {
    "aux": [modal_homograph, modal_on_later_verb],
    "acl:relcl": [verb_as_noun],
    "nsubj": [clause_as_subject],
    "parataxis": [loose_participle],
    "advcl": [outer_speech],
    "conj": [outer_speech, tensed_conjunct],
}


def repair(parse: Parse) -> list[str]:
    """Makes the repairs, and returns the name of each that it made."""
    places = [(word, REPAIRS[relation]) for word, relation in enumerate(parse.deprels) if relation in REPAIRS]
    return [one.__name__ for word, repairs in places for one in repairs if one(parse, word)]
