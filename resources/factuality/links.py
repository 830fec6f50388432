"""Finds what embeds each word, and the rule by which a label passes down to it."""

from __future__ import annotations

from typing import NamedTuple

from scopegate.resources.factuality.clauses import NO_WORD, NOMINAL, VERBAL, Clauses, Cue
from scopegate.resources.factuality.lexicon import Entry
from scopegate.resources.factuality.moods import inverted_condition
from scopegate.resources.factuality.operators import Operators
from scopegate.resources.parsed import ROOT

CLAUSAL = frozenset({"xcomp", "ccomp", "advcl", "acl", "csubj", "csubj:pass", "csubj:outer"})
ARGUMENTS = frozenset({"obj", "nsubj", "nsubj:pass", "obl", "nmod", "compound", "obl:agent"})

_ROLES = {"VERB": "verb", "AUX": "verb", "ADJ": "adjective", "ADV": "adjective", "NOUN": "noun", "PROPN": "noun"}
_WH_TAGS = frozenset({"WP", "WRB", "WDT", "WP$"})


class Link(NamedTuple):
    """The label of `source` (plain fact for ROOT) passes through the cue's rule to its target."""

    source: int
    cue: Cue


class Links:
    def __init__(self, clauses: Clauses, operators: Operators) -> None:
        self.clauses = clauses
        self.operators = operators
        self._found: dict[int, Link | None] = {}

    def of(self, word: int) -> Link | None:
        """None where nothing above the word bears on it."""
        if word not in self._found:
            self._found[word] = self._find(word)
        return self._found[word]

    def _find(self, word: int) -> Link | None:
        clauses = self.clauses
        relation, head = clauses.deprels[word], clauses.heads[word]
        phrase = clauses.phrase(word)
        marker = self.operators.markers.get(word)
        if phrase.outer_subject != NO_WORD and phrase.outer_copula != NO_WORD:
            return self._embedded(phrase.outer_subject, word, self._frame(word)) or self._unlisted_outer(word)
        if head == ROOT:
            return Link(ROOT, marker) if marker else self._unlisted_outer(word)
        if relation in CLAUSAL or (relation in ARGUMENTS and (phrase.tag or marker)):
            frame = self._frame(word)
            if link := self._embedded(head, word, frame) or self._embedded_higher(word, frame):
                return link
            return self._marked(marker) if marker else self._unlisted_clause(word, frame)
        if marker:
            return self._marked(marker)
        if relation in ARGUMENTS:
            frame = self._noun_frame(word)
            link = self._embedded(head, word, frame)
            if clauses.form(phrase.determiner) == "any" and not (link and link.cue.rule.phenomenon):
                return self._by_grammar("indefinite-object", head, word)
            return link or self._unlisted_argument(word, frame)
        if relation in ("amod", "appos", "advmod") and not clauses.phrase(head).tag:
            return self._by_grammar("attribute", head, word)
        return self._relative(word) if relation == "acl:relcl" else None

    def _relative(self, word: int) -> Link | None:
        """A relative clause stands on its own, unless it is none at all or describes just anyone."""
        clauses = self.clauses
        head, phrase = clauses.heads[word], clauses.phrase(word)
        if phrase.to != NO_WORD:
            return self._unlisted_clause(word, "to")
        opening = clauses.opening(word)
        has_no_gap = max(phrase.object, phrase.complement) > word or phrase.copula != NO_WORD
        if has_no_gap and phrase.subject != NO_WORD and clauses.xpos[phrase.subject] not in _WH_TAGS:
            if clauses.forms[opening] == "that" or clauses.xpos[opening] not in _WH_TAGS:
                return self._embedded(head, word, "that")
        anyone = clauses.sets["free-choice"]
        if clauses.forms[head] in anyone or clauses.form(clauses.phrase(head).determiner) in anyone:
            if clauses.deprels[head] in ARGUMENTS and not clauses.is_past(word):
                return self._by_grammar("circumstance", clauses.heads[head], word)
        return None

    def _by_grammar(self, rule: str, source: int, word: int, *words: int) -> Link:
        return Link(source, Cue(self.clauses.rules[rule], word, words))

    def _frame(self, word: int) -> str:
        """The kind of complement that a clause is, in the lexicon's terms."""
        clauses = self.clauses
        phrase, relation = clauses.phrase(word), clauses.deprels[word]
        marker = clauses.form(phrase.marker)
        if marker in ("whether", "if"):
            return "whether"
        if phrase.to != NO_WORD:
            asks = clauses.xpos[clauses.opening(word)] in _WH_TAGS
            return "whether" if asks else "to" if marker in ("", "for") else "other"
        if marker and marker != "that":
            return f"+{marker}"
        if phrase.finite or marker or (phrase.tag == "VB" and phrase.subject != NO_WORD):
            if not marker and clauses.xpos[clauses.opening(word)] in _WH_TAGS:
                return "other" if relation == "advcl" else "wh"
            return "other" if relation == "advcl" and not marker else "that"
        if relation == "advcl" and (word < clauses.heads[word] or clauses.form(clauses.opening(word) - 1) == ","):
            return "other"
        return "ing" if phrase.tag == "VBG" else "other" if relation in ("advcl", "acl") else "bare"

    def _noun_frame(self, noun: int) -> str:
        clauses = self.clauses
        relation = clauses.deprels[noun]
        if relation == "compound":
            return "+of"
        if relation == "nsubj":
            return "subject"
        if relation in ("obj", "nsubj:pass"):
            # In "told them to go", what is asked for is the clause.
            return "object" if clauses.phrase(clauses.heads[noun]).complement == NO_WORD else "other"
        return f"+{clauses.form(clauses.phrase(noun).marker)}"

    def _embedded(self, head: int, word: int, frame: str) -> Link | None:
        cue = self.embedding(head, word, frame)
        return Link(head, cue) if cue else None

    def embedding(self, head: int, word: int, frame: str) -> Cue | None:
        """What the lexicon says `head` does to such a complement."""
        clauses = self.clauses
        entries = clauses.lexicon.embedders
        if head == ROOT or head in self.operators.in_idiom:
            return None
        role = _ROLES.get(clauses.upos[head])
        # Taggers waver between participle and adjective, so either kind of entry may serve.
        keys = [(clauses.lemmas[head], role), (clauses.forms[head], "adjective" if role == "verb" else role)]
        if role == "noun":
            keys[0] = (clauses.sentence.lemmas[head], role)
        for key, wanted in keys:
            for entry in entries.get(key, ()):
                if frame in entry.takes and entry.role == wanted and self._holds(entry, head, word):
                    others = [clauses.dependent(head, (form,)) for form in entry.words]
                    if NO_WORD not in others:
                        return Cue.of(entry, word, tuple(sorted([head, *others])))
        return None

    def _holds(self, entry: Entry, head: int, word: int) -> bool:
        if not entry.when:
            return True
        phrase, past = self.clauses.phrase(head), self.clauses.is_past(head)
        passive = phrase.passive or phrase.tag == "VBN"
        facts = (
            "past" if past else "present",
            "passive" if passive else "active",
            "intransitive" if phrase.object == NO_WORD and not passive else "transitive",
            "clause" if self.clauses.phrase(word).tag else "noun",
        )
        return all(condition in facts for condition in entry.when)

    def _embedded_higher(self, word: int, frame: str) -> Link | None:
        """Parsers often hang a complement one word off: on the object in "kept the ship from sinking"."""
        clauses = self.clauses
        head = clauses.heads[word]
        if clauses.deprels[word] == "acl" and clauses.deprels[head] == "obj" and clauses.heads[head] != ROOT:
            return None if frame == "that" else self._embedded(clauses.heads[head], word, frame)
        if frame == "that" and clauses.deprels[word] == "acl" and clauses.deprels[head] == "nmod":
            return self._embedded(clauses.heads[head], word, frame)
        if frame in ("to", "that") and clauses.upos[head] in VERBAL and clauses.deprels[word] != "csubj":
            phrase = clauses.phrase(head)
            for near in (phrase.object, phrase.complement, word if not phrase.existential else head + 2):
                if head < near < word and clauses.heads[near] == head and clauses.upos[near] in ("NOUN", "ADJ"):
                    if near + 1 == clauses.opening(word) and (link := self._embedded(near, word, frame)):
                        return link
        return None

    def _marked(self, marker: Cue) -> Link | None:
        clauses, word = self.clauses, marker.target
        source = clauses.heads[word]
        while source in marker.words:
            source = clauses.heads[source]
        name, phrase = marker.rule.name, clauses.phrase(word)
        if name == "time-clause":
            if not phrase.tag or phrase.tag == "VBD" or clauses.deprels[word] != "advcl":
                return None
            if clauses.forms[marker.words[0]] == "before" and clauses.form(phrase.auxiliary) == "could":
                return Link(source, marker._replace(rule=clauses.rules["counterfactive"]))
            if phrase.finite and clauses.forms[marker.words[0]] in clauses.sets["awaiting"]:
                return Link(source, marker._replace(rule=clauses.rules["supposition"]))
        if marker.rule.main_clause and clauses.deprels[word] in ("ccomp", "csubj"):
            return Link(source, marker._replace(rule=clauses.rules["open-question"]))
        if name == "purpose" and phrase.finite and phrase.tag == "VBD":
            return None
        return Link(source, marker)

    def _unlisted_outer(self, word: int) -> Link | None:
        """An infinitive that stands alone, as in a headline, is yet to happen."""
        to = self.clauses.phrase(word).to
        return None if to == NO_WORD else self._by_grammar("infinitive", ROOT, word, to)

    def _unlisted_clause(self, word: int, frame: str) -> Link | None:
        clauses = self.clauses
        relation, head, phrase = clauses.deprels[word], clauses.heads[word], clauses.phrase(word)
        if frame == "to":
            return self._infinitive(word)
        if phrase.to != NO_WORD:
            return self._by_grammar("infinitive", ROOT, word, phrase.to)
        if relation == "advcl" and (verb := inverted_condition(clauses, word)) != NO_WORD:
            return self._by_grammar("condition", head, word, verb)
        if frame == "that":
            if phrase.tag == "VB" and phrase.subject != NO_WORD and phrase.marker != NO_WORD:
                return self._by_grammar("subjunctive", head, word, phrase.marker)
            return self._by_grammar("report", head, word) if relation == "ccomp" else None
        if phrase.finite:
            return None
        if relation in ("xcomp", "ccomp"):
            return self._by_grammar("complement", head, word)
        if phrase.tag == "VBN" or (relation == "acl" and clauses.is_definite(head)):
            return None
        return self._by_grammar("circumstance", head, word)

    def _infinitive(self, word: int) -> Link:
        clauses = self.clauses
        relation, head, to = clauses.deprels[word], clauses.heads[word], clauses.phrase(word).to
        if degree := self._degree(word, to):
            return degree
        if clauses.form(to - 1) in ("only", "never") and relation == "advcl" and word > head:
            return self._by_grammar("outcome", head, word)
        if clauses.lemmas[word] in clauses.sets["discovery"] and clauses.lemmas[head] in clauses.sets["arrival"]:
            return self._by_grammar("outcome", head, word)
        ranks = clauses.sets["rank"]
        if clauses.upos[head] != "VERB" and (clauses.forms[head] in ranks or clauses.dependent(head, ranks) != NO_WORD):
            if clauses.lemmas[head] not in clauses.sets["means"]:
                return self._by_grammar("complement", head, word)
        purposeful = relation == "advcl" and clauses.upos[head] != "ADJ"
        return self._by_grammar("purpose" if purposeful else "infinitive", head, word, to)

    def _degree(self, word: int, to: int) -> Link | None:
        """ "Too weak to stand" and "strong enough to stand", wherever the parser hangs the infinitive."""
        clauses, head = self.clauses, self.clauses.heads[word]
        start = min(to, clauses.opening(word))
        for degree in range(start - 1, max(start - 6, -1), -1):
            form = clauses.forms[degree]
            if clauses.upos[degree] in ("VERB", "PUNCT", "CCONJ") and clauses.form(degree - 1) != "too":
                break
            if form not in ("too", "enough") or (form == "too" and degree == start - 1):
                continue
            if clauses.deprels[head] in ("advmod", "obj", "xcomp") and not clauses.phrase(head).tag:
                head = clauses.heads[head]
            if form == "enough":
                rule = "sufficiency" if head != ROOT and clauses.is_past(head) else "capacity"
                return self._by_grammar(rule, head, word, degree)
            if clauses.form(degree - 1) in ("only", "all"):
                return self._by_grammar("outcome", head, word)
            return self._by_grammar("excess", head, word, degree)
        return None

    def _unlisted_argument(self, noun: int, frame: str) -> Link | None:
        clauses = self.clauses
        head, relation = clauses.heads[noun], clauses.deprels[noun]
        if relation == "compound":
            return self._by_grammar("attribute", head, noun)
        phrase = clauses.phrase(head)
        if relation.startswith("nsubj") and phrase.complement != NO_WORD and clauses.upos[noun] in NOMINAL:
            # "Talks are expected to begin" says of the talks what it says of their beginning.
            inner = phrase.complement
            if clauses.deprels[inner] == "xcomp":
                inner_frame = "object" if clauses.phrase(inner).passive else "subject"
                if link := self._embedded(inner, noun, inner_frame):
                    return link
        if clauses.is_definite(noun) or frame[1:] in clauses.sets["presupposing-preposition"]:
            return None
        if frame == "object" or (frame == "subject" and phrase.existential):
            return self._by_grammar("indefinite-object", head, noun)
        return self._by_grammar("circumstance", head, noun)
