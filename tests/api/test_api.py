"""Holds the public interface to `snapshot.txt`. After a change that is meant, run this file to write that anew."""

import inspect
import re
from functools import cached_property
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path

import pytest
from pydantic import BaseModel

from scopegate.pipeline import Resource

SNAPSHOT = Path(__file__).with_name("snapshot.txt")
PAGE = (Path(__file__).resolve().parents[2] / "docs/api.md").read_text("utf-8")
DOCUMENTED = {
    module: re.findall(r"`(\w+)`", names) for module, names in re.findall(r"^\| `([\w.]+)` \|(.*?)\|", PAGE, re.M)
}
REGISTERED = [one for one in distribution("scopegate").entry_points if one.group.startswith("scopegate.")]
REGISTERED_CLASSES = [one for one in REGISTERED if one.group in ("scopegate.resources", "scopegate.formats")]


def parameters(function):
    """Without types, whose spelling depends on the version of Python, and with only the plainest defaults."""
    signature = inspect.signature(function)
    plain = (type(None), bool, int, float, str, type)
    bare = [
        one.replace(annotation=one.empty, default=one.default if isinstance(one.default, plain) else ...)
        for one in signature.parameters.values()
        if one.name not in ("self", "cls")
    ]
    return str(inspect.Signature(bare)).replace("Ellipsis", "...")


def lines_of(name, value):
    if inspect.isfunction(value):
        yield name + parameters(value)
    elif not (inspect.isclass(value) and value.__module__.startswith("scopegate.")):
        yield name
    elif issubclass(value, Resource) and value is not Resource:
        yield f"{name}({', '.join(value.model_fields)})"
    else:
        yield name if issubclass(value, BaseModel | Exception | str) else name + parameters(value)
        for key, member in sorted(vars(value).items()):
            member = getattr(member, "__func__", member)
            if not key.startswith("_") and inspect.isfunction(member):
                yield f"    {key}{parameters(member)}"
            elif not key.startswith("_") and isinstance(member, property | cached_property):
                yield f"    {key}"


def interface():
    for module, names in DOCUMENTED.items():
        for name in sorted(names):
            yield from lines_of(f"{module}.{name}", getattr(import_module(module), name))
    for entry in sorted(REGISTERED, key=lambda entry: (entry.group, entry.name)):
        line = f"[{entry.group}] {entry.name}"
        yield next(lines_of(f"{line} = {entry.value}", entry.load())) if entry in REGISTERED_CLASSES else line


def test_the_interface_is_as_in_the_snapshot():
    assert list(interface()) == SNAPSHOT.read_text("utf-8").splitlines()


@pytest.mark.parametrize("module", DOCUMENTED)
def test_the_page_lists_what_a_module_exports(module):
    exported = set(import_module(module).__all__)
    of_pipeline = {name for other in DOCUMENTED if ".pipeline" in other for name in DOCUMENTED[other]}
    assert set(DOCUMENTED[module]) <= exported <= {*DOCUMENTED[module], *of_pipeline}


@pytest.mark.parametrize("entry", REGISTERED_CLASSES, ids=lambda entry: entry.value)
def test_a_registered_class_is_exported(entry):
    assert entry.attr in import_module(entry.module).__all__


if __name__ == "__main__":
    SNAPSHOT.write_text("".join(f"{line}\n" for line in interface()), "utf-8")
