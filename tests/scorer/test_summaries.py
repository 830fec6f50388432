"""What `score` and `report` say first, and the causes that they give for concepts."""

import pytest

from scopegate.pipeline import Document
from scopegate.scorer.analysis.decisions import analyse
from scopegate.scorer.html.labels import labelled as labels_of
from scopegate.scorer.layout import shortened
from scopegate.scorer.metrics.concepts import ConceptRules
from scopegate.scorer.tasks.concepts import ConceptsTask


@pytest.mark.parametrize(
    ("task", "first"),
    [("events", "Micro F1"), ("spans --feature label", "measure"), ("concepts --type Event", "feature")],
)
def test_score_starts_with_its_summary_and_names_only_the_worst(cli, saved, labelled, task, first):
    documents = [labelled("NEG " * 8, "MOD " * wrong + "NEG " * (8 - wrong), f"doc-{wrong}") for wrong in range(8)]
    shown = cli("score", *task.split(), saved("run", *documents)).out
    assert shown.startswith(first)
    assert [line.split()[0] for line in shown.splitlines() if "doc-" in line] == [f"doc-{n}" for n in (7, 6, 5, 4, 3)]
    assert "and 2 more with errors" in shown


@pytest.mark.parametrize(
    ("text", "feature", "value", "cause", "trigger"),
    [
        ("History of hypertension; [diabetes].", "temporality", "historical", "scope stops short", "history"),
        ("Her mother is well; [asthma] too.", "experiencer", "other", "scope stops short", "mother"),
        ("Return if it worsens; [fever].", "temporality", "hypothetical", "scope stops short", "if"),
        ("[Rash]: He has no known ALLERGIES.", "negated", True, "scope stops short", "no"),
        ("He has [allergies].", "temporality", "historical", "trigger had another effect", "allergies"),
        ("He caught [measles]. History of asthma.", "temporality", "historical", "no trigger found", ""),
        ("Her mother saw [measles].", "negated", True, "no trigger found", ""),
    ],
)
def test_a_listed_cue_is_not_said_to_be_missing(pipeline, text, feature, value, cause, trigger):
    document = Document(text.replace("[", "").replace("]", ""))
    document.annset("Key").add("Concept", text.index("["), text.index("]") - 1, {feature: value})
    pipeline("clinical")(document)
    errors = analyse(ConceptsTask(ConceptRules().checked([document])), lambda: [document]).errors()
    assert errors.cause.tolist() == [cause]
    assert trigger in errors.triggers[0]


def test_a_word_is_not_said_to_be_elsewhere_in_its_own_sentence(traced):
    [case] = labels_of(traced({"plan": "modality", "may": "modality"}, [("plan", None, "NONE")]))
    assert case.note.endswith("with no bearing on it: “may”.")


@pytest.mark.parametrize(
    ("text", "short"), [("one two three", "one two…"), ("one two", "one two"), ("x" * 12, "x" * 8 + "…")]
)
def test_quotes_end_at_a_word(text, short):
    assert shortened(text, 9) == short
