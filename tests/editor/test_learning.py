"""`edit --learn`. The coach is stepped by hand, with the trainer in this process, except in the browser's test."""

import pytest

from scopegate.editor.learning.coach import Coach
from scopegate.editor.learning.trainer import Trainer
from scopegate.editor.workspace import Workspace
from scopegate.pipeline import Pipeline
from tests.editor.driving import click, expect, gold, press

DRUGS = ["aspirin", "warfarin", "insulin", "metformin", "ibuprofen", "codeine", "digoxin", "atenolol"]
FINDINGS = ["fever", "nausea", "dizziness", "cough", "vomiting", "headache", "rash", "itching"]


def text(number):
    drug, other = DRUGS[number], DRUGS[number - 1]
    return f"She takes {drug} daily. There is no {FINDINGS[number]}. We stopped {other} today. Sleep is good."


def drugs(number):
    return [("Drug", DRUGS[number], {}), ("Drug", DRUGS[number - 1], {})]


@pytest.fixture
def corpus(saved, marked):
    """`corpus(golds)` has eight notes. The first ones have these golds, and are done for the types in them."""

    def build(golds):
        documents = [marked(text(at), f"n{at}", **({"Key": golds[at]} if golds[at:] else {})) for at in range(8)]
        for document, key in zip(documents, golds, strict=False):
            document.features["scopegate.done"] = ["Key"]
            if document is not documents[0]:  # the first is as 0.2.0 left it, with no record of the types
                document.features["scopegate.checked.Key"] = [one[0] for one in key]
        return saved(*documents)

    return build


@pytest.fixture
def learning(tab, tmp_path):
    """A tab, and a function that lets the learner take some steps."""

    def start(path, key, **options):
        page, trainer = tab(Workspace(path, model_folder=tmp_path / "model", **options), key), Trainer()
        coach = Coach(page.space, page.space.learning, lambda method, *given: getattr(trainer, method)(*given))

        def learn(steps=1):
            page.settle()
            for _ in range(steps):
                coach.step()
            return page.space.status(page.key, 0)

        return page, learn

    return start


def suggested(view):
    return [
        (view["text"][slice(*pair["system"]["span"])], pair["system"]) for pair in view["pairs"] if "learnt" in pair
    ]


def test_too_little_gold_is_said_and_gold_that_is_not_done_is_not_learnt(corpus, learning):
    page, learn = learning(corpus([drugs(0)]), "1.2")
    for word in ("She", "takes", "daily", "Sleep"):
        page.do("add", type="Drug", span=word)
    status = learn(2)["learning"]
    assert (status["trained_on"], status["fault"][:24]) == (0, "Too little gold: 2 spans")


def test_the_open_document_changes_only_when_asked_and_a_rejection_holds(corpus, learning):
    page, learn = learning(corpus([drugs(at) for at in range(4)]), "1.5")
    drawing = page.view["drawing"]
    state = learn()["document"]
    assert (state["newer"], state["drawing"], page.space.view("1.5", drawing)["pairs"]) == (True, drawing, [])
    assert [words for words, _ in suggested(page.settle().view)] == ["ibuprofen", "metformin"]
    page.do("delete", "metformin")
    page.do("accept-all")
    assert (page.states(), page.view["newer"]) == ({"ibuprofen": "alone", "metformin": "offered"}, False)
    page.do("done")
    assert (page.states(), suggested(page.space.view("1.1"))) == ({"ibuprofen": "alone"}, [])


def test_a_type_added_late_is_suggested_in_the_notes_done_before_and_the_config_labels_concepts(
    corpus, learning, clinical
):
    concepts = [[("Concept", finding, {"label": "NEG"})] for finding in FINDINGS]
    path = corpus([*concepts[:3], *(concepts[at] + drugs(at) for at in range(3, 7))])
    page, learn = learning(path, "1.8", config=clinical)
    learn()
    [itching] = [one for words, one in suggested(page.settle().view) if words == "itching"]
    assert (itching["features"]["label"], page.view["score"]["commands"][1].split()[2]) == ("NEG", "concepts")
    early = page.space.view("1.2")
    assert (early["done"], early["unchecked"]) == (False, ["Drug"])
    assert "aspirin" in [words for words, _ in suggested(early)]


def test_from_the_page_a_new_type_is_learnt_drawn_and_saved(serve, visit, saved, marked, tmp_path):
    path = saved(*(marked(text(at), f"n{at}") for at in range(8)))
    page = visit(serve(path, model_folder=tmp_path / "model"))
    page.uncheck("#doubting")
    click(page, "New type")
    press(page, "=Drug Enter")
    for at in range(3):
        press(page, f"/ ={DRUGS[at]} Enter a / ={DRUGS[at - 1]} Enter a d")
    click(page, "New suggestions")
    expect(page.locator("#text .chip")).to_have_text(["? Drug", "? Drug"])
    click(page, "Accept all")
    assert gold(path, 3) == drugs(3)
    click(page, "Save the model")
    expect(page.locator("#model")).to_contain_text("from 3 documents")
    expect(page.locator("#curve circle")).to_have_count(2)
    press(page, "Shift+O")
    doubts = page.evaluate("fetch('api/status').then((answer) => answer.json())")["rows"][3:]
    expect(page.locator("#rows .name").first).to_have_text(max(doubts, key=lambda row: row[5])[1])
    found = Pipeline.load(tmp_path / "model")(text(6))
    assert [found.text_of(one) for one in found.annotations.of_type("Drug")] == ["digoxin", "codeine"]
