"""The word lists behind GATE's tokens, sentences and categories."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

from scopegate.pipeline.declarative import Node, load
from scopegate.pipeline.resource import built_in_or_path

GateConventionsFile = Annotated[Path, built_in_or_path(Path(__file__).with_name("lists"))]
ENGLISH = Path("english")


class _WordList(Node):
    tags = ("joined", "fused", "ordinals", "abbreviations", "after-stop")
    kind: str = ""
    content: str


class Category(Node):
    tags = ("category",)
    name: str
    tokens: str = ""
    replaces: str = ""


class GateConventions(Node):
    """lists/english.xml says what each list is for. Commas and bars are words here, so only white space separates."""

    tags = ("gate-conventions",)
    children: list[_WordList | Category]

    def words(self, tag: str) -> list[str]:
        lists = (one for one in self.children if isinstance(one, _WordList) and one.tag == tag)
        return [word for one in lists for word in one.content.split()]

    @property
    def categories(self) -> list[Category]:
        return [one for one in self.children if isinstance(one, Category)]


def read_conventions(path: Path) -> GateConventions:
    return load(path, GateConventions)
