"""A rerun keeps what a user changed, and leaves nothing of its own that is out of date."""

import json
import os
import shutil
import sqlite3

import pytest

from scopegate.pipeline import Pipeline, ReadOptions, Resource, read_documents
from scopegate.pipeline.runner import RunOptions, manifest, run_corpus, units

TABLE = "id,text\na,Rain.\nb,Snow.\nc,Hail.\n"
FAILING = set()


class Labeller(Resource):
    provides = ("Event",)

    def process(self, documents):
        for document in documents:
            if document.text in FAILING:
                raise RuntimeError("not now")
            document.annotations.add("Event", 0, 4, {"label": "NEG"})


@pytest.fixture
def run(tmp_path):
    def tally(to="bdoc", **options):
        return run_corpus(Pipeline([Labeller()]), tmp_path / "in", tmp_path / "out", RunOptions(to, **options))

    return tally


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def correct(path):
    """Leaves the size and the time as they were."""
    status = path.stat()
    path.write_bytes(path.read_bytes().replace(b"NEG", b"MOD"))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def texts(folder):
    return [document.text for document in read_documents(folder)]


@pytest.mark.parametrize(
    ("to", "output"),
    [("brat", "a.ann"), ("brat", "t/2.ann"), ("bdoc", "a.bdocjs"), ("bdoc", "t.jsonl"), ("csv", "t.csv")],
)
def test_a_corrected_output_is_kept_and_named_until_overwrite(run, corpus, out, caplog, to, output):
    corpus({"a.txt": "Mist.", "t.csv": TABLE})
    run(to)
    correct(out / output)
    for resume in (False, False, True):
        caplog.clear()
        (out / output).touch() if resume else None
        run(to, resume=resume)
        assert b"MOD" in (out / output).read_bytes()
        assert [f"{output} has changed" in message for message in caplog.messages] == [True]
    run(to, resume=True, overwrite=True)
    assert b"MOD" not in (out / output).read_bytes()


@pytest.mark.parametrize("left", [0, 1], ids=["all", "the last line"])
def test_deleting_annotations_in_brat_is_a_correction(run, corpus, out, left):
    corpus({"a.txt": "Mist."})
    run("brat")
    corrected = "".join((out / "a.ann").read_text().splitlines(keepends=True)[:left])
    (out / "a.ann").write_text(corrected)
    assert (run("brat").kept, (out / "a.ann").read_text()) == (1, corrected)


def test_a_corrected_document_keeps_the_text_that_it_is_about(run, corpus, out):
    corpus({"a.txt": "Mist."})
    run("brat")
    correct(out / "a.ann")
    corpus({"a.txt": "Other words."})
    run("brat")
    assert texts(out) == ["Mist."]


def test_a_copied_folder_is_still_ours(run, corpus, out, tmp_path):
    corpus({"a.txt": "Mist."})
    run()
    shutil.copytree(out.rename(tmp_path / "old"), out, copy_function=shutil.copyfile)
    corpus({"a.txt": "Rain."})
    assert (run().kept, texts(out)) == (0, ["Rain."])


def test_a_file_that_we_never_wrote_is_kept(run, corpus, out, caplog):
    corpus({"a.txt": "Mist."})
    corpus({"a.ann": "T1\tGold 0 4\tMist\n"}, "out")
    assert run("brat").kept == 1
    assert "a.ann is not on record" in caplog.text
    assert "Gold" in (out / "annotation.conf").read_text()


def test_in_a_folder_from_the_first_release_only_later_changes_are_kept(run, corpus, out):
    corpus({"a.txt": "Mist.", "b.txt": "Rain."})
    corpus({"a.bdocjs": "old\n", "b.bdocjs": "corrected\n", "_scopegate/failures.csv": ""}, "out")
    with sqlite3.connect(journal := out / "_scopegate/journal.sqlite") as database:
        database.execute("CREATE TABLE done (output BLOB PRIMARY KEY, stamp, size, documents, failures)")
        database.execute("INSERT INTO done VALUES (?, 'stamp', 4, 1, '[]')", [b"a.bdocjs"])
    database.close()
    for seconds, path in enumerate([out / "a.bdocjs", journal, out / "b.bdocjs"], 1):
        os.utime(path, (seconds, seconds))
    run()
    assert ("Mist." in (out / "a.bdocjs").read_text(), (out / "b.bdocjs").read_text()) == (True, "corrected\n")


@pytest.mark.parametrize("resume", [False, True])
@pytest.mark.parametrize("naming", [None, "id"])
def test_a_deleted_row_leaves_no_output(run, corpus, out, resume, naming):
    corpus({"t.csv": TABLE})
    run("brat", read=ReadOptions(name_column=naming))
    corpus({"t.csv": TABLE.replace("a,Rain.\n", "")})
    run("brat", read=ReadOptions(name_column=naming), resume=resume)
    assert texts(out) == ["Snow.", "Hail."]
    assert [one.name for one in read_documents(out)] == (["b", "c"] if naming else ["t#1", "t#2"])
    assert len(list((out / "t").iterdir())) == 7


