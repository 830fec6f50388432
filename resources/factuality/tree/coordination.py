"""What a conjunct shares with the first one: "did not eat or drink", but not "did not eat but drank"."""

from __future__ import annotations

from collections.abc import Sequence

from scopegate.resources.factuality.lexicon import Cue
from scopegate.resources.factuality.repairs.parse import NO_WORD
from scopegate.resources.factuality.tree.clauses import Clauses
from scopegate.resources.parsed import ROOT


def leaders(clauses: Clauses, first: int) -> dict[int, int]:
    """For each conjunct of `first`, the word that it continues, or ROOT where it stands on its own.

    In "did not go but stayed and worked", "worked" continues "stayed".
    """
    found, leader = {}, first
    for word in clauses.children[first]:
        if clauses.deprels[word] != "conj":
            continue
        phrase = clauses.phrase(word)
        if phrase.subject == NO_WORD:
            found[word] = leader
        else:
            found[word] = ROOT if _conjunction(clauses, word) in clauses.sets["contrast"] else first
        contrasts = clauses.is_a(phrase.conjunction, "contrast")
        if phrase.subject != NO_WORD or contrasts or (phrase.auxiliary != NO_WORD and phrase.finite):
            leader = word
    return found


def shared_cues(clauses: Clauses, word: int, first: int, cues: Sequence[Cue]) -> list[Cue]:
    """Those of the first conjunct's cues that reach this one."""
    phrase, leader = clauses.phrase(word), clauses.phrase(first)
    conjunction = _conjunction(clauses, word)
    contrasts, alternative = conjunction in clauses.sets["contrast"], conjunction in clauses.sets["alternative"]
    if phrase.subject != NO_WORD:
        return [cue for cue in cues if cue.place == "condition" and cue.words[0] < first]
    own_tense = phrase.auxiliary != NO_WORD and phrase.finite
    # Taggers take a bare verb or a participle for a tensed one, so only a form that cannot agree counts.
    agrees = (
        not phrase.finite
        or (phrase.tag == "VBP" and clauses.xpos[first] == "VB")
        or (phrase.tag == "VBD" and clauses.xpos[first] == "VBN" and alternative)
    )
    under_auxiliary = agrees and not own_tense
    reaches = {
        "subject": not contrasts,
        "condition": True,
        "auxiliary": under_auxiliary,
        "mood": under_auxiliary or (not own_tense and leader.auxiliary == NO_WORD and phrase.tag == leader.tag),
        "time": not phrase.finite,
        "negated-noun": not (contrasts or phrase.finite) and (alternative or phrase.determiner == NO_WORD),
        "modifier": not phrase.tag and phrase.determiner == NO_WORD,
    }
    shared = []
    for cue in cues:
        if cue.place != "adverb":
            is_shared = reaches.get(cue.place, False)
        elif contrasts or own_tense or cue.words[0] > first:
            is_shared = False
        elif cue.rule.negates:
            after_comma = clauses.form(phrase.conjunction - 1) == "," and phrase.conjunction != NO_WORD
            listed = bool(phrase.tag) and under_auxiliary and not after_comma and bool(conjunction)
            is_shared = alternative or (not conjunction and not phrase.tag and clauses.is_a(word - 1, "reason-or-time"))
            is_shared = is_shared or (listed and clauses.xpos[word][:2] == clauses.xpos[first][:2])
        else:
            is_shared = True
        if is_shared:
            shared.append(cue)
    return shared


def _conjunction(clauses: Clauses, word: int) -> str:
    """In "A, B or C", B is joined by the "or" too."""
    conjunction, head = clauses.phrase(word).conjunction, clauses.heads[word]
    if conjunction == NO_WORD and head != ROOT:
        later = max(clauses.phrase(head).last_conjunct, clauses.phrase(word).last_conjunct)
        conjunction = clauses.phrase(later).conjunction
    return clauses.form(conjunction)
