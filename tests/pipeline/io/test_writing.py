import os
import shutil
import stat
import tempfile
from pathlib import Path

import pytest

from scopegate.pipeline import ConfigError
from scopegate.pipeline.io.files import read_text
from scopegate.pipeline.io.overwriting import claim_output, guarded_command
from scopegate.pipeline.io.writing import atomic_folder, atomic_write


@pytest.fixture
def out(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("SCOPEGATE_STATE", str(tmp_path_factory.mktemp("state")))
    return tmp_path / "cohort.csv"


def write(path, content, overwrite=False, reading=()):
    with guarded_command():
        if overwrite:
            claim_output(path, overwrite)
        for one in reading:
            read_text(one)
        with atomic_write(path) as stream:
            stream.write(content)


def train(folder, files, overwrite=False, outdated=()):
    with guarded_command():
        claim_output(folder, overwrite, holding=())
        with atomic_folder(folder, outdated) as staging:
            for name, content in files.items():
                (staging / name).write_text(content)


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_an_unchanged_output_is_replaced_and_nothing_is_left_beside_it(out):
    write(out, b"first")
    write(out, b"second")
    assert contents(out.parent) == {"cohort.csv": "second"}


def test_an_output_is_still_ours_in_another_folder_but_not_under_another_name(out):
    write(out, b"first")
    out.with_name("moved").mkdir()
    write(Path(shutil.copy(out, out.with_name("moved"))), b"second")
    with pytest.raises(ConfigError, match="--overwrite"):
        write(out.rename(out.with_name("baseline.csv")), b"second")


def test_a_receipt_is_empty_and_names_no_file(out):
    write(out, b"first")
    (receipt,) = os.scandir(os.environ["SCOPEGATE_STATE"] + "/written")
    assert receipt.stat().st_size == 0
    assert "cohort" not in receipt.name


@pytest.mark.parametrize("written_before", [True, False])
def test_a_changed_or_foreign_file_is_replaced_only_with_overwrite(out, written_before):
    if written_before:
        write(out, b"first")
    out.write_bytes(b"fixed")
    with pytest.raises(ConfigError, match="--overwrite"):
        write(out, b"second")
    with guarded_command(), pytest.raises(ConfigError, match="--overwrite"):
        claim_output(out)
    assert contents(out.parent) == {"cohort.csv": "fixed"}
    write(out, b"second", overwrite=True)
    assert out.read_bytes() == b"second"


@pytest.mark.parametrize("present", [b"", b"same"])
def test_a_file_is_replaced_where_nothing_is_lost(out, present):
    out.write_bytes(present)
    write(out, b"same")
    assert out.read_bytes() == b"same"


@pytest.mark.parametrize("link", ["hardlink_to", "symlink_to"])
def test_what_the_command_has_read_is_never_replaced(out, link):
    write(out, b"first")
    getattr(out.with_name("terms.csv"), link)(out)
    with pytest.raises(ConfigError, match=r"would overwrite the input .*terms\.csv"):
        write(out, b"second", overwrite=True, reading=[out.with_name("terms.csv")])
    assert out.read_bytes() == b"first"


def test_a_replaced_file_keeps_its_permissions_and_a_link_stays_a_link(out):
    write(out, b"first")
    out.chmod(0o600)
    (link := out.with_name("latest.csv")).symlink_to(out)
    write(link, b"second")
    assert (link.is_symlink(), out.read_bytes(), stat.S_IMODE(out.stat().st_mode)) == (True, b"second", 0o600)


def test_a_command_can_be_repeated_with_no_home_to_write_to(out, monkeypatch):
    out.with_name("a-file").touch()
    monkeypatch.setenv("SCOPEGATE_STATE", str(out.with_name("a-file")))
    monkeypatch.setattr(tempfile, "tempdir", str(out.parent))
    write(out, b"first")
    write(out, b"second")
    assert out.read_bytes() == b"second"


def test_a_folder_is_replaced_whole_or_not_at_all(out):
    model = out.with_name("model")
    train(model, {"card": "1", "weights": "1", "filters": "1"})
    (model / "notes").write_text("mine")
    train(model, {"card": "2", "weights": "2"}, outdated=["filters"])
    assert contents(model) == {"card": "2", "weights": "2", "notes": "mine"}
    (model / "weights").write_text("tuned")
    with pytest.raises(ConfigError, match="weights"):
        train(model, {"card": "3", "weights": "3"})
    assert contents(model) == {"card": "2", "weights": "tuned", "notes": "mine"}
    train(model, {"card": "3", "weights": "3"}, overwrite=True)
    assert contents(model) == {"card": "3", "weights": "3", "notes": "mine"}
