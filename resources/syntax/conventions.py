"""The word lists behind sentence splitting, tokenising and irregular lemmas."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from scopegate.pipeline import ConfigError
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.io.xmlfiles import line_of, parse_xml
from scopegate.pipeline.resource import built_in_or_path
from scopegate.resources.spelling import normalise

ConventionsFile = Annotated[Path, built_in_or_path(Path(__file__).with_name("lists"))]
ENGLISH = Path("english")

_LISTS = (
    *("titles", "abbreviations", "before-numbers", "openers", "continuers", "blocks"),
    *("prefixes", "clitics", "fused", "whole", "units"),
)


@dataclass(frozen=True)
class Conventions:
    """`lists` is by element name; lists/english.xml says what each is for."""

    lists: dict[str, frozenset[str]]
    irregular: dict[tuple[str, str], str]  # (form, UPOS): lemma


def read_conventions(path: Path) -> Conventions:
    lists = dict.fromkeys(_LISTS, frozenset[str]())
    irregular: dict[tuple[str, str], str] = {}
    for element in parse_xml(path, ConfigError):
        tag, words = str(element.tag).lower(), normalise(element.text or "").split()
        if tag == "irregular":
            for entry in words:
                lemma, _, forms = entry.partition(":")
                irregular |= {(form, element.get("upos", "").upper()): lemma for form in forms.split(",")}
        elif tag in lists:
            lists[tag] = lists[tag].union(words)
        else:
            raise ConfigError(unknown_name("list", tag, [*_LISTS, "irregular"]), path, line_of(element))
    return Conventions(lists, irregular)
