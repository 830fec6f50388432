import re

import pytest

from scopegate.pipeline import Document
from scopegate.resources.rules.jape.grammar import parse_grammar
from scopegate.resources.rules.jape.limits import Limits
from scopegate.resources.rules.jape.program import Program


@pytest.fixture(scope="session")
def tokenised():
    """A document with a Token for each run of non-spaces, and further annotations as (type, start, end, features)."""

    def build(text, *more):
        document = Document(text)
        for word in re.finditer(r"\S+", text):
            kind = "number" if word[0].isdigit() else "word"
            document.annotations.add("Token", *word.span(), {"string": word[0], "kind": kind})
        for annotation in more:
            document.annotations.add(*annotation)
        return document

    return build


@pytest.fixture(scope="session")
def transduce(tokenised):
    """Runs a grammar, and gives what it added as (type, text, features)."""

    def run(grammar, text, *more, **limits):
        document = tokenised(text, *more)
        first = document.annotations.next_id
        Program(parse_grammar(grammar)).run(document, limits=Limits(**limits))
        return [(one.type, document.text_of(one), one.features) for one in document.annotations if one.id >= first]

    return run
