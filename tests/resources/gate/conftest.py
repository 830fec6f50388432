import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def annie():
    """ANNIE's resources, which are not ours to ship."""
    if "SCOPEGATE_GATE_APPS" not in os.environ:
        pytest.skip("SCOPEGATE_GATE_APPS does not name a folder of published applications")
    return Path(os.environ["SCOPEGATE_GATE_APPS"], "gateplugin-ANNIE/src/main/resources/resources")
