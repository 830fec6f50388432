import ast

import pytest

BELOW_TRAINING = {"pipeline", "resources", "corpora", "scorer"}
MAY_IMPORT = {
    "pipeline": set(),
    "resources": {"pipeline"},
    "corpora": {"pipeline"},
    "scorer": {"pipeline"},
    "training": BELOW_TRAINING,
    "editor": BELOW_TRAINING,
    "cli": {*BELOW_TRAINING, "training", "editor"},
}


def imported_modules(folder):
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)
            elif isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports_go_one_way(checkout, folder):
    used = {name.split(".")[1] for name in imported_modules(checkout / folder) if name.startswith("scopegate.")}
    assert used - MAY_IMPORT[folder] <= {folder}
