"""Infinitives that the grammar decides: purposes, outcomes, and those of "too" and "enough"."""

from __future__ import annotations

from scopegate.resources.factuality.clauses import NO_WORD, Clauses, Link
from scopegate.resources.parsed import ROOT

_DEGREE_REACH = 5


def infinitive_link(clauses: Clauses, word: int) -> Link:
    relation, head, to = clauses.deprels[word], clauses.heads[word], clauses.phrase(word).to
    if clauses.form(to - 1) in clauses.sets["rank"] or _is_ranked(clauses, head):
        return clauses.link("complement", head, word)
    purposeful = relation == "advcl" and clauses.upos[head] != "ADJ"
    return clauses.link("purpose" if purposeful else "infinitive", head, word, to)


def outcome_link(clauses: Clauses, word: int) -> Link | None:
    """For "woke to find", "fell to close at" and ", only to miss", which tell what happened and not why."""
    head, sets = clauses.heads[word], clauses.sets
    to = clauses.phrase(word).to
    if word < head:
        return None
    if clauses.form(to - 1) in sets["outcome-adverb"] and (
        clauses.form(to - 2) == "," or clauses.deprels[word] == "advcl"
    ):
        return clauses.link("outcome", head, word)
    verb = _verb_of(clauses, head)
    for before, after in (("arrival", "discovery"), ("movement", "level")):
        if clauses.lemmas[verb] in sets[before] and clauses.lemmas[word] in sets[after] and clauses.is_past(verb):
            return clauses.link("outcome", verb, word)
    return None


def _verb_of(clauses: Clauses, word: int) -> int:
    """In "came home to find", the infinitive may hang from "home"."""
    head = clauses.heads[word]
    return word if clauses.phrase(word).tag or head == ROOT else head


def _is_ranked(clauses: Clauses, noun: int) -> bool:
    ranks = clauses.sets["rank"]
    if clauses.upos[noun] == "VERB" or clauses.lemmas[noun] in clauses.sets["means"]:
        return False
    return clauses.forms[noun] in ranks or clauses.dependent(noun, ranks) != NO_WORD


def degree_link(clauses: Clauses, word: int) -> Link | None:
    """For "too weak to stand" and "strong enough to stand", wherever the parser hangs the infinitive."""
    head = clauses.heads[word]
    start = min(clauses.phrase(word).to, clauses.opening(word))
    for degree in range(start - 1, max(start - 1 - _DEGREE_REACH, -1), -1):
        form = clauses.forms[degree]
        is_graded = clauses.form(degree - 1) == "too" and clauses.xpos[degree] == "VBN"  # "too tired"
        if clauses.upos[degree] in ("VERB", "PUNCT", "CCONJ") and not is_graded:
            break
        if form not in ("too", "enough") or (form == "too" and degree == start - 1):
            continue
        if clauses.deprels[head] in ("advmod", "obj", "xcomp", "amod") and not clauses.phrase(head).tag:
            head = clauses.heads[head]
        if form == "enough":
            rule = "sufficiency" if head != ROOT and clauses.is_past(head) else "capacity"
            return clauses.link(rule, head, word, degree)
        if clauses.form(degree - 1) in clauses.sets["emphatic-too"]:
            return clauses.link("outcome", head, word)
        return clauses.link("excess", head, word, degree)
    return None
