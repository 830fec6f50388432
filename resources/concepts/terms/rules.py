"""Reads terms from the patterns of spaCy's EntityRuler and from medspaCy's target rules."""

from __future__ import annotations

import json
import logging
from collections.abc import Iterator
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from scopegate.pipeline.errors import ConfigError
from scopegate.pipeline.io.files import read_text

log = logging.getLogger(__name__)

_WORD_KEYS = frozenset({"lower", "text", "orth", "lemma", "norm"})
_MOST_PHRASES = 1000
_FORMS = 'spaCy patterns, {"label": ..., "pattern": ...}, or medspaCy\'s {"target_rules": [...]}'


def rule_rows(path: Path, encoding: str | None) -> Iterator[tuple[int, str, dict[str, str]]]:
    """The line, term and features of each phrase that the rules spell out."""
    unread = []
    for number, (line, rule) in enumerate(_rules(path, encoding), 1):
        if isinstance(rule, str):
            rule = {"pattern": rule}
        if not isinstance(rule, dict) or not (rule.get("literal") or rule.get("pattern")):
            raise ConfigError(f"rule {number} has no 'pattern' or 'literal'. Terms in JSON are {_FORMS}", path, line)
        literal, pattern = rule.get("literal"), rule.get("pattern")
        # Beside a literal, a pattern that is a string is a regular expression.
        phrases = _phrases(pattern) if isinstance(pattern, list) else [] if literal else [str(pattern)]
        if pattern and not phrases:
            unread.append(f"{number} ({literal or rule.get('label')})")
        metadata = rule["metadata"] if isinstance(rule.get("metadata"), dict) else {}
        named = {name: rule.get(name) for name in ("label", "category", "id")} | metadata
        features = {str(name): str(value) for name, value in named.items() if isinstance(value, str | int | float)}
        yield from ((line, text, features) for text in dict.fromkeys([*([str(literal)] if literal else []), *phrases]))
    if unread:
        log.warning(
            "%s: patterns that test more than words cannot be terms, and only their 'literal' is used. Rule %s",
            *(path, ", ".join(unread[:10]) + f" and {len(unread) - 10} more" * (len(unread) > 10)),
        )


def _rules(path: Path, encoding: str | None) -> Iterator[tuple[int, Any]]:
    """The file may be one JSON value, or one on each line."""
    text, decoder, at, line = read_text(path, encoding).rstrip(), json.JSONDecoder(), 0, 1
    while at < len(text):
        start = json.decoder.WHITESPACE.match(text, at).end()  # type: ignore[attr-defined]
        line += text.count("\n", at, start)
        try:
            value, at = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            fault = getattr(error, "msg", "it is nested too deeply, or a number is too long")
            raise ConfigError(f"broken JSON: {fault}", path, getattr(error, "lineno", line)) from error
        if isinstance(value, dict):
            value = value.get("target_rules", value.get("patterns", value))
        yield from ((line, rule) for rule in (value if isinstance(value, list) else [value]))
        line += text.count("\n", start, at)


def _phrases(tokens: list[Any]) -> list[str]:
    choices = list(map(_words, tokens))
    if prod(map(len, choices)) > _MOST_PHRASES:
        return []
    return [" ".join(filter(None, words)) for words in product(*choices)]


def _words(token: Any) -> list[str]:
    """The words that a token's pattern allows, with "" if it is optional. None if it tests anything else."""
    tests = {str(key).lower(): value for key, value in token.items()} if isinstance(token, dict) else {}
    operator = tests.pop("op", None)
    if len(tests) != 1 or not _WORD_KEYS.issuperset(tests) or operator not in (None, "?"):
        return []
    [words] = tests.values()
    if isinstance(words, dict) and len(words) == 1:
        words = words.get("IN", words.get("in"))
    words = words if isinstance(words, list) else [words]
    return [*words, *[""] * bool(operator)] if all(isinstance(word, str) for word in words) else []
