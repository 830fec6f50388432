import pytest


@pytest.fixture
def page(browser):
    """A page that must raise no error, run none of a document's markup, and load nothing but itself."""
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.is_navigation_request() or faults.append(request.url))
    yield page
    assert (faults, page.evaluate("window.ran"), page.locator("img").count()) == ([], None, 0)
    page.close()
