import io
import os
import subprocess
import sys
import threading

import pytest

from scopegate.pipeline import InputError, ReadOptions, read_documents
from scopegate.pipeline.io.tables import has_columns, read_table


@pytest.mark.parametrize("name", ["-", "/dev/stdin"])
def test_standard_input_reaches_the_workers(tmp_path, name):
    command = [sys.executable, "-m", "scopegate.cli", "convert", name, "-o", tmp_path, "--to", "bdoc", "--workers", "2"]
    subprocess.run(command, input=b"It did not rain.", check=True)
    assert [(one.name, one.text) for one in read_documents(tmp_path)] == [("stdin", "It did not rain.")]


def test_a_table_on_standard_input_can_be_read_twice(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"id,text\n1,Dry.\n2,Wet.\n")))
    for _ in range(2):
        assert [one.text for one in read_documents("-", ReadOptions("csv"))] == ["Dry.", "Wet."]


def test_process_substitution_serves_any_reader(tmp_path):
    reading, writing = os.pipe()
    os.write(writing, b"id,text\n1,Dry.\n")
    os.close(writing)
    path = tmp_path / f"/dev/fd/{reading}"
    assert has_columns(path, ["text"])
    assert [row["text"] for row in read_table(path, ["text"])] == ["Dry."]
    os.close(reading)


def test_a_named_pipe_keeps_its_suffix_and_is_read_anew(tmp_path):
    os.mkfifo(pipe := tmp_path / "notes.csv")
    for text in ("Dry.", "Wet."):
        threading.Thread(target=pipe.write_text, args=(f"text\n{text}\n",), daemon=True).start()
        assert [(one.name, one.text) for one in read_documents(pipe)] == [("notes#1", text)]


def test_a_pipe_in_a_folder_is_not_waited_for(tmp_path, caplog):
    os.mkfifo(tmp_path / "idle")
    (tmp_path / "a.txt").write_text("Dry.")
    assert [one.text for one in read_documents(tmp_path)] == ["Dry."]
    assert "idle is a pipe" in caplog.text


def test_an_endless_device_is_refused():
    with pytest.raises(InputError, match="a device"):
        next(read_documents("/dev/zero"))
