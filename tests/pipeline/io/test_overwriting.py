import pytest

from scopegate.pipeline import ConfigError
from scopegate.pipeline.io.overwriting import refuse_overwriting


@pytest.fixture
def notes(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/notes.csv").write_text("text")
    return tmp_path / "in/notes.csv"


@pytest.mark.parametrize("link", ["hardlink_to", "symlink_to"])
def test_another_name_for_an_input_is_refused(notes, tmp_path, link):
    """A hard link is what NOTES.CSV is on a file system that ignores case: another path, and the same file."""
    getattr(tmp_path / "NOTES.CSV", link)(notes)
    with pytest.raises(ConfigError, match=r"would overwrite the input .*notes\.csv"):
        refuse_overwriting([tmp_path / "new.csv", tmp_path / "NOTES.CSV"], [notes])


def test_an_input_folder_may_gain_a_file_but_not_lose_one(notes):
    refuse_overwriting(notes.with_name("report.html"), [notes.parent])
    with pytest.raises(ConfigError, match="a part of the input"):
        refuse_overwriting(notes, [notes.parent])


def test_a_folder_is_refused_where_a_file_is_meant(notes, tmp_path):
    refuse_overwriting(tmp_path, [notes], folder=True)
    with pytest.raises(ConfigError, match="this is a folder"):
        refuse_overwriting(tmp_path, [notes])
