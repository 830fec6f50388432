"""What is stored beside a label: triggers, scopes and the steps to it."""

import pytest


def steps(document, word):
    [event] = [one for one in document.annotations.of_type("Event") if document.text_of(one) == word]
    return [
        (step["trigger"] and document.text_of(document.annotations[step["trigger"]]), step["rule"], step["path"])
        for step in event.features["explanation"]
    ]


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("The pump started.", "started", []),
        ("The pump did not start.", "start", [("not", "negator", "start -advmod-> not")]),
        ("Nobody was late.", "was", [("Nobody", "negator", "was <-cop- late -nsubj-> Nobody")]),
        ("It did not bend or break.", "break", [("not", "negator", "break <-conj- bend -advmod-> not")]),
        (
            "The pump never failed to start.",
            "start",
            [
                ("failed", "negative-implicative", "start <-xcomp- failed"),
                ("never", "negator", "failed -advmod-> never"),
            ],
        ),
        (
            "She did not manage to sleep.",
            "sleep",
            [(None, "implicative", "sleep <-xcomp- manage"), ("not", "negator", "manage -advmod-> not")],
        ),
        ("She did not know that it leaked.", "leaked", [(None, "factive", "leaked <-ccomp- know")]),
    ],
)
def test_the_steps_lead_from_the_event_outward(pipeline, text, word, expected):
    assert steps(pipeline("default")(text), word) == expected


def test_an_event_names_the_triggers_that_decided_it(pipeline):
    document = pipeline("default")("We never met, and I don't think she cares.")
    *_, event = document.annotations.of_type("Event")
    assert [document.text_of(document.annotations[id]) for id in event.features["triggers"]] == ["think", "n't"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It rusts if it gets wet.", [("if", "modality", "condition")]),
        ("They ruled out arson.", [("ruled out", "negation", "exclusion")]),
        ("My uncle is unhappy.", [("unhappy", "negation", "affixal")]),
        ("She disliked the display.", [("disliked", "negation", "affixal")]),
        ("The crew failed the test.", []),
    ],
)
def test_triggers(pipeline, text, expected):
    document = pipeline("default")(text)
    triggers = document.annotations.of_type("Trigger")
    assert [(document.text_of(one), one.features["phenomenon"], one.features["kind"]) for one in triggers] == expected


def test_a_scope_has_a_gap_for_its_trigger_and_stops_at_but(pipeline):
    document = pipeline("default")("The tap did not drip but it hummed.")
    [scope] = document.annotations.of_type("Scope")
    assert [document.text[start:end] for start, end in scope.features["segments"]] == ["The tap did", "drip"]


def test_the_command_shows_trigger_rule_and_path(cli):
    outcome = cli("run", "default", "--text", "He refused to sign.", "--explain")
    assert "  sign: NEG\n" in outcome.out
    assert '"refused" (refusal): rejected [rule refusal; sign <-xcomp- refused]' in outcome.out
