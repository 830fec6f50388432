"""A CoNLL-U treebank as training sentences."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

import conllu


class Tag(NamedTuple):
    """Predicted as one class, so that the three never contradict one another."""

    upos: str
    xpos: str
    feats: str


class TreebankSentence(NamedTuple):
    words: list[str]
    lemmas: list[str]
    tags: list[Tag]
    heads: list[int]  # counted from 1; 0 is the root
    relations: list[str]


def read_treebank(path: Path) -> list[TreebankSentence]:
    out = []
    with path.open(encoding="utf-8") as lines:
        for s in conllu.parse_incr(lines, field_parsers={"feats": lambda l, i: l[i], "xpos": lambda l, i: l[i]}):
            w = [t for t in s if isinstance(t["id"], int)]
            out.append(
                TreebankSentence(
                    [t["form"] for t in w],
                    [t["lemma"] for t in w],
                    [Tag(t["upos"], t["xpos"], "" if t["feats"] == "_" else t["feats"]) for t in w],
                    [t["head"] for t in w],
                    [t["deprel"] for t in w],
                )
            )
    return out
