"""Finds the words that act on the phrase that they stand in: "not", "may", "no", "possible", "if"."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection

from scopegate.resources.factuality.lexicon import Cue, LexiconEntry
from scopegate.resources.factuality.repairs.parse import NO_WORD, VERBAL
from scopegate.resources.factuality.tree.clauses import AUXILIARIES, Clauses
from scopegate.resources.parsed import ROOT

Span = tuple[int, ...]

_NOUN_MODIFIERS = frozenset({"det", "det:predet", "amod", "nummod", "nmod:poss"})
_CORE_ARGUMENTS = frozenset({"nsubj", "nsubj:pass", "obj", "iobj", "obl:agent"})
_MAX_CUES_A_WORD = 6


class Operators:
    """`cues[word]` act on the word itself; `markers[word]` joins its clause to the one above."""

    def __init__(self, clauses: Clauses, hidden: Collection[int] = ()) -> None:
        self.clauses, self._hidden = clauses, hidden
        self.cues: dict[int, list[Cue]] = defaultdict(list)
        self.markers: dict[int, Cue] = {}
        self.in_idiom: set[int] = set(hidden)
        # Triggers from outside the lexicon: all of them with the role that each got, and those that embed a clause.
        self.outside: dict[Span, LexiconEntry] = {}
        self.embedding: dict[int, Cue] = {}
        free = 0
        for start, end, entries in clauses.lexicon.operators.find(clauses.forms):
            for entry in () if start < free or start in hidden else entries:
                if (not entry.when or self._is_set_off(start)) and self.place(entry, (*range(start, end),)):
                    free = end
                    break

    def place(self, entry: LexiconEntry, span: Span) -> bool:
        """Whether the words can play the entry's role; if so, they now do. Each role has a method of its name."""
        return bool(getattr(self, f"_{entry.role}")(entry, span))

    def add(self, cue: Cue) -> None:
        if cue.words[0] not in self._hidden and len(cues := self.cues[cue.target]) < _MAX_CUES_A_WORD:
            cues.append(cue)

    def _is_set_off(self, word: int) -> bool:
        return word == 0 or self.clauses.upos[word - 1] == "PUNCT"

    def top(self, span: Span) -> int:
        """The word by which the span hangs in the tree."""
        heads = self.clauses.heads
        return span[0] if len(span) == 1 else next(word for word in reversed(span) if heads[word] not in span)

    def _idiom(self, entry: LexiconEntry, span: Span) -> bool:
        clauses, last = self.clauses, span[-1]
        if clauses.upos[last] == "PRON" and clauses.tag(last + 1) == "MD":
            return False  # in "for nothing will save it", "for" is a conjunction
        is_condition = clauses.is_a(span[0], "question-marker") and clauses.tag(span[0] - 1) != "JJ"
        if is_condition and clauses.deprels[last] in ("det", "nsubj", "nsubj:pass"):
            return False  # "if any" is an idiom in "few if any pipes", but not in "if any pipe leaks"
        self.in_idiom.update(span)
        return True

    def _auxiliary(self, entry: LexiconEntry, span: Span) -> bool:
        clauses, word = self.clauses, span[0]
        is_no_modal = clauses.is_a(word, "modal-or-perfect") and clauses.xpos[word] != "MD"
        if len(span) == 1 and (clauses.upos[word] != "AUX" or is_no_modal):
            return False
        self.add(Cue.of(entry, clauses.predicate(word), span))
        return True

    def _adverb(self, entry: LexiconEntry, span: Span) -> bool:
        clauses, top = self.clauses, self.top(span)
        is_no_adverb = len(span) == 1 and clauses.deprels[top] in ("amod", "discourse", "compound")
        if is_no_adverb or clauses.is_hyphen(span[-1] + 1):
            return False
        target = clauses.heads[top]
        if target == ROOT or clauses.phrase(top).copula != NO_WORD:
            target = top
        if clauses.forms[top] in clauses.sets["clause-negator"] and len(span) == 1:
            target = self._negated_word(top, target)
        elif "verbs-only" in entry.rule.traits and not self._misses(span, target):
            return False
        elif clauses.deprels[target] == "advmod" and entry.rule.phenomenon == "modality":
            target = clauses.predicate(max(clauses.heads[target], 0))
        target = clauses.predicate(target)
        if entry.rule.negates and clauses.deprels[target] in _NOUN_MODIFIERS and self._quantifies(target):
            target = clauses.heads[target]
        if entry.rule.negates and not clauses.phrase(target).tag and clauses.upos[target] != "ADJ":
            self._negate_noun(entry, target, span, rises=clauses.deprels[target].startswith("nsubj"))
        else:
            self.add(Cue.of(entry, target, span))
        return True

    def _quantifies(self, word: int) -> bool:
        return self.clauses.forms[word] in self.clauses.sets["quantifier"] and self.clauses.heads[word] != ROOT

    def _negated_word(self, negator: int, head: int) -> int:
        """What "not" negates: the infinitive after it, or the auxiliary before it, or else its head."""
        clauses, before = self.clauses, negator - 1
        if clauses.tag(negator + 1) == "TO" and clauses.heads[negator + 1] != ROOT:
            return clauses.heads[negator + 1]
        if before >= 0 and clauses.upos[before] == "AUX":
            return before
        if clauses.is_a(negator + 1, "reason-marker"):
            return negator  # it denies the reason, and neither clause
        return head

    def _misses(self, span: Span, target: int) -> bool:
        """ "Almost fell" did not happen, but "almost doubled" and "almost always fell" did."""
        clauses, after = self.clauses, span[-1] + 1
        return (
            span[-1] < target
            and (clauses.upos[target] == "VERB" or clauses.is_past_form(target))
            and (clauses.upos[after] in VERBAL or after == target)
            and clauses.lemmas[target] not in clauses.sets["matter-of-degree"]
        )

    def _determiner(self, entry: LexiconEntry, span: Span) -> bool:
        clauses, top = self.clauses, self.top(span)
        noun, relation, following = clauses.heads[top], clauses.deprels[top], clauses.form(span[-1] + 1)
        numbered = following == "." or (following.isdigit() and clauses.sentence.words[top].istitle())
        if noun < top or numbered or clauses.is_hyphen(span[-1] + 1) or following == ",":
            return False
        if "rare" in entry.rule.traits and not self._is_scarce(top, noun):
            return False
        if relation not in _NOUN_MODIFIERS and relation not in ("cc:preconj", "cc", "advmod"):
            return False
        if clauses.phrase(noun).tag or not entry.rule.negates:
            self.add(Cue.of(entry, noun, span, "adverb"))
        else:
            self._negate_noun(entry, noun, span)
        return True

    def _is_scarce(self, word: int, noun: int) -> bool:
        """ "Few came" and "little hope", but not "a few came" or "the little boy"."""
        clauses = self.clauses
        if clauses.phrase(noun).determiner != NO_WORD or clauses.phrase(word).determiner != NO_WORD:
            return False
        return not clauses.is_a(word, "size-or-amount") or clauses.xpos[noun] not in ("NNS", "NNP")

    def _pronoun(self, entry: LexiconEntry, span: Span) -> bool:
        clauses, top = self.clauses, self.top(span)
        if "rare" in entry.rule.traits and not (clauses.deprels[top] in _CORE_ARGUMENTS and self._is_scarce(top, top)):
            return False
        if clauses.phrase(top).tag:
            self.add(Cue.of(entry, top, span, "adverb"))
        elif clauses.deprels[top] in ("det", "cc:preconj", "advmod", "cc"):
            return False
        else:
            self._negate_noun(entry, top, span)
        return True

    def _negate_noun(self, entry: LexiconEntry, noun: int, span: Span, *, rises: bool = True) -> None:
        """A negative subject or object negates its verb too."""
        clauses = self.clauses
        verb = clauses.heads[noun]
        if rises and verb != ROOT and self._is_core(noun, verb):
            self.add(Cue.of(entry, verb, span, "subject" if noun < verb else "object"))
        self.add(Cue(clauses.rules["negated-noun"], noun, span, entry.source, "negated-noun"))

    def _is_core(self, noun: int, verb: int) -> bool:
        clauses = self.clauses
        if clauses.deprels[noun] != "obl":
            return clauses.deprels[noun] in _CORE_ARGUMENTS
        if noun < verb:
            return clauses.is_inverted(verb)
        return clauses.is_a(clauses.phrase(noun).marker, "argument-preposition")

    def _modifier(self, entry: LexiconEntry, span: Span) -> bool:
        clauses, top = self.clauses, self.top(span)
        noun = clauses.heads[top]
        if noun == ROOT or clauses.deprels[top] not in ("amod", "compound", "det") or noun < top:
            return False
        self.add(Cue.of(entry, noun, span))
        return True

    def _time(self, entry: LexiconEntry, span: Span) -> bool:
        """ "Tomorrow" makes a present tense future."""
        clauses, top = self.clauses, self.top(span)
        target = clauses.heads[top]
        if target == ROOT or not clauses.deprels[top].startswith(("obl", "nmod", "advmod")):
            return False
        if clauses.is_past(target) or clauses.is_a(span[0] - 1, "definite-article"):
            return False
        # In "plans to leave tomorrow" the time is that of the leaving.
        phrase = clauses.phrase(target)
        if phrase.tag and phrase.complement != NO_WORD and clauses.lemmas[target] in clauses.lexicon.embedders:
            target = phrase.complement
        self.add(Cue.of(entry, target, span))
        return True

    def _marker(self, entry: LexiconEntry, span: Span) -> bool:
        """It marks a gerund straight after it, or else the word that it hangs from, or else what hangs from it."""
        clauses, after = self.clauses, span[-1] + 1
        if clauses.deprels[span[-1]] in ("nsubj", "det", "obj"):
            return False
        target = after if clauses.tag(after) == "VBG" and clauses.deprels[after] in ("advcl", "xcomp") else NO_WORD
        for word in reversed(span):
            relation = clauses.deprels[word]
            joins = relation in ("mark", "case") or (relation in ("advmod", "cc") and clauses.xpos[word] != "JJ")
            if target == NO_WORD and joins and clauses.heads[word] >= after:
                target = clauses.heads[word]
        if target == NO_WORD and (len(span) > 1 or clauses.deprels[span[0]] == "advcl"):
            following = (child for word in span for child in clauses.children[word] if child > span[-1])
            target = next((child for child in following if clauses.deprels[child] != "punct"), NO_WORD)
        if target == NO_WORD or clauses.deprels[target] in AUXILIARIES:
            return False
        if clauses.upos[span[0]] == "VERB" and not clauses.phrase(target).finite and len(span) == 1:
            return False
        self.markers.setdefault(target, Cue.of(entry, target, span))
        return True
