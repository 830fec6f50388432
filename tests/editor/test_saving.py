"""An edit reaches the file, and nothing else in it changes."""

import difflib
import gzip
import json
import os
import shutil
import stat
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scopegate.corpora.formats.gate.bdoc import Bdoc, BdocUtf16
from scopegate.corpora.formats.gate.gatexml import GateXml
from scopegate.editor.saving.files import ConflictError
from scopegate.editor.saving.jsontext import JsonText
from scopegate.editor.server import EditorServer
from scopegate.editor.workspace import Workspace
from scopegate.pipeline import Document, InputError, read_documents

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text('a"\\{}[],: é🎉\n'),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=8,
)
SPELLINGS = {
    "a.bdocjs": Bdoc().render,
    "java.bdocjs": BdocUtf16().render,
    "windows.bdocjs": lambda one: (
        json.dumps(json.loads(Bdoc().render(one)), indent=2).replace("\n", "\r\n").encode("utf-8-sig")
    ),
    "a.jsonl.gz": lambda one: gzip.compress(Bdoc().render(one)),
    "list.json": lambda one: b"[\n" + Bdoc().render(one) + b"]",
    "a.xml": GateXml().render,
    "narrow.xml": lambda one: (
        GateXml()
        .render(one)
        .decode()
        .replace("UTF-8", "US-ASCII")
        .replace("🎉", "&#xd83c;&#xdf89;")
        .encode("ascii", "xmlcharrefreplace")
    ),
}


def gold_of(path, set_name="Key"):
    [document] = read_documents(path)
    return [(one.type, one.start, one.end, one.features) for one in document.annset(set_name).of_type()]


@pytest.fixture
def note(marked):
    gold = [("Event", "sail", {"label": "NONE", "weight": 1.0}), ("Event", "leave", {"label": "MOD"})]
    return lambda name="": marked("🎉 It did not sail.\r\nWe may leave.", name, [("Token", "It", {})], Key=gold)


@given(
    st.dictionaries(st.sampled_from("abc"), VALUES), st.lists(st.sampled_from("abc"), min_size=1, max_size=3), VALUES
)
def test_a_value_is_set_and_removed_in_any_json(content, path, value):
    for indent in (None, 1):
        text, expected = JsonText(json.dumps(content, indent=indent)), json.loads(json.dumps(content))
        holder = expected
        for key in path[:-1]:
            if not isinstance(holder.get(key), dict):
                holder[key] = {}
            holder = holder[key]
        holder[path[-1]] = value
        text.set(path, value)
        assert json.loads(text.text) == expected
        del holder[path[-1]]
        text.remove(path)
        assert json.loads(text.text) == expected


@pytest.mark.parametrize("name", SPELLINGS)
@settings(max_examples=15)
@given(data=st.data())
def test_the_file_holds_what_the_page_shows_and_undo_restores_its_bytes(tmp_path_factory, tab, name, data):
    text = data.draw(st.text('ab é🎉<&"\r\n', min_size=2, max_size=12))
    spans = st.lists(st.integers(0, len(text)), min_size=2, max_size=2, unique=True).map(sorted).map(tuple)
    features = st.dictionaries(st.sampled_from(["x", "é<"]), st.booleans() | st.integers(0, 2) | st.text('a"<&🎉'))
    document = Document(text, "one", {"kept": 1.5})
    for set_name in data.draw(st.lists(st.sampled_from(["Key", "Other"]), max_size=3)):
        document.annset(set_name).add("Old", *data.draw(spans), data.draw(features))
    path = tmp_path_factory.mktemp("corpus") / name
    path.write_bytes(original := SPELLINGS[name](document))
    page = tab(path)
    for kind in data.draw(
        st.lists(st.sampled_from(["add", "change", "delete", "done", "not-done"]), min_size=1, max_size=5)
    ):
        fields = {"type": 'N"<é', "span": data.draw(spans), "features": data.draw(features)}
        if kind in ("add", "done", "not-done"):
            page.do(kind, **(fields if kind == "add" else {}))
        elif page.view["pairs"]:
            pair = data.draw(st.sampled_from(page.view["pairs"]))["key"]
            with suppress(InputError):  # the gold has one there already
                page.do(kind, pair=pair, **(fields if kind == "change" else {}))
        reopened = tab(path).view
        assert json.dumps(reopened["pairs"]) == json.dumps(page.view["pairs"])
        assert reopened["done"] == page.view["done"]
    [edited] = read_documents(path)
    assert (edited.text, edited.features["kept"], edited.sets.get("Other")) == (text, 1.5, document.sets.get("Other"))
    while page.view["undo"]:
        page.do("undo")
    unzipped = gzip.decompress if name.endswith(".gz") else bytes
    assert unzipped(path.read_bytes()) == unzipped(original)


@pytest.mark.parametrize("name", ["a.bdocjs", "java.bdocjs", "windows.bdocjs", "a.xml", "narrow.xml"])
def test_a_new_label_changes_only_its_own_letters(tmp_path, tab, note, name):
    (path := tmp_path / name).write_bytes(original := SPELLINGS[name](note()))
    tab(path).do("change", "sail", features={"label": "NEG"})
    assert path.read_bytes() == original.replace(b"NONE", b"NEG")


def test_java_offsets_are_written_as_java_counts(tmp_path, tab, note):
    (path := tmp_path / "a.bdocjs").write_bytes(BdocUtf16().render(note()))
    tab(path).do("add", type="Who", span="We")
    added = json.loads(path.read_bytes())["annotation_sets"]["Key"]["annotations"][-1]
    assert (added["start"], added["end"]) == (21, 23)
    assert ("Who", 20, 22, {}) in gold_of(path)


