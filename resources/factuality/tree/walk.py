"""Works out a word's label by walking up through what embeds it, and composing the rules on the way down."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scopegate.resources.factuality.lexicon import MODAL, NEGATED, Cue
from scopegate.resources.factuality.repairs.parse import NO_WORD
from scopegate.resources.factuality.tree.clauses import Clauses, Link
from scopegate.resources.factuality.tree.coordination import leaders, shared_cues
from scopegate.resources.factuality.tree.links import ARGUMENTS, CLAUSAL, Links
from scopegate.resources.factuality.tree.moods import Questions, mood_cues
from scopegate.resources.factuality.tree.operators import Operators
from scopegate.resources.factuality.tree.outside_triggers import OutsideTrigger, place_outside
from scopegate.resources.parsed import ROOT

MAX_STEPS = 8

_EMBEDDED = ARGUMENTS | {"acl:relcl", "advcl:relcl", "parataxis"}


class WalkStep(NamedTuple):
    """The cue acted on `word`, coming from the word `origin`, which had the label `met`."""

    cue: Cue
    word: int
    origin: int
    met: int


class Verdict(NamedTuple):
    """A label, as its index, and the steps to it from the word outward."""

    label: int = 0
    steps: tuple[WalkStep, ...] = ()

    def triggers(self) -> list[Cue]:
        """The cues of negation and modality that words brought, innermost first."""
        return [step.cue for step in self.steps if step.cue.words and step.cue.rule.phenomenon]


FACT = Verdict()


class _Reached(NamedTuple):
    context: Verdict
    cues: Sequence[Cue]
    verdict: Verdict


_UNTOUCHED = _Reached(FACT, (), FACT)


class Walk:
    """The labels of one sentence's words. Each word is worked out once, and only when asked for."""

    def __init__(self, clauses: Clauses, questions: Questions, outside: Sequence[OutsideTrigger] = ()) -> None:
        self.clauses = clauses
        self.operators = Operators(clauses, {word for one in outside if one.pseudo for word in one.words})
        if acting := [one for one in outside if not one.pseudo]:
            known = Walk(clauses, questions, [one for one in outside if one.pseudo]).cues()
            place_outside(self.operators, acting, list(known))
        self.links = Links(self.operators)
        self._reached: dict[int, _Reached] = {ROOT: _UNTOUCHED}
        self._leaders: dict[int, int] = {}
        for cue in [*mood_cues(clauses, questions), *self._cues_from_below()]:
            self.operators.add(cue)

    def _cues_from_below(self) -> Iterator[Cue]:
        """A condition, or an aside such as "I think", acts on the clause that it hangs from."""
        clauses = self.clauses
        hanging = [word for word, relation in enumerate(clauses.deprels) if relation in ("advcl", "parataxis")]
        for word in dict.fromkeys([*hanging, *self.operators.markers]):
            head, phrase = clauses.heads[word], clauses.phrase(word)
            link = self.links.of(word)
            if link and link.cue.rule.main_clause and link.source != ROOT:
                main = self._conditioned(link.source, word)
                # What happened in the past does not depend on a condition in the present.
                misplaced = phrase.tag in ("VBZ", "VBP") and clauses.phrase(main).tag == "VBD"
                if (phrase.tag or clauses.deprels[word] == "obl") and not misplaced:
                    rule = clauses.rules[link.cue.rule.main_clause]
                    yield link.cue._replace(rule=rule, target=main, place="condition")
            elif clauses.deprels[word] == "parataxis" and head != ROOT and self._is_aside(word):
                cue = self.links.embedders.cue(word, head, "that")
                if cue and cue.rule.gives[0] == MODAL:
                    yield cue._replace(rule=clauses.rules["aside"], place="adverb")

    def _conditioned(self, head: int, condition: int) -> int:
        """In "I think he would come if you asked", the condition is on his coming."""
        clauses = self.clauses
        inner = clauses.phrase(head).complement
        if not head < inner < condition or clauses.phrase(head).tag == "MD":
            return head
        return inner if clauses.phrase(inner).tag == "MD" or clauses.is_past(head) else head

    def _is_aside(self, word: int) -> bool:
        phrase = self.clauses.phrase(word)
        return phrase.complement == phrase.object == NO_WORD and phrase.subject != NO_WORD

    def cues(self) -> Iterator[Cue]:
        """Every cue that words bring, whether or not an event lies in its reach."""
        clauses, markers, heads = self.clauses, self.operators.markers, self.clauses.heads
        embedders = {word for word, lemma in enumerate(clauses.lemmas) if lemma in clauses.lexicon.embedders}
        embedders.update(self.operators.embedding)
        for word, relation in enumerate(clauses.deprels):
            if relation in CLAUSAL or word in markers or (heads[word] in embedders and self._may_be_embedded(word)):
                link = self.links.of(word)
                if link and link.cue.words:
                    yield link.cue
        for cues in self.operators.cues.values():
            yield from cues

    def _may_be_embedded(self, word: int) -> bool:
        """A quick test, which spares most nouns the search for their link."""
        clauses, head, relation = self.clauses, self.clauses.heads[word], self.clauses.deprels[word]
        if relation not in ARGUMENTS or head in self.operators.embedding:
            return relation in _EMBEDDED
        phrase = clauses.phrase(word)
        is_plain = not phrase.tag and phrase.participle == NO_WORD
        return not is_plain or (clauses.lemmas[head], clauses.noun_frame(word)) in clauses.lexicon.frames

    def verdict(self, word: int) -> Verdict:
        predicate = self.clauses.predicate(word)
        if predicate == word:
            return self._reach(word).verdict
        reached = self._reach(predicate)
        if word == self.clauses.phrase(predicate).outer_copula:
            return apply_cues(FACT, [cue for cue in reached.cues if cue.words[0] <= word + 1], predicate)
        # "It is a possible cause" does say what it is.
        return apply_cues(reached.context, [cue for cue in reached.cues if cue.place != "modifier"], predicate)

    def reaches(self, cue: Cue, conjunct: int) -> bool:
        """Whether a cue of the first conjunct is shared by this one."""
        return cue in self._reach(conjunct).cues

    def _reach(self, start: int) -> _Reached:
        reached, clauses = self._reached, self.clauses
        pending: list[tuple[int, int, Link | None]] = []
        word = start
        while word not in reached:
            reached[word] = _UNTOUCHED  # a link may point down the tree, so the walk could come back here
            link = self.links.of(word)
            source = link.source if link else self._leader(word)
            pending.append((word, source, link))
            word = source
        for word, source, link in reversed(pending):
            above, cues = reached[source], self.operators.cues.get(word, [])
            context = _pass_down(above.verdict, link) if link else above.context
            if not link and above.cues:
                shared = shared_cues(clauses, word, source, above.cues)
                if any(cue.rule.negates for cue in cues):
                    shared = [cue for cue in shared if not cue.rule.negates]
                shared = [cue for cue in shared if all(cue.rule is not own.rule for own in cues)]
                cues = [*cues, *shared][:MAX_STEPS]
            if cues or context is not FACT:
                cues = self._without_concord(cues) if len(cues) > 1 else cues
                reached[word] = _Reached(context, cues, apply_cues(context, cues, word))
        return reached[start]

    def _leader(self, word: int) -> int:
        clauses = self.clauses
        if clauses.deprels[word] != "conj" or clauses.heads[word] == ROOT:
            return ROOT
        if word not in self._leaders:
            self._leaders |= leaders(clauses, clauses.heads[word])
        return self._leaders[word]

    def _without_concord(self, cues: list[Cue]) -> list[Cue]:
        """Negators of one clause mostly agree ("never said nothing"); only a later "not" undoes an earlier one."""
        clauses, kept, negated = self.clauses, [], False
        for cue in sorted(cues, key=lambda cue: cue.words):
            if cue.rule.negates:
                word = cue.words[0]
                undoes = clauses.forms[word] in clauses.sets["clause-negator"] and word < cue.target
                if negated and not (
                    undoes and clauses.form(word - 1) != "," and not clauses.is_a(word - 1, "coordinator")
                ):
                    continue
                negated = True
            kept.append(cue)
        return kept


