"""The one place that weighs the tree against word order, for an event, a mention or a link."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from itertools import takewhile

from scopegate.resources.factuality.lexicon import MODAL, NEGATED, Cue, Lexicon
from scopegate.resources.factuality.linear.cues import WordOrder
from scopegate.resources.factuality.linear.forms import questions
from scopegate.resources.factuality.linear.reach import Reach
from scopegate.resources.factuality.presuppositions import (
    CueReach,
    doubts_something_else,
    is_presupposed,
    is_yet_to_end,
)
from scopegate.resources.factuality.repairs.catalogue import repair
from scopegate.resources.factuality.tree.clauses import Clauses
from scopegate.resources.factuality.tree.connectives import LinkWords, link_verdict
from scopegate.resources.factuality.tree.links import CLAUSAL
from scopegate.resources.factuality.tree.outside_triggers import OutsideTrigger
from scopegate.resources.factuality.tree.walk import FACT, MAX_STEPS, Verdict, Walk, apply_cues
from scopegate.resources.matching.phrases import joints
from scopegate.resources.matching.spans import head_word
from scopegate.resources.parsed import ParsedSentence

Ruling = tuple[Verdict, CueReach | None]
"""A verdict, and the reach that decided it if word order did."""

_CLAUSE_PARTS = frozenset({"nsubj", "nsubj:pass", "aux", "aux:pass", "mark", "obj", "ccomp", "xcomp"})
_FIELD_MARKS = frozenset({":", "=", "|", "-"})
_LABEL_WORDS = 8


class Verdicts:
    """Those of one sentence. `was_deleted` tells whether the user has deleted the Trigger on some words."""

    def __init__(
        self,
        sentence: ParsedSentence,
        lexicon: Lexicon,
        outside: Sequence[OutsideTrigger] = (),
        was_deleted: Callable[[Sequence[int]], bool] | None = None,
    ) -> None:
        self.parse, self._was_deleted = Clauses(sentence, lexicon), was_deleted
        self.repairs = repair(self.parse)
        asked = questions(self.parse)
        self.walk = Walk(self.parse, asked, outside)
        if was_deleted and (deleted := [cue.words for cue in self.walk.cues() if was_deleted(cue.words)]):
            hidden = [OutsideTrigger(words, "", "", "", pseudo=True) for words in deleted]
            self.walk = Walk(self.parse, asked, [*outside, *hidden])

    @cached_property
    def _order(self) -> WordOrder:
        parse, operators = self.parse, self.walk.operators
        found = parse.lexicon.ordered.find(parse.forms, joints(parse.sentence))
        if was_deleted := self._was_deleted:
            found = (one for one in found if not was_deleted(range(*one[:2])))
        cues = (cue for cues in operators.cues.values() for cue in cues)
        return WordOrder(parse, found, operators.outside, cues, operators.in_idiom)

    def event(self, word: int) -> Ruling:
        """A verb with a clause about it goes by the tree, unless it labels a field. Other words may be in a list."""
        parse, words = self.parse, range(word, word + 1)
        tree, is_listed = self.walk.verdict(word), not self._heads_clause(word)
        if not is_listed and _FIELD_MARKS.isdisjoint(parse.forms[word : word + _LABEL_WORDS]):
            return tree, None
        reaches = [
            reach
            for reach, item in self._order.at.get(word, ())
            if (reach.shape != "wide-lead" if is_listed else reach.shape == "answer")
            and "NOUN" not in parse.upos[word + 1 : item.stop]  # "no merger talks" leaves the merger alone
        ]
        if is_listed and tree.label == NEGATED and self._is_past_the_list(tree, words):
            tree = FACT
        return self._weigh(tree, reaches, words, word)

    def mention(self, words: range, prefix: str = "") -> Ruling:
        """Whether what the words name is there. A cue among them is part of the name, as in "no appetite".

        `prefix` is what the mention leaves out of its first word: "non-" in "non-smoker".
        """
        parse = self.parse
        # Of words that hang side by side from one verb, the object is the thing: "takes aspirin 75 mg daily".
        objects = (word for word in words if parse.deprels[word] == "obj" and parse.heads[word] not in words)
        head = next(objects, head_word(parse.sentence, words))
        tree = self.walk.verdict(head)
        if tree.steps and self._misses_the_thing(tree, words):
            tree = FACT
        first = next((word for word in words if parse.upos[word] not in ("CCONJ", "PUNCT")), words[0])
        reaches = [
            reach
            for reach, item in self._order.at.get(first, ())
            if not any(cue.words[-1] in words for cue in reach.says)
            and not is_presupposed(parse, reach, item, words)
            and not is_yet_to_end(self.walk, reach, item)
        ]
        prefixes = [entry for entry in parse.lexicon.ordered.get(prefix) if entry.role == "prefix"]
        reaches += [Reach(words, "prefix", (Cue.of(entry, head, (first,)),), [words]) for entry in prefixes[:1]]
        verdict, used = self._weigh(tree, reaches, words, head)
        return (FACT, None) if verdict.label == MODAL and doubts_something_else(parse, verdict) else (verdict, used)

    def link(self, words: LinkWords, conditional: bool, hedges: Collection[str]) -> Verdict:
        """A link is stated by a clause, so the tree alone decides."""
        return link_verdict(self.walk, words, conditional, hedges)

    def _heads_clause(self, word: int) -> bool:
        parse, relation = self.parse, self.parse.deprels[word]
        if parse.upos[word] != "VERB":
            return parse.upos[word] == "AUX"
        ends_item = parse.upos[word + 1 : word + 2] in ([], ["PUNCT"]) and parse.xpos[word] not in ("VBD", "VBN")
        if ends_item and (word == 1 or parse.forms[word - 1] == ","):
            return False  # alone in its item, it may as well be a noun: "Nil vomiting", "no cracks, wear"
        if relation in CLAUSAL or (relation != "root" and parse.xpos[word] in ("VB", "VBD", "VBN")):
            return True
        return not _CLAUSE_PARTS.isdisjoint(parse.deprels[child] for child in parse.children[word])

    def _misses_the_thing(self, tree: Verdict, words: range) -> bool:
        """Whether the tree's verdict says nothing of the thing itself, or has come over a word such as "but"."""
        parse, first = self.parse, tree.steps[0]
        cues = tree.triggers()
        links = takewhile(lambda step: not step.cue.rule.phenomenon, tree.steps)
        is_loose = any("loose" in step.cue.rule.traits for step in links)
        # In "had a rash, but it has resolved", the cue belongs to the thing in spite of the "but".
        between = () if "ending" in first.cue.rule.traits else _nearest_trigger(tree, words)[1]
        return (
            (is_loose and not any(cue.rule.main_clause for cue in cues))
            or any(cue.words[-1] in words or "rare" in cue.rule.traits for cue in cues)
            or ("of-new" in first.cue.rule.traits and parse.is_definite(first.word))
            or any(word in self._order.boundaries or parse.forms[word] == ";" for word in between)
            or self._is_past_the_list(tree, words)
            or any("ending" in step.cue.rule.traits and step.met & MODAL for step in tree.steps)
        )

    def _is_past_the_list(self, tree: Verdict, words: range) -> bool:
        """The parser joins "mild edema" to the list in "no rash, mild edema". Word order has ended it there."""
        parse, (nearest, between) = self.parse, _nearest_trigger(tree, words)
        is_listed = "," in parse.forms[between.start : between.stop] or any(
            parse.deprels[word] in ("conj", "appos") for word in words
        )
        is_reached = any(reach.shape != "wide-lead" for reach, _ in self._order.at.get(words[0], ()))
        return is_listed and nearest in self._order.leads and not is_reached

    def _weigh(self, tree: Verdict, reaches: list[CueReach], words: range, head: int) -> Ruling:
        """Starts from the tree's verdict. Each cue that reaches the words may replace it, or add to it."""
        verdict, used = tree, None
        for reach in reaches:
            cue, own = reach.says[-1], apply_cues(FACT, reach.says, head)
            others = [step for step in verdict.steps if step.cue.words and step.cue.words != cue.words]
            if "of-test" in cue.rule.traits and self.parse.is_kind(words[-1], "test"):
                continue  # a negative culture was taken all the same
            if _overrules(reach, own, [step.cue for step in others]) or _is_no_order(verdict, reach, words):
                verdict, used = own, reach
            elif not own.label or _is_composed(tree, cue):
                continue
            elif own.label == verdict.label:
                if not used and cue.rule.phenomenon and (others or len(verdict.steps) > 1 or not cue.rule.negates):
                    verdict, used = own, reach  # the plainer reason for the same label
            elif (
                reach.shape == "lead"
                and own.label & NEGATED
                and not used
                and all(cue.words < step.cue.words and step.cue.words[0] < words[0] for step in others)
            ):
                verdict, used = own, reach  # the cues in between are negated too: "no findings to suggest a leak"
            elif own.label & ~verdict.label:
                kept = [step for step in verdict.steps if verdict.label and step.cue.words != cue.words]
                verdict, used = Verdict(own.label | verdict.label, (*own.steps, *kept)[:MAX_STEPS]), reach
        return verdict, used


