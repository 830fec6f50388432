"""The reference cases. Each that is known to fail is named, and must go on failing until it is struck off."""

import csv
import re

import pytest

SIZES = {"constructions.tsv": 100, "clac-examples.tsv": 5, "messy.tsv": 38}
# The reason, by file and by number among the rows for `default`, counted from 1.
KNOWN_FAILURES = {}


def case(name, number):
    reason = KNOWN_FAILURES.get((name, number))
    return pytest.param(name, number, marks=[pytest.mark.xfail(strict=True, reason=reason)] if reason else [])


@pytest.mark.parametrize(("name", "number"), [case(name, at + 1) for name in SIZES for at in range(SIZES[name])])
def test_reference_case(relabel, shared, name, number):
    with (shared / "cases" / name).open(encoding="utf-8") as stream:
        rows = csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE)
        cases = [row for row in rows if row.get("config", "default") == "default"]
    assert len(cases) == SIZES[name]
    text, event, label = (cases[number - 1][column] for column in ("sentence", "event", "label"))
    marked = re.sub(rf"\b{event}\b", f"[{event} {label}]", text.replace(r"\n", "\n"), count=1)
    assert relabel(marked) == marked
