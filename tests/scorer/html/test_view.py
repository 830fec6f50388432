"""The view of a document without gold: everything that is drawn gives its reason."""

import pytest

from scopegate.pipeline import Document
from scopegate.pipeline.relations import Relation, add_relation
from scopegate.scorer.html.view import HtmlView


@pytest.fixture
def shown(page, tmp_path):
    def show(document, view=None):
        (tmp_path / "page.html").write_bytes((view or HtmlView()).render(document))
        page.goto((tmp_path / "page.html").as_uri())

    return show


@pytest.fixture
def note():
    document = Document("Plan: no 🎉 ramipril 5 mg", "note")
    annotations = document.annotations
    annotations.add("Section", 0, 24, {"category": "plan"})
    trigger = annotations.add("Trigger", 6, 8, {"phenomenon": "negation"}).id
    step = {"trigger": trigger, "rule": "determiner", "effect": "negate"}
    annotations.add(
        "Concept", 11, 19, {"label": "NEG", "temporality": "recent", "code": "<img>", "explanation": [step]}
    )
    annotations.add("Lookup", 22, 24, {"majorType": "unit"})
    annotations.add("SpaceToken", 19, 20)
    origin = {"rule": "Amount", "place": "doses.jape:3", "bound": {"unit": [22, 24]}}
    document.annset("Output").add("Dose", 20, 24, {"value": 5, "made_by": origin})
    document.annset("Key").add("Dose", 20, 24)
    return document


def panel(page):
    return " ".join(page.inner_text(".panel").split())


def test_the_users_own_types(page, shown, note):
    shown(note)
    assert page.locator(".text button:visible").all_text_contents() == [
        "Section · plan",
        "Concept · NEG",
        "Output: Dose",
    ]
    page.get_by_role("button", name="Concept").click()
    assert "code <img>" in panel(page)
    assert "no negate determiner" in panel(page)
    page.keyboard.press("ArrowRight")  # past the Lookup, which is switched off
    assert "value 5 bound :unit mg" in panel(page)
    assert "Amount doses.jape:3" in panel(page)
    page.get_by_label("Lookup").check()
    page.get_by_label("Section").uncheck()
    assert page.locator(".text button:visible").all_text_contents() == [
        "Concept · NEG",
        "Lookup · unit",
        "Output: Dose",
    ]


def test_chosen_types_only(page, shown, note):
    shown(note, HtmlView().for_types(["lookup", "SpaceToken"]))
    assert page.locator(".text button:visible").all_text_contents() == ["SpaceToken", "Lookup · unit"]


def test_gold_is_shown_where_there_is_nothing_else(page, shown, labelled):
    shown(labelled("NEG"))
    assert page.inner_text(".text button") == "Key: Event · NEG"


def test_a_label_of_none_gives_its_reason(page, shown, traced):
    shown(traced({"not": "negation"}, [("rest", None, "NONE")]))
    page.keyboard.press("ArrowRight")
    assert "No trigger reaches it" in panel(page)
    assert "with no bearing on it: “not”" in panel(page)


@pytest.mark.parametrize(
    ("features", "reason"),
    [({"rule": "verb-of-change"}, "the rule verb-of-change"), ({"score": 0.9}, "a score of 0.9")],
)
def test_a_relation_gives_its_polarity_its_parts_and_its_reason(page, shown, features, reason):
    document = Document("Walls stop floods")
    for part in add_relation(document.annotations, 0, Relation((0, 5), (11, 17), ((6, 10),))):
        part.features |= features
    link = {"relation": 0, "sense": "cause", "polarity": "inhibits", "label": "NONE"}
    document.annotations.add("CausalRelation", 0, 17, link)
    shown(document)
    page.get_by_role("button", name="relation 0 · cause · inhibits · NONE").click()
    for told in (reason, "cause Walls effect floods signal stop", "polarity inhibits", "No trigger reaches the link"):
        assert told in panel(page)


def test_the_parse_is_drawn_where_it_lies_apart_from_gates_tokens(page, shown, traced):
    parsed = traced({}, [])
    document = Document(parsed.text)
    document.sets["Syntax"] = parsed.annotations
    document.annotations.add("Token", 0, 5, {"string": "crews"})
    document.annotations.add("Team", 0, 5)
    shown(document)
    page.get_by_role("button", name="Team").click()
    assert "crews: nsubj of plan" in page.get_attribute(".arcs svg", "aria-label")