def _overrules(reach: CueReach, own: Verdict, others: list[Cue]) -> bool:
    """Whether the cue settles the label alone, whatever the `others` have made of it."""
    cue, is_qualified = reach.says[-1], len(reach.says) > 1
    if reach.shape == "answer" or "of-test" in cue.rule.traits or (is_qualified and cue.rule.negates):
        return True
    if not others:
        return "shorthand" in cue.rule.traits and not is_qualified and bool(own.label)
    return bool(own.label) and all(other.words[0] in cue.words for other in others)  # they are words of this cue


def _is_no_order(tree: Verdict, reach: CueReach, words: range) -> bool:
    """A word that negates, or that is negated in a list, gives no order: "Quit smoking in May", "no cracks, wear"."""
    orders = [step.cue.words[0] for step in tree.steps if "order" in step.cue.rule.traits]
    return reach.says[-1].rule.negates and any(word in words or word in reach.words for word in orders)


def _nearest_trigger(tree: Verdict, words: range) -> tuple[int, range]:
    """The last word of the innermost trigger, and the words between that and these."""
    nearest = next((cue.words[-1] for cue in tree.triggers()), words[0])
    return nearest, range(nearest + 1, words[0]) if nearest < words[0] else range(words[-1] + 1, nearest)


def _is_composed(tree: Verdict, cue: Cue) -> bool:
    """Whether the tree has the same cue, under a negation further out: "nobody denies the fraud"."""
    return any(
        step.met & NEGATED and step.cue.place != "negated-noun" and not set(cue.words).isdisjoint(step.cue.words)
        for step in tree.steps
    )
