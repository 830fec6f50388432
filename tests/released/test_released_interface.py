"""`interface/` lists what 0.1.0 offered. Never change it, and add a forwarding line for whatever is moved or renamed.

It leaves out the insides of `cli` and `training`, and those of the two rule engines that are now one.
"""

import inspect
import re
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from scopegate.pipeline import registry

pytestmark = pytest.mark.filterwarnings("error:.*scopegate")


def each_line_of(name):
    lines = (Path(__file__).parent / "interface" / name).read_text("utf-8").splitlines()
    return pytest.mark.parametrize("line", lines, ids=lambda line: " ".join(line.split()[:2]))


def fits(function, written):
    """Whether it can be called as `a,b=,*,c=` could: by position, by name, and without the optional ones."""
    positional, _, keywords = (part.strip(",").replace("=", "") for part in written.partition("*"))
    positional, keywords = (list(filter(None, part.split(","))) for part in (positional, keywords))
    required = [name for name in written.split(",") if name.isidentifier()]
    signature = inspect.signature(function)
    if [one.kind for one in signature.parameters.values()] == [inspect.Parameter.VAR_KEYWORD]:  # a model not yet built
        return set(keywords) <= {name for key, field in function.model_fields.items() for name in (key, field.alias)}
    try:
        bound = signature.bind(*positional, **dict.fromkeys(keywords))
        signature.bind(**dict.fromkeys(required))
    except TypeError:
        return False
    return all(bound.arguments.get(name) == name for name in positional)


def is_kept(module, entry):
    path, is_callable, written = entry.removesuffix(")").partition("(")
    *owners, name = path.split(".")
    owner = reduce(lambda owner, name: getattr(owner, name, None), owners, module)
    if is_callable:
        return hasattr(owner, name) and fits(getattr(owner, name), written)
    return hasattr(owner, name) or any(name in inspect.get_annotations(one) for one in getattr(owner, "__mro__", ()))


@each_line_of("python.txt")
def test_a_module_keeps_its_names_and_their_parameters(line):
    name, *entries = line.split()
    module = import_module(f"scopegate.{name}")
    assert [entry for entry in entries if not is_kept(module, entry)] == []


@each_line_of("commands.txt")
def test_a_command_keeps_its_options(cli, line):
    command, _, options = line.partition(":")
    offered = " ".join(re.findall(r"^  (-.*?)(?:  |$)", cli(*command.split(), "--help").out, re.M))
    assert set(options.split()) <= set(re.findall(r"-[\w-]+", offered))


@each_line_of("registered.txt")
def test_what_was_registered_keeps_its_name_and_settings(line):
    group, name, *settings = line.split()
    found = getattr(registry, group.upper()).load(name)
    assert [setting for setting in settings if setting not in found.model_fields] == []
