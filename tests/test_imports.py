import ast
from graphlib import TopologicalSorter

import pytest

BELOW_TRAINING = {"pipeline", "resources", "corpora", "scorer"}
MAY_IMPORT = {
    "pipeline": set(),
    "resources": {"pipeline"},
    "corpora": {"pipeline"},
    "scorer": {"pipeline"},
    "training": BELOW_TRAINING,
    "editor": {*BELOW_TRAINING, "training"},
    "cli": {*BELOW_TRAINING, "training", "editor"},
}
# Each may use those before it.
RESOURCE_ROOMS = [
    *("spelling", "parsed", "matching", "neural", "syntax", "gazetteers", "rules", "gate"),
    *("scopes", "factuality", "concepts", "causal", "arguments", "learnt", "configs"),
]


def imports_in(node):
    """Those inside functions too, but not those that only a type checker follows."""
    if isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imports_in(child)


@pytest.fixture(scope="module")
def imports(checkout):
    """For each module, the project's modules that it imports. Both are tuples of names below `scopegate`."""
    paths = {
        tuple(part for part in path.relative_to(checkout).with_suffix("").parts if part != "__init__"): path
        for folder in MAY_IMPORT
        for path in (checkout / folder).rglob("*.py")
    }
    graph = {}
    for module, path in paths.items():
        names = [name.split(".") for name in imports_in(ast.parse(path.read_bytes()))]
        ours = [tuple(name[1:]) for name in names if name[0] == "scopegate"]
        graph[module] = {name if name in paths else name[:-1] for name in ours}
    return graph


def test_the_source_uses_no_former_path(imports):
    assert set().union(*imports.values()) - imports.keys() == set()


def test_imports_go_one_way(imports):
    pairs = [(module, used) for module in imports for used in imports[module]]
    assert [(module, used) for module, used in pairs if used[0] not in {module[0], *MAY_IMPORT[module[0]]}] == []


def test_a_resource_room_uses_only_those_before_it(imports):
    def rank(module):
        return RESOURCE_ROOMS.index(module[1]) if module[0] == "resources" and module[1:] else -1

    pairs = [(module, used) for module in imports if module[0] == "resources" for used in imports[module]]
    assert [(module, used) for module, used in pairs if rank(used) > rank(module)] == []


def test_no_modules_import_one_another_in_a_circle(imports):
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)
