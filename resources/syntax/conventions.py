"""The word lists behind sentence splitting, tokenising and irregular lemmas."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import ConfigDict

from scopegate.pipeline.declarative import Node, load
from scopegate.pipeline.resource import built_in_or_path
from scopegate.resources.spelling import normalise

ConventionsFile = Annotated[Path, built_in_or_path(Path(__file__).with_name("lists"))]
ENGLISH = Path("english")

_LISTS = (
    *("titles", "abbreviations", "before-numbers", "after-numbers", "openers", "continuers", "closings", "blocks"),
    *("prefixes", "clitics", "fused", "whole", "units", "compound-parts", "word-endings", "after-pronouns"),
    "answers",
)


@dataclass(frozen=True)
class Conventions:
    """`lists` is by element name; lists/english.xml says what each is for."""

    lists: dict[str, frozenset[str]]
    irregular: dict[tuple[str, str], str]  # (form, UPOS): lemma


class _WordList(Node):
    tags = (*_LISTS, "irregular")
    model_config = ConfigDict(extra="ignore")
    upos: str = ""
    content: str = ""


class _ConventionsFile(Node):
    tags = ("conventions",)
    model_config = ConfigDict(extra="ignore")
    ignores_text = True
    children: list[_WordList] = []


def read_conventions(path: Path) -> Conventions:
    lists = dict.fromkeys(_LISTS, frozenset[str]())
    irregular: dict[tuple[str, str], str] = {}
    for node in load(path, _ConventionsFile).children:
        words = normalise(node.content).split()  # at spaces alone, as these words hold punctuation
        if node.tag == "irregular":
            for lemma, _, forms in (entry.partition(":") for entry in words):
                irregular |= {(form, node.upos.upper()): lemma for form in forms.split(",")}
        else:
            lists[node.tag] = lists[node.tag].union(words)
    return Conventions(lists, irregular)
