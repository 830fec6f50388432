"""The verdict on a noun or another named thing, from the tree and from word order together."""

from __future__ import annotations

from itertools import takewhile

from scopegate.resources.factuality.clauses import Cue
from scopegate.resources.factuality.lexicon import MODAL, NEGATED
from scopegate.resources.factuality.order import Reach, WordOrder
from scopegate.resources.factuality.walk import FACT, MAX_STEPS, Verdict, apply_cues

# Links by which a noun is merely as uncertain as the verb beside it.
_LOOSE_LINKS = frozenset({"circumstance", "occasion", "time-clause"})


def event_verdict(order: WordOrder, word: int, *, only_answers: bool) -> tuple[Verdict, Reach | None]:
    """Word order adds what the tree missed. It reaches an item's last noun: not the merger in "no merger talks"."""
    upos = order.walk.clauses.upos
    reaches = [
        reach
        for reach in order.reaches.get(word, ())
        if (reach.role == "answer" if only_answers else reach.role != "wide-lead")
        and any(word in item and "NOUN" not in upos[word + 1 : item.stop] for item in reach.items)
    ]
    tree, words = order.walk.verdict(word), range(word, word + 1)
    if not only_answers and tree.label == NEGATED and _is_past_the_list(order, tree, words):
        tree = FACT
    return _combined(order, tree, reaches, words, word)


def mention_verdict(order: WordOrder, words: range, head: int, prefix: str) -> tuple[Verdict, Reach | None]:
    """Whether what the words name is there. A cue among them is part of the name, as in "no appetite".

    `prefix` is what the mention leaves out of its first word: "non-" in "non-smoker".
    """
    clauses, tree = order.walk.clauses, order.walk.verdict(head)
    if tree.steps and _is_doubtful(order, tree, words):
        tree = FACT
    first = next((word for word in words if clauses.upos[word] not in ("CCONJ", "PUNCT")), words[0])
    reaches = [
        reach
        for reach in order.reaches.get(first, ())
        if not any(cue.words[-1] in words for cue in reach.cues) and not _is_presupposed(order, reach, words)
    ]
    prefixes = [entry for entry in clauses.lexicon.ordered.get(prefix) if entry.role == "prefix"]
    reaches += [Reach((Cue.of(entry, head, (first,)),), "prefix", [words]) for entry in prefixes[:1]]
    return _combined(order, tree, reaches, words, head)


def _is_doubtful(order: WordOrder, tree: Verdict, words: range) -> bool:
    """Whether the tree's verdict says nothing of the thing itself, or has come over a word such as "but"."""
    clauses = order.walk.clauses
    cues = [step.cue for step in tree.steps if step.cue.words and step.cue.rule.phenomenon]
    links = takewhile(lambda step: not step.cue.rule.phenomenon, tree.steps)
    is_loose = any(step.cue.rule.name in _LOOSE_LINKS for step in links)
    if (is_loose and not any(cue.rule.main_clause for cue in cues)) or any(cue.words[-1] in words for cue in cues):
        return True
    # What is rare does occur, and so does what is named in "worried about his memory loss".
    if any(cue.rule.name == "scarcity" for cue in cues) or (
        tree.steps[0].cue.rule.name == "supposition" and clauses.is_definite(tree.steps[0].word)
    ):
        return True
    is_cut_off = any(word in order.boundaries or clauses.forms[word] == ";" for word in _nearest_cue(tree, words)[1])
    return is_cut_off or _is_past_the_list(order, tree, words)


def _nearest_cue(tree: Verdict, words: range) -> tuple[int, range]:
    """The last word of the innermost trigger, and the words between that and these."""
    nearest = next((step.cue.words[-1] for step in tree.steps if step.cue.words and step.cue.rule.phenomenon), words[0])
    return nearest, range(nearest + 1, words[0]) if nearest < words[0] else range(words[-1] + 1, nearest)


def _is_past_the_list(order: WordOrder, tree: Verdict, words: range) -> bool:
    """Word order knows better than the tree where a list ends."""
    clauses, (nearest, between) = order.walk.clauses, _nearest_cue(tree, words)
    is_listed = "," in clauses.forms[between.start : between.stop] or any(
        clauses.deprels[word] in ("conj", "appos") for word in words
    )
    return is_listed and nearest in order.led and not order.reaches.get(words[0])


def _is_presupposed(order: WordOrder, reach: Reach, words: range) -> bool:
    """There is pain in "no pain relief" and in "if her pain worsens"."""
    stretches, first = order.stretches, words[0]
    if reach.role in ("wide-lead", "lead") and reach.cues[-1].rule.gives[0] == MODAL:
        before = [word for word in range(first - 1, max(first - 3, -1), -1) if stretches.upos[word] != "ADJ"]
        is_owned = bool(before) and (stretches.clauses.xpos[before[0]] == "PRP$" or stretches.forms[before[0]] == "the")
        return is_owned and stretches.upos[words[-1]] in ("NOUN", "PROPN")
    return any(words.stop in item and stretches.is_a("presupposing-noun", item[-1]) for item in reach.items)


def _combined(
    order: WordOrder, tree: Verdict, reaches: list[Reach], words: range, head: int
) -> tuple[Verdict, Reach | None]:
    verdict, used = tree, None
    for reach in reaches:
        cue, own = reach.cues[-1], apply_cues(FACT, reach.cues, head)
        is_result = cue.rule.name == "test-result"
        if is_result and order.stretches.is_a("test", words[-1]):
            continue  # a negative culture was taken all the same
        others = [step for step in verdict.steps if step.cue.words and step.cue.words != cue.words]
        # What stands between a lead and its item is within its reach: "no findings to suggest a leak".
        is_outermost = reach.role == "lead" and not used and all(cue.words < step.cue.words for step in others)
        is_shorthand = cue.rule.name == "suspicion" and not others and len(reach.cues) == 1  # "Rule out X" asks
        is_misread = (
            is_shorthand
            or _is_no_order(verdict, reach)
            or (others and all(step.cue.words[0] in cue.words for step in others))
        )
        if (
            reach.role == "answer"
            or is_result
            or (own.label and is_misread)
            or (len(reach.cues) > 1 and cue.rule.negates)
        ):
            verdict, used = own, reach
        elif not own.label or _is_composed(tree, cue):
            continue
        elif own.label == verdict.label:
            if not used and cue.rule.phenomenon and (others or len(verdict.steps) > 1 or not cue.rule.negates):
                verdict, used = own, reach  # the plainer reason for the same label
        elif is_outermost and own.label & NEGATED and all(step.cue.words[0] < words[0] for step in others):
            verdict, used = own, reach
        elif own.label & ~verdict.label:
            kept = [step for step in verdict.steps if verdict.label and step.cue.words != cue.words]
            verdict, used = Verdict(own.label | verdict.label, (*own.steps, *kept)[:MAX_STEPS]), reach
    return verdict, used


def _is_no_order(tree: Verdict, reach: Reach) -> bool:
    """Taggers take the "wear" of "no cracks, wear" for a command, and so the cue of "Quit smoking in May"."""
    orders = [step.cue.words[0] for step in tree.steps if step.cue.rule.name == "imperative"]
    parts = (reach.cues[-1].words, *reach.items)
    return reach.cues[-1].rule.negates and any(word in part for word in orders for part in parts)


def _is_composed(tree: Verdict, cue: Cue) -> bool:
    """Whether the tree has the same cue, under a negation further out: "nobody denies the fraud"."""
    return any(
        step.met & NEGATED and step.cue.place != "noun" and not set(cue.words).isdisjoint(step.cue.words)
        for step in tree.steps
    )
