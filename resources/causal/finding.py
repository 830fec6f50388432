"""Applies causal rules to one sentence, without writing annotations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline import AnnotationSet
from scopegate.pipeline.relations import Relation
from scopegate.resources.causal.arguments import relation_at
from scopegate.resources.causal.rule_table import CausalRule, RuleTable
from scopegate.resources.gazetteers.entries import read_list
from scopegate.resources.gazetteers.matcher import Matcher
from scopegate.resources.matching.paths.scene import MARKERS, Scene
from scopegate.resources.parsed import ParsedSentence

MAX_SIGNALS = 200
"""How many possible signals of one sentence are tried, so that an endless sentence takes linear time."""


class Signal(NamedTuple):
    """The words and the kind of a causality trigger."""

    words: range
    kind: str


class SignalLists:
    """Finds the signals of trigger lists where no gazetteer has marked them."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._matcher = Matcher(entry for path in paths for entry in read_list(path) if entry.phenomenon == "causality")

    def find(self, sentence: ParsedSentence) -> list[Signal]:
        return [Signal(range(first, last + 1), entry.kind) for first, last, entry in self._matcher.find(sentence)]


def find_relations(
    sentence: ParsedSentence,
    signals: Sequence[Signal],
    table: RuleTable,
    min_score: float = 0.0,
    annotations: AnnotationSet | None = None,
) -> Iterator[tuple[CausalRule, Relation]]:
    """For each signal, and then each word that a rule starts from, the relation of the first rule that holds."""
    by_word = table.by_word
    in_phrase = {word for signal in signals if len(signal.words) > 1 for word in signal.words}
    starts = [(words, table.by_kind.get(kind, [])) for words, kind in signals]
    starts += [
        (range(word, word + 1), rules)
        for word, (form, lemma) in enumerate(zip(sentence.forms, sentence.lemmas, strict=True))
        if (form in by_word or lemma in by_word) and word not in in_phrase and (rules := table.for_word(form, lemma))
    ]
    used: set[int] = set()
    linked: set[frozenset[int]] = set()
    for words, rules in starts[:MAX_SIGNALS]:
        scene = Scene(sentence, words, _top(sentence, words), range(len(sentence)), annotations)
        for rule in () if words[0] in used else rules:
            if rule.score >= min_score and rule.applies(scene) and (relation := relation_at(scene, rule)):
                # Two signals of one link, as in "because ... therefore", give one relation.
                if (link := frozenset(scene.named.values())) not in linked:
                    yield rule, relation
                linked.add(link)
                used.update(words)
                break


def _top(sentence: ParsedSentence, words: range) -> int:
    """The word by which a signal hangs in the tree: its first that is not a mere marker, if it has one."""
    tops = [word for word in words if sentence.heads[word] not in words]
    return next((word for word in tops if sentence.deprels[word] not in MARKERS), tops[-1])
