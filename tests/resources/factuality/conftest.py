import re

import pytest

from scopegate.pipeline import Document

MARK = re.compile(r"\[(\S+) (NONE|NEG|MOD|NEGMOD)\]")


@pytest.fixture(scope="session")
def relabel(pipeline):
    """Labels the events of "It did not [rain NEG]." afresh, and writes the result in the same way."""

    def run(marked, labeller=None):
        document, removed = Document(MARK.sub(r"\1", marked)), 0
        for mark in MARK.finditer(marked):
            start = mark.start() - removed
            document.annset("Key").add("Event", start, start + len(mark[1]))
            removed += len(mark[0]) - len(mark[1])
        events = iter((labeller or pipeline("default"))(document).annotations.of_type("Event"))
        assert removed, "the row marks no event"
        return MARK.sub(lambda mark: f"[{mark[1]} {next(events).features['label']}]", marked)

    return run
