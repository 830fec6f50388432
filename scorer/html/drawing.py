"""A document's text as HTML, with triggers, scopes, causes, effects and decisions marked in place."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

from scopegate.pipeline import Document
from scopegate.pipeline.io.display import terminal_text
from scopegate.scorer.cases import Case, Span
from scopegate.scorer.evidence import segments_of, span_of

# CSS classes, kept short because a large report holds a million of them.
_TRIGGERS = {"negation": "tn", "modality": "tm", "causality": "tc"}
_SCOPES = {"negation": "sn", "modality": "sm"}
_PARTS = {"Cause": "ca", "Effect": "ef", "Signal": "tc"}
_BOLD, _WRONG, _SYSTEM = "g", "w", "y"
_LONGEST_IN_BOLD = 30
_TICK, _CROSS = "✓", "✗"


def script_json(value: Any) -> str:
    """JSON that cannot end the script element that holds it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def case_data(case: Case) -> dict[str, Any]:
    """The case as view.js takes it, without its empty fields."""
    return {name: value for name in Case.__slots__ if (value := getattr(case, name))}


@dataclass
class Drawing:
    """All that is needed to draw a document once its annotations have been let go."""

    text: str
    marks: list[tuple[int, int, str, str]]
    """Start, end, CSS class, and a note for the opening bracket."""
    sentences: list[Span]
    parse: str
    """JSON. Each sentence is its start, its end, and four numbers a word: gap, length, head, and index in `tags`."""

    @classmethod
    def of(cls, document: Document) -> Drawing:
        annotations = document.annotations
        marks = []
        for type, classes in (("Scope", _SCOPES), ("Trigger", _TRIGGERS)):
            for one in annotations.of_type(type):
                if css := classes.get(str(one.features.get("phenomenon"))):
                    marks += [(*piece, css, "") for piece in segments_of(one)]
        for type, css in _PARTS.items():
            marks += [(*span_of(one), css, str(one.features.get("relation", ""))) for one in annotations.of_type(type)]
        sentences = list(map(span_of, annotations.of_type("Sentence")))
        return cls(_unwrapped(terminal_text(document.text), sentences), marks, sentences, _parse(document, sentences))

    def markup(
        self, cases: Sequence[Case], plain_label: str | Collection[str] | None = None, judged: bool = True
    ) -> str:
        """The text in flat pieces, so that marks may cross. Each case is a button at the end of its span."""
        plain = [plain_label] if isinstance(plain_label, str) else plain_label or ()
        changes: dict[int, Counter[str]] = defaultdict(Counter)
        before: dict[int, str] = defaultdict(str)
        after: dict[int, str] = defaultdict(str)
        closing: dict[int, str] = defaultdict(str)

        def cover(start: int, end: int, css: str) -> None:
            changes[start][css] += 1
            changes[end][css] -= 1

        for index, case in enumerate(cases):
            if not case.cells:
                continue
            start, end = case.span
            after[end] += _button(index, case, plain, judged, self.text)
            if end - start <= _LONGEST_IN_BOLD:
                cover(start, end, _BOLD)
            if case.cause:
                cover(start, end, _WRONG)
            if case.system_span:
                cover(*case.system_span, _SYSTEM)
        for start, end, css, note in sorted(set(self.marks), key=lambda mark: (mark[0], -mark[1], mark[2:])):
            cover(start, end, css)
            if css not in _TRIGGERS.values() and start < end:
                number = f' data-n=" {escape(terminal_text(note))}"' if note else ""
                before[start] += f'<i class="o{css}"{number}></i>'
                closing[end] = f'<i class="c{css}"></i>{closing[end]}'

        pieces, at = [], 0
        active: dict[str, int] = defaultdict(int)
        for boundary in sorted({*changes, len(self.text)}):
            piece = escape(self.text[at:boundary], quote=False)
            classes = " ".join(css for css, depth in active.items() if depth)
            pieces += [f'<span class="{classes}">{piece}</span>' if classes and piece else piece]
            pieces += [after.get(boundary, ""), closing.get(boundary, ""), before.get(boundary, "")]
            for css, change in changes.get(boundary, {}).items():
                active[css] += change
            at = boundary
        return "".join(pieces)


def _unwrapped(text: str, sentences: list[Span]) -> str:
    """With a space for each line break inside a sentence, since the page wraps lines at its own width."""
    pieces, at = [], 0
    for start, end in sentences:
        if start >= at:
            pieces += [text[at:start], text[start:end].replace("\n", " ")]
            at = end
    return "".join([*pieces, text[at:]])


def _button(index: int, case: Case, plain_labels: Collection[str], judged: bool, text: str) -> str:
    def shown(label: str | None) -> str:
        return escape(terminal_text(label or "nothing"))

    plain = case.system in plain_labels and not case.change
    extra = ""
    if case.cause:
        other = " (other span)" if case.system_span else ""
        css, words = "bad", f"{_CROSS} gold <b>{shown(case.gold)}</b> system <b>{shown(case.system)}</b>{other}"
    elif judged:
        css, words = ("plain", _TICK) if plain else ("good", f"{_TICK} {shown(case.system)}")
    else:
        css, words = "plain" if plain else "label", shown(case.system)
        # Where a notebook runs no scripts, this is the only explanation.
        lines = [
            " · ".join(filter(None, [text[slice(*step.span)] if step.span else "", *step[1:]])) for step in case.steps
        ]
        extra = f' title="{escape(terminal_text(chr(10).join(lines)))}"' if lines else ""
    change = f" <em>{case.change}</em>" if case.change else ""
    return f'<button class="{css}" data-i="{index}"{extra}>{words}{change}</button>'


def _parse(document: Document, sentences: list[Span]) -> str:
    tags: dict[tuple[str, str], int] = {}
    rows = []
    for start, end in sentences:
        tokens = document.annotations.within(start, end, "Token")
        index_of = {token.id: index for index, token in enumerate(tokens)}
        row, at = [start, end], start
        for token in tokens:
            features = token.features
            head = features.get("head")
            tag = tags.setdefault((str(features.get("deprel") or ""), str(features.get("upos") or "")), len(tags))
            row += (token.start - at, token.end - token.start, index_of.get(head, -1) if type(head) is int else -1, tag)
            at = token.end
        rows.append(row)
    return script_json({"tags": list(tags), "sentences": rows})
