"""Two runs side by side, the reader's own order, and spans too long for the panel."""

import pytest

from scopegate.pipeline import Document

LONG = " ".join(f"word{number}" for number in range(60))


def document(name, text, gold, system):
    made = Document(text, name)
    made.annset("Key").add("Cause", *gold)
    made.annotations.add("Cause", *system)
    made.annotations.add("Sentence", 0, len(text))
    at = 0
    for word in text.split():  # each hangs on the first, so the arcs rise high
        head = made.annotations.of_type("Token")[0].id if at else None
        made.annotations.add("Token", at, at + len(word), {"head": head, "deprel": "dep", "upos": "X"})
        at += len(word) + 1
    return made


@pytest.fixture
def opened(cli, page, saved, tmp_path):
    def run(name, start):
        long = document("c-long", LONG, (0, 199), (start, 199))
        short = document("b-short", "the ice melted", (0, 7), (start and 4, 7))
        return saved(name, long, short, document("a-right", "fog fell", (0, 3), (0, 3)))

    first, second = run("first", 6), run("second", 0)
    assert cli("report", "spans", first, first, second, "-o", tmp_path / "report.html").status == 0
    return lambda address: page.goto(f"{(tmp_path / 'report.html').as_uri()}#{address}")


def test_switching_run_keeps_the_chosen_error_and_shows_the_earlier_span(page, opened):
    opened("errors")
    page.click("summary:has-text('b-short')")
    page.wait_for_url("**case=*")
    page.click("#runs a:text('second')")
    assert "mended; was Cause on “ice”" in page.inner_text("#chosen-case summary")
    opened("document?doc=0")
    page.wait_for_selector(".sg-view")
    page.keyboard.press("n")
    page.click("#runs a:text('second')")
    page.wait_for_selector(".panel .right")
    assert page.inner_text(".panel dd.dropped .in") == "ice"
    page.click("#runs a:text('first')")
    page.wait_for_selector(".panel .wrong")


def test_the_next_document_is_the_next_in_the_readers_order(page, opened):
    opened("documents?sort=name&order=1")
    page.click("#documents-table a:text('a-right')")
    for name in ("b-short", "c-long"):
        page.click("text=Next document")
        page.wait_for_selector(f".toolbar h2:text('{name}')")
    assert page.locator(".toolbar a").all_text_contents() == ["‹ Previous document"]


def test_a_long_span_shows_its_words_and_no_part_of_one(page, opened):
    page.set_viewport_size({"width": 1366, "height": 625})
    opened("document?doc=1&case=0")
    page.wait_for_function("document.querySelector('.arcs')?.scrollTop > 0")
    panel, word = (page.locator(part).first.bounding_box() for part in (".panel", ".arcs .chosen"))
    assert panel["y"] < word["y"] < word["y"] + word["height"] < min(panel["y"] + panel["height"], 625)
    for quote in page.locator(".panel :is(mark, dd)").all_text_contents():
        assert "…" in quote
        assert f" {quote.split('…')[-2].split()[-1]} " in LONG
        assert set(quote.replace("…", " ").split()) <= set(LONG.split())
