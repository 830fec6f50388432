"""A folder of results is read as one run, and a rerun writes all that it can around a user's edits."""

import gzip
import json
import shutil
import stat

import pytest

from scopegate.pipeline import Pipeline, ReadOptions, Resource, read_documents
from scopegate.pipeline.runner import RunOptions, run_corpus

TABLE = "id,text\na,Rain.\nb,Snow.\nc,Hail.\n"


class Labeller(Resource):
    provides = ("Event",)
    label: str = "NEG"
    fails_on: str = ""

    def process(self, documents):
        for document in documents:
            if document.text == self.fails_on:
                raise RuntimeError("not now")
            document.annotations.add("Event", 0, 4, {"label": self.label})


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def run(tmp_path, out):
    def tally(inputs="in", to="bdoc", output=out, options=None, **settings):
        pipeline = Pipeline([Labeller(**settings)])
        return run_corpus(pipeline, tmp_path / inputs, output, RunOptions(to, **options or {}))

    return tally


def labels(*paths):
    """brat is read into `Key`."""
    found = [(one.text, [*one.annotations, *one.annset("Key")]) for one in read_documents(paths)]
    return sorted((text, *(event.features["label"] for event in events)) for text, events in found)


def edit_row(path, row, change=lambda line: line.replace(b"NEG", b"MOD")):
    pack, unpack = (gzip.compress, gzip.decompress) if path.suffix == ".gz" else (bytes, bytes)
    lines = unpack(path.read_bytes()).splitlines(keepends=True)
    lines[row] = change(lines[row])
    path.write_bytes(pack(b"".join(lines)))


@pytest.mark.parametrize("to", ["bdoc", "gatexml", "brat"])
@pytest.mark.parametrize("files", [{"a.txt": "Rain.", "b.txt": "Snow."}, {"t.csv": "text\nRain.\nSnow.\n"}])
def test_an_earlier_configs_output_for_what_has_since_failed_does_not_count(run, corpus, out, to, files):
    corpus(files)
    run(to=to)
    run(to=to, label="MOD", fails_on="Snow.")
    assert labels(out) == [("Rain.", "MOD")]


@pytest.mark.parametrize("resume", [False, True])
def test_the_output_of_a_deleted_input_counts_until_the_next_run(run, corpus, out, caplog, resume):
    folder = corpus({"a.txt": "Rain.", "sub/b.txt": "Snow.", "sub/c.txt": "Hail."})
    run()
    (folder / "sub/b.txt").unlink()
    assert len(labels(out)) == 3
    run(options={"resume": resume})
    assert (labels(out), labels(out / "sub")) == ([("Hail.", "NEG"), ("Rain.", "NEG")], [("Hail.", "NEG")])
    assert "left out 1 file that the latest run did not write (sub/b.bdocjs)" in caplog.text
    assert labels(out / "sub/b.bdocjs") == [("Snow.", "NEG")]


@pytest.mark.parametrize("to", ["gatexml", "bdoc-gz", "brat", "csv", "html", "text"])
@pytest.mark.parametrize("first", [True, False])
def test_a_document_in_two_formats_counts_once(run, corpus, out, to, first):
    corpus({"a.txt": "Mist.", "t.csv": TABLE})
    for format in (to, "bdoc") if first else ("bdoc", to):
        run(to=format)
    assert labels(out) == [("Hail.", "NEG"), ("Mist.", "NEG"), ("Rain.", "NEG"), ("Snow.", "NEG")]


def test_of_two_formats_the_latest_configs_counts_or_else_the_corrected_one(run, corpus, out):
    corpus({"a.txt": "Mist."})
    run(label="NONE")
    run(to="brat")
    assert labels(out) == [("Mist.", "NEG")]
    run()
    (out / "a.ann").write_text((out / "a.ann").read_text().replace("NEG", "NEGMOD"))
    assert labels(out) == [("Mist.", "NEGMOD")]


def test_batches_add_up_under_one_config_and_not_under_two(run, corpus, out):
    corpus({"a.txt": "Rain.", "b.txt": "Snow.", "c.txt": "Hail."})
    run("in/a.txt")
    run("in/b.txt")
    assert len(labels(out)) == 2
    (out / "a.bdocjs").write_text((out / "a.bdocjs").read_text().replace("NEG", "NONE"))
    run("in/c.txt", label="MOD")
    assert labels(out) == [("Hail.", "MOD"), ("Rain.", "NONE")]


def test_a_copy_is_read_as_the_folder_was_with_its_inputs_gone(run, corpus, out, tmp_path):
    folder = corpus({"a.txt": "Rain."})
    run()
    run(to="gatexml")
    shutil.rmtree(folder)
    assert labels(shutil.copytree(out, tmp_path / "co?py", copy_function=shutil.copyfile)) == [("Rain.", "NEG")]


def test_a_resumed_run_follows_a_moved_corpus(run, corpus, out, tmp_path):
    folder = corpus({"a.txt": "Rain."})
    run()
    folder.rename(tmp_path / "moved")
    assert run("moved", options={"resume": True}).resumed == 1
    assert labels(out) == [("Rain.", "NEG")]


