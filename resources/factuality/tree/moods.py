"""Questions, orders and conditions that are marked by word order or verb form alone."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from scopegate.resources.factuality.lexicon import Cue
from scopegate.resources.factuality.repairs.parse import NO_WORD
from scopegate.resources.factuality.tree.clauses import Clauses
from scopegate.resources.parsed import ROOT

_MAIN_CLAUSES = frozenset({"root", "parataxis", "conj", "ccomp"})

Questions = Mapping[int, Cue | None]
"""The sentence's question marks, each with the cue of its "yes" or "no" if one follows."""


def mood_cues(clauses: Clauses, questions: Questions) -> Iterator[Cue]:
    marks = _question_marks(clauses, questions) if questions else None
    relations = _MAIN_CLAUSES | {"appos"} if marks and ":" in clauses.forms else _MAIN_CLAUSES  # "Q: Is it paid?"
    for word in [word for word, relation in enumerate(clauses.deprels) if relation in relations]:
        if marks and marks[word] != NO_WORD and _is_asked(clauses, word, marks[word]):
            if (answer := questions[marks[word]]) and not clauses.is_wh(clauses.opening(word)):
                yield answer._replace(target=word, place="mood")
            else:
                yield Cue(clauses.rules["question"], word, (marks[word],), place="mood")
        elif _is_order(clauses, word):
            verb = clauses.phrase(word).copula
            yield Cue(clauses.rules["imperative"], word, (word if verb == NO_WORD else verb,), place="mood")
        elif not marks and _opens_as_question(clauses, word):
            yield Cue(clauses.rules["question"], word, (0,), place="mood")


def inverted_condition(clauses: Clauses, word: int) -> int:
    """The verb that opens "had she known", "were it so" or "should it rain"; else NO_WORD."""
    phrase = clauses.phrase(word)
    verb = word if phrase.auxiliary == NO_WORD else phrase.auxiliary
    opens = clauses.forms[verb] in clauses.sets["conditional-auxiliary"] and verb < phrase.subject
    return verb if opens and phrase.marker == NO_WORD and clauses.opening(word) == verb else NO_WORD


def _question_marks(clauses: Clauses, questions: Questions) -> list[int]:
    """For each word, the question mark that ends its stretch of the sentence."""
    marks, mark = [], NO_WORD
    for word in reversed(range(len(clauses.forms))):
        form = clauses.forms[word]
        if word in questions:
            mark = word
        elif form in (";", ":", "(") or (form == '"' and clauses.xpos[word] == "``"):
            mark = NO_WORD
        marks.append(mark)
    return marks[::-1]


def _is_asked(clauses: Clauses, word: int, mark: int) -> bool:
    opening = clauses.opening(word)
    if clauses.forms[opening] in clauses.sets["presupposing-question"]:
        return clauses.phrase(word).subject == clauses.phrase(word).auxiliary == NO_WORD
    if _asks_for_a_detail(clauses, word, opening):
        return False
    if clauses.is_inverted(word):
        return True
    if clauses.deprels[word] != "root":
        quoted = clauses.deprels[word] != "ccomp" or clauses.form(opening - 1) == '"'
        return quoted and clauses.xpos[opening].startswith("W")
    if clauses.xpos[mark - 1] == "PRP" and "," in clauses.forms[max(word, mark - 4) : mark - 2]:
        return False
    # "I lost it, have you seen it?" and "It's late, isn't it?" ask only their second part.
    return not any(
        word < child < mark and clauses.deprels[child] in ("parataxis", "conj") and clauses.is_inverted(child)
        for child in clauses.children[word]
    )


def _asks_for_a_detail(clauses: Clauses, word: int, opening: int) -> bool:
    """ "Who broke it?" and "When did it break?" take the breaking for granted; "How do I fix it?" does not."""
    if not clauses.is_wh(opening) or not clauses.phrase(word).finite:
        return False
    phrase = clauses.phrase(word)
    if clauses.dependent(word, clauses.sets["any-time"]) != NO_WORD or phrase.tag == "MD":
        return False
    if clauses.is_past(word) or clauses.xpos[word] == "VBG":
        return clauses.is_past(word) or not clauses.is_kind(word, "future-verb")
    asks_advice = clauses.is_a(phrase.subject, "anyone" if clauses.is_a(opening, "manner-question") else "speaker")
    return not asks_advice and not clauses.is_kind(word, "rhetorical")


def _opens_as_question(clauses: Clauses, word: int) -> bool:
    """As in notes and chat, which leave out the question mark."""
    phrase = clauses.phrase(word)
    unpunctuated = clauses.forms[-1] not in (".", "!")
    return phrase.auxiliary == 0 and phrase.subject > 0 and clauses.heads[word] == ROOT and unpunctuated


def _is_order(clauses: Clauses, word: int) -> bool:
    phrase = clauses.phrase(word)
    if phrase.tag not in ("VB", "VBP") or phrase.to != NO_WORD or phrase.marker != NO_WORD:
        return False
    if word == 0 and clauses.form(1) == ":":
        return False  # the label of a field
    if clauses.is_a(word, "courtesy"):
        return False
    if clauses.dependent(word, clauses.sets["request"]) != NO_WORD:
        return True
    if phrase.subject != NO_WORD or (
        phrase.auxiliary != NO_WORD and not clauses.is_a(phrase.auxiliary, "order-auxiliary")
    ):
        return False
    relation, head = clauses.deprels[word], clauses.heads[word]
    if relation == "conj" and head != ROOT:
        # After a subject, a bare verb is that subject's, unless its form does not agree.
        return clauses.phrase(head).tag in ("VBZ", "VBD", "") and "Mood=Imp" in clauses.sentence.feats[word]
    if relation == "ccomp":
        return "Mood=Imp" in clauses.sentence.feats[word]
    return phrase.tag == "VB" or phrase.auxiliary != NO_WORD
