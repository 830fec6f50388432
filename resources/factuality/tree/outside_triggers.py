"""Triggers from outside the lexicon: those of a user's lists, and those that another resource or tool marked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from scopegate.resources.factuality.lexicon import Cue, LexiconEntry
from scopegate.resources.factuality.tree.operators import Operators
from scopegate.resources.gazetteers.matcher import Match
from scopegate.resources.parsed import ROOT

DEFAULT_RULES = {"negation": "negator", "modality": "epistemic"}

_ROLES = {"AUX": "auxiliary", "PRON": "pronoun", "ADP": "marker", "SCONJ": "marker"}
_BEFORE_A_NOUN = frozenset({"det", "amod", "nummod", "compound"})
_ADVERBIAL = frozenset({"advmod", "obl", "obl:unmarked", "obl:npmod", "discourse"})


class OutsideTrigger(NamedTuple):
    """A `pseudo` trigger only hides the lexicon's entries in its words."""

    words: tuple[int, ...]
    phenomenon: str
    kind: str
    source: str
    pseudo: bool = False


def listed_triggers(matches: Iterable[Match]) -> Iterator[OutsideTrigger]:
    for first, last, entry in matches:
        if not entry.affix and entry.kind != "affixal":  # an affix negates only its own stem, so it changes no label
            yield OutsideTrigger((*range(first, last + 1),), entry.phenomenon, entry.kind, entry.list, entry.pseudo)


def place_outside(operators: Operators, triggers: Iterable[OutsideTrigger], known: Sequence[Cue]) -> None:
    """Gives each trigger the role that its place in the parse suggests, unless the cues `known` account for it."""
    rules = operators.clauses.rules
    taken = {(cue.rule.phenomenon, word) for cue in known for word in range(cue.words[0], cue.words[-1] + 1)}
    for trigger in triggers:
        rule = rules.get(trigger.kind)
        if rule is None or rule.phenomenon != trigger.phenomenon:
            rule = rules[DEFAULT_RULES[trigger.phenomenon]]
        own = [(trigger.phenomenon, word) for word in trigger.words]
        if taken.issuperset(own) or operators.in_idiom.issuperset(trigger.words):
            continue
        # The "no" of "no hint of" has been counted, and must not be cancelled by the whole phrase.
        repeats = not taken.isdisjoint(own)
        if repeats and rule.negates:
            rule = rules["negated-noun"]
        taken.update(own)
        _place(operators, LexiconEntry(rule, "", (), frozenset(), (), trigger.source), trigger.words, repeats)


def _place(operators: Operators, entry: LexiconEntry, span: tuple[int, ...], repeats: bool) -> None:
    clauses = operators.clauses
    upos = clauses.upos
    opens = upos[span[-1]] in ("ADP", "SCONJ") or clauses.is_a(span[-1], "infinitive-marker")
    top = operators.top(span[:-1] if opens and len(span) > 1 else span)
    relation = clauses.deprels[top]
    operators.outside[span] = entry
    if opens and operators.place(entry._replace(role="marker"), span):
        return
    if relation in _BEFORE_A_NOUN and clauses.heads[top] > top:
        role = "determiner" if entry.rule.negates and relation != "compound" else "modifier"
    elif relation in _ADVERBIAL or upos[top] in ("ADV", "PART"):
        role = "adverb"
    else:
        role = _ROLES.get(upos[top], "")
    if role and (repeats or operators.place(entry._replace(role=role), span)):
        operators.outside[span] = entry._replace(role=role)
    elif role and clauses.heads[top] != ROOT:
        operators.add(Cue.of(entry, clauses.predicate(clauses.heads[top]), span, "adverb"))
    else:
        operators.embedding[top] = Cue.of(entry, top, span, "verb")
