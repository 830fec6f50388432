"""The server's guards and the command, tried only on an editor that the test has started on loopback."""

import http.client
import json
import signal
import subprocess
import sys
import threading
from contextlib import closing, suppress
from urllib.parse import urlsplit

import pytest

from scopegate.pipeline import read_documents


def request(address, path="", body=None, headers=(), absolute=False):
    """The status and the content. The path is sent as it is, dots and all."""
    parts = urlsplit(address)
    with closing(http.client.HTTPConnection(parts.hostname, parts.port, timeout=30)) as connection:
        content = json.dumps(body) if isinstance(body, dict) else body
        connection.request("POST" if body else "GET", path if absolute else parts.path + path, content, dict(headers))
        response = connection.getresponse()
        return response.status, response.read().decode()


def adding(address, start):
    revision = json.loads(request(address, "api/view?document=1.1")[1])["revision"]
    return {"kind": "add", "revision": revision, "type": "Word", "span": [start, start + 1]}


@pytest.fixture
def corpus(saved, marked):
    return saved(marked("private " * 100, "a"), marked("other " * 50_000, "b"))


def test_only_its_own_page_is_answered(serve, corpus):
    address, before = serve(corpus), corpus.read_bytes()
    parts, edit = urlsplit(address), adding(address, 0)
    assert (parts.hostname, len(parts.path) > 30, serve(corpus).endswith(parts.path)) == ("127.0.0.1", True, False)
    strangers = [
        {"Host": f"example.test:{parts.port}"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ]
    for path, body in (("", None), ("api/view?document=1.1", None), ("api/edit?document=1.1", edit)):
        answers = [request(address, path, body, headers) for headers in strangers]
        answers += [request(address, f"{token}/{path}", body, absolute=True) for token in ("", "/wrong", "/%C3%A9")]
        assert {(status, "private" in content) for status, content in answers} == {(403, False)}
    assert corpus.read_bytes() == before
    own = {"Origin": f"http://localhost:{parts.port}", "Host": f"localhost:{parts.port}"}
    assert request(address, "api/edit?document=1.1", edit, own)[0] == 200


def test_nothing_outside_the_corpus_is_served(serve, corpus, tmp_path, caplog):
    (outside := tmp_path / "outside.jsonl").write_bytes(corpus.read_bytes().replace(b"private", b"outside"))
    (corpus.parent / "link.jsonl").symlink_to(outside)
    address = serve(corpus.parent)
    assert "link.jsonl: this is a link to a file outside the corpus" in caplog.text
    paths = ["../outside.jsonl", "..%2Foutside.jsonl", str(outside), "..%2Fserver.py", "__init__.py", "notes.jsonl"]
    assert {request(address, path)[0] for path in paths} == {404}
    assert {request(address, f"api/view?document={key}")[0] for key in (*paths, "2.1", "1.0", "-1.1")} == {422}
    corpus.unlink()
    corpus.symlink_to(outside)
    status, content = request(address, "api/view?document=1.1")
    assert (status, "has become a link" in content) == (422, True)


def test_a_bad_request_gets_a_message(serve, corpus):
    address, before = serve(corpus), corpus.read_bytes()
    edit = adding(address, 0)
    wrong = [{"span": [0]}, {"span": ["0", 1]}, {"type": " "}, {"type": "a\0"}, {"type": "\ud83c"}, {"kind": "x"}]
    deep = json.loads("[" * 150 + "]" * 150)
    bodies = ["{", "[" * 5000, *(edit | one for one in wrong), edit | {"features": {"x": deep}}]
    bodies.append(edit | {"features": {"x": float("nan")}})
    assert [request(address, "api/edit?document=1.1", body)[0] for body in bodies] == [400] * len(bodies)
    assert request(address, "api/edit?document=1.1", edit | {"revision": "old"})[0] == 409
    assert request(address, "api/edit?document=1.1", "{", {"Content-Length": str(1 << 21)})[0] == 413
    assert corpus.read_bytes() == before


def test_a_port_in_use_is_named(serve, corpus, cli):
    port = urlsplit(serve(corpus)).port
    status, _, message = cli("edit", corpus, "--port", port)
    assert (status, f"cannot listen on port {port}" in message) == (2, True)


@pytest.fixture
def command(corpus):
    arguments = [sys.executable, "-m", "scopegate.cli", "edit", corpus, "--no-browser"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        yield process, process.stdout.readline().strip()
        process.kill()


def test_a_kill_loses_nothing_that_was_answered_as_saved(command, corpus):
    (process, address), answered = command, 0
    with suppress(OSError, http.client.HTTPException):
        for start in range(800):
            assert request(address, "api/edit?document=1.1", adding(address, start))[0] == 200
            answered += 1
            if answered == 5:
                threading.Timer(0.05, process.kill).start()
    edited, other = read_documents(corpus.parent)
    assert (5 <= answered < 800, len(edited.sets["Key"]) - answered in (0, 1), other.name) == (True, True, "b")


def test_ctrl_c_stops_it_quietly(command):
    process, address = command
    assert request(address)[0] == 200
    process.send_signal(signal.SIGINT)
    assert (process.wait(30), process.stderr.read().count("\n")) == (0, 1)


def test_other_commands_do_not_load_the_server():
    check = "import sys, scopegate.cli.main, scopegate.cli.running; print({'starlette', 'uvicorn'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "set()\n"
