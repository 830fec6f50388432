"""The XML lexicon: rules that turn one label into another, and the words that bring each rule into play."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import ConfigDict, Field

from scopegate.pipeline.declarative import Names, Node, Phrases, Words, load, names_from
from scopegate.pipeline.labels import LABELS
from scopegate.resources.matching.phrases import PhraseMatcher
from scopegate.resources.spelling import normalise

FOLDER = Path(__file__).parent
GRAMMAR = FOLDER / "_rules.xml"

# A label is its index in LABELS, so that these are its two bits.
NEGATED, MODAL = 1, 2

EMBEDDER_ROLES = ("verb", "adjective", "noun")
OPERATOR_ROLES = ("adverb", "auxiliary", "determiner", "pronoun", "modifier", "time", "marker", "idiom")
ORDER_ROLES = ("lead", "wide-lead", "trail", "prefix", "suffix", "answer", "bridge", "boundary")
COMPLEMENTS = ("to", "ing", "that", "whether", "wh", "bare", "object", "subject", "content", "topic")
EMBEDDER_CONDITIONS = (
    *("past", "present", "passive", "active", "transitive", "intransitive"),
    *("noun", "clause", "definite", "indefinite"),
)
OPERATOR_CONDITIONS = ("set-off",)
ORDER_CONDITIONS = (
    *("set-off", "not-names", "query", "signed", "asked", "before-noun"),
    *("after-advice", "after-risk", "near-need", "after-differential", "after-hedge", "after-modal", "explained"),
)
# What else the code may need to know of a rule. `_rules.xml` explains each.
TRAITS = (
    *("rare", "verbs-only", "overriding", "aim", "temporal", "loose", "order", "of-test", "shorthand", "of-new"),
    *("ending", "unrealised", "habitual", "of-clause", "of-action"),
)


@dataclass(frozen=True, slots=True)
class LabelRule:
    """`gives[label]` is the label of what a word acts on, where the word itself has `label`."""

    name: str
    gives: tuple[int, ...]
    phenomenon: str
    effect: str
    effect_if_negated: str
    main_clause: str
    traits: frozenset[str]

    @property
    def negates(self) -> bool:
        return self.gives[0] == NEGATED


class LexiconEntry(NamedTuple):
    """`words` is an operator's whole phrase, or what must depend on an embedder: "out" for "rule out"."""

    rule: LabelRule
    role: str
    words: tuple[str, ...]
    takes: frozenset[str]
    when: tuple[str, ...]
    source: str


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


_Label = Literal["NONE", "NEG", "MOD", "NEGMOD"]


class _RuleNode(Node):
    tags = ("rule",)
    ignores_text = True
    name: str
    if_none: _Label
    if_neg: _Label
    if_mod: _Label
    if_negmod: _Label
    phenomenon: Literal["", "negation", "modality"] = ""
    effect: str | None = None
    effect_if_negated: str | None = None
    main_clause: str = ""
    traits: Annotated[frozenset[str], names_from("trait", TRAITS)] | None = None


class _SetNode(Node):
    tags = ("set",)
    name: str
    content: Words = ()


class _WordsNode(Node):
    tags = ("words",)
    rule: str
    role: str = Field(alias="as")
    takes: Annotated[frozenset[str], names_from("complement", COMPLEMENTS)] = frozenset()
    prepositions: Names = ()
    when: Names = ()
    content: Phrases = ()


class _LexiconFile(Node):
    tags = ("lexicon",)
    model_config = ConfigDict(extra="ignore")
    children: list[_RuleNode | _SetNode | _WordsNode] = []


class Lexicon:
    """Where entries compete, the longest wins, and then the one read last."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.rules: dict[str, LabelRule] = {}
        self.sets: dict[str, set[str]] = {}
        self.operators = PhraseMatcher[LexiconEntry]()
        self.ordered = PhraseMatcher[LexiconEntry]()
        self.embedders: dict[str, list[LexiconEntry]] = defaultdict(list)
        nodes = [(path, node) for path in (GRAMMAR, *paths) for node in load(path, _LexiconFile).children]
        self.sources = {"rules", *(path.stem for path, _ in nodes)}  # as Triggers give them in `list`
        # Rules come first, so that a later file can redefine a rule for the words of an earlier one.
        for path, node in sorted(nodes, key=lambda pair: pair[1].tag != "rule"):
            if isinstance(node, _RuleNode):
                self._add_rule(node)
            elif isinstance(node, _WordsNode):
                self._add_words(node, path.stem)
            else:
                name = node.name.lower() if path == GRAMMAR else node.choose("set", node.name.lower(), self.sets)
                self.sets.setdefault(name, set()).update(map(normalise, node.content))
        for entries in (*self.operators.values.values(), *self.ordered.values.values(), *self.embedders.values()):
            entries.reverse()
            entries.sort(key=lambda entry: -len(entry.words))
        # Most words embed nothing, or not the complement at hand, which this tells in one look-up.
        self.frames = {
            (head, frame) for head, entries in self.embedders.items() for one in entries for frame in one.takes
        }
        # Lemmatisers stumble over rare verbs, and a user's own verbs are mostly rare.
        verbs = [lemma for lemma, entries in self.embedders.items() if any(one.role == "verb" for one in entries)]
        self.verb_of = {form: verb for verb in verbs if len(verb) > 3 for form in _inflections(verb)}

    def _add_rule(self, node: _RuleNode) -> None:
        name = node.name.lower()
        effect = name if node.effect is None else node.effect
        inherited = self.rules[name].traits if name in self.rules else frozenset()
        self.rules[name] = LabelRule(
            name,
            tuple(map(LABELS.index, (node.if_none, node.if_neg, node.if_mod, node.if_negmod))),
            node.phenomenon,
            effect,
            effect if node.effect_if_negated is None else node.effect_if_negated,
            node.main_clause and node.choose("rule", node.main_clause.lower(), self.rules),
            inherited if node.traits is None else node.traits,
        )

    def _add_words(self, node: _WordsNode, source: str) -> None:
        rule = self.rules[node.choose("rule", node.rule.lower(), self.rules)]
        role = node.choose("role", node.role.lower(), EMBEDDER_ROLES + OPERATOR_ROLES + ORDER_ROLES)
        takes, embeds = node.takes | {f"+{one}" for one in node.prepositions}, role in EMBEDDER_ROLES
        phrases, valid = (
            (self.ordered, ORDER_CONDITIONS) if role in ORDER_ROLES else (self.operators, OPERATOR_CONDITIONS)
        )
        for condition in node.when:
            node.choose("condition", condition, EMBEDDER_CONDITIONS if embeds else valid)
        if embeds and not takes:
            raise node.error(f'as="{role}" needs takes or prepositions, as in takes="to that"')
        if takes and not embeds:
            raise node.error(f"takes and prepositions are only for: {', '.join(EMBEDDER_ROLES)}")
        for phrase in node.content:
            words = list(map(normalise, phrase.split()))
            if embeds:
                head = words.pop(0 if role == "verb" else -1)
                self.embedders[head].append(LexiconEntry(rule, role, tuple(words), takes, node.when, source))
            else:
                phrases.add(" ".join(words), LexiconEntry(rule, role, tuple(words), takes, node.when, source))


def _inflections(verb: str) -> list[str]:
    """Every way that -ed and -ing might be added; a spelling that English lacks does no harm."""
    stems = [verb.removesuffix("e"), verb + verb[-1], verb.removesuffix("y") + "i"]
    return [stem + ending for stem in stems for ending in ("ed", "ing")]
