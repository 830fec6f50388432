"""What the rules need to know about a word and its dependents, read once from the parse."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from scopegate.resources.factuality.lexicon import Cue, Lexicon
from scopegate.resources.factuality.repairs.parse import FINITE_TAGS, NO_WORD, VERBAL, Parse
from scopegate.resources.parsed import ROOT, ParsedSentence

WH_TAGS = frozenset({"WP", "WRB", "WDT", "WP$"})
SUBJECTS = frozenset({"nsubj", "nsubj:pass", "csubj", "csubj:pass", "expl"})
AUXILIARIES = frozenset({"aux", "aux:pass", "cop"})

_OPENING_DEPTH = 4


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


class Clauses(Parse):
    """It keeps what it has read, so the repairs must come before any question."""

    def __init__(self, sentence: ParsedSentence, lexicon: Lexicon) -> None:
        super().__init__(sentence, lexicon)
        self._phrases: dict[int, Phrase] = {}
        self._dependents: dict[int, dict[str, int]] = {}

    def link(self, rule: str, source: int, word: int, *words: int) -> Link:
        """A link by a rule of the grammar, brought by `words` if by any."""
        return Link(source, Cue(self.rules[rule], word, words))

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
                phrase.existential |= self.forms[child] in self.sets["existential"]
            elif relation in AUXILIARIES:
                if phrase.auxiliary == NO_WORD:
                    phrase.auxiliary = child
                if relation == "cop":
                    phrase.copula = child
                phrase.passive |= relation == "aux:pass"
            elif relation == "mark" or relation == "case":
                if relation == "mark":
                    phrase.set_copula_apart()
                if self.forms[child] in self.sets["infinitive-marker"] and self._opens_infinitive(child, word):
                    phrase.to = child
                elif phrase.marker == NO_WORD and phrase.copula == NO_WORD and child < word:
                    phrase.marker = child
                elif self.is_a(child, "open-marker") or self.is_a(phrase.marker, "half-preposition"):
                    phrase.marker = child  # in "on whether" and "out of", the second word is the marker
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
        if phrase.to == NO_WORD and self.xpos[word] == "VB" and self.is_a(word - 1, "infinitive-marker"):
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
        stands_for_head = relation in AUXILIARIES or relation in ("case", "compound:prt", "fixed")
        return self.heads[word] if stands_for_head and self.heads[word] != ROOT else word

    def is_past(self, word: int) -> bool:
        """Whether the word's clause is in the past or the perfect."""
        phrase = self.phrase(word)
        if phrase.auxiliary == NO_WORD:
            return phrase.tag in ("VBD", "VBN")
        return phrase.tag == "VBD" or self.is_kind(phrase.auxiliary, "perfect")

    def is_definite(self, noun: int) -> bool:
        """Whether the noun takes for granted that what it names exists."""
        determiner = self.phrase(noun).determiner
        if determiner == NO_WORD:
            return self.upos[noun] in ("PROPN", "PRON")
        return self.deprels[determiner] == "nmod:poss" or self.forms[determiner] in self.sets["definite"]

    def is_inverted(self, word: int) -> bool:
        """Whether the finite verb stands before the subject."""
        phrase = self.phrase(word)
        verb = word if phrase.auxiliary == NO_WORD and self.is_kind(word, "primary-verb") else phrase.auxiliary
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

    def is_wh(self, word: int) -> bool:
        return self.xpos[word] in WH_TAGS and self.is_a(word, "question-word")

    def clause_frame(self, word: int) -> str:
        """The kind of complement that a clause is, as a lexicon's `takes` names it. A preposition reads as "+of"."""
        phrase, relation, opening = self.phrase(word), self.deprels[word], self.opening(word)
        marker, asks = self.form(phrase.marker), self.is_wh(opening)
        if marker in self.sets["question-marker"]:
            return "whether"
        if phrase.to != NO_WORD:
            return "whether" if asks else "to" if not marker or marker in self.sets["subject-marker"] else "other"
        if marker:
            return "that" if marker in self.sets["complementiser"] else f"+{marker}"
        if phrase.finite or (phrase.tag == "VB" and phrase.subject != NO_WORD):
            return "other" if relation == "advcl" else "wh" if asks else "that"
        if relation == "advcl" and (word < self.heads[word] or self.form(opening - 1) == ","):
            return "other"
        return "ing" if phrase.tag == "VBG" else "other" if relation in ("advcl", "acl") else "bare"

    def noun_frame(self, noun: int) -> str:
        relation = self.deprels[noun]
        if relation == "compound":
            return "+of"
        if relation in ("obj", "nsubj", "nsubj:pass"):
            above = self.phrase(self.heads[noun])
            # In "told them to go" and "the rally is unlikely to last", what is acted on is the clause.
            if above.complement != NO_WORD:
                return "other"
            return "subject" if relation == "nsubj" and not above.passive else "object"
        return f"+{self.form(self.phrase(noun).marker)}"