def test_the_other_lines_of_a_file_stay_byte_for_byte(tmp_path, tab, note):
    lines = [b"\xef\xbb\xbf", *(Bdoc().render(note(name)).replace(b"\n", b" \r\n") for name in "abc")]
    lines[2:2] = [b"\r\n", b"{broken\n"]
    (path := tmp_path / "notes.jsonl").write_bytes(b"".join(lines))
    space = Workspace(path)
    for key, line in (("1.3", 4), ("1.1", 1), ("1.4", 5)):
        tab(space, key).do("change", "sail", features={"label": "NEGMOD"})
        lines[line] = lines[line].replace(b"NONE", b"NEGMOD")
        assert path.read_bytes() == b"".join(lines)
    with pytest.raises(InputError, match=r"notes.jsonl:3: broken JSON"):
        space.view("1.2")


def test_a_repeated_id_loses_nothing(tmp_path, tab, note):
    (path := tmp_path / "a.bdocjs").write_bytes(Bdoc().render(note()).replace(b'"id":1', b'"id":0'))
    tab(path).do("delete", "sail")
    assert gold_of(path) == [("Event", 27, 32, {"label": "MOD"})]


def test_real_gate_files_only_gain_an_annotation(tmp_path, tab, shared):
    edited = 0
    for sample in sorted((shared / "gate/samples/gatexml").glob("*.xml")):
        path = shutil.copyfile(sample, tmp_path / sample.name)
        try:
            page = tab(path, set_name="Mine")
        except InputError:
            continue
        if len(page.text) > 3 and sample.stat().st_size < 50_000:
            page.do("add", type="Word", span=(1, 3))
            [before], [after] = read_documents(sample), read_documents(path)
            assert gold_of(path, "Mine") == [("Word", 1, 3, {})]
            del after.sets["Mine"]
            assert after == before
            lines = (file.read_text("latin-1").splitlines() for file in (sample, path))
            assert sum(line.startswith("-") for line in difflib.unified_diff(*lines)) <= 4
            edited += 1
    assert edited >= 5


def test_a_second_tab_gets_a_conflict(saved, tab, note):
    first = tab(path := saved(note()))
    second = tab(first.space)
    first.do("change", "sail", features={"label": "NEG"})
    content = path.read_bytes()
    with pytest.raises(ConflictError):
        second.do("delete", "leave")
    assert path.read_bytes() == content


def test_two_editors_share_a_file_but_not_a_document(saved, tab, note):
    path = saved(note("a"), note("b"))
    ann, ben, late = tab(path, set_name="Ann"), tab(path, "1.2", set_name="Ben"), tab(path, set_name="Ben")
    ann.do("add", type="Who", span="It")
    ben.do("add", type="Who", span="We")
    with pytest.raises(ConflictError):
        late.do("add", type="Who", span="We")
    assert [sorted(one.sets) for one in read_documents(path)] == [["", "Ann", "Key"], ["", "Ben", "Key"]]


@pytest.mark.parametrize("names", ["xabc", "bc", "cba", "b"])
@pytest.mark.parametrize("respelt", [False, True])
def test_an_edit_follows_its_document_when_another_program_moves_it(saved, tab, note, names, respelt):
    page = tab(path := saved(*map(note, "abc")), "1.2")
    saved(*map(note, names))
    if respelt:
        path.write_bytes(path.read_bytes().replace(b'":', b'": '))
        page.settle()
    page.do("delete", "sail")
    assert {one.name: len(one.sets["Key"]) for one in read_documents(path)} == dict.fromkeys(names, 2) | {"b": 1}
    assert [row.name for row in page.settle().space.listing.rows.values()] == list(names)


def test_a_full_disk_loses_nothing_and_the_edit_can_be_made_again(saved, tab, note, monkeypatch):
    page = tab(path := saved(note()))
    content = path.read_bytes()

    def fail(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", fail)
        with pytest.raises(OSError, match="No space"):
            page.do("delete", "sail")
    assert (path.read_bytes(), list(path.parent.iterdir())) == (content, [path])
    page.do("delete", "leave")
    assert [features["label"] for *_, features in gold_of(path)] == ["NONE"]


def test_permissions_and_links_are_kept(saved, tab, note, tmp_path):
    (path := saved(note())).chmod(0o640)
    (link := tmp_path / "link.jsonl").symlink_to(path)
    tab(link).do("delete", "sail")
    assert (link.is_symlink(), stat.S_IMODE(path.stat().st_mode), len(gold_of(path))) == (True, 0o640, 1)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("notes.txt", b"It sank.", "cannot hold the edits"),
        ("notes.csv", b"text\nIt sank.\n", "cannot hold the edits"),
        ("notes.xml", b"<note>It <event>sank</event>.</note>", "cannot hold the edits"),
        ("notes.jsonl", b'{"text": "It sank."}\n', "not Bdoc"),
        ("notes.bdocjs", Bdoc().render(Document("It sank.")).decode().encode("utf-16"), "not UTF-8"),
    ],
)
def test_other_formats_are_refused_with_a_command_that_copies_them(cli, tmp_path, monkeypatch, name, content, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_bytes(content)
    status, _, message = cli("edit", name)
    assert (status, cause in message) == (2, True)
    monkeypatch.setattr(EditorServer, "run", lambda server: server._socket.close())
    assert cli(*message.splitlines()[1].split()[1:], "--no-browser").status == 0
    assert Workspace(tmp_path / "notes-gold").view("1.1")["text"] == "It sank."


def test_other_files_of_a_folder_are_left_out_with_a_warning(saved, note, caplog):
    folder = saved(note()).parent
    (folder / "README.txt").write_text("Notes.")
    assert len(Workspace(folder).listing.rows) == 1
    assert "README.txt: this format cannot hold the edits" in caplog.text
