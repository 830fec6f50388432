import csv
import json

import pytest

from scopegate.pipeline import read_documents

SENTENCES = ["The tide did not turn.", "We may sail if the wind drops.", "Nobody swam.", "", "It rained, so we left."]


def rows(texts):
    return "".join(json.dumps({"text": text}) + "\n" for text in texts)


def failures(folder):
    with (folder / "_scopegate" / "failures.csv").open(encoding="utf-8-sig") as stream:
        return [(row["document"], row["reason"]) for row in csv.DictReader(stream)]


def counts(folder):
    counted = json.loads((folder / "_scopegate" / "manifest.json").read_text())["counts"]
    return counted["written"], counted["resumed"], counted["failed"]


def test_outputs_mirror_the_inputs_and_never_clash(cli, unruly, corpus, contents, tmp_path):
    first = corpus({"a.txt": "1", "a.xml": "<p>2</p>", "é b/c.d.txt": "3", "many.jsonl": rows("45"), ".DS_Store": ""})
    second = corpus({"é b/c.d.txt": "6"}, "more")
    assert cli("run", unruly, first, second, first / "a.txt", "-o", tmp_path / "out").status == 0
    assert sorted(contents(tmp_path / "out")) == [
        *("a.txt.bdocjs", "a.xml.bdocjs", "in/é b/c.d.bdocjs", "many.jsonl", "more/é b/c.d.bdocjs"),
    ]
    assert sorted(document.text for document in read_documents(tmp_path / "out")) == list("123456")


@pytest.mark.parametrize(("name", "text", "to"), [("a.jsonl", rows("x"), "bdoc"), ("a.txt", "x", "brat")])
def test_an_input_is_never_overwritten(cli, corpus, name, text, to):
    folder = corpus({name: text})
    outcome = cli("convert", folder, "-o", folder, "--to", to)
    assert (outcome.status, (folder / name).read_text()) == (2, text)
    assert "would overwrite the input" in outcome.err


def test_an_output_folder_inside_the_input_is_not_read(cli, unruly, corpus):
    folder = corpus({"a.txt": "x"})
    for _ in range(2):
        cli("run", unruly, folder, "-o", folder / "out")
        assert counts(folder / "out") == (1, 0, 0)


def test_a_bad_document_fails_alone(cli, unruly, corpus, tmp_path):
    many = rows(["p", "RAISE"]) + "{broken\n" + rows("q")
    folder = corpus({"a.txt": "r", "b.txt": "RAISE", "c.pdf": "%PDF-1.7", "d.jsonl": many})
    outcome = cli("run", unruly, folder, "-o", tmp_path / "out")
    assert outcome.status == 1
    assert [document.text for document in read_documents(tmp_path / "out")] == ["r", "p", "q"]
    assert [name for name, _ in failures(tmp_path / "out")] == ["b", "c", "d#2", "d#3"]
    assert "b.txt: ValueError: told to" in outcome.err
    assert cli("run", unruly, folder / "c.pdf", "-o", tmp_path / "sole").status == 2


def test_output_is_the_same_whatever_the_workers_and_the_order(cli, corpus, contents, tmp_path):
    files = {f"{number}.txt": " ".join(SENTENCES[: number + 1]) * 40 for number in range(5)}
    folder = corpus({**files, "rows.jsonl": rows(SENTENCES * 250)})
    cli("run", "default", folder, "-o", tmp_path / "one", "--workers", 1)
    cli("run", "default", *sorted(folder.iterdir(), reverse=True), "-o", tmp_path / "two", "--workers", 2)
    assert counts(tmp_path / "two") == (1255, 0, 0)
    assert contents(tmp_path / "one") == contents(tmp_path / "two")


def test_a_format_without_collections_gets_a_file_for_each_row(cli, corpus, contents, tmp_path):
    folder = corpus({"t.csv": "id,text\n../up,one\n../up,two\n"})
    outcome = cli("convert", folder, "-o", tmp_path / "out", "--to", "text", "--name-column", "id")
    assert contents(tmp_path / "out") == {"t/1-_up.txt": b"one", "t/2-_up.txt": b"two"}
    assert outcome.status == 0


@pytest.mark.parametrize("is_written", [True, False])
def test_a_table_without_rows_is_pointed_out(cli, unruly, corpus, tmp_path, is_written):
    outcome = cli("run", unruly, corpus({"t.csv": "id,text\n"}), *["-o", tmp_path / "out"] * is_written)
    assert (outcome.status, "t.csv holds no documents" in outcome.err) == (0, True)


def test_convert_warns_of_what_is_lost(cli, corpus, tmp_path):
    outcome = cli("convert", corpus({"a.xml": "<p>Hi</p>"}), "-o", tmp_path / "out", "--to", "text")
    assert "warning: text cannot hold" in outcome.err


CHANGES = {
    "nothing": (lambda folder: None, (0, 4, 0)),
    "an input": (lambda folder: (folder / "in/a.txt").write_text("z"), (1, 3, 0)),
    "a row": (lambda folder: (folder / "in/c.jsonl").write_text(rows("rz")), (2, 2, 0)),
    "a lost output": (lambda folder: (folder / "out/b.bdocjs").unlink(), (1, 3, 0)),
    "a cut output": (lambda folder: (folder / "out/c.jsonl").write_text("{"), (2, 2, 0)),
    "a list": (lambda folder: (folder / "words.lst").write_text("other"), (4, 0, 0)),
}


@pytest.mark.parametrize("change", CHANGES)
def test_resume_does_only_what_changed(cli, unruly, corpus, contents, tmp_path, change):
    command = ["run", unruly, corpus({"a.txt": "p", "b.txt": "q", "c.jsonl": rows("rs")}), "-o"]
    cli(*command, tmp_path / "out")
    make_change, expected = CHANGES[change]
    make_change(tmp_path)
    cli(*command, tmp_path / "out", "--resume")
    cli(*command, tmp_path / "fresh")
    assert counts(tmp_path / "out") == expected
    assert contents(tmp_path / "out") == contents(tmp_path / "fresh")


def test_the_manifest_has_versions_settings_and_checksums(cli, corpus, tmp_path):
    cli("run", "syntax", corpus({"a.txt": "Go."}), "-o", tmp_path / "out")
    manifest = json.loads((tmp_path / "out/_scopegate/manifest.json").read_text())
    parser = next(one for one in manifest["config"]["resources"] if one["id"] == "parser")
    assert (manifest["status"], manifest["counts"]["words"]) == ("finished", 2)
    assert {"scopegate", "onnxruntime"} <= set(manifest["versions"])
    assert [len(sum) for name, sum in parser["sha256"].items() if name.endswith("encoder.onnx")] == [64]


def test_a_crashed_worker_costs_only_the_document_that_killed_it(cli, unruly, corpus, tmp_path):
    folder = corpus({"a.txt": f"CRASH-ONCE {tmp_path / 'marker'}", "b.jsonl": rows(["p", "CRASH", "q"])})
    assert cli("run", unruly, folder, "-o", tmp_path / "out", "--workers", 2).status == 1
    assert [document.name for document in read_documents(tmp_path / "out")] == ["a", "b#1", "b#3"]
    assert failures(tmp_path / "out") == [("b#2", "the worker crashed or ran out of memory on it")]
