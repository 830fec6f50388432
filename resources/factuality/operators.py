"""Finds the words that act on the phrase that they stand in: "not", "may", "no", "possible", "if"."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection

from scopegate.resources.factuality.clauses import AUXILIARIES, NO_WORD, NOMINAL, VERBAL, Clauses, Cue
from scopegate.resources.factuality.lexicon import LexiconEntry
from scopegate.resources.parsed import ROOT

Span = tuple[int, ...]

_NOUN_MODIFIERS = frozenset({"det", "det:predet", "amod", "nummod", "nmod:poss"})
_CORE_ARGUMENTS = frozenset({"nsubj", "nsubj:pass", "obj", "iobj", "obl:agent"})
_MAX_CUES_A_WORD = 6
_MODAL_REACH = 3


class Operators:
    """`cues[word]` act on the word itself; `markers[word]` joins its clause to the one above."""

    def __init__(self, clauses: Clauses, hidden: Collection[int] = ()) -> None:
        self.clauses, self._hidden = clauses, hidden
        self.cues: dict[int, list[Cue]] = defaultdict(list)
        self.markers: dict[int, Cue] = {}
        self.in_idiom: set[int] = set(hidden)
        self.given: dict[Span, LexiconEntry] = {}  # triggers from outside the lexicon, with the role that they got
        free = 0
        for start, end, entries in clauses.lexicon.operators.find(clauses.forms):
            for entry in () if start < free or start in hidden else entries:
                if (not entry.when or self._is_set_off(start)) and self.place(entry, (*range(start, end),)):
                    free = end
                    break

    def place(self, entry: LexiconEntry, span: Span) -> bool:
        """Whether the words can play the entry's role; if so, they now do."""
        return _PLACERS[entry.role](self, entry, span)

    def add(self, cue: Cue) -> None:
        if cue.words[0] not in self._hidden and len(cues := self.cues[cue.target]) < _MAX_CUES_A_WORD:
            cues.append(cue)

    def _is_set_off(self, word: int) -> bool:
        return word == 0 or self.clauses.upos[word - 1] == "PUNCT"

    def top(self, span: Span) -> int:
        """The word by which the span hangs in the tree."""
        heads = self.clauses.heads
        return span[0] if len(span) == 1 else next(word for word in reversed(span) if heads[word] not in span)

    def _in_compound(self, span: Span) -> bool:
        """As in "no-fly zone" and "would-be"."""
        tokens, after = self.clauses.sentence.tokens, span[-1] + 1
        hyphen = self.clauses.form(after) == "-" and after + 1 < len(tokens)
        return hyphen and tokens[after - 1].end + 1 == tokens[after + 1].start

    def _idiom(self, entry: LexiconEntry, span: Span) -> bool:
        clauses, last = self.clauses, span[-1]
        if clauses.upos[last] == "PRON" and clauses.tag(last + 1) == "MD":
            return False  # in "for nothing will save it", "for" is a conjunction
        self.in_idiom.update(span)
        return True

    def _auxiliary(self, entry: LexiconEntry, span: Span) -> bool:
        clauses, word = self.clauses, span[0]
        if len(span) == 1 and (clauses.upos[word] != "AUX" or self._is_homograph(word)):
            return False
        if clauses.forms[word] == "'d" and len(span) == 1 and clauses.xpos[word] != "MD":
            return False
        target = clauses.predicate(word)
        if target == word and clauses.phrase(word).complement != NO_WORD:
            target = clauses.phrase(word).complement
        self.add(Cue.of(entry, target, span))
        return True

    def _is_homograph(self, word: int) -> bool:
        """A modal follows no article or preposition, and no tensed verb follows it."""
        clauses = self.clauses
        if clauses.forms[word] == "ll":
            return False
        if clauses.tag(word - 1) in ("PRP$", "POS") or clauses.form(word - 1) in ("a", "the"):
            return True
        verb = clauses.heads[word]
        is_next_verb = word < verb <= word + _MODAL_REACH and VERBAL.isdisjoint(clauses.upos[word + 1 : verb])
        if is_next_verb and (clauses.is_past_form(verb) or (clauses.xpos[verb] == "VBZ" and verb == word + 1)):
            return clauses.forms[word] in clauses.sets["modal-homograph"]
        if not clauses.sentence.words[word].istitle():
            return False
        return clauses.tag(word + 1) in ("VBD", "VBZ", "VBN", "CD", "MD") or clauses.tag(word - 1) in ("IN", "CD")

    def _adverb(self, entry: LexiconEntry, span: Span) -> bool:
        clauses, top = self.clauses, self.top(span)
        if self._in_compound(span) or (len(span) == 1 and clauses.deprels[top] in ("amod", "discourse", "compound")):
            return False
        target = clauses.heads[top]
        if target == ROOT or clauses.phrase(top).copula != NO_WORD:
            target = top
        if clauses.forms[top] in clauses.sets["clause-negator"] and len(span) == 1:
            target = self._negated_word(top, target)
        elif entry.rule.name == "near-miss" and not self._misses(span, target):
            return False
        elif clauses.deprels[target] == "advmod" and entry.rule.phenomenon == "modality":
            target = clauses.predicate(max(clauses.heads[target], 0))
        if target == NO_WORD:
            return True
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
        """What "not" negates. Word order is surer than the parse here."""
        clauses, before = self.clauses, negator - 1
        if clauses.tag(negator + 1) == "TO" and clauses.heads[negator + 1] != ROOT:
            return clauses.heads[negator + 1]
        if before >= 0 and clauses.upos[before] == "AUX":
            return before
        if clauses.form(negator + 1) == "because":
            return negator  # it denies the reason, and neither clause
        if head < negator and clauses.upos[head] == "VERB" and clauses.lemmas[head] not in ("be", "have", "do", "need"):
            return NO_WORD if clauses.upos[min(negator + 1, len(clauses.upos) - 1)] != "PUNCT" else negator
        if before < 0 and self._quantifies(min(1, len(clauses.forms) - 1)):
            return 1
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
        if noun < top or numbered or self._in_compound(span) or following == ",":
            return False
        if entry.rule.name == "scarcity" and not self._is_scarce(top, noun):
            return False
        if relation == "advmod" and clauses.deprels[noun] == "amod" and clauses.heads[noun] != ROOT:
            noun = clauses.heads[noun]
        elif relation not in _NOUN_MODIFIERS and relation not in ("cc:preconj", "cc", "advmod"):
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
        return clauses.forms[word] != "little" or clauses.xpos[noun] not in ("NNS", "NNP")

    def _pronoun(self, entry: LexiconEntry, span: Span) -> bool:
        clauses, top = self.clauses, self.top(span)
        if entry.rule.name == "scarcity" and not (
            clauses.deprels[top] in _CORE_ARGUMENTS and self._is_scarce(top, top)
        ):
            return False
        if clauses.phrase(top).tag:
            self.add(Cue.of(entry, top, span, "adverb"))
        elif clauses.deprels[top] in ("det", "cc:preconj", "advmod", "cc"):
            return False
        elif len(span) > 1 and clauses.deprels[top] == "discourse":
            self.add(Cue.of(entry, clauses.heads[top], span, "subject"))  # "No-one", read as the answer "No"
        else:
            self._negate_noun(entry, top, span)
        return True

    def _negate_noun(self, entry: LexiconEntry, noun: int, span: Span, *, rises: bool = True) -> None:
        """A negative subject or object negates its verb too."""
        clauses = self.clauses
        argument, verb = noun, clauses.heads[noun]
        if clauses.deprels[noun] == "nmod:poss" and verb != ROOT and clauses.upos[verb] != "VERB":
            argument, verb = verb, clauses.heads[verb]
        if rises and verb != ROOT and self._is_core(argument, verb):
            self.add(Cue.of(entry, verb, span, "subject" if argument < verb else "object"))
        self.add(Cue(clauses.rules["negated-noun"], noun, span, entry.source, "noun"))

    def _is_core(self, noun: int, verb: int) -> bool:
        clauses = self.clauses
        if clauses.deprels[noun] in _CORE_ARGUMENTS:
            return True
        if clauses.forms[noun] == "one" and clauses.deprels[noun] == "nummod":
            return clauses.xpos[verb] == "NNS"  # the verb of "no one disputes", read as a noun
        if clauses.deprels[noun] in ("nmod:poss", "compound"):
            return clauses.upos[verb] == "VERB"
        if clauses.deprels[noun] == "xcomp":
            return clauses.upos[noun] in NOMINAL
        if clauses.deprels[noun] != "obl":
            return False
        if noun < verb:
            return clauses.is_inverted(verb)
        return clauses.form(clauses.phrase(noun).marker) in clauses.sets["argument-preposition"]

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
        if clauses.upos[target] == "NUM" and clauses.heads[target] != ROOT:
            target = clauses.heads[target]
        if clauses.is_past(target) or clauses.form(span[0] - 1) == "the":
            return False
        # In "plans to leave tomorrow" the time is the complement's, wherever the parser hangs it.
        phrase = clauses.phrase(target)
        if phrase.tag and phrase.complement != NO_WORD and clauses.lemmas[target] in clauses.lexicon.embedders:
            target = phrase.complement
        self.add(Cue.of(entry, target, span))
        return True

    def _marker(self, entry: LexiconEntry, span: Span) -> bool:
        clauses = self.clauses
        target = NO_WORD
        if clauses.deprels[span[-1]] in ("nsubj", "det", "obj"):
            return False
        for word in reversed(span):
            relation, head = clauses.deprels[word], clauses.heads[word]
            joins = relation in ("mark", "case") or (relation in ("advmod", "cc") and clauses.xpos[word] != "JJ")
            if joins and head > span[-1]:
                target = head
                break
        gerund = span[-1] + 1
        if clauses.tag(gerund) == "VBG" and clauses.deprels[gerund] in ("advcl", "xcomp"):
            # In "without asking them", it marks the verb, wherever it was hung.
            target = gerund if target == NO_WORD or clauses.heads[target] == gerund else target
        if target == NO_WORD and (len(span) > 1 or clauses.deprels[span[0]] == "advcl"):
            if len(span) == 1 and clauses.phrase(span[0]).subject != NO_WORD:
                return False
            following = (child for word in span for child in clauses.children[word] if child > span[-1])
            target = next((child for child in following if clauses.deprels[child] != "punct"), NO_WORD)
        if target == NO_WORD or clauses.deprels[target] in AUXILIARIES:
            return False
        subject = clauses.phrase(target).subject
        if clauses.forms[span[0]] == "whether" and clauses.heads[target] == ROOT and subject > span[0] + 1:
            # "Whether the drug works is unknown", with the first verb read as a noun or hung too low.
            verbs = (word for word in range(span[-1] + 1, target) if clauses.upos[word] == "VERB")
            target = next(verbs, subject if clauses.phrase(target).auxiliary > subject else target)
        if clauses.upos[span[0]] == "VERB" and not clauses.phrase(target).finite and len(span) == 1:
            return False
        self.markers.setdefault(target, Cue.of(entry, target, span))
        return True


_PLACERS = {
    "idiom": Operators._idiom,
    "auxiliary": Operators._auxiliary,
    "adverb": Operators._adverb,
    "determiner": Operators._determiner,
    "pronoun": Operators._pronoun,
    "modifier": Operators._modifier,
    "time": Operators._time,
    "marker": Operators._marker,
}
