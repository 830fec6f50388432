"""What the rules need to know about a word and its dependents, read once from the parse."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from scopegate.resources.factuality.lexicon import LabelRule, Lexicon, LexiconEntry
from scopegate.resources.factuality.slips import is_past_form, mended_tags
from scopegate.resources.parsed import ROOT, ParsedSentence

NO_WORD = -1
FINITE_TAGS = frozenset({"VBD", "VBZ", "VBP", "MD"})
VERBAL = frozenset({"VERB", "AUX"})
NOMINAL = frozenset({"NOUN", "PROPN", "PRON", "NUM"})
SUBJECTS = frozenset({"nsubj", "nsubj:pass", "csubj", "csubj:pass", "expl"})
AUXILIARIES = frozenset({"aux", "aux:pass", "cop"})

_TO = ("to", "na", "ta")  # as in "gon na" and "got ta"
_OPENING_DEPTH = 4


class Cue(NamedTuple):
    """A rule in play at `target`, brought by `words` (none for a rule of plain grammar) from the list `source`.

    `place` says where the words stand, which decides whether a conjunct shares the cue.
    """

    rule: LabelRule
    target: int
    words: tuple[int, ...] = ()
    source: str = "rules"
    place: str = ""

    @classmethod
    def of(cls, entry: LexiconEntry, target: int, words: tuple[int, ...], place: str = "") -> Cue:
        return cls(entry.rule, target, words, entry.source, place or entry.role)


class Link(NamedTuple):
    """The label of `source` (plain fact for ROOT) passes through the cue's rule to its target."""

    source: int
    cue: Cue


class Phrase:
    """A word's closest dependents. Each is NO_WORD where the phrase lacks it."""

    subject = outer_subject = object = complement = determiner = participle = NO_WORD
    auxiliary = copula = outer_copula = to = marker = conjunction = last_conjunct = NO_WORD
    passive = existential = False
    tag = ""
    """The tag of the first verb, which bears the tense; "" where there is no verb."""

    @property
    def finite(self) -> bool:
        return self.tag in FINITE_TAGS and self.to == NO_WORD

    def set_copula_apart(self) -> None:
        """In "the aim is to win", "is" stands outside the clause that it hangs from."""
        if self.copula != NO_WORD:
            self.outer_copula, self.copula, self.auxiliary = self.copula, NO_WORD, NO_WORD


