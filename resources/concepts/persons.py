"""Whether a sentence is about a person whom it names, who may be only a witness or a companion."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from scopegate.resources.factuality.repairs.parse import Parse
from scopegate.resources.parsed import ROOT

Sets = Mapping[str, set[str]]

_NEAR = 5


def is_spoken_of(parse: Parse, person: range, sets: Sets) -> bool:
    """As the mother is in "her mother had asthma", but not in "her mother reports" or "came with her mother"."""
    forms, upos, before, after = parse.forms, parse.upos, person.start - 1, person.stop
    while before >= 0 and (upos[before] in ("DET", "ADJ", "NUM") or parse.xpos[before] in ("PRP$", "POS")):
        before -= 1 + (parse.xpos[before] == "POS")
    if parse.deprels[person[-1]] == "nsubj" and _is_in(parse, parse.heads[person[-1]], sets["reporting"]):
        return False
    for word in range(after, min(after + _NEAR, len(forms))):
        if upos[word] not in ("ADV", "AUX", "PART") and forms[word] != "," and parse.xpos[word] != "WP":
            if _is_in(parse, word, sets["reporting"]):
                return False
            break
    if before < 0 or upos[before] not in ("ADP", "VERB"):
        return True
    if parse.is_a(after, "having"):
        return not parse.is_a(before, "accompanying")
    return parse.tag(after + (parse.form(after) == ",")) == "WP" or parse.tag(after)[:2] in ("VB", "MD", "PO")


def is_ill(parse: Parse, person: range, sets: Sets) -> bool:
    """A stricter test, for those who do many other things in a note: "her teacher has", not "her teacher sent"."""
    nouns = (word for word in person if parse.xpos[word].startswith("NN") and parse.tag(word + 1) != "POS")
    noun = next(nouns, person[-1])
    if parse.deprels[noun] == "nmod" and parse.upos[parse.heads[noun]] in ("NUM", "ADJ", "DET"):
        noun = parse.heads[noun]  # "one of her students"
    predicates = [child for child in parse.children[noun] if parse.deprels[child].startswith("acl")]
    if parse.deprels[noun].startswith("nsubj") and parse.heads[noun] != ROOT:
        verb = parse.heads[noun]
        predicates += [verb, *(child for child in parse.children[verb] if parse.deprels[child] == "xcomp")]
    is_said = parse.is_a(person.stop, "having") or any(_is_in(parse, one, sets["falling_ill"]) for one in predicates)
    is_role = any(parse.deprels[child] == "cop" for child in parse.children[noun])  # "he is my student with asthma"
    return is_said and not is_role and (bool(predicates) or is_spoken_of(parse, person, sets))


def has_other_subject(parse: Parse, verb: range, sets: Sets) -> bool:
    """Only a person is diagnosed, so "her chauffeur was diagnosed with" needs no list of persons."""
    children = parse.children[verb.start]
    subjects = [child for child in children if parse.deprels[child].startswith("nsubj")]
    return all(parse.deprels[child] != "obj" for child in children) and any(
        parse.upos[noun] == "NOUN"
        and not _is_in(parse, noun, sets["not_another"] | sets["relative"])  # a relative is a cue already
        and any(parse.deprels[child] == "nmod:poss" for child in parse.children[noun])
        for noun in subjects
    )


def _is_in(parse: Parse, word: int, members: set[str]) -> bool:
    return parse.forms[word] in members or parse.lemmas[word] in members


# By the `when` that asks for it.
PERSON_TESTS: Mapping[str, Callable[[Parse, range, Sets], bool]] = {
    "subject": is_spoken_of,
    "ill": is_ill,
    "other-subject": has_other_subject,
}
