import os
from pathlib import Path

import pytest


@pytest.fixture
def unruly(tmp_path, monkeypatch):
    """The path of a config that runs unruly.py's resource."""
    here = str(Path(__file__).parent)
    monkeypatch.syspath_prepend(here)
    monkeypatch.setenv("PYTHONPATH", here, prepend=os.pathsep)
    (tmp_path / "words.lst").write_text("first")
    (tmp_path / "unruly.xml").write_text('<pipeline><resource type="unruly:Unruly" words="words.lst"/></pipeline>')
    return tmp_path / "unruly.xml"


@pytest.fixture
def corpus(tmp_path):
    """Writes {relative path: text} under a folder, and returns the folder."""

    def write(files, folder="in"):
        for name, text in files.items():
            (tmp_path / folder / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / folder / name).write_text(text)
        return tmp_path / folder

    return write


@pytest.fixture
def contents():
    """{relative path: bytes} of all in an output folder but the run's own records."""

    def read(folder):
        files = (path for path in folder.rglob("*") if path.is_file() and "_scopegate" not in path.parts)
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}

    return read
