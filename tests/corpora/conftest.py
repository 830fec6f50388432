import pytest

from scopegate.pipeline import ReadOptions, read_documents
from scopegate.pipeline.corpus import named_format
from scopegate.pipeline.io.files import atomic_write


@pytest.fixture
def read(tmp_path):
    """Saves the content under that name and gives its documents."""

    def documents(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_documents(path, ReadOptions(**options)))

    return documents


@pytest.fixture
def save(tmp_path):
    """Writes the document in that format and gives the main file."""

    def path_of(document, format_name):
        format = named_format(format_name, writing=True)
        files = {format.output_suffix: format.header + format.render(document), **format.render_companions(document)}
        for suffix, content in files.items():
            with atomic_write(tmp_path / f"saved{suffix}") as stream:
                stream.write(content)
        return tmp_path / f"saved{format.output_suffix}"

    return path_of


@pytest.fixture
def trip(save):
    """The document after it is written in that format and read again."""

    def again(document, format_name):
        [read_back] = read_documents(save(document, format_name))
        return read_back

    return again


@pytest.fixture
def losses():
    return lambda document, format_name: named_format(format_name, writing=True).losses(document)


@pytest.fixture
def spans():
    """The type and text of each annotation of a set, in the order of their ids."""

    def listed(document, set_name=""):
        return [(one.type, document.text_of(one)) for one in sorted(document.sets[set_name], key=lambda one: one.id)]

    return listed
