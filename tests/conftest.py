import functools
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from scopegate.cli.main import main
from scopegate.pipeline import Document, Pipeline

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

CHECKOUT = Path(__file__).resolve().parents[1]


@pytest.fixture(scope="session", autouse=True)
def _own_state_folder(tmp_path_factory):
    """The receipts for the files that tests write stay out of the developer's home."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SCOPEGATE_STATE", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(scope="session")
def checkout():
    return CHECKOUT


@pytest.fixture(scope="session")
def shared():
    """Corpora and reference cases that may not be redistributed."""
    folder = CHECKOUT.parent / "shared"
    if not (folder / "data").is_dir():
        pytest.skip("the reference corpora are not beside the checkout")
    return folder


@pytest.fixture(scope="session")
def pipeline():
    """`pipeline("default")` is that built-in config, loaded once for all tests."""
    return functools.cache(Pipeline.load)


@pytest.fixture(scope="module")
def browser():
    """One window of Chromium. A new tab takes a fraction of the time that a new window does."""
    playwright = pytest.importorskip("playwright.sync_api")
    executable = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if executable is None:
        pytest.skip("no Chromium on PATH")
    with playwright.sync_playwright() as driver:
        window = driver.chromium.launch(executable_path=executable, args=["--disable-gpu"]).new_context()
        window.set_default_timeout(60_000)
        window.new_page()  # the window would close with its last tab
        yield window


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    """Runs `scopegate` with the arguments, in this process."""

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Outcome(stopped.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def hand_parsed():
    """A one-sentence document from lines of `word lemma UPOS XPOS head deprel [feats]`; heads count from 1."""

    def build(table):
        rows = [line.split() for line in table.strip().splitlines()]
        document = Document(" ".join(row[0] for row in rows))
        start = 0
        for word, lemma, upos, xpos, head, deprel, *feats in rows:
            features = {"lemma": lemma, "upos": upos, "xpos": xpos, "feats": "".join(feats), "deprel": deprel}
            document.annotations.add(
                "Token", start, start + len(word), {**features, "head": None if head == "0" else int(head) - 1}
            )
            start += len(word) + 1
        document.annotations.add("Sentence", 0, len(document.text))
        return document

    return build
