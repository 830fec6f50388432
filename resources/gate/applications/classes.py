"""What classes.xml says of each class of step."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pydantic import ConfigDict

from scopegate.pipeline.declarative import Node, Words, load


class StepClass(NamedTuple):
    base: str
    """The class whose work it does."""
    plugin: str = ""
    defaults: Mapping[str, str] = {}
    makes: tuple[str, ...] = ()
    features: tuple[str, ...] = ()
    note: str = ""


class _Class(Node):
    model_config = ConfigDict(extra="allow")
    tags = ("class",)
    name: Words
    like: str = ""
    plugin: str = ""
    makes: Words = ()
    features: Words = ()
    note: str = ""


class _Classes(Node):
    tags = ("gate-classes",)
    children: list[_Class]


@cache
def step_classes() -> dict[str, StepClass]:
    classes: dict[str, StepClass] = {}
    for entry in load(Path(__file__).with_name("classes.xml"), _Classes).children:
        for name in entry.name:
            parent = classes[entry.like] if entry.like else StepClass(name)
            inherited = {key: one for key, one in parent.defaults.items() if not (entry.plugin and key.endswith("URL"))}
            files = {
                key: f"creole://uk.ac.gate.plugins;{entry.plugin};/resources/{file}"
                for key, file in entry.others.items()
                if key.endswith("URL")
            }
            own = {
                field: value for field in ("plugin", "makes", "features", "note") if (value := getattr(entry, field))
            }
            classes[name] = parent._replace(defaults=inherited | entry.others | files, **own)
    return classes
