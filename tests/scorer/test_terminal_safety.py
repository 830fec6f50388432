import re

import pytest

from scopegate.pipeline import Document

CODES = "\x1b[2J\x9b\x07\u202e"


@pytest.mark.parametrize(
    "command",
    [
        *(f"score {task} {{}} {form}" for task in ("events", "spans", "concepts") for form in ("", "--csv", "--json")),
        *(f"report {task} {{}}" for task in ("events", "concepts", "spans --feature *")),
        "compare spans {0} {0} {0} --samples 100",
        "score syntax {0} {0}/0.bdocjs",
        "agree {} --feature note",
    ],
)
def test_no_escape_code_reaches_the_terminal(cli, saved, command):
    documents = [Document(f"{CODES} fell {number}", f"{CODES}{number}") for number in range(2)]
    for document in documents:
        for name, label in (("Key", "NEG"), ("", "NONE"), (CODES, "MOD")):
            for type in ("Event", "Concept", "Token", CODES):
                document.annset(name).add(type, 0, 12, {"label": label, "note": CODES + label, "rule": CODES})
    outcome = cli(*command.format(saved("out", *documents)).split())
    assert outcome.status == 0, outcome.err
    assert not re.search("[\x1b\x9b\x07\u202e]", outcome.out + outcome.err)
