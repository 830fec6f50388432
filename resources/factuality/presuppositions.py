"""When a sentence takes a thing for granted, although a cue reaches it. `verdicts` asks this of mentions."""

from __future__ import annotations

from scopegate.resources.factuality.lexicon import MODAL, TRAITS, Cue
from scopegate.resources.factuality.linear.reach import Reach
from scopegate.resources.factuality.repairs.parse import NO_WORD, Parse
from scopegate.resources.factuality.tree.clauses import Clauses
from scopegate.resources.factuality.tree.walk import FACT, Verdict, Walk, apply_cues

CueReach = Reach[tuple[Cue, ...]]

_LONGEST_NAME = 8
_LONGEST_CLAUSE = 15


def doubts_something_else(clauses: Clauses, verdict: Verdict) -> bool:
    """Whether the doubt is about what happens to the thing, and not about its being there."""
    first, cues = verdict.steps[0], verdict.triggers()
    traits = frozenset(TRAITS).intersection(*(cue.rule.traits for cue in cues))
    relation = clauses.deprels[first.word]
    is_known = clauses.phrase(first.word).determiner != NO_WORD and clauses.is_definite(first.word)
    return bool(cues) and (
        "of-clause" in traits  # "has nausea if he runs"
        or ("habitual" in traits and _follows_habit(clauses, first.word))  # "at times he will have pain"
        or ("aim" in traits and all(clauses.is_past(clauses.heads[cue.target]) for cue in cues))  # it has been done
        or ("unrealised" in traits and relation == "compound" and not first.cue.words)  # "wants pain medicine"
        or ("of-action" in traits and relation == "obj" and not first.cue.words)  # "tried to remove a tumour"
        or (relation == "obj" and is_known and not first.cue.rule.phenomenon)  # "seems to suit the wound"
    )


def _follows_habit(parse: Parse, noun: int) -> bool:
    """After a number, "times" gives a dose and no habit."""
    near = range(max(0, noun - _LONGEST_CLAUSE), noun)
    return any(parse.is_a(word, "habit") and parse.tag(word - 1) != "CD" for word in near)


def is_yet_to_end(walk: Walk, reach: CueReach, item: range) -> bool:
    """The thing is still there in "will be removed", "until resolution of" and "once it has resolved"."""
    parse, verb = walk.clauses, reach.says[-1].words[0]
    if "ending" not in reach.says[-1].rule.traits:
        return False
    if reach.shape == "lead":
        is_awaited = parse.is_a(reach.words.start - 1, "pending") or parse.is_a(reach.words.start - 1, "goal")
    else:
        is_past = "VBD" in (parse.xpos[verb], parse.xpos[reach.words.start])
        is_awaited = not is_past and any(parse.is_a(item.start - back, "pending") for back in (1, 2, 3))
    tree = walk.verdict(verb)
    is_foreseen = tree.label & MODAL and any(verb not in cue.words for cue in tree.triggers())
    return bool(is_awaited or is_foreseen or apply_cues(FACT, reach.says, verb).label & MODAL)


def is_presupposed(parse: Parse, reach: CueReach, item: range, words: range) -> bool:
    """There is pain in "if her pain worsens", in "her pain is a known risk" and in "no pain relief"."""
    rule = reach.says[-1].rule
    if reach.shape in ("wide-lead", "lead") and apply_cues(FACT, reach.says, words[0]).label == MODAL:
        return parse.upos[words[-1]] in ("NOUN", "PROPN") and _is_owned(parse, words[0], reach.words.stop)
    if reach.shape == "trail" and rule.gives[0] == MODAL and "shorthand" not in rule.traits:
        return _is_owned(parse, words[0], 0)
    return words.stop in item and parse.is_kind(item[-1], "presupposing-noun")


def _is_owned(parse: Parse, first: int, limit: int) -> bool:
    """As in "the rash" and "his episode of chest pain", but not "the onset of pain"."""
    is_close = True
    for word in range(first - 1, max(first - _LONGEST_NAME, limit - 1), -1):
        if parse.xpos[word] in ("PRP$", "POS") or (is_close and parse.is_a(word, "definite-article")):
            return True
        if parse.is_a(word, "genitive"):
            is_close = False
        elif parse.upos[word] not in ("ADJ", "NOUN") and parse.xpos[word] != "HYPH":
            return False
    return False
