"""The stretch of a sentence that a cue reaches."""

from __future__ import annotations

from scopegate.resources.factuality.lexicon import Cue
from scopegate.resources.factuality.tree.walk import Walk

MAX_SCOPE_WORDS = 200

_NEVER_REACHED = frozenset({"punct", "parataxis", "acl:relcl", "advcl:relcl", "discourse", "vocative", "appos"})


def scope_segments(walk: Walk, cue: Cue) -> list[list[int]]:
    """[start, end] of each run of words in the scope, which leaves out the trigger unless it is all there is."""
    clauses, target = walk.clauses, cue.target
    deprels, children = clauses.deprels, clauses.children
    found = [target]
    for word in found:
        for child in children[word][:MAX_SCOPE_WORDS]:
            relation = deprels[child]
            if relation in _NEVER_REACHED or (word == target and relation in ("cc", "mark")):
                continue
            if relation == "conj" and word == target and cue.place not in ("", "marker", "verb", "adjective"):
                if not walk.reaches(cue, child):
                    continue
            elif relation == "advcl" and (clauses.phrase(child).finite or child in walk.operators.markers):
                continue
            found.append(child)
        if len(found) >= MAX_SCOPE_WORDS:
            break
    words = sorted(word for word in found if word not in cue.words or word == target)
    tokens = clauses.sentence.tokens
    segments: list[list[int]] = []
    previous = -1
    for word in words:
        if segments and (word == previous + 1 or (word == previous + 2 and deprels[word - 1] == "punct")):
            segments[-1][1] = tokens[word].end
        else:
            segments.append([tokens[word].start, tokens[word].end])
        previous = word
    return segments
