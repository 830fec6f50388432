"""A document's text as HTML, with triggers, scopes, causes, effects and decisions marked in place."""

from __future__ import annotations

import json
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

from scopegate.pipeline import Document
from scopegate.pipeline.io.display import terminal_text
from scopegate.scorer.cases import Case, Span
from scopegate.scorer.evidence import segments_of, span_of

__all__ = ["Drawing", "case_data", "script_json"]

# CSS classes, kept short because a large report holds a million of them.
_TRIGGERS = {"negation": "tn", "modality": "tm", "causality": "tc", "temporality": "to", "experiencer": "to"}
_SCOPES = {"negation": "sn", "modality": "sm"}
_PARTS = {"Cause": "ca", "Effect": "ef", "Signal": "tc"}
_BOLD, _WRONG, _GOLD, _SYSTEM = "g", "w", "x", "y"
_LONGEST_IN_BOLD, _LONGEST_TINTED = 30, 120
_REST_OF_WORD = re.compile(r"(?:(?<=\w)\w{1,30}\b)?")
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
        sentences = list(map(span_of, document.parse.of_type("Sentence")))
        return cls(_unwrapped(terminal_text(document.text), sentences), marks, sentences, _parse(document, sentences))

    def markup(
        self,
        cases: Sequence[Case],
        plain_label: str | Collection[str] | None = None,
        judged: bool = True,
        kinds: Mapping[str, int] | None = None,
    ) -> str:
        """The text in flat pieces, so that marks may cross. Each case is a button after the word that its span ends in.

        `kinds` numbers the types that have a colour and a switch of their own.
        """
        plain = [plain_label] if isinstance(plain_label, str) else plain_label or ()
        changes: dict[int, Counter[str]] = defaultdict(Counter)
        before: dict[int, str] = defaultdict(str)
        after: dict[int, str] = defaultdict(str)
        closing: dict[int, str] = defaultdict(str)

        def cover(start: int, end: int, css: str) -> None:
            changes[start][css] += 1
            changes[end][css] -= 1

        for index, case in _worth_a_button(cases, plain):
            start, end = case.span
            kind = f"k{kinds[case.type]}" if kinds and case.type in kinds else ""
            button = _button(index, case, plain, judged, self.text, kind)
            cover(start, end, "")
            if kind and (end - start > _LONGEST_TINTED or case.type == "Section"):
                before[start] += button
                closing[end] = f'<i class="ck {kind}"></i>{closing[end]}'
                continue
            word_end = rest.end() if (rest := _REST_OF_WORD.match(self.text, end)) else end
            cover(word_end, word_end, "")
            after[word_end] += button
            if kind:
                before[start] += f'<i class="ok {kind}"></i>'
            for span, css in _marks(case, judged, kind):
                cover(*span, css)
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
            classes = " ".join(css for css, depth in active.items() if depth and css)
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


def _worth_a_button(cases: Sequence[Case], plain_labels: Collection[str]) -> Iterator[tuple[int, Case]]:
    """Of several decisions on one span, the commonplace ones that are right need no button each."""

    def is_plain(case: Case) -> bool:
        return case.system in plain_labels and case.gold is not None and not case.cause and not case.change

    marked = {case.span for case in cases if not is_plain(case)}
    for index, case in enumerate(cases):
        if not is_plain(case) or case.span not in marked:
            marked.add(case.span)
            yield index, case


def _marks(case: Case, judged: bool, kind: str) -> Iterator[tuple[Span, str]]:
    """Where the span is what is judged, a line above it is the gold's and a line below it the system's."""
    own = case.pieces or [case.span]
    if kind:
        yield from ((piece, kind) for piece in own)
    elif judged and (case.type or case.system_span or not case.gold or not case.system):
        found = case.system_pieces or ([case.system_span] if case.system_span else own)
        yield from ((piece, _GOLD) for piece in own if case.gold)
        yield from ((piece, _SYSTEM) for piece in found if case.system)
    else:
        if case.span[1] - case.span[0] <= _LONGEST_IN_BOLD:
            yield case.span, _BOLD
        if case.cause:
            yield case.span, _WRONG


def _button(index: int, case: Case, plain_labels: Collection[str], judged: bool, text: str, kind: str) -> str:
    def shown(label: str | None) -> str:
        return escape(terminal_text(label or "nothing"))

    plain = case.system in plain_labels and not case.change
    extra = ""
    if case.system_span and case.gold == case.system:
        css, words = "bad", f"{_CROSS} <b>{shown(case.gold)}</b>, other span"
    elif case.cause:
        other = " (other span)" if case.system_span else ""
        css, words = "bad", f"{_CROSS} gold <b>{shown(case.gold)}</b>, system <b>{shown(case.system_words)}</b>{other}"
    elif case.change and not case.system:
        css, words = "good", f"{_TICK} no {shown(case.before)}"
    elif judged:
        css, words = ("plain", _TICK) if plain else ("good", f"{_TICK} {shown(case.system)}")
    else:
        css, words = "plain" if plain else f"label {kind}".strip(), shown(case.system)
        # Where a notebook runs no scripts, this is the only explanation.
        lines = [
            " · ".join(filter(None, [text[slice(*step.span)] if step.span else "", *step[1:]])) for step in case.steps
        ]
        lines += filter(None, [case.note, *(": ".join(fact) for fact in case.facts)])
        extra = f' title="{escape(terminal_text(chr(10).join(lines)))}"' if lines else ""
    change = f" <em>{case.change}</em>" if case.change else ""
    return f'<button class="{css}" data-i="{index}"{extra}>{words}{change}</button>'


def _parse(document: Document, sentences: list[Span]) -> str:
    tags: dict[tuple[str, str], int] = {}
    rows = []
    for start, end in sentences:
        tokens = document.parse.within(start, end, "Token")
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