def apply_cues(verdict: Verdict, cues: Sequence[Cue], word: int) -> Verdict:
    label, steps = verdict
    for cue in cues:
        steps = (WalkStep(cue, word, cue.words[-1], label), *steps[: MAX_STEPS - 1])
        label = cue.rule.gives[label]
    return Verdict(label, steps)


def _pass_down(above: Verdict, link: Link) -> Verdict:
    """The context that a word gets from its embedder. Steps above that made no difference are left out."""
    cue, gives = link.cue, link.cue.rule.gives
    label, steps = gives[above.label], above.steps
    if above.label and label == gives[0]:
        steps = ()
    elif label == gives[above.label ^ NEGATED] and cue.rule.effect == cue.rule.effect_if_negated:
        steps = tuple(step for step in steps if step.cue.rule.phenomenon != "negation") if label else ()
    if not (label or steps or (cue.words and (cue.rule.phenomenon or above.label))):
        return FACT
    origin = link.source if link.source in cue.words or not cue.words else cue.words[0]
    if not cue.words and len(steps) >= MAX_STEPS // 2:
        return Verdict(label, steps)  # a long chain keeps its triggers rather than its plain links
    return Verdict(label, (WalkStep(cue, cue.target, origin, above.label), *steps[: MAX_STEPS - 1]))
