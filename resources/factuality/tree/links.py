"""Finds what embeds each word, and the rule by which a label passes down to it."""

from __future__ import annotations

from scopegate.resources.factuality.lexicon import Cue
from scopegate.resources.factuality.repairs.parse import NO_WORD, NOMINAL
from scopegate.resources.factuality.tree.clauses import WH_TAGS, Link
from scopegate.resources.factuality.tree.embedders import Embedders
from scopegate.resources.factuality.tree.infinitives import degree_link, infinitive_link, outcome_link
from scopegate.resources.factuality.tree.moods import inverted_condition
from scopegate.resources.factuality.tree.operators import Operators
from scopegate.resources.parsed import ROOT

CLAUSAL = frozenset({"xcomp", "ccomp", "advcl", "acl", "csubj", "csubj:pass", "csubj:outer"})
ARGUMENTS = frozenset({"obj", "nsubj", "nsubj:pass", "obl", "nmod", "compound", "obl:agent"})


class Links:
    def __init__(self, operators: Operators) -> None:
        self.clauses, self.operators, self.embedders = operators.clauses, operators, Embedders(operators)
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
            link = self.embedders.link(phrase.outer_subject, word, clauses.clause_frame(word))
            return link or self._standing_alone(word)
        if head == ROOT:
            return Link(ROOT, marker) if marker else self._standing_alone(word)
        if relation in CLAUSAL or (relation in ARGUMENTS and (phrase.tag or marker)):
            return self._clause(word, marker)
        if marker:
            return self._marked(marker)
        if relation in ARGUMENTS:
            return self._argument(word)
        if relation in ("amod", "appos", "advmod") and not clauses.phrase(head).tag:
            return clauses.link("attribute", head, word)
        if relation in ("acl:relcl", "advcl:relcl"):
            return self._relative(word)
        return self._standing_alone(word) if relation == "parataxis" else None

    def _clause(self, word: int, marker: Cue | None) -> Link | None:
        clauses, embedders = self.clauses, self.embedders
        frame = clauses.clause_frame(word)
        if frame == "to" and (link := degree_link(clauses, word) or outcome_link(clauses, word)):
            return link
        if frame == "to" and clauses.lemmas[word] in clauses.sets["learning"]:
            head = clauses.heads[word]
            feeling = embedders.link(head, word, "that")
            is_felt = clauses.upos[head] == "ADJ" or clauses.is_a(clauses.phrase(head).subject, "dummy-subject")
            if is_felt and feeling and not any(feeling.cue.rule.gives):
                return Link(feeling.source, feeling.cue._replace(rule=clauses.rules["emotion"]))
        # "In order to" and "without" act whatever the verb; "if" after "ask" is no condition.
        if marker and "overriding" in marker.rule.traits:
            return self._marked(marker)
        if link := embedders.link(clauses.heads[word], word, frame) or embedders.neighbour_link(word, frame):
            return link
        return self._marked(marker) if marker else self._unlisted_clause(word, frame)

    def _relative(self, word: int) -> Link | None:
        """A relative clause stands on its own, unless it is none at all or describes no one in particular."""
        clauses = self.clauses
        head, phrase = clauses.heads[word], clauses.phrase(word)
        if phrase.to != NO_WORD:
            return self._clause(word, None)
        if self._lacks_gap(word) and (link := self.embedders.link(head, word, "that")):
            return link
        verb = clauses.heads[head]
        if verb == ROOT or clauses.deprels[head] not in ARGUMENTS:
            return None
        if clauses.phrase(verb).existential and self._is_negated_noun(head):
            is_relative = phrase.marker == NO_WORD or clauses.is_a(phrase.marker, "complementiser")
            return clauses.link("complement", head, word) if is_relative else None
        if clauses.is_a(head, "free-choice") or clauses.is_a(clauses.phrase(head).determiner, "free-choice"):
            return None if clauses.is_past(word) else clauses.link("circumstance", verb, word)
        return None

    def _lacks_gap(self, word: int) -> bool:
        """As in "the claim that he made a profit", unlike "the claim that he made"."""
        clauses = self.clauses
        phrase, opening = clauses.phrase(word), clauses.opening(word)
        if phrase.subject == NO_WORD or clauses.xpos[phrase.subject] in WH_TAGS or clauses.is_wh(opening):
            return False
        head = clauses.heads[word]
        return (
            max(phrase.object, phrase.complement) > word
            or phrase.copula != NO_WORD
            or phrase.passive
            or clauses.is_a(phrase.marker, "complementiser")
            or clauses.upos[head] not in NOMINAL
            or self._is_negated_noun(head)
        )

    def _is_negated_noun(self, noun: int) -> bool:
        return any(cue.rule.negates for cue in self.operators.cues.get(noun, ()))

    def _marked(self, marker: Cue) -> Link | None:
        clauses, word = self.clauses, marker.target
        source = clauses.heads[word]
        while source in marker.words:
            source = clauses.heads[source]
        if marker.rule.negates and clauses.is_a(marker.words[0] - 1, "coordinator"):
            return Link(ROOT, marker)  # in "no rash, and without fever", the two negations stand side by side
        if "temporal" in marker.rule.traits:
            return self._time_clause(marker, source)
        if marker.rule.main_clause and clauses.deprels[word] in ("ccomp", "csubj"):
            return Link(source, marker._replace(rule=clauses.rules["open-question"]))
        is_result = "aim" in marker.rule.traits and clauses.phrase(word).finite and clauses.phrase(word).tag == "VBD"
        return None if is_result else Link(source, marker)  # "so that it broke"

    def _time_clause(self, marker: Cue, source: int) -> Link | None:
        clauses, word = self.clauses, marker.target
        phrase, conjunction = clauses.phrase(word), marker.words[0]
        if clauses.is_a(conjunction, "reason-or-time") and len(marker.words) == 1 and self._gives_reason(marker):
            return None
        if not phrase.tag or phrase.tag == "VBD" or clauses.deprels[word] != "advcl":
            return None
        if clauses.is_a(conjunction, "forestalling") and clauses.is_a(phrase.auxiliary, "past-ability"):
            return Link(source, marker._replace(rule=clauses.rules["counterfactive"]))
        if phrase.finite and clauses.is_a(conjunction, "awaiting"):
            return Link(source, marker._replace(rule=clauses.rules["supposition"]))
        return Link(source, marker)

    def _gives_reason(self, marker: Cue) -> bool:
        """ "May close, as the river has flooded" states the flood; "may ease as prices fall" only foresees the fall."""
        clauses, word = self.clauses, marker.target
        phrase, is_set_off = clauses.phrase(word), clauses.form(marker.words[0] - 1) in (",", "")
        is_state = phrase.copula != NO_WORD or phrase.auxiliary != NO_WORD or clauses.is_kind(word, "state-verb")
        return phrase.subject != NO_WORD and (is_set_off or is_state or clauses.is_past(word))

    def _standing_alone(self, word: int) -> Link | None:
        """An infinitive that stands alone, as in a headline, is yet to happen."""
        to = self.clauses.phrase(word).to
        return None if to == NO_WORD else self.clauses.link("infinitive", ROOT, word, to)

    def _unlisted_clause(self, word: int, frame: str) -> Link | None:
        clauses = self.clauses
        relation, head, phrase = clauses.deprels[word], clauses.heads[word], clauses.phrase(word)
        if frame == "to":
            return infinitive_link(clauses, word)
        if phrase.to != NO_WORD:
            return self._standing_alone(word)
        if relation == "advcl" and (verb := inverted_condition(clauses, word)) != NO_WORD:
            return clauses.link("condition", head, word, verb)
        if frame == "that":
            if phrase.tag == "VB" and phrase.subject != NO_WORD and phrase.marker != NO_WORD:
                return clauses.link("subjunctive", head, word, phrase.marker)
            if relation == "ccomp":
                return clauses.link("report", head, word)
        if (
            relation == "acl"
            and phrase.marker == NO_WORD
            and clauses.heads[head] == ROOT
            and not clauses.phrase(head).tag
        ):
            return clauses.link("complement", head, word)  # "No survivors found"
        if phrase.finite or frame == "that":
            return None
        if relation in ("xcomp", "ccomp"):
            return clauses.link("complement", head, word)
        if phrase.tag == "VBN" or (relation == "acl" and clauses.is_definite(head)):
            return None
        return clauses.link("circumstance", head, word)

    def _argument(self, noun: int) -> Link | None:
        clauses = self.clauses
        head, frame = clauses.heads[noun], clauses.noun_frame(noun)
        link = self._taken_up(noun) or self.embedders.link(head, noun, frame) or self._raised(noun)
        if clauses.is_a(clauses.phrase(noun).determiner, "polarity-determiner") and not (
            link and any(link.cue.rule.gives)
        ):
            return clauses.link("indefinite-object", head, noun)
        return link or self._described(noun) or self._unlisted_argument(noun, frame)

    def _raised(self, noun: int) -> Link | None:
        """The subject of "talks are expected to begin" is that of "begin"."""
        clauses = self.clauses
        inner = clauses.phrase(clauses.heads[noun]).complement
        if inner == NO_WORD or clauses.deprels[inner] != "xcomp" or not clauses.deprels[noun].startswith("nsubj"):
            return None
        return self.embedders.link(inner, noun, "object" if clauses.phrase(inner).passive else "subject")

    def _taken_up(self, noun: int) -> Link | None:
        """A later clause is about the noun in "the pain came and went away" and "had a rash, but it has resolved"."""
        clauses = self.clauses
        verb = clauses.phrase(clauses.heads[noun]).last_conjunct
        if verb == NO_WORD or clauses.dependent(verb, clauses.sets["in-part"]) != NO_WORD:
            return None
        subject, relation = clauses.phrase(verb).subject, clauses.deprels[noun]
        is_topic = relation == "nsubj" or (relation == "obj" and subject != NO_WORD)
        is_about = is_topic and (subject == NO_WORD or clauses.is_a(subject, "dummy-subject"))
        return self.embedders.link(verb, noun, "topic") if is_about else None

    def _described(self, noun: int) -> Link | None:
        """In "the strike planned for May", the noun is the object of its own participle."""
        participle = self.clauses.phrase(noun).participle
        cue = self.embedders.cue(participle, noun, "object") if participle != NO_WORD else None
        return Link(participle, cue) if cue and cue.rule.phenomenon else None

    def _unlisted_argument(self, noun: int, frame: str) -> Link | None:
        clauses = self.clauses
        head = clauses.heads[noun]
        if clauses.deprels[noun] == "compound":
            return clauses.link("attribute", head, noun)
        if frame[1:] in clauses.sets["presupposing-preposition"]:
            return None
        if clauses.is_definite(noun):
            is_arranged = clauses.sentence.lemmas[noun] in clauses.sets["occasion"]
            is_arranged = is_arranged and clauses.dependent(head, clauses.sets["perfect"]) == NO_WORD
            return clauses.link("occasion", head, noun) if is_arranged else None
        if frame == "object" or (frame == "subject" and clauses.phrase(head).existential):
            return clauses.link("indefinite-object", head, noun)
        return clauses.link("circumstance", head, noun)
