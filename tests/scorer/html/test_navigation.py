"""Moving through a report of two runs: order, Back, filters and the keyboard."""

import pytest

from scopegate.scorer.analysis.decisions import analyse
from scopegate.scorer.html.report import write_report
from scopegate.scorer.tasks.events import EventsTask

FILLERS = [f"the-longest-name-of-all-{number}" for number in range(70)]
WORDS_ON_TWO_LINES = """selector => [...document.querySelectorAll(selector)].flatMap(one => {
    const walker = document.createTreeWalker(one, NodeFilter.SHOW_TEXT), broken = [], range = new Range();
    while (walker.nextNode()) for (const word of walker.currentNode.data.matchAll(/\\w+/g)) {
        range.setStart(walker.currentNode, word.index);
        range.setEnd(walker.currentNode, word.index + word[0].length);
        if (new Set([...range.getClientRects()].map(box => box.top)).size > 1) broken.push(word[0]);
    }
    return broken;
})"""


@pytest.fixture(scope="module")
def report(labelled, tmp_path_factory):
    """The first run is worst on `a`, where it also has a spurious event. The second is worst on `z`."""

    def run(a, z):
        fillers = [labelled("NEG MOD NONE", "NEG MOD NEGMOD", name) for name in FILLERS]
        return [labelled("NEG NEG -", a, "a"), *fillers, labelled("NEG NEG", z, "z")]

    old, new = run("MOD MOD MOD", "NEG NEG"), run("NEG NEG -", "MOD NONE")
    path = tmp_path_factory.mktemp("report") / "report.html"
    write_report(analyse(EventsTask(), lambda: old, {"old": old, "new": new}), path)
    return path.as_uri()


def until(page, address):
    page.wait_for_function("address => location.hash.includes(address)", arg=address)
    page.evaluate("new Promise(requestAnimationFrame)")


def names(page):
    return page.locator("#documents-table a").all_text_contents()


def test_each_run_has_its_own_order(page, report):
    page.goto(f"{report}#errors?run=1")
    assert page.inner_text("summary .hint") == "z"
    page.keyboard.press("d")
    page.wait_for_selector("#documents-table")
    assert names(page) == ["z", *sorted(FILLERS), "a"]
    page.click("#documents-table a")
    page.wait_for_selector(".toolbar")
    assert page.locator(".toolbar a").all_text_contents() == ["Better document ›"]
    page.keyboard.press("o")
    assert (
        page.locator("section:has(h2:text('Macro F1 by document')) svg").last.locator("title").first.text_content()
        == "z: 0.000"
    )


def test_a_spurious_span_that_was_mended_opens_in_its_document(page, report):
    page.goto(f"{report}#errors?run=1&show=mended")
    page.locator("summary").last.click()
    page.click("text=Open in the document")
    assert page.inner_text(".text [aria-current]") == "✓ no MOD mended"
    assert "the first run had MOD" in page.inner_text(".panel")


def test_back_restores_the_search_the_sorting_and_the_place(page, report):
    page.goto(f"{report}#documents")
    page.get_by_label("Find by name").fill("LONGEST")
    for _ in range(2):
        page.get_by_role("button", name="Document").click()
    link = page.get_by_role("link", name=FILLERS[3], exact=True)
    link.scroll_into_view_if_needed()
    link.focus()
    top = page.evaluate("scrollY")
    page.keyboard.press("Enter")
    page.wait_for_selector(".toolbar")
    page.go_back()
    page.wait_for_selector("#documents-table")
    assert (page.evaluate("scrollY"), page.inner_text(":focus")) == (top, FILLERS[3])
    assert top > 0
    for step in (lambda: None, page.reload, page.get_by_role("link", name="new").click):
        step()
        assert (page.get_by_label("Find by name").input_value(), names(page)) == ("LONGEST", FILLERS[::-1])
    page.get_by_role("button", name="Clear filters").click()
    assert names(page) == ["z", *FILLERS[::-1], "a"]


def test_back_restores_further_pages_open_rows_and_filters(page, report):
    page.goto(f"{report}#errors")
    page.click("text=Show more")
    page.locator("summary").nth(60).click()
    page.click("text=Open in the document")
    page.wait_for_selector(".toolbar")
    page.go_back()
    page.wait_for_selector("details[open]")
    assert 0 < page.locator("details[open]").bounding_box()["y"] < page.viewport_size["height"]
    page.select_option("#filter-gold", "NEG")
    page.wait_for_selector(".selection")
    page.go_back()
    page.wait_for_selector(".selection", state="detached")
    assert page.input_value("#filter-gold") == ""


def test_clearing_filters_keeps_the_list_and_its_order(page, report):
    page.goto(f"{report}#errors?run=1&show=broken&gold=NEG&order=label")  # a filter that leaves out nothing
    page.click("text=Clear filters")
    page.wait_for_selector(".selection", state="detached")
    assert (page.inner_text("[role=status]"), page.input_value("#filter-order")) == (
        "Broken since the first run: 2",
        "label",
    )
    assert page.locator("text=Clear filters").count() == 0


def test_the_errors_by_keyboard_alone(page, report):
    page.goto(report)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.wait_for_selector("summary")
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "ArrowRight"):
        page.keyboard.press(key)
    assert page.locator("details").nth(1).get_attribute("open") == ""
    page.keyboard.press("Escape")
    assert page.locator("details[open]").count() == 0


def test_the_keys_work_in_a_document_wherever_the_focus_is(page, report):
    page.goto(f"{report}#document?doc=1")
    page.keyboard.press("ArrowRight")
    assert page.inner_text(".text [aria-current]") == "✓ NEG"
    page.focus(".toolbar button")
    page.keyboard.press("Escape")
    assert page.is_hidden(".panel")
    page.focus(".toolbar a:last-child")
    page.keyboard.press("Tab")
    assert page.inner_text(":focus").startswith("✗")


@pytest.mark.parametrize("width", [400, 900])
def test_no_label_breaks_in_a_word(page, report, width):
    page.set_viewport_size({"width": width, "height": 700})
    for view in ("overview", "errors", "documents"):
        page.goto(f"{report}#{view}")
        until(page, view)
        assert page.evaluate(WORDS_ON_TWO_LINES, "th, td, summary, h2") == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
