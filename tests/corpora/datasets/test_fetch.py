import hashlib
import os
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from scopegate.corpora.datasets.fetch import CORPORA, PublicCorpus
from scopegate.resources.gate.applications.plugins import FETCHABLE

FILES = {"train.csv": b"text\r\nThe pump failed.\r\n", "V2/dev.csv": b"text\nIt froze.\n"}


class Handler(SimpleHTTPRequestHandler):
    def log_request(self, *_):
        self.server.requested.append(self.path)

    def log_error(self, *_):
        pass


@pytest.fixture
def serve(monkeypatch, tmp_path):
    """Serves a folder on loopback."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("SCOPEGATE_DATA", str(tmp_path / "cache"))
    servers = []

    def start(folder):
        server = HTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
        server.requested, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def server(serve, tmp_path, monkeypatch):
    """The source of a corpus named `tiny`."""
    (tmp_path / "source/V2").mkdir(parents=True)
    for name, content in FILES.items():
        (tmp_path / "source" / name).write_bytes(content)
    server = serve(tmp_path / "source")
    checksums = {name: hashlib.sha256(content).hexdigest() for name, content in FILES.items()}
    monkeypatch.setitem(CORPORA, "tiny", PublicCorpus("Tiny", "CC0", server.url, checksums))
    return server


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_fetches_into_the_cache_once(cli, server, tmp_path):
    for name in ("tiny", "TINY"):
        assert cli("fetch", name)[:2] == (0, f"{tmp_path / 'cache/tiny'}\n")
    assert contents(tmp_path / "cache/tiny") == FILES
    assert server.requested == ["/train.csv", "/V2/dev.csv"]


def test_a_changed_copy_is_fetched_again_only_when_asked(cli, server, tmp_path):
    cli("fetch", "tiny", "-o", tmp_path / "mes données")
    (tmp_path / "mes données/tiny/train.csv").write_bytes(b"te")
    assert "--overwrite" in cli("fetch", "tiny", "-o", tmp_path / "mes données").err
    assert contents(tmp_path / "mes données/tiny")["train.csv"] == b"te"
    assert cli("fetch", "tiny", "-o", tmp_path / "mes données", "--overwrite").status == 0
    assert contents(tmp_path / "mes données/tiny") == FILES
    assert server.requested[2:] == ["/train.csv"]


@pytest.mark.parametrize(("served", "message"), [(b"<html>Sign in</html>", "pinned checksum"), (None, "404")])
def test_a_wrong_or_missing_file_is_not_kept(cli, server, tmp_path, served, message):
    (tmp_path / "source/V2/dev.csv").unlink()
    if served:
        (tmp_path / "source/V2/dev.csv").write_bytes(served)
    status, out, err = cli("fetch", "tiny")
    assert (status, out) == (2, "")
    assert message in err.splitlines()[-1]
    assert list(contents(tmp_path / "cache/tiny")) == ["train.csv"]


def test_a_server_that_hangs_up(cli, server, monkeypatch):
    monkeypatch.setattr(Handler, "do_GET", lambda _: None)
    status, _, err = cli("fetch", "tiny")
    assert status == 2
    assert "closed connection without response. Try again, or give --mirror" in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["tiny", "etw"], "Valid choices: annie, cnc, ewt,"),
        (["tiny", "--mirror", "copies"], "starts with http://"),
    ],
)
def test_a_bad_call_fetches_nothing(cli, server, arguments, message):
    status, _, err = cli("fetch", *arguments)
    assert (status, server.requested) == (2, [])
    assert message in err


def test_without_a_name_it_lists_the_corpora(cli, server, tmp_path):
    assert "tiny  Tiny, CC0: not fetched" in cli("fetch").out
    assert server.requested == []
    cli("fetch", "tiny")
    assert f"tiny  Tiny, CC0: {tmp_path / 'cache/tiny'}" in cli("fetch").out


@pytest.mark.parametrize(("name", "count"), [("ewt", 3), ("cnc", 9)])
def test_the_pinned_checksums_are_those_of_the_real_files(cli, serve, shared, tmp_path, name, count):
    assert cli("fetch", name, "--mirror", serve(shared / "data").url + "/").status == 0
    assert len(contents(tmp_path / "cache" / name)) == count


def test_plugins_are_fetched_whole_and_then_found_by_an_application(cli, serve, tmp_path):
    if "SCOPEGATE_GATE_APPS" not in os.environ:
        pytest.skip("SCOPEGATE_GATE_APPS does not name a folder of published applications")
    (tmp_path / "mirror").mkdir()
    for name in FETCHABLE:
        checkout = Path(os.environ["SCOPEGATE_GATE_APPS"], CORPORA[name].url.split("/")[4]).resolve()
        (tmp_path / "mirror" / name).symlink_to(checkout / "src/main/resources/resources")
    assert cli("fetch", *FETCHABLE, "--mirror", serve(tmp_path / "mirror").url).status == 0
    for file, type in (("annie/ANNIE_with_defaults.gapp", "Person"), ("tagger-np-chunking/np-chunker.xgapp", "Noun")):
        application = (tmp_path / "cache" / file).rename(tmp_path / "mine.gapp")
        assert type in cli("run", application, "--text", "Mr John Smith left.").out


def test_every_plugin_that_an_error_offers_to_fetch_is_pinned():
    assert {name for name, one in CORPORA.items() if "gateplugin" in one.url and one.checksums} == set(FETCHABLE)
