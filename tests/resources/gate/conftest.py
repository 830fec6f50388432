import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def published():
    """A folder of checkouts of GATE's plugins and of published applications, which are not ours to ship."""
    if "SCOPEGATE_GATE_APPS" not in os.environ:
        pytest.skip("SCOPEGATE_GATE_APPS does not name a folder of published applications")
    return Path(os.environ["SCOPEGATE_GATE_APPS"])


@pytest.fixture(scope="session")
def annie(published):
    return published / "gateplugin-ANNIE/src/main/resources/resources"


@pytest.fixture
def write(tmp_path):
    """Writes a file under the test's folder, and gives its path."""

    def write(name, content):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write
