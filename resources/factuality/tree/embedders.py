"""Looks up what a verb, adjective or noun does to a complement."""

from __future__ import annotations

from collections.abc import Iterator

from scopegate.resources.factuality.lexicon import Cue, LexiconEntry
from scopegate.resources.factuality.repairs.parse import NO_WORD, VERBAL
from scopegate.resources.factuality.tree.clauses import Link
from scopegate.resources.factuality.tree.operators import Operators
from scopegate.resources.parsed import ROOT

_ROLES = {"VERB": "verb", "AUX": "verb", "ADJ": "adjective", "ADV": "adjective", "NOUN": "noun", "PROPN": "noun"}
_PART_OF_A_PHRASE = frozenset({"xcomp", "advmod", "obj", "obl", "compound:prt"})


class Embedders:
    def __init__(self, operators: Operators) -> None:
        self.clauses, self._in_idiom, self._outside = operators.clauses, operators.in_idiom, operators.embedding

    def link(self, head: int, word: int, frame: str) -> Link | None:
        """What the lexicon says `head`, or the phrase that it is part of, does to such a complement."""
        clauses = self.clauses
        if head == ROOT:
            return None
        own, verb, relation = self.cue(head, word, frame), clauses.heads[head], clauses.deprels[head]
        if verb != ROOT and clauses.lemmas[verb] in clauses.lexicon.embedders:
            # In "made sure to go", the clause hangs from the phrase's second word.
            if relation in _PART_OF_A_PHRASE and (cue := self.cue(verb, word, frame)) and head in cue.words:
                return Link(verb, cue)
            # In "dropped its plan to go", the verb acts on what the noun is about.
            is_theme = relation in ("obj", "nsubj:pass") or (
                relation == "nsubj" and clauses.phrase(verb).object == NO_WORD
            )
            has_content = clauses.upos[head] == "NOUN" and (own or frame in ("to", "that"))
            if is_theme and has_content and (cue := self.cue(verb, word, "content")):
                return Link(verb, cue)
        return Link(head, own) if own else None

    def neighbour_link(self, word: int, frame: str) -> Link | None:
        """Where only the lexicon can tell whose complement it is: the verb's in "kept the ship from sinking"."""
        clauses = self.clauses
        head, relation = clauses.heads[word], clauses.deprels[word]
        if relation == "acl" and clauses.deprels[head] == ("nmod" if frame == "that" else "obj"):
            return self.link(clauses.heads[head], word, frame)
        if frame in ("to", "that") and clauses.upos[head] in VERBAL and relation != "csubj":
            near = clauses.opening(word) - 1
            if head < near and clauses.heads[near] == head and clauses.upos[near] in ("NOUN", "ADJ"):
                return self.link(near, word, frame)
            subject = clauses.phrase(head).subject
            if frame == "that" and subject != NO_WORD and clauses.is_a(clauses.phrase(word).marker, "complementiser"):
                return self.link(subject, word, frame)  # "Fears are growing that ..."
        return None

    def cue(self, head: int, word: int, frame: str) -> Cue | None:
        clauses, frames = self.clauses, self.clauses.lexicon.frames
        spellings = clauses.lemmas[head], clauses.forms[head], clauses.sentence.lemmas[head]
        may_fit = (spellings[0], frame) in frames or (spellings[1], frame) in frames or (spellings[2], frame) in frames
        for entry in self._entries(head) if may_fit else ():
            if frame in entry.takes and self._holds(entry, head, word):
                others = [self._companion(head, word, form) for form in entry.words]
                if NO_WORD not in others:
                    return Cue.of(entry, word, tuple(sorted([head, *others])))
        given = self._outside.get(head)
        if given and word not in given.words and frame in self._frames_of(given):
            return given._replace(target=word)
        return None

    def _frames_of(self, given: Cue) -> list[str]:
        """A listed word acts on any clause, and on its object, or else on its subject: "the lamp is kaput"."""
        clauses, head = self.clauses, given.target
        frames = ["to", "ing", "that", "whether", "bare"]
        frames += [f"+{form}" for form in (*clauses.sets["complement-preposition"], clauses.forms[given.words[-1]])]
        if clauses.upos[head] != "ADJ":
            frames.append("object")
        return [*frames, "subject"] if clauses.phrase(head).object == NO_WORD else frames

    def _entries(self, head: int) -> Iterator[LexiconEntry]:
        clauses = self.clauses
        entries, lemma, form = clauses.lexicon.embedders, clauses.lemmas[head], clauses.forms[head]
        role = _ROLES.get(clauses.upos[head])
        if role == "noun":
            lemma = clauses.sentence.lemmas[head]
        if head in self._in_idiom or (lemma not in entries and form not in entries):
            return
        # Taggers waver between participle and adjective, so either kind of entry may serve.
        if role == "adjective":
            keys = [(form, role), (lemma, role), (lemma, "verb" if lemma != form else "")]
        elif role == "verb":
            keys = [(lemma, role), (form, "adjective")]
        else:
            keys = [(lemma, role or ""), (form, role or ""), (form, "adjective" if role else "")]
        for key, wanted in keys:
            yield from (entry for entry in entries.get(key, ()) if entry.role == wanted)

    def _companion(self, head: int, word: int, form: str) -> int:
        """Another word of the entry: "out" in "rule out" and "talk her out of going", wherever it was hung."""
        clauses = self.clauses
        if (found := clauses.dependent(head, (form,))) != NO_WORD:
            return found
        if clauses.form(head + 1) == form and head + 1 != word:
            return head + 1
        found = clauses.dependent(word, (form,))
        return found if head < found < clauses.phrase(word).marker else NO_WORD

    def _holds(self, entry: LexiconEntry, head: int, word: int) -> bool:
        if not entry.when:
            return True
        clauses = self.clauses
        phrase = clauses.phrase(head)
        passive = phrase.passive or phrase.tag == "VBN"
        # A noun or a bare adjective has the tense of its verb: "had time to", "proved unable to".
        tensed = head if phrase.tag or clauses.heads[head] == ROOT else clauses.heads[head]
        facts = (
            "past" if clauses.is_past(tensed) else "present",
            "passive" if passive else "active",
            "intransitive" if phrase.object == NO_WORD and not passive else "transitive",
            "clause" if clauses.phrase(word).tag else "noun",
            "definite" if clauses.is_definite(word) else "indefinite",
        )
        return all(condition in facts for condition in entry.when)
