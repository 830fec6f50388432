"""The report and the document view, in headless Chromium."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import html

from scopegate.pipeline import Document
from scopegate.scorer.analysis.decisions import analyse
from scopegate.scorer.cases import Case
from scopegate.scorer.html.drawing import Drawing
from scopegate.scorer.html.report import write_report
from scopegate.scorer.html.view import HtmlView
from scopegate.scorer.tasks.events import EventsTask

MARKUP = "</script><!--<img src=x onerror='window.ran=1'>\"&amp;🎉"
TRIGGERS = {"not": "negation", "may": "modality"}


def with_markup():
    """Markup in the name, the text, a trigger, a rule and a tag."""
    document = Document(f"{MARKUP} fell", MARKUP)
    annotations, word = document.annotations, (len(MARKUP) + 1, len(MARKUP) + 5)
    annotations.add("Token", 0, len(MARKUP), {"head": 1, "deprel": MARKUP, "upos": MARKUP})
    annotations.add("Token", *word, {"head": None})
    annotations.add("Sentence", 0, len(document.text))
    annotations.add("Cause", 0, 4, {"relation": MARKUP})
    trigger = annotations.add("Trigger", 0, len(MARKUP), {"phenomenon": "negation"}).id
    step = {"trigger": trigger, "rule": MARKUP, "path": MARKUP, "effect": MARKUP}
    annotations.add("Event", *word, {"label": "NEG", "triggers": [trigger], "explanation": [step]})
    document.annset("Key").add("Event", *word, {"label": "NONE"})
    return document


@pytest.fixture(scope="module")
def report(traced, tmp_path_factory):
    def run(dig, rest):
        plan = ("plan", "NEGMOD", "NEGMOD", "may", "not")
        return [traced(TRIGGERS, [plan], "best"), traced(TRIGGERS, [plan, dig, rest], "middling"), with_markup()]

    old = run(("dig", "NEG", "NONE"), ("rest", "NONE", "NONE"))
    new = run(("dig", "NEG", "NEG", "not"), ("rest", "NONE", "MOD", "may"))
    path = tmp_path_factory.mktemp("report") / "report.html"
    write_report(analyse(EventsTask(), lambda: old, {"old": old, MARKUP: new}), path, MARKUP)
    return path.as_uri()


def texts(page, selector):
    page.wait_for_selector(selector)
    return page.locator(selector).all_text_contents()


def test_each_link_of_the_overview_filters_the_errors(page, report):
    page.goto(report)
    assert page.locator("svg.chart").count() == 2 * 5
    links = {
        "gold NEG, system NONE: 1": ["dig"],
        "gold NEGMOD, system NEGMOD: 2": ["plan", "plan"],
        "scope stops short": ["dig"],
        "NONE": ["fell", "dig"],
        "not": ["dig"],
        "✓ 1 mended": ["dig"],
        "✗ 1 broken": ["rest"],
    }
    found = {}
    for name in links:
        page.get_by_role("link", name=name, exact=True).first.click()
        found[name] = texts(page, "summary mark")
        page.go_back()
    assert found == links


def test_documents_are_worst_first_and_can_be_sorted_and_searched(page, report):
    page.goto(f"{report}#documents")
    assert texts(page, "tbody a:visible") == [MARKUP, "middling", "best"]
    page.get_by_role("button", name="Gold events").press("Enter")
    assert texts(page, "tbody a:visible")[0] == "middling"
    page.get_by_label("Find by name").fill("BES")
    assert texts(page, "tbody a:visible") == ["best"]


def test_a_document_by_keyboard_alone(page, report):
    page.goto(f"{report}#document?doc=1")
    assert texts(page, ".text button") == ["✓ NEGMOD", "✗ gold NEG, system NONE", "✓"]
    assert texts(page, ".text .tn") == ["not"]
    page.keyboard.press("n")
    assert "scope stops short" in page.inner_text(".panel")
    assert sorted(texts(page, ".arcs .on")) == ["advmod", "xcomp"]
    page.keyboard.press("ArrowLeft")
    assert texts(page, ".steps td b") == ["may", "not"]
    page.keyboard.press("Escape")
    assert page.is_hidden(".panel")


def test_markup_stays_text_and_offsets_survive_an_emoji(page, report):
    page.goto(report)
    page.get_by_role("link", name=MARKUP.lower(), exact=True).first.click()
    page.click("summary")
    assert texts(page, ".steps td") == [MARKUP] * 4
    page.click("text=Open in the document")
    assert texts(page, ".panel .chosen") == ["fell"]
    assert page.text_content(".text").startswith(MARKUP)


def test_a_page_without_gold(page, tmp_path):
    (tmp_path / "page.html").write_bytes(HtmlView().render(with_markup()))
    page.goto((tmp_path / "page.html").as_uri())
    page.click(".text button")
    assert texts(page, ".verdict > *") == ["fell", "label NEG"]


def test_two_documents_in_a_notebook(page, traced):
    page.set_content(with_markup()._repr_html_() + traced(TRIGGERS, [("plan", None, "MOD", "may")])._repr_html_())
    page.get_by_role("button", name="MOD").click()
    assert texts(page, ".panel:visible .steps td b") == ["may"]


@given(st.text("a <&\"'>\n🎉", min_size=1, max_size=12), st.lists(st.tuples(st.integers(0, 12), st.integers(0, 12))))
def test_marks_may_cross_and_cover_exactly_their_text(text, offsets):
    spans = [tuple(sorted(min(offset, len(text)) for offset in pair)) for pair in offsets]
    drawing = Drawing(text, [(*span, "sn", "") for span in spans[::2]], [], "")
    tree = html.fromstring(f"<pre>.{drawing.markup([Case(span, 'NEG', 'NEG') for span in spans[1::2]])}</pre>")
    assert len(tree.findall("button")) == len(spans[1::2])
    assert "".join(tree.xpath("text() | span/text()")) == f".{text}"
    scoped = sorted({at for start, end in spans[::2] for at in range(start, end)})
    assert "".join(tree.xpath("span[contains(@class, 'sn')]/text()")) == "".join(text[at] for at in scoped)
