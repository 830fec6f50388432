"""Java GATE's own results: for small grammars, for ANNIE, and for a published clinical application."""

import json
import os
from collections import Counter
from pathlib import Path

import pytest

from scopegate.corpora.formats.gate.bdoc import from_bdoc
from scopegate.pipeline import Pipeline
from scopegate.resources.rules.jape.errors import GrammarError, RuleError
from scopegate.resources.rules.jape.transducer import Jape

CASES = Path(__file__).resolve().parents[5] / "shared/gate/jape/cases"
BY_VALUE = {"sameNode": True, "computed": True, "small": True, "stringIdentity": True, "stringEquals": True}
# Accidents of GATE that are not copied, each with the result that docs/jape.md gives in its place.
OURS = {
    "076": {"added": [["Deep", 0, 5, {}], ["Str", 0, 5, {}]]},
    "086": {"added": [["X", 30, 35, {"v": "a"}]]},
    "088": {"added": [["X", 0, 1, {}]]},
    "097": {"error": {"stage": "load"}},
    "111": {"added": [["V", 0, 1, {"i": 3, "l": 3}], *([type, 0, 1, {}] for type in ("IntEq", "IntGe", "LongEq"))]},
    "115": {"added": [["X", 201, 204, BY_VALUE | {"equalsInt": False}]]},
    "914": {"added": []},
    "919": {"added": [["X", 0, 1, {}], ["X", 2, 3, {}]]},
    "920": {"added": [["X", 4, 5, {}]]},
}


def read(path):
    return from_bdoc(json.loads(path.read_text(encoding="utf-8")))


def counted(rows):
    return Counter(json.dumps(list(row), sort_keys=True) for row in rows)


def rows(annotations):
    return counted((one.type, one.start, one.end, one.features) for one in annotations)


def spans(annotations):
    return Counter((one.type, one.start, one.end) for one in annotations)


@pytest.fixture(scope="module")
def applications():
    if not (folder := os.environ.get("SCOPEGATE_GATE_APPS")):
        pytest.skip("SCOPEGATE_GATE_APPS does not name a folder of GATE applications")
    return Path(folder)


@pytest.mark.parametrize("name", sorted(path.parent.name for path in CASES.glob("*/expected.json")) or ["absent"])
def test_case(shared, name):
    case = shared / "gate/jape/cases" / name
    expected = OURS.get(name[:3]) or json.loads((case / "expected.json").read_text(encoding="utf-8"))
    given = json.loads((case / "params.json").read_text()) if (case / "params.json").exists() else {}
    jape = Jape(
        grammar=case / "grammar.jape", input_set=given.get("inputASName", ""), output_set=given.get("outputASName", "")
    )
    stage = expected.get("error", {}).get("stage")
    if stage == "load":
        with pytest.raises(GrammarError, match=r"grammar\.jape:\d+:\d+: "):
            jape.check()
        return
    document = read(case / "input.bdocjs")
    before = rows(document.annset(jape.output_set))
    if stage == "run":
        with pytest.raises(RuleError, match="the rule R "):
            jape.process([document])
    else:
        jape.process([document])
    after = rows(document.annset(jape.output_set))
    results = [expected, *(expected.get("also_seen", []) if name[:3] in ("018", "026", "130") else [])]
    assert (after - before, before - after) in [
        (counted(one.get("added", [])), counted(one.get("removed", []))) for one in results
    ]
    assert document.features == expected.get("document_features", {})
    for other, added in expected.get("added_in_other_sets", {}).items():
        assert rows(document.annset(other)) == counted(added)


def differing_features(steps, folder):
    """Checks that the spans are GATE's, and gives the type of each annotation whose features are not."""
    differing = []
    for path in sorted((folder / "before").iterdir()):
        document, wanted = read(path), read(folder / "after" / path.name)
        Pipeline(steps)(document)
        assert spans(document.annotations) == spans(wanted.annotations)
        differing += [json.loads(row)[0] for row in rows(document.annotations) - rows(wanted.annotations)]
    return differing


def test_annie(shared, applications):
    jape = Jape(grammar=applications / "gateplugin-ANNIE/src/main/resources/resources/NE/main.jape")
    assert differing_features([jape], shared / "gate/jape/annie") == []


def test_idex(shared, applications):
    folder = shared / "gate/jape/IDEx"
    steps = [Jape(grammar=applications / "IDEx" / name) for name in (folder / "GRAMMARS.txt").read_text().split()]
    assert set(differing_features(steps, folder)) <= {"ClinicDate"}