def test_tables_and_logs_among_the_results_are_no_documents(run, corpus, out):
    corpus({"a.txt": "Rain."})
    run()
    corpus({"cohort.csv": "text\nMist.\n", "report.html": "<p>Mist.</p>", "log.txt": "Mist."}, "out")
    corpus({"mine.bdocjs": '{"text": "Mine.", "annotation_sets": {}}'}, "out")
    assert labels(out) == [("Mine.",), ("Rain.", "NEG")]


@pytest.mark.parametrize("copies", ["out", "out/xml"])
def test_a_conversion_inside_the_folder_doubles_nothing(run, corpus, out, tmp_path, copies):
    corpus({"a.txt": "Rain."})
    run()
    run_corpus(Pipeline(), out, tmp_path / copies, RunOptions("gatexml"))
    assert labels(out) == [("Rain.", "NEG")]


def test_a_run_into_its_input_folder_can_be_repeated(run, corpus):
    folder = corpus({"a.txt": "Rain."})
    run(output=folder)
    corpus({"b.txt": "Snow."})
    assert run(output=folder).written == 2
    assert labels(folder) == [("Rain.", "NEG"), ("Snow.", "NEG")]


@pytest.mark.parametrize(("to", "name"), [("bdoc", "t.jsonl"), ("bdoc-gz", "t.jsonl.gz")])
@pytest.mark.parametrize("resume", [False, True])
def test_an_edited_row_is_kept_and_the_rest_are_written(run, corpus, out, to, name, resume):
    corpus({"t.csv": TABLE})
    run(to=to)
    edit_row(out / name, 1)
    for more in ("d,Mist.\n", "d,Mist.\ne,Wind.\n"):
        corpus({"t.csv": TABLE + more})
        tally = run(to=to, options={"resume": resume})
        assert (tally.written, tally.kept, tally.unwritten) == (2 + more.count(","), 1, 0)
    assert labels(out) == [("Hail.", "NEG"), ("Mist.", "NEG"), ("Rain.", "NEG"), ("Snow.", "MOD"), ("Wind.", "NEG")]


@pytest.mark.parametrize("naming", [None, "id"])
def test_an_edit_follows_its_row_when_others_come_and_go(run, corpus, out, naming):
    options = {"read": ReadOptions(name_column=naming)}
    corpus({"t.csv": TABLE})
    run(options=options)
    edit_row(out / "t.jsonl", 1)
    corpus({"t.csv": "id,text\nx,Mist.\ny,Wind.\nc,Hail.\nb,Snow.\n"})
    run(options=options)
    assert labels(out) == [("Hail.", "NEG"), ("Mist.", "NEG"), ("Snow.", "MOD"), ("Wind.", "NEG")]
    assert len({one.name for one in read_documents(out)}) == 4


def test_a_new_result_for_an_edited_row_is_unwritten_until_overwrite(run, corpus, out):
    corpus({"t.csv": TABLE})
    run()
    edit_row(out / "t.jsonl", 1)
    assert [run(label="NONE", options={"resume": resume}).unwritten for resume in (False, False, True)] == [1, 1, 1]
    assert labels(out) == [("Hail.", "NONE"), ("Rain.", "NONE"), ("Snow.", "MOD")]
    assert run(label="NONE", options={"resume": True, "overwrite": True}).unwritten == 0
    assert ("Snow.", "NONE") in labels(out)


def test_rows_that_a_user_deleted_or_added_stay_so(run, corpus, out):
    corpus({"t.csv": TABLE})
    run()
    edit_row(out / "t.jsonl", 0, lambda line: b'{"name": "mine", "text": "Mine.", "annotation_sets": {}}\r\n\r\n')
    assert [run().unwritten for _ in range(2)] == [1, 1]
    assert labels(out) == [("Hail.", "NEG"), ("Mine.",), ("Snow.", "NEG")]


@pytest.mark.parametrize(("to", "name"), [("csv", "t.csv"), ("bdoc", "t.jsonl")])
def test_a_file_that_cannot_be_merged_is_kept_whole(run, corpus, out, to, name):
    corpus({"t.csv": TABLE})
    run(to=to)
    edit_row(out / name, 1, lambda line: b"half a row\n")
    before = (out / name).read_bytes()
    corpus({"t.csv": TABLE + "d,Mist.\n"})
    assert (run(to=to).unwritten, (out / name).read_bytes()) == (4, before)


def test_the_status_tells_whether_a_result_is_missing(cli, corpus, out):
    folder = corpus({"a.txt": "Rain."})
    convert = ("convert", folder, "-o", out, "--to", "bdoc")
    cli(*convert)
    (out / "a.bdocjs").write_text(json.dumps({"text": "Mine."}))
    assert cli(*convert).status == 0
    corpus({"a.txt": "Snow."})
    assert [cli(*convert, *more).status for more in ([], ["--resume"], ["--overwrite"])] == [1, 1, 0]


def test_a_replaced_output_keeps_its_permissions(run, corpus, out):
    corpus({"a.txt": "Mist.", "t.csv": TABLE})
    run()
    for path in (paths := [out / "a.bdocjs", out / "t.jsonl", out / "_scopegate/failures.csv"]):
        path.chmod(0o600)
    run(label="MOD")
    assert [stat.S_IMODE(path.stat().st_mode) for path in paths] == [0o600] * 3
