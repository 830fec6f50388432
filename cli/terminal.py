"""A document's annotations, drawn in a terminal. Colour only repeats what the words say."""

from __future__ import annotations

import re
from collections import Counter

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from scopegate.pipeline import Annotation, Document, Pipeline
from scopegate.pipeline.io.display import terminal_text
from scopegate.pipeline.labels import LABELS

_LABEL_STYLES = {"NONE": "green", "NEG": "bold red", "MOD": "bold blue", "NEGMOD": "bold magenta"}
_SYNTAX_TYPES = {"Sentence", "Token", "MultiwordToken", "VerbGroup", "Constituent"}
_DRAWN_TYPES = {*_SYNTAX_TYPES, "Event", "Trigger", "Scope", "Cause", "Effect", "Signal", "CausalRelation"}
_SPACES = re.compile(r"\s+")


def _plain(text: object, style: str = "") -> Text:
    return Text(_SPACES.sub(" ", terminal_text(str(text))), style)


class TerminalView:
    """Shows what the pipeline is for: events and causes where it finds them, else other annotations, else the parse."""

    def __init__(self, pipeline: Pipeline, explain: bool) -> None:
        self._console = Console(highlight=False)
        self._explain = explain
        self._types = {layer.partition(".")[0] for step in pipeline.steps for layer in step.resource.provided_layers()}
        self._listed = sorted(self._types - (_DRAWN_TYPES if "Event" in self._types else _SYNTAX_TYPES))

    def _print(self, line: Text, indent: int = 0) -> None:
        if self._console.is_terminal:
            self._console.print(Padding(line, (0, 0, 0, indent), expand=False))
        else:  # one line for each thing, for grep
            self._console.print(Text(" " * indent) + line, soft_wrap=True)

    def show(self, document: Document) -> None:
        if document.name:
            self._print(_plain(f"== {document.name} ==", "bold"))
        annotations = document.annotations
        whole = [Annotation(-1, "Sentence", 0, len(document.text))] if document.text.strip() else []
        for sentence in annotations.of_type("Sentence") or whole:
            self._print(_marked_up(document, sentence))
            for event in annotations.within(sentence.start, sentence.end, "Event") if self._explain else ():
                self._print_explanation(document, event)
            for relation in annotations.within(sentence.start, sentence.end, "CausalRelation"):
                self._print_relation(document, sentence, relation)
            for type in self._listed:
                for one in annotations.within(sentence.start, sentence.end, type):
                    features = " ".join(f"{name}={value}" for name, value in one.features.items())
                    self._print(_plain(f'{type} "{document.text_of(one)}" ') + _plain(features, "dim"), 2)
            if self._types <= _SYNTAX_TYPES and annotations.has_type("Token"):
                self._console.print(_parse_table(document, sentence))
        counts = Counter(str(event.features.get("label")) for event in annotations.of_type("Event"))
        if not whole:
            self._print(Text("(no text)", "dim"))
        elif document.name and counts:
            self._print(Text("Events: " + ", ".join(f"{counts[label]} {label}" for label in LABELS), "dim"))
        if document.name:
            self._console.print()

    def _print_explanation(self, document: Document, event: Annotation) -> None:
        label = str(event.features.get("label"))
        steps = event.features.get("explanation") or []
        heading = _plain(f"{document.text_of(event)}: ") + _plain(label, _LABEL_STYLES.get(label, ""))
        self._print(heading + Text("" if steps or label != "NONE" else " (no trigger reaches it)", "dim"), 2)
        self._print_steps(document, steps)

    def _print_steps(self, document: Document, steps: list[dict[str, object]]) -> None:
        for step in steps:
            id = step.get("trigger")
            trigger = document.annotations.get(id) if isinstance(id, int) else None
            cause = f'"{document.text_of(trigger)}" ({trigger.features.get("kind")}): ' if trigger else ""
            how = f"[rule {step.get('rule')}; {step.get('path')}]" if step.get("path") else f"[rule {step.get('rule')}]"
            self._print(_plain(f"{cause}{step.get('effect')} ") + _plain(how, "dim"), 4)

    def _print_relation(self, document: Document, sentence: Annotation, relation: Annotation) -> None:
        def part(type: str) -> str:
            within = document.annotations.within(sentence.start, sentence.end, type)
            members = [one for one in within if one.features.get("relation") == relation.features.get("relation")]
            return " … ".join(f'"{document.text_of(one)}"' for one in members)

        label = str(relation.features.get("label"))
        line = _plain(f"{relation.features.get('sense')}, ", "cyan") + _plain(label, _LABEL_STYLES.get(label, ""))
        signal = f" (signal {part('Signal')})" if part("Signal") else ""
        self._print(line + _plain(f": {part('Cause')} -> {part('Effect')}{signal}"), 2)
        if self._explain:
            self._print_steps(document, relation.features.get("explanation") or [])


def _marked_up(document: Document, sentence: Annotation) -> Text:
    """The sentence with each event as [word LABEL], and triggers underlined."""
    start, annotations = sentence.start, document.annotations
    # Each space is replaced by one, so that offsets hold.
    text = Text(re.sub(r"\s", " ", terminal_text(document.text_of(sentence).replace("\r", " "))))
    for trigger in annotations.within(start, sentence.end, "Trigger"):
        text.stylize("underline", trigger.start - start, trigger.end - start)
    marks = []
    for event in annotations.within(start, sentence.end, "Event"):
        label = str(event.features.get("label"))
        style = _LABEL_STYLES.get(label, "")
        text.stylize(style, event.start - start, event.end - start)
        marks += [(event.start - start, 1, Text("[", style)), (event.end - start, 0, _plain(f" {label}]", style))]
    marks.sort(key=lambda mark: mark[:2])
    first, *rest = text.divide([offset for offset, _, _ in marks])
    return Text.assemble(first, *(piece for mark, after in zip(marks, rest, strict=True) for piece in (mark[2], after)))


def _parse_table(document: Document, sentence: Annotation) -> Padding:
    tokens = document.annotations.within(sentence.start, sentence.end, "Token")
    numbers = {token.id: number for number, token in enumerate(tokens, 1)}
    table = Table("", "word", "lemma", "upos", "xpos", "head", "deprel", box=None, header_style="dim", pad_edge=False)
    for number, token in enumerate(tokens, 1):
        features = token.features
        head = numbers.get(features["head"], 0) if "head" in features else ""
        tags = [features.get(name, "") for name in ("lemma", "upos", "xpos")]
        table.add_row(*map(_plain, [number, document.text_of(token), *tags, head, features.get("deprel", "")]))
    return Padding(table, (0, 0, 1, 2), expand=False)
