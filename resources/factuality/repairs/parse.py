"""The copy of a sentence's parse that all later stages read."""

from __future__ import annotations

import re
from bisect import insort

from scopegate.resources.factuality.lexicon import Lexicon
from scopegate.resources.parsed import ROOT, ParsedSentence

NO_WORD = -1
FINITE_TAGS = frozenset({"VBD", "VBZ", "VBP", "MD"})
VERBAL = frozenset({"VERB", "AUX"})
NOMINAL = frozenset({"NOUN", "PROPN", "PRON", "NUM"})

_ED = re.compile(r"[aeiouy].*(?<!e)(?<!mb)ed$")  # a vowel in the stem keeps out "shed"


class Parse:
    """Words go by their index. A change replaces a list, so the sentence and its Tokens stay as they were."""

    def __init__(self, sentence: ParsedSentence, lexicon: Lexicon) -> None:
        self.sentence, self.lexicon, self.rules, self.sets = sentence, lexicon, lexicon.rules, lexicon.sets
        self.forms, self.upos, self.xpos = sentence.forms, sentence.upos, sentence.xpos
        self.lemmas = list(map(lexicon.verb_of.get, self.forms, sentence.lemmas))
        self.heads, self.deprels, self.children = sentence.heads, sentence.deprels, sentence.children

    def retag(self, word: int, upos: str, xpos: str) -> None:
        if self.xpos is self.sentence.xpos:
            self.upos, self.xpos = list(self.upos), list(self.xpos)
        self.upos[word], self.xpos[word] = upos, xpos

    def rehang(self, word: int, head: int, relation: str) -> None:
        """Does nothing where that would make a cycle."""
        above = head
        while above not in (ROOT, word):
            above = self.heads[above]
        if above == word:
            return
        if self.heads is self.sentence.heads:
            self.heads, self.deprels = list(self.heads), list(self.deprels)
            self.children = [list(children) for children in self.children]
        if self.heads[word] != ROOT:
            self.children[self.heads[word]].remove(word)
        if head != ROOT:
            insort(self.children[head], word)
        self.heads[word], self.deprels[word] = head, relation

    def form(self, word: int) -> str:
        """The word in lower case; "" for NO_WORD and beyond the sentence."""
        return self.forms[word] if 0 <= word < len(self.forms) else ""

    def tag(self, word: int) -> str:
        return self.xpos[word] if 0 <= word < len(self.xpos) else ""

    def is_a(self, word: int, name: str) -> bool:
        """Whether its form is in the lexicon's set of that name."""
        return 0 <= word < len(self.forms) and self.forms[word] in self.sets[name]

    def is_kind(self, word: int, name: str) -> bool:
        """Whether its form or its lemma is."""
        members = self.sets[name]
        return 0 <= word < len(self.forms) and (self.forms[word] in members or self.lemmas[word] in members)

    def is_past_form(self, word: int) -> bool:
        """Whether it is spelt as a past tense or a past participle."""
        form = self.forms[word]
        return form in self.sets["irregular-past"] or (form.endswith("ed") and bool(_ED.search(form)))

    def is_hyphen(self, word: int) -> bool:
        """Whether it is a "-" with no space on either side, unlike a dash."""
        tokens = self.sentence.tokens
        is_inside = 0 < word < len(tokens) - 1 and self.forms[word] == "-"
        return is_inside and tokens[word - 1].end + 1 == tokens[word + 1].start
