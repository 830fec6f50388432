"""The main browser tests again, in a stock Firefox, which Playwright drives by WebDriver BiDi."""

import os
import shutil

import pytest

from tests.editor import test_meant, test_page

OFFLINE = {
    # The editor's address is a number, so with no names and no proxy Firefox can reach nothing else.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    **dict.fromkeys(
        [
            "app.normandy.enabled",
            "app.update.auto",
            "browser.region.update.enabled",
            "datareporting.healthreport.uploadEnabled",
            "datareporting.policy.dataSubmissionEnabled",
            "dom.push.connection.enabled",
            "extensions.blocklist.enabled",
            "extensions.systemAddon.update.enabled",
            "extensions.update.enabled",
            "media.gmp-manager.updateEnabled",
            "network.captive-portal-service.enabled",
            "network.connectivity-service.enabled",
            "toolkit.telemetry.enabled",
            "toolkit.telemetry.unified",
        ],
        False,
    ),
    "browser.region.network.url": "",
}


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if (executable := shutil.which("firefox-esr") or shutil.which("firefox")) is None:
        pytest.skip("no Firefox on PATH")
    with playwright.sync_playwright() as driver:
        firefox = driver.firefox.launch(
            channel="moz-firefox",
            executable_path=executable,
            firefox_user_prefs=OFFLINE,
            env=os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},  # or a release ignores services.settings.server
        )
        try:
            window = firefox.new_context()
        except playwright.Error as error:
            if "unknown command" not in error.message:
                raise
            pytest.skip(f"this Playwright needs a newer Firefox than {firefox.version}; see constraints.txt")
        window.set_default_timeout(60_000)
        yield window
        firefox.close()


events, notes = test_page.events, test_meant.notes

test_keyboard = test_page.test_a_corpus_is_corrected_by_keyboard_alone
test_offsets = test_page.test_offsets_are_right_after_emoji_and_crlf
test_double_click = test_meant.test_a_double_click_acts_once
test_done_and_undo = test_meant.test_done_asks_about_open_suggestions_and_undo_goes_back_to_that_note
test_dialogs = test_meant.test_each_dialog_closes_by_mouse
test_small_screen = test_meant.test_a_concepts_buttons_and_differences_are_all_in_sight_on_a_small_screen