class Clauses:
    """A sentence under a lexicon."""

    def __init__(self, sentence: ParsedSentence, lexicon: Lexicon) -> None:
        self.sentence = sentence
        self.lexicon, self.rules, self.sets = lexicon, lexicon.rules, lexicon.sets
        self.forms = sentence.forms
        self.lemmas = list(map(lexicon.verb_of.get, sentence.forms, sentence.lemmas))
        self.upos, self.xpos = sentence.upos, mended_tags(sentence, lexicon.sets["irregular-past"])
        self.heads, self.deprels, self.children = sentence.heads, sentence.deprels, sentence.children
        # Words that embed because a trigger from outside the lexicon says so.
        self.given_embedders: dict[int, Cue] = {}
        self._phrases: dict[int, Phrase] = {}
        self._dependents: dict[int, dict[str, int]] = {}

    def link(self, rule: str, source: int, word: int, *words: int) -> Link:
        """A link by a rule of the grammar, brought by `words` if by any."""
        return Link(source, Cue(self.rules[rule], word, words))

    def form(self, word: int) -> str:
        """The word's form; "" for NO_WORD and beyond the sentence."""
        return self.forms[word] if 0 <= word < len(self.forms) else ""

    def tag(self, word: int) -> str:
        return self.xpos[word] if 0 <= word < len(self.xpos) else ""

    def phrase(self, word: int) -> Phrase:
        if word not in self._phrases:
            self._phrases[word] = self._read_phrase(word)
        return self._phrases[word]

    def _read_phrase(self, word: int) -> Phrase:
        phrase = Phrase()
        for child in self.children[word]:
            relation = self.deprels[child]
            if relation in SUBJECTS:
                if phrase.subject == NO_WORD:
                    phrase.subject = child
                    if phrase.outer_subject != NO_WORD:
                        phrase.set_copula_apart()
                phrase.passive |= relation == "nsubj:pass"
                phrase.existential |= self.forms[child] == "there"
            elif relation in AUXILIARIES:
                if phrase.auxiliary == NO_WORD:
                    phrase.auxiliary = child
                if relation == "cop":
                    phrase.copula = child
                phrase.passive |= relation == "aux:pass"
            elif relation == "mark" or relation == "case":
                if relation == "mark":
                    phrase.set_copula_apart()
                if self.forms[child] in _TO and self._opens_infinitive(child, word):
                    phrase.to = child
                elif phrase.marker == NO_WORD and phrase.copula == NO_WORD and child < word:
                    phrase.marker = child
                elif self.forms[child] == "whether" or self.form(phrase.marker) == "out":
                    phrase.marker = child  # in "on whether" and "out of", the second word tells
            elif relation == "det" or relation == "nmod:poss":
                phrase.determiner = child
            elif relation == "obj":
                phrase.object = child
            elif relation == "xcomp" or relation == "ccomp":
                phrase.complement = child
            elif relation == "cc":
                phrase.conjunction = child
            elif relation == "conj":
                phrase.last_conjunct = child
            elif relation == "nsubj:outer":
                phrase.outer_subject = child
            elif relation == "acl" and self.xpos[child] == "VBN":
                phrase.participle = child
        if phrase.to == NO_WORD and self.xpos[word] == "VB" and self.form(word - 1) in _TO:
            phrase.to = word - 1  # "due to" is often parsed as one preposition
        if phrase.copula != NO_WORD and self.upos[word] == "ADJ":
            phrase.passive |= self.is_past_form(word) and self.lemmas[word] != self.forms[word]
        if phrase.auxiliary != NO_WORD:
            phrase.tag = self.xpos[phrase.auxiliary]
        elif self.upos[word] in VERBAL:
            phrase.tag = self.xpos[word]
        return phrase

    def _opens_infinitive(self, to: int, word: int) -> bool:
        """As in "to go" and "to be going", but not "to going" or "to town"."""
        if self.xpos[word] == "VBG":
            return any(self.upos[between] == "AUX" for between in range(to + 1, min(word, to + 4)))
        return self.xpos[to] == "TO" or self.xpos[word] == "VB"

    def predicate(self, word: int) -> int:
        """The word whose label this one shares: an auxiliary, copula or particle has its head's."""
        relation = self.deprels[word]
        if relation == "aux" and self.xpos[word] == "MD":
            # A modal belongs to the first bare verb after it, even if it was hung on a later, tensed one.
            head = self.heads[word]
            if self.tag(head) in ("VBD", "VBZ") and "VB" in self.xpos[word:head]:
                return self.xpos.index("VB", word)
        stands_for_head = relation in AUXILIARIES or relation in ("case", "compound:prt", "fixed")
        return self.heads[word] if stands_for_head and self.heads[word] != ROOT else word

    def is_past(self, word: int) -> bool:
        """Whether the word's clause is in the past or the perfect."""
        phrase = self.phrase(word)
        if phrase.auxiliary == NO_WORD:
            return phrase.tag in ("VBD", "VBN")
        return phrase.tag == "VBD" or self.lemmas[phrase.auxiliary] == "have"

    def is_past_form(self, word: int) -> bool:
        """Whether it is spelt as a past tense or a past participle."""
        return is_past_form(self.forms[word], self.sets["irregular-past"])

    def is_perfect(self, word: int) -> bool:
        """As in "has gone" and "may have gone"."""
        return self.dependent(word, ("have", "has", "had", "'ve")) != NO_WORD

    def is_outer_speech(self, word: int) -> bool:
        """Whether it is a verb of speaking that hangs from a complement, but goes on from the clause above that."""
        head = self.heads[word]
        is_speech = self.lemmas[word] in self.sets["speech"] and self.phrase(word).subject == NO_WORD
        return (
            is_speech and head != ROOT and self.deprels[head] in ("ccomp", "xcomp") and self.is_past(self.heads[head])
        )

    def is_definite(self, noun: int) -> bool:
        """Whether the noun takes for granted that what it names exists."""
        determiner = self.phrase(noun).determiner
        if determiner == NO_WORD:
            return self.upos[noun] in ("PROPN", "PRON")
        return self.deprels[determiner] == "nmod:poss" or self.forms[determiner] in self.sets["definite"]

    def is_inverted(self, word: int) -> bool:
        """Whether the finite verb stands before the subject."""
        phrase = self.phrase(word)
        verb = word if phrase.auxiliary == NO_WORD and self.lemmas[word] in ("be", "have", "do") else phrase.auxiliary
        return NO_WORD < verb < phrase.subject

    def dependent(self, word: int, forms: Iterable[str]) -> int:
        """The first dependent that has one of the forms."""
        # Each of a word's dependents may ask, so a search of them all would cost the square of their number.
        if word not in self._dependents:
            self._dependents[word] = {self.forms[child]: child for child in reversed(self.children[word])}
        by_form = self._dependents[word]
        return min((by_form[form] for form in forms if form in by_form), default=NO_WORD)

    def opening(self, word: int) -> int:
        """The first word of the phrase, looking no more than a few levels down."""
        for _ in range(_OPENING_DEPTH):
            first = next((child for child in self.children[word] if self.deprels[child] not in ("punct", "cc")), word)
            if first >= word:
                break
            word = first
        return word
