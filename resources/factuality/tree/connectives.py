"""Whether a causal link is itself asserted, negated or modal, as against the events at its ends."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from scopegate.resources.factuality.lexicon import MODAL, NEGATED, Cue
from scopegate.resources.factuality.repairs.parse import NO_WORD
from scopegate.resources.factuality.tree.walk import Verdict, Walk, WalkStep
from scopegate.resources.matching.spans import head_word
from scopegate.resources.parsed import ROOT

_MAX_ADVERBS = 3


class LinkWords(NamedTuple):
    """The words of a relation's parts within one sentence. Any may be empty."""

    cause: range
    effect: range
    signal: range


def link_verdict(walk: Walk, words: LinkWords, conditional: bool, hedges: Collection[str]) -> Verdict:
    """`hedges` are the words of an effect that also put its cause in doubt, as "may" in "may close because of ice"."""
    words = words._replace(signal=_connective(walk, words.signal))
    predicate = _predicate(walk, words)
    if not words.cause and predicate == NO_WORD:
        # The cause is another sentence, so only an adverb can act on the link: "Perhaps for this reason, ...".
        words = words._replace(cause=words.signal or words.effect, effect=range(0))
    if predicate != NO_WORD and not conditional:
        return walk.verdict(predicate)
    adverbs = _adverbs_before(walk, words)
    copula = adverbs.start - 1
    if conditional:
        signal = tuple(words.signal or words.cause[:1])
        condition = WalkStep(Cue(walk.clauses.rules["condition"], signal[0], signal), signal[0], signal[0], 0)
        steps = [condition, *_adverb_steps(walk, adverbs, words)]
        negated = any(step.cue.rule.negates for step in steps)
        return Verdict(MODAL | NEGATED * negated, tuple(steps))
    if words.signal and walk.clauses.is_kind(copula, "copula") and copula not in words.cause:
        # In "was due to no rain", what stands in the cause does not bear on the link.
        steps = [step for step in walk.verdict(copula).steps if not _stands_in(step, words.cause, words.signal)]
    else:
        steps = [*_adverb_steps(walk, adverbs, words), *_inherited_steps(walk, words, adverbs, hedges)]
    label = 0
    for step in reversed(steps):
        label = step.cue.rule.gives[label]
    return Verdict(label, tuple(steps) if label else ())


def _connective(walk: Walk, signal: range) -> range:
    """A trained model's signal may take in what acts on the link, as "may be due to" does."""
    clauses = walk.clauses

    def is_operator(word: int) -> bool:
        return clauses.upos[word] == "AUX" or _adverb_cue(walk, word, word) is not None

    start = max((word + 1 for word in signal[:-1] if is_operator(word)), default=signal.start)
    return range(start, signal.stop)


def _predicate(walk: Walk, words: LinkWords) -> int:
    """The verb, noun or adjective that states the link, as in "caused" and "is the cause"; not a connective."""
    clauses = walk.clauses
    for word in words.signal:
        relation, head = clauses.deprels[word], clauses.heads[word]
        if relation in ("case", "mark", "fixed"):
            continue
        if clauses.upos[word] == "VERB" or clauses.phrase(word).copula != NO_WORD:
            return word
        if clauses.upos[word] == "NOUN" and relation.startswith("nsubj") and head != ROOT:
            # "The cause was not ice" denies the link, and "the likely cause was ice" hedges it.
            copula = clauses.phrase(head).outer_copula
            statement = head if copula == NO_WORD else copula
            return statement if walk.verdict(statement).label else word
        is_predicated = head != ROOT and (relation in ("obj", "xcomp") or clauses.is_kind(head, "one-of"))
        if clauses.upos[word] == "NOUN" and is_predicated:
            # "Had no effect on", "may be one of the causes of".
            return head if walk.verdict(head).label else word
        if clauses.upos[word] == "ADJ" and relation == "amod" and head != ROOT:
            return head  # "may be an effective remedy for"
    return NO_WORD


def _adverbs_before(walk: Walk, words: LinkWords) -> range:
    """As in "not because" and "perhaps partly due to"."""
    first = end = words.signal.start if words.signal else words.cause.start
    while first > max(0, end - _MAX_ADVERBS) and walk.clauses.upos[first - 1] in ("ADV", "PART"):
        first -= 1
    return range(first, end)


def _adverb_steps(walk: Walk, adverbs: range, words: LinkWords) -> Iterator[WalkStep]:
    target = min(adverbs.stop, len(walk.clauses.forms) - 1)
    for word in reversed(adverbs):
        if (
            word not in walk.operators.in_idiom
            and word not in words.effect
            and (cue := _adverb_cue(walk, word, target))
        ):
            yield WalkStep(cue, target, word, 0)


def _adverb_cue(walk: Walk, word: int, target: int) -> Cue | None:
    entries = walk.clauses.lexicon.operators.get(walk.clauses.forms[word])
    entry = next((one for one in (*entries, walk.operators.outside.get((word,))) if one and one.role == "adverb"), None)
    return Cue.of(entry, target, (word,)) if entry else None


def _inherited_steps(walk: Walk, words: LinkWords, adverbs: range, hedges: Collection[str]) -> Iterator[WalkStep]:
    """What acts on the effect from outside the relation acts on the link too: "it is not true that ... because"."""
    if not words.effect:
        return
    clauses = walk.clauses
    verdict = walk.verdict(head_word(clauses.sentence, words.effect))
    # A reason that is fronted, or set off by a comma, is beyond the reach of the effect's own "not" or "may".
    in_reach = words.effect.stop <= words.cause.start and "," not in clauses.forms[words.effect.stop : adverbs.stop]
    corrected = verdict.label == NEGATED and _is_corrected(walk, words)
    for step in verdict.steps:
        if not step.cue.words or _stands_in(step, words.cause, words.signal):
            continue
        if not _stands_in(step, words.effect):
            if not _stands_in(step, adverbs):
                yield step
        elif in_reach and (corrected or (verdict.label == MODAL and clauses.forms[step.cue.words[0]] in hedges)):
            yield step


def _is_corrected(walk: Walk, words: LinkWords) -> bool:
    """As in "did not leave because of A but because of B"."""
    following = [form for form in walk.clauses.forms[words.cause.stop : words.cause.stop + 4] if form != ","]
    corrects = not walk.clauses.sets["correction"].isdisjoint(following[:1])
    return corrects and bool(words.signal) and walk.clauses.forms[words.signal[0]] in following[1:]


def _stands_in(step: WalkStep, *parts: range) -> bool:
    return any(word in part for word in step.cue.words for part in parts)
