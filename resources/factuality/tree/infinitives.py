"""Infinitives that the grammar decides: purposes, outcomes, and those of "too" and "enough"."""

from __future__ import annotations

from scopegate.resources.factuality.repairs.parse import NO_WORD
from scopegate.resources.factuality.tree.clauses import Clauses, Link
from scopegate.resources.parsed import ROOT

_DEGREE_REACH = 5


def infinitive_link(clauses: Clauses, word: int) -> Link:
    relation, head, to = clauses.deprels[word], clauses.heads[word], clauses.phrase(word).to
    if clauses.is_a(to - 1, "rank") or _is_ranked(clauses, head):
        return clauses.link("complement", head, word)
    purposeful = relation == "advcl" and clauses.upos[head] != "ADJ"
    return clauses.link("purpose" if purposeful else "infinitive", head, word, to)


def outcome_link(clauses: Clauses, word: int) -> Link | None:
    """For "woke to find", "fell to close at" and ", only to miss", which tell what happened and not why."""
    head, to = clauses.heads[word], clauses.phrase(word).to
    if word < head:
        return None
    if clauses.is_a(to - 1, "outcome-adverb") and (clauses.form(to - 2) == "," or clauses.deprels[word] == "advcl"):
        return clauses.link("outcome", head, word)
    verb = head if clauses.phrase(head).tag or clauses.heads[head] == ROOT else clauses.heads[head]
    for before, after in (("arrival", "discovery"), ("movement", "level")):
        if clauses.is_kind(verb, before) and clauses.is_kind(word, after) and clauses.is_past(verb):
            return clauses.link("outcome", verb, word)
    return None


def _is_ranked(clauses: Clauses, noun: int) -> bool:
    ranks = clauses.sets["rank"]
    if clauses.upos[noun] == "VERB" or clauses.lemmas[noun] in clauses.sets["means"]:
        return False
    return clauses.forms[noun] in ranks or clauses.dependent(noun, ranks) != NO_WORD


def degree_link(clauses: Clauses, word: int) -> Link | None:
    """For "too weak to stand" and "strong enough to stand"."""
    head = clauses.heads[word]
    start = min(clauses.phrase(word).to, clauses.opening(word))
    for degree in range(start - 1, max(start - 1 - _DEGREE_REACH, -1), -1):
        is_graded = clauses.is_a(degree - 1, "excess") and clauses.xpos[degree] == "VBN"  # "too tired"
        if clauses.upos[degree] in ("VERB", "PUNCT", "CCONJ") and not is_graded:
            break
        suffices = clauses.is_a(degree, "sufficiency")
        if not suffices and (degree == start - 1 or not clauses.is_a(degree, "excess")):
            continue
        if clauses.deprels[head] in ("advmod", "obj", "xcomp", "amod") and not clauses.phrase(head).tag:
            head = clauses.heads[head]
        if suffices:
            rule = "sufficiency" if head != ROOT and clauses.is_past(head) else "capacity"
            return clauses.link(rule, head, word, degree)
        if clauses.is_a(degree - 1, "emphatic-too"):
            return clauses.link("outcome", head, word)
        return clauses.link("excess", head, word, degree)
    return None
