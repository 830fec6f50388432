"""A document's annotations, drawn in a terminal. Colour only repeats what the words say."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from scopegate.pipeline import Annotation, AnnotationSet, Document, Pipeline
from scopegate.pipeline.io.display import terminal_text
from scopegate.pipeline.labels import LABELS
from scopegate.pipeline.layers import layer_in, parse_layer, whole_record
from scopegate.pipeline.ownership import Ownership
from scopegate.pipeline.steps.assembly import PARSE_TYPES
from scopegate.pipeline.tracing import MADE_BY

_LABEL_STYLES = {"NONE": "green", "NEG": "bold red", "MOD": "bold blue", "NEGMOD": "bold magenta"}
_SYNTAX_TYPES = {*PARSE_TYPES, "SpaceToken", "Split"}
_DRAWN_WITH_EVENTS = {"Event", "Trigger", "Scope", "Cause", "Effect", "Signal", "CausalRelation"}
_SAID_BY_THE_LABEL = ("label", "negated", "triggers", "explanation")
_EDITED = "added or changed by hand; --fresh discards that"
_LONGEST_QUOTE = 80
_SPACES = re.compile(r"\s+")


def _plain(text: object, style: str = "") -> Text:
    return Text(_SPACES.sub(" ", terminal_text(str(text))), style)


def _quoted(text: str) -> str:
    half = _LONGEST_QUOTE // 2
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[:half]} … {text[-half:]}"'


def _label_of(annotation: Annotation) -> str | None:
    label = annotation.features.get("label")
    return label if label in LABELS else None


class _Choice(NamedTuple):
    """What is shown of one document. `marked` are the types whose labels stand in the text."""

    marked: list[str]
    listed: list[tuple[AnnotationSet, str]]
    hidden: list[tuple[AnnotationSet, str]]
    shows_parse: bool = False


class TerminalView:
    """Shows what the pipeline is for: the user's own types, events and causes where it finds them, or else the parse.

    `types` chooses instead.
    """

    def __init__(self, pipeline: Pipeline, explain: bool, types: Sequence[str] = ()) -> None:
        self._console = Console(highlight=False)
        self._explain = explain
        self._edited: set[int] = set()
        self._chosen = {type.lower() for type in types}
        layers = [parse_layer(layer) for step in pipeline.steps for layer in step.provided_layers()]
        self._declared = {(layer.set, layer.type) for layer in layers}
        self._makers = {step.type for step in pipeline.steps}
        self._has_rules = any(step.resource.rule_names() for step in pipeline.steps)

    def _choose(self, document: Document) -> _Choice:
        present = [(members, type) for members in document.sets.values() for type in members.types]
        if self._chosen:
            listed = [(members, type) for members, type in present if type.lower() in self._chosen]
            return _Choice(_labelled_types(document, listed), listed, [])
        record = whole_record(document)
        recorded = [parse_layer(layer) for layer, entry in record.items() if entry.get("resource") in self._makers]
        made = self._declared | {(layer.set, layer.type) for layer in recorded}
        types = {type for _, type in made}
        if types <= _SYNTAX_TYPES and not self._has_rules:
            own_tokens = [(document.annotations, "Token")] * (document.parse is not document.annotations)
            return _Choice([], own_tokens, [], shows_parse=not own_tokens and document.parse.has_type("Token"))
        drawn = _SYNTAX_TYPES | (_DRAWN_WITH_EVENTS if ("", "Event") in made else set())
        listed = [
            (members, type)
            for members, type in present
            if (members.name, type) in made and type not in (_SYNTAX_TYPES if members.name else drawn)
        ]
        # Lookups are only what a grammar starts from, and would bury what it made.
        hidden = [one for one in listed if one[1] == "Lookup" and self._has_rules]
        listed = [one for one in listed if one not in hidden]
        return _Choice(_labelled_types(document, listed) or ["Event"], listed, hidden)

    def _print(self, line: Text, indent: int = 0) -> None:
        if self._console.is_terminal:
            self._console.print(Padding(line, (0, 0, 0, indent), expand=False))
        else:  # one line for each thing, for grep
            self._console.print(Text(" " * indent) + line, soft_wrap=True)

    def show(self, document: Document) -> None:
        if document.name:
            self._print(_plain(f"== {document.name} ==", "bold"))
        choice, annotations = self._choose(document), document.annotations
        self._edited = set(map(id, Ownership(document).edited())) if self._explain else set()
        whole = [Annotation(-1, "Sentence", 0, len(document.text))] if document.text.strip() else []
        sentences = annotations.of_type("Sentence") or document.parse.of_type("Sentence") or whole
        starts = [sentence.start for sentence in sentences]
        listed: dict[int, list[tuple[str, Annotation]]] = defaultdict(list)
        for members, type in choice.listed:
            for one in members.of_type(type):
                listed[max(0, bisect_right(starts, one.start) - 1)].append((members.name, one))
        for number, sentence in enumerate(sentences):
            self._print(_marked_up(document, sentence, choice.marked))
            if not self._chosen:
                self._print_events_and_relations(document, sentence, choice)
            for set_name, one in sorted(listed[number], key=lambda pair: (pair[1].start, -pair[1].end)):
                self._print_annotation(document.in_set(set_name), one)
            if choice.shows_parse:
                self._console.print(_parse_table(document, sentence))
        if not whole:
            self._print(Text("(no text)", "dim"))
        self._print_counts(document, choice)

    def _print_events_and_relations(self, document: Document, sentence: Annotation, choice: _Choice) -> None:
        annotations = document.annotations
        if self._explain and "Event" in choice.marked:
            for event in annotations.within(sentence.start, sentence.end, "Event"):
                self._print_explanation(document, event)
        for relation in annotations.overlapping(sentence.start, sentence.end, "CausalRelation"):
            if relation.end <= sentence.end:  # its cause may be the sentence before
                self._print_relation(document, relation)

    def _print_counts(self, document: Document, choice: _Choice) -> None:
        for members, type in choice.hidden:
            self._print(_plain(f"Not shown: {members.count(type):,} {type}. Add --type {type} to see them", "dim"))
        if not document.name:
            return
        for type in choice.marked:
            if counts := Counter(map(_label_of, document.annotations.of_type(type))):
                self._print(_plain(f"{type}s: " + ", ".join(f"{counts[label]} {label}" for label in LABELS), "dim"))
        self._console.print()

    def _print_annotation(self, document: Document, annotation: Annotation) -> None:
        features, label = annotation.features, _label_of(annotation)
        name = layer_in(document.annotations.name, annotation.type)
        line = _plain(f"{name} {_quoted(document.text_of(annotation))} ")
        if label:
            line += _plain(f"{label} ", _LABEL_STYLES[label])
            ids = ids if isinstance(ids := features.get("triggers"), list) else []
            triggers = [one for id in ids if isinstance(id, int) and (one := document.annotations.get(id))]
            if triggers and not self._explain:
                line += _plain(f"({', '.join(_quoted(document.text_of(one)) for one in triggers)}) ")
        left_out = (*(_SAID_BY_THE_LABEL if label else ()), MADE_BY)
        line += _plain(" ".join(f"{name}={value}" for name, value in features.items() if name not in left_out), "dim")
        line.rstrip()
        self._print(line, 2)
        if id(annotation) in self._edited:
            self._print(Text(_EDITED, "dim"), 4)
        elif self._explain:
            self._print_origin(document, features.get(MADE_BY))
            self._print_steps(document, features.get("explanation") if label else None)

    def _print_origin(self, document: Document, origin: object) -> None:
        if not isinstance(origin, dict):
            return
        place = f" ({origin['place']})" if origin.get("place") else ""
        if "rule" in origin:
            self._print(_plain(f"made by rule {origin['rule']}") + _plain(place, "dim"), 4)
        for label, (start, end) in origin.get("bound", {}).items():
            self._print(_plain(f"{label} = {_quoted(document.text[start:end])}"), 6)
        for note in origin.get("notes", ()):
            self._print(_plain(note), 4)

    def _print_explanation(self, document: Document, event: Annotation) -> None:
        label = str(event.features.get("label"))
        steps = event.features.get("explanation") or []
        heading = _plain(f"{document.text_of(event)}: ") + _plain(label, _LABEL_STYLES.get(label, ""))
        if id(event) in self._edited:
            self._print(heading + Text(f" ({_EDITED})", "dim"), 2)
            return
        self._print(heading + Text("" if steps or label != "NONE" else " (no trigger reaches it)", "dim"), 2)
        self._print_steps(document, steps)

    def _print_steps(self, document: Document, steps: object) -> None:
        for step in [one for one in steps if isinstance(one, dict)] if isinstance(steps, list) else ():
            id = step.get("trigger")
            trigger = document.annotations.get(id) if isinstance(id, int) else None
            cause = f'"{document.text_of(trigger)}" ({trigger.features.get("kind")}): ' if trigger else ""
            how = f"[rule {step.get('rule')}; {step.get('path')}]" if step.get("path") else f"[rule {step.get('rule')}]"
            self._print(_plain(f"{cause}{step.get('effect')} ") + _plain(how, "dim"), 4)

    def _print_relation(self, document: Document, relation: Annotation) -> None:
        def part(type: str) -> str:
            within = document.annotations.within(relation.start, relation.end, type)
            members = [one for one in within if one.features.get("relation") == relation.features.get("relation")]
            return " … ".join(f'"{document.text_of(one)}"' for one in members)

        label = str(relation.features.get("label"))
        line = _plain(f"{relation.features.get('sense')}, ", "cyan") + _plain(label, _LABEL_STYLES.get(label, ""))
        signal = f" (signal {part('Signal')})" if part("Signal") else ""
        arrow = "inhibits" if relation.features.get("polarity") == "inhibits" else "->"
        self._print(line + _plain(f": {part('Cause')} {arrow} {part('Effect')}{signal}"), 2)
        if self._explain:
            self._print_steps(document, relation.features.get("explanation") or [])


def _labelled_types(document: Document, listed: list[tuple[AnnotationSet, str]]) -> list[str]:
    own = [type for members, type in listed if members is document.annotations and type != "CausalRelation"]
    return [type for type in own if any(map(_label_of, document.annotations.of_type(type)))]


def _marked_up(document: Document, sentence: Annotation, types: list[str]) -> Text:
    """The sentence with each annotation of these types as [word LABEL], and triggers underlined."""
    start, annotations = sentence.start, document.annotations
    # Each space is replaced by one, so that offsets hold.
    text = Text(re.sub(r"\s", " ", terminal_text(document.text_of(sentence).replace("\r", " "))))
    for trigger in annotations.within(start, sentence.end, "Trigger"):
        text.stylize("underline", trigger.start - start, trigger.end - start)
    marks = []
    labelled = [one for type in types for one in annotations.within(start, sentence.end, type)]
    for first, last, label in dict.fromkeys(
        (one.start - start, one.end - start, label) for one in labelled if (label := _label_of(one))
    ):
        style = _LABEL_STYLES.get(label, "")
        text.stylize(style, first, last)
        marks += [(first, 1, Text("[", style)), (last, 0, _plain(f" {label}]", style))]
    marks.sort(key=lambda mark: mark[:2])
    lead, *rest = text.divide([offset for offset, _, _ in marks])
    return Text.assemble(lead, *(piece for mark, after in zip(marks, rest, strict=True) for piece in (mark[2], after)))


def _parse_table(document: Document, sentence: Annotation) -> Padding:
    tokens = document.parse.within(sentence.start, sentence.end, "Token")
    numbers = {token.id: number for number, token in enumerate(tokens, 1)}
    table = Table("", "word", "lemma", "upos", "xpos", "head", "deprel", box=None, header_style="dim", pad_edge=False)
    for number, token in enumerate(tokens, 1):
        features = token.features
        head = numbers.get(features["head"], 0) if "head" in features else ""
        tags = [features.get(name, "") for name in ("lemma", "upos", "xpos")]
        table.add_row(*map(_plain, [number, document.text_of(token), *tags, head, features.get("deprel", "")]))
    return Padding(table, (0, 0, 1, 2), expand=False)
