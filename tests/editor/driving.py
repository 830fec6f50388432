"""Working the editor's page as a user does."""

import re

import pytest

from scopegate.pipeline import read_documents

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=60_000)

_BOX = """words => {
    const walker = document.createTreeWalker(document.getElementById("text"), NodeFilter.SHOW_TEXT);
    const range = new Range();
    while (!walker.nextNode().data.includes(words));
    const at = walker.currentNode.data.indexOf(words);
    range.setStart(walker.currentNode, at);
    range.setEnd(walker.currentNode, at + words.length);
    return range.getBoundingClientRect().toJSON();
}"""


def press(page, keys):
    """As fast as they come, and then until the page has dealt with all. What follows = is typed."""
    for key in keys.split():
        page.keyboard.type(key[1:]) if key.startswith("=") else page.keyboard.press(key)
    settle(page)


def settle(page):
    page.evaluate("import('./session.js').then(async ({isBusy}) => { while (isBusy()) await new Promise(setTimeout) })")


def gold(path, row=0):
    """None if the document has no gold set."""
    document = list(read_documents(path))[row]
    if "Key" not in document.sets:
        return None
    return [(one.type, document.text_of(one), one.features) for one in document.annset("Key").of_type()]


def drag(page, words):
    box = page.evaluate(_BOX, words)
    page.mouse.move(box["left"] + 1, box["top"] + 8)
    page.mouse.down()
    page.mouse.move(box["right"] - 1, box["top"] + 8)
    page.mouse.up()
    settle(page)


def click(page, words, times=1):
    """On the button that starts with those words."""
    button = page.locator("button:visible", has_text=re.compile(f"^{words}"))
    button.dblclick() if times == 2 else button.click()
    settle(page)
