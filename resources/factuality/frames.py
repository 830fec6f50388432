"""The kind of complement that a clause or a noun is, in the lexicon's terms. A preposition reads as "+of"."""

from __future__ import annotations

from scopegate.resources.factuality.clauses import NO_WORD, Clauses

WH_TAGS = frozenset({"WP", "WRB", "WDT", "WP$"})


def clause_frame(clauses: Clauses, word: int) -> str:
    phrase, relation = clauses.phrase(word), clauses.deprels[word]
    marker = clauses.form(phrase.marker)
    if marker in ("whether", "if"):
        return "whether"
    opening = clauses.opening(word)
    asks = clauses.xpos[opening] in WH_TAGS and clauses.forms[opening] != "that"
    if phrase.to != NO_WORD:
        return "whether" if asks else "to" if marker in ("", "for") else "other"
    if marker and marker != "that":
        return f"+{marker}"
    if phrase.finite or marker or (phrase.tag == "VB" and phrase.subject != NO_WORD):
        if relation == "advcl" and not marker:
            return "other"
        return "wh" if asks and not marker else "that"
    if relation == "advcl" and (word < clauses.heads[word] or clauses.form(opening - 1) == ","):
        return "other"
    return "ing" if phrase.tag == "VBG" else "other" if relation in ("advcl", "acl") else "bare"


def noun_frame(clauses: Clauses, noun: int) -> str:
    relation = clauses.deprels[noun]
    if relation == "compound":
        return "+of"
    if relation in ("obj", "nsubj", "nsubj:pass"):
        above = clauses.phrase(clauses.heads[noun])
        # In "told them to go" and "the rally is unlikely to last", what is acted on is the clause.
        if above.complement != NO_WORD:
            return "other"
        return "subject" if relation == "nsubj" and not above.passive else "object"
    return f"+{clauses.form(clauses.phrase(noun).marker)}"
