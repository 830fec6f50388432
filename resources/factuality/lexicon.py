"""The XML lexicon: rules that turn one label into another, and the words that bring each rule into play."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline.errors import ConfigError, unknown_name
from scopegate.pipeline.io.xmlfiles import Element, line_of, parse_xml
from scopegate.pipeline.labels import LABELS
from scopegate.resources.spelling import normalise

FOLDER = Path(__file__).parent / "lexicons"
GRAMMAR = FOLDER / "_rules.xml"

# A label is its index in LABELS, so that these are its two bits.
NEGATED, MODAL = 1, 2

EMBEDDER_ROLES = ("verb", "adjective", "noun")
OPERATOR_ROLES = ("adverb", "auxiliary", "determiner", "pronoun", "modifier", "time", "marker", "idiom")
COMPLEMENTS = ("to", "ing", "that", "whether", "wh", "bare", "object", "subject", "content")
EMBEDDER_CONDITIONS = (
    *("past", "present", "passive", "active", "transitive", "intransitive"),
    *("noun", "clause", "definite", "indefinite"),
)
OPERATOR_CONDITIONS = ("set-off",)
_CELLS = tuple(f"if-{label.lower()}" for label in LABELS)


@dataclass(frozen=True, slots=True)
class Rule:
    """`gives[label]` is the label of what a word acts on, where the word itself has `label`."""

    name: str
    gives: tuple[int, ...]
    phenomenon: str
    effect: str
    effect_if_negated: str
    main_clause: str

    @property
    def negates(self) -> bool:
        return self.gives[0] == NEGATED


class Entry(NamedTuple):
    """`words` is an operator's whole phrase, or what must depend on an embedder: "out" for "rule out"."""

    rule: Rule
    role: str
    words: tuple[str, ...]
    takes: frozenset[str]
    when: tuple[str, ...]
    source: str


class Lexicon:
    """Where entries compete, the longest wins, and then the one read last."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.rules: dict[str, Rule] = {}
        self.sets: dict[str, set[str]] = {}
        self.operators: dict[str, list[Entry]] = defaultdict(list)
        self.embedders: dict[str, list[Entry]] = defaultdict(list)
        # Rules come first, so that a later file can redefine a rule for the words of an earlier one.
        elements = [(path, element) for path in (GRAMMAR, *paths) for element in _elements(path)]
        readers = {"rule": self._read_rule, "set": self._read_set, "words": self._read_words}
        for path, element in sorted(elements, key=lambda pair: _tag(pair[1]) != "rule"):
            try:
                readers[_choice("element", _tag(element), readers)](element, path)
            except ConfigError as error:
                raise ConfigError(error.message, path, line_of(element)) from error
        for entries in (*self.operators.values(), *self.embedders.values()):
            entries.reverse()
            entries.sort(key=lambda entry: -len(entry.words))
        # Lemmatisers stumble over rare verbs, and a user's own verbs are mostly rare.
        verbs = [lemma for lemma, entries in self.embedders.items() if any(one.role == "verb" for one in entries)]
        self.verb_of = {form: verb for verb in verbs if len(verb) > 3 for form in _inflections(verb)}

    def _read_rule(self, element: Element, path: Path) -> None:
        values = _attributes(element, ("name", *_CELLS), ("phenomenon", "effect", "effect-if-negated", "main-clause"))
        name, phenomenon, main_clause = (values.get(key, "").lower() for key in ("name", "phenomenon", "main-clause"))
        effect = values.get("effect", name)
        self.rules[name] = Rule(
            name,
            tuple(LABELS.index(_choice("label", values[cell].upper(), LABELS)) for cell in _CELLS),
            phenomenon and _choice("phenomenon", phenomenon, ("negation", "modality")),
            effect,
            values.get("effect-if-negated", effect),
            main_clause and _choice("rule", main_clause, self.rules),
        )

    def _read_set(self, element: Element, path: Path) -> None:
        name = _attributes(element, ("name",))["name"].lower()
        if path != GRAMMAR:
            _choice("set", name, self.sets)
        self.sets.setdefault(name, set()).update(_items(element))

    def _read_words(self, element: Element, path: Path) -> None:
        values = _attributes(element, ("rule", "as"), ("takes", "prepositions", "when"))
        rule = self.rules[_choice("rule", values["rule"].lower(), self.rules)]
        role = _choice("role", values["as"].lower(), EMBEDDER_ROLES + OPERATOR_ROLES)
        takes = {_choice("complement", one, COMPLEMENTS) for one in _names(values.get("takes", ""))}
        takes |= {f"+{preposition}" for preposition in _names(values.get("prepositions", ""))}
        conditions = EMBEDDER_CONDITIONS if role in EMBEDDER_ROLES else OPERATOR_CONDITIONS
        when = tuple(_choice("condition", one, conditions) for one in _names(values.get("when", "")))
        if role in EMBEDDER_ROLES and not takes:
            raise ConfigError(f'as="{role}" needs takes or prepositions, as in takes="to that"')
        if role in OPERATOR_ROLES and takes:
            raise ConfigError(f"takes and prepositions are only for: {', '.join(EMBEDDER_ROLES)}")
        frames, source = frozenset(takes), path.stem
        for item in _items(element):
            words = item.split()
            if role in OPERATOR_ROLES:
                self.operators[words[0]].append(Entry(rule, role, tuple(words), frames, when, source))
            else:
                head = words.pop(0 if role == "verb" else -1)
                self.embedders[head].append(Entry(rule, role, tuple(words), frames, when, source))


def _inflections(verb: str) -> list[str]:
    """Every way that -ed and -ing might be added; a spelling that English lacks does no harm."""
    stems = [verb.removesuffix("e"), verb + verb[-1], verb.removesuffix("y") + "i"]
    return [stem + ending for stem in stems for ending in ("ed", "ing")]


def _tag(element: Element) -> str:
    return str(element.tag).lower()


def _elements(path: Path) -> list[Element]:
    root = parse_xml(path, ConfigError)
    if _tag(root) != "lexicon":
        raise ConfigError(f"the root element must be <lexicon>, not <{_tag(root)}>", path, line_of(root))
    if stray := "".join([root.text or "", *(element.tail or "" for element in root)]).split():
        raise ConfigError(f"'{stray[0]}' stands outside any <words> element", path, line_of(root))
    return list(root)


def _choice(kind: str, value: str, valid: Collection[str]) -> str:
    if value not in valid:
        raise ConfigError(unknown_name(kind, value, valid))
    return value


def _attributes(element: Element, required: tuple[str, ...], optional: tuple[str, ...] = ()) -> dict[str, str]:
    values = {
        _choice("attribute", str(name).lower().replace("_", "-"), required + optional): str(value).strip()
        for name, value in element.attrib.items()
    }
    if lacking := [name for name in required if not values.get(name)]:
        raise ConfigError(f"<{_tag(element)}> needs: {', '.join(lacking)}")
    return values


def _names(value: str) -> list[str]:
    return value.lower().replace(",", " ").split()


def _items(element: Element) -> list[str]:
    """Words and phrases, parted by commas, semicolons or line ends."""
    if len(element):
        raise ConfigError(f"<{_tag(element)}> holds no elements, only words parted by commas or line ends")
    items = (element.text or "").replace(";", ",").replace("\n", ",").split(",")
    return [" ".join(map(normalise, words)) for item in items if (words := item.split())]
