import pytest

from scopegate.corpora.bdoc import Bdoc
from scopegate.pipeline import Document


@pytest.fixture(scope="session")
def labelled():
    """A document with one event a word, from gold and system labels such as "NEG MOD"; `-` is no event."""

    def build(gold, system="", name="doc"):
        document = Document("go " * max(len(gold.split()), len(system.split())), name)
        for set_name, labels in (("Key", gold), ("", system)):
            for at, label in enumerate(labels.split()):
                if label != "-":
                    document.annset(set_name).add("Event", 3 * at, 3 * at + 2, {"label": label})
        return document

    return build


@pytest.fixture
def saved(tmp_path):
    """Writes documents to a folder, and returns it."""

    def save(folder, *documents):
        (tmp_path / folder).mkdir()
        for number, document in enumerate(documents):
            (tmp_path / folder / f"{number}.bdocjs").write_bytes(Bdoc().render(document))
        return tmp_path / folder

    return save