def test_an_outdated_output_that_was_corrected_is_kept(run, corpus, out, caplog):
    corpus({"t.csv": TABLE})
    run("brat")
    correct(out / "t/3.ann")
    corpus({"t.csv": TABLE.replace("c,Hail.\n", "")})
    run("brat")
    assert ("MOD" in (out / "t/3.ann").read_text(), "3.ann is out of date" in caplog.text) == (True, True)


def test_an_output_that_changes_its_name_is_not_doubled(run, corpus, out):
    corpus({"a.txt": "Mist."})
    run()
    run("text")
    corpus({"a.xml": "<p>Rain.</p>"})
    run(resume=True)
    assert sorted(path.name for path in out.glob("a*")) == ["a.txt", "a.txt.bdocjs", "a.xml.bdocjs"]


def test_the_output_of_a_deleted_input_stays_and_is_named(run, corpus, out, caplog):
    folder = corpus({"a.txt": "Mist.", "b.txt": "Rain."})
    run()
    (folder / "a.txt").unlink()
    run(resume=True)
    assert (texts(out / "a.bdocjs"), "a.bdocjs is from another config, or" in caplog.text) == (["Mist."], True)


@pytest.mark.parametrize("lost", ["a.txt", "t/2.txt", "t/2.ann", "t/annotation.conf"])
def test_resume_restores_any_file_of_a_document(run, corpus, contents, out, lost):
    corpus({"a.txt": "Mist.", "t.csv": TABLE})
    run("brat")
    before = contents(out)
    (out / lost).unlink()
    run("brat", resume=True)
    assert contents(out) == before


def test_resume_follows_an_input_back_to_what_it_was(run, corpus, out):
    for table in (TABLE, "text\nMist.\n", TABLE):
        corpus({"t.csv": table})
        run("brat", resume=True)
    assert texts(out) == ["Rain.", "Snow.", "Hail."]


@pytest.mark.parametrize("to", ["bdoc", "brat"])
def test_resume_tries_failed_rows_again_and_spares_the_others(run, corpus, out, monkeypatch, to):
    monkeypatch.setattr(units, "BATCH_DOCUMENTS", 2)
    corpus({"t.csv": TABLE + "d,Mist.\n"})
    FAILING.add("Hail.")
    assert len(run(to).failures) == 1
    FAILING.clear()
    tally = run(to, resume=True)
    assert (tally.resumed, tally.written, tally.failures) == (2, 2, [])
    assert texts(out) == ["Rain.", "Snow.", "Hail.", "Mist."]
    assert not (out / "_scopegate/parts").exists()


def test_resume_notices_another_onnxruntime(run, corpus, monkeypatch):
    corpus({"a.txt": "Mist."})
    run()
    installed = manifest.version
    monkeypatch.setattr(manifest, "version", lambda name: "99" if name == "onnxruntime" else installed(name))
    assert [run(resume=True).written for _ in range(2)] == [1, 0]


@pytest.mark.parametrize("to", ["bdoc", "bdoc-gz", "brat"])
def test_the_longest_names_are_written_and_come_back(run, corpus, out, to):
    names = ["é" * 124 + "a", "é" * 124 + "b", "c"]
    corpus({f"{name}.txt": "Mist." for name in names})
    assert (run(to).failures, run(to, resume=True).resumed) == ([], 3)
    assert {document.name for document in read_documents(out)} == set(names)


def test_an_output_that_cannot_have_its_name_fails_alone(run, corpus, out):
    corpus({"a.txt": "Mist.", "sub/b.txt": "Rain.", "t.csv": TABLE, "z.txt": "Snow."})
    corpus({"a.bdocjs/x": "", "sub": "", "t.jsonl/x": ""}, "out")
    tally = run()
    assert (tally.written, sorted(failure.document for failure in tally.failures)) == (1, ["a", "sub/b", "t"])


def test_an_input_among_the_rows_outputs_outlasts_overwrite(corpus, out):
    table, note = corpus({"t.csv": TABLE}) / "t.csv", corpus({"t/1.txt": "Mine."}, "out") / "t/1.txt"
    run_corpus(Pipeline(), [table, note], out, RunOptions("text", overwrite=True))
    assert note.read_text() == "Mine."


@pytest.mark.parametrize(
    ("name", "header", "row"),
    [
        ("t.csv", "text\n", "{}\n"),
        ("t.jsonl", "", '{{"text": "{}"}}\n'),
        ("t.conllu", "", "# newdoc\n1\t{}\t_\t_\t_\t_\t_\t_\t_\t_\n"),
    ],
)
def test_a_row_with_a_stray_byte_fails_alone(run, corpus, out, name, header, row):
    before = (header + row.format("It’s dry.") * 60).encode()
    (corpus({name: ""}) / name).write_bytes(before + row.format("Café").encode("cp1252") + row.format("Fine.").encode())
    tally = run()
    [failure] = tally.failures
    assert (tally.written, failure.row) == (61, 61)
    assert f"0xE9 (line {before.count(10) + row.count(chr(10))}," in failure.reason
    assert json.loads((out / "t.jsonl").read_text().splitlines()[0])["text"] == "It’s dry."
