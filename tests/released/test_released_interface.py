"""`interface/` lists the commands, options, names and settings of earlier releases. Scripts and configs hold them."""

import re
from pathlib import Path

import pytest

from scopegate.pipeline import registry


def each_line_of(name):
    lines = (Path(__file__).parent / "interface" / name).read_text("utf-8").splitlines()
    return pytest.mark.parametrize("line", lines, ids=lambda line: " ".join(line.split()[:2]))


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
