import threading

import pytest

from scopegate.corpora.formats.gate.bdoc import Bdoc
from scopegate.editor.edits.actions import Action
from scopegate.editor.server import EditorServer
from scopegate.editor.system import WatchedPipeline
from scopegate.editor.worker import Worker
from scopegate.editor.workspace import Workspace
from scopegate.pipeline import Document


@pytest.fixture(scope="session")
def marked():
    """A document from its text and, for each set, a list of (type, words, features)."""

    def build(text, name="", system=(), **sets):
        document = Document(text, name)
        for set_name, members in {"": system, **sets}.items():
            annotations = document.annset(set_name)
            for type, words, features in members:
                annotations.add(type, text.index(words), text.index(words) + len(words), dict(features))
        return document

    return build


@pytest.fixture
def saved(tmp_path):
    """Writes documents as Bdoc lines, under a folder named corpus."""

    def write(*documents, name="notes.jsonl"):
        path = tmp_path / "corpus" / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(b"".join(map(Bdoc().render, documents)))
        return path

    return write


class Tab:
    """What a page does, without a browser or a server."""

    def __init__(self, corpus, key="1.1", **options):
        self.space = corpus if isinstance(corpus, Workspace) else Workspace(corpus, **options)
        self.key, self._worker = key, Worker(self.space)
        self.view = self.space.view(key)
        self.text = self.view["text"]

    def settle(self):
        self.space.active_at = self._worker._looked_at = 0
        while self._worker.step():
            pass
        self.view = self.space.view(self.key)
        return self

    def words(self, pair):
        return self.text[slice(*pair.get("gold", pair.get("system"))["span"])]

    def states(self):
        return {self.words(pair): pair["state"] for pair in self.view["pairs"]}

    def do(self, kind, on=None, **fields):
        if on is not None:
            fields["pair"] = next(pair["key"] for pair in self.view["pairs"] if self.words(pair) == on)
        if isinstance(words := fields.get("span"), str):
            fields["span"] = (self.text.index(words), self.text.index(words) + len(words))
        before = self.view
        action = Action(kind=kind, revision=before["revision"], **fields)
        self.view = self.space.act(self.key, action, comparison=before["comparison"])
        if self.view["replacing"]:
            first, went = self.view["replacing"]
            self.view["pairs"] = [*before["pairs"][:first], *self.view["pairs"], *before["pairs"][first + went :]]


@pytest.fixture(scope="session")
def tab():
    return Tab


@pytest.fixture
def serve():
    """Starts an editor on loopback, and gives its address."""
    started = []

    def start(corpus, **options):
        server = EditorServer(Workspace(corpus, **options))
        started.append((server, threading.Thread(target=server.run)))
        started[-1][1].start()
        return server.address

    yield start
    for server, thread in started:
        server.stop()
        thread.join()


@pytest.fixture
def drug_config(tmp_path):
    """A config that needs no parser, and its list."""
    (tmp_path / "drugs.lst").write_text("aspirin\nwater\n")
    (tmp_path / "drugs.def").write_text("drugs.lst:drug:::Drug\n")
    (tmp_path / "drugs.xml").write_text(
        '<pipeline>\n<resource type="gate-gazetteer"><list>drugs.def</list></resource>\n</pipeline>\n'
    )
    return tmp_path / "drugs.xml"


@pytest.fixture
def visit(browser):
    """Opens a tab that must raise no error, run none of a document's markup, and ask no other server for anything."""
    pages, faults = [], []

    def open_tab(address):
        pages.append(page := browser.new_page())
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Failed to load" in message.text or faults.append(message.text))
        page.on(
            "request", lambda request: request.url.startswith(address.partition("#")[0]) or faults.append(request.url)
        )
        page.set_viewport_size({"width": 1366, "height": 625})
        page.goto(address)
        page.wait_for_selector("#toolbar button")
        return page

    yield open_tab
    ran = [page.evaluate("window.ran ?? document.images.length") for page in pages]
    for page in pages:
        page.close()
    assert (faults, any(ran)) == ([], False)


@pytest.fixture(scope="session")
def clinical(tmp_path_factory):
    (terms := tmp_path_factory.mktemp("terms") / "terms.txt").write_text("fever\ncough\nrash\n")
    return WatchedPipeline("clinical", terms=[terms])
