import csv

import pytest

from scopegate.scorer.analysis.decisions import analyse
from scopegate.scorer.cases import Cause
from scopegate.scorer.tasks.events import EventsTask

NOT, MAY = {"not": "negation"}, {"may": "modality"}


def errors_of(*documents):
    return analyse(EventsTask(), lambda: documents).errors()


@pytest.mark.parametrize(
    ("triggers", "event", "expected"),
    [
        (NOT, ("dig", "MOD", "NONE"), (Cause.NO_TRIGGER, "", "", "plan")),
        (NOT, ("rest", "MOD", "NONE"), (Cause.NO_TRIGGER, "", "", "plan")),
        ({"rest": "modality"}, ("plan", "MOD", "NONE"), (Cause.NO_TRIGGER, "", "", "")),
        ({"plan": "modality"}, ("plan", "MOD", "NONE"), (Cause.NO_TRIGGER, "", "", "")),
        ({"dig": "modality"}, ("rest", "MOD", "NONE"), (Cause.NO_TRIGGER, "", "", "plan")),
        (NOT, ("dig", "NEG", "NONE"), (Cause.SHORT_SCOPE, "not", "not-rule", "")),
        (NOT | MAY, ("dig", "NEGMOD", "NEG", "not"), (Cause.SHORT_SCOPE, "may", "may-rule", "")),
        (NOT | MAY, ("plan", "NEG", "NEGMOD", "not", "may"), (Cause.OVERREACH, "may", "may-rule", "")),
        (NOT, ("plan", "NEG", "NONE", "not"), (Cause.EFFECT, "not", "not-rule", "")),
        (NOT, ("plan", "NEG", None), (Cause.EVENT_NOT_FOUND, "", "", "")),
    ],
)
def test_each_error_gets_its_likely_cause(traced, triggers, event, expected):
    errors = errors_of(traced(triggers, [event]))
    assert [tuple(row) for row in errors[["cause", "triggers", "rules", "governor"]].values] == [expected]


def test_errors_of_span_and_of_a_run_without_triggers(labelled):
    document = labelled("NEG MOD NONE -", "NONE - NONE MOD")
    document.annotations.add("Event", 3, 4, {"label": "MOD"})
    errors = errors_of(document)
    assert list(errors["cause"]) == [Cause.WRONG_LABEL, Cause.BOUNDARY, Cause.SPURIOUS]
    assert list(errors["system_text"]) == ["", "g", ""]


@pytest.mark.parametrize("value", [None, 7, "not", [None, 99, [1]], [{"trigger": "x", "rule": 3}], {"a": 1}])
def test_features_of_any_shape_from_other_tools_are_put_up_with(traced, value):
    document = traced(NOT, [("plan", "MOD", "NEG", "not"), ("dig", "NEG", "NONE")])
    for one in document.annotations:
        one.features |= dict.fromkeys(("triggers", "explanation", "segments", "head", "trigger", "deprel"), value)
    assert len(errors_of(document)) == 2


def test_triggers_are_ranked_by_what_they_cost_and_earn(traced):
    events = [("plan", "NEG", "NEG", "not"), ("dig", "NONE", "MOD", "may"), ("rest", "NONE", "MOD", "may")]
    (run,) = analyse(EventsTask(), lambda: [traced(NOT | MAY, events)]).runs
    assert (run.costliest("trigger"), run.best_earning("rule")) == ([("may", 2, 0)], [("not-rule", 0, 1)])


def test_what_a_second_run_mended_and_broke(labelled):
    gold = [labelled("NEG MOD NONE MOD - -")]
    runs = {"old": [labelled("", "NONE MOD NONE NEG NEG -")], "new": [labelled("", "NEG NEG NONE NONE - MOD")]}
    analysis = analyse(EventsTask(), lambda: gold, runs)
    assert (analysis.runs[1].changes["mended"], analysis.runs[1].changes["broken"]) == (2, 2)
    assert list(analysis.errors()["change"]) == ["mended", "", "mended", "broken", "", "broken"]
    assert "Against old: 2 mended, 2 broken." in analysis.as_text()


def test_the_csv_and_the_terminal_keep_text_inert(cli, saved, labelled, tmp_path):
    folder = saved("out", labelled("NEG", "NEG", "fine"), labelled("NEG", "MOD", "=SUM(A1)\x1b[0m"))
    outcome = cli("report", "events", folder, "-o", tmp_path / "errors.csv")
    (row,) = csv.DictReader((tmp_path / "errors.csv").read_text("utf-8-sig").splitlines())
    assert (row["document"][:9], row["gold"], row["system"]) == ("'=SUM(A1)", "NEG", "MOD")
    assert "=SUM(A1)" in outcome.out
    assert "\x1b" not in outcome.out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["event", "out"], "Did you mean 'events'?"),
        (["events", "out", "-o", "report.pdf"], "must end in .html"),
        (["events", "out", "--type", "Event"], "belong to the task 'spans'"),
        (["events", "out", "run.csv", "-o", "run.csv"], "input"),
        (["events", "out", "absent"], "no such file"),
        (["causal", "out"], "no Sentence with the feature 'causal'"),
    ],
)
def test_a_bad_call(cli, saved, labelled, tmp_path, monkeypatch, arguments, message):
    saved("out", labelled("NEG", "NEG"))
    (tmp_path / "run.csv").write_text("doc,0,NEG\n")
    monkeypatch.chdir(tmp_path)
    outcome = cli("report", *arguments)
    assert outcome.status == 2
    assert message in outcome.err
    assert (tmp_path / "run.csv").read_text() == "doc,0,NEG\n"
