"""Finds resources, configs, formats and tasks by name, through entry points."""

from __future__ import annotations

import sys
from functools import cached_property, lru_cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from scopegate.pipeline.errors import ConfigError, unknown_name

__all__ = ["CONFIGS", "FORMATS", "IMPORTERS", "RESOURCES", "TASKS", "Registry"]


@lru_cache(maxsize=1)
def _installed(search_path: tuple[str, ...]) -> Any:
    """Each look opens a file of every installed package, so all the groups share one."""
    return entry_points()


class Registry:
    """One entry-point group. Nothing is imported until it is asked for."""

    def __init__(self, kind: str, group: str) -> None:
        self.kind, self.group = kind, group

    @cached_property
    def _entries(self) -> dict[str, EntryPoint]:
        return {entry.name: entry for entry in _installed(tuple(sys.path)).select(group=self.group)}

    def names(self) -> list[str]:
        return sorted(self._entries)

    def load(self, name: str) -> Any:
        """What is registered under the name, or what `module:Class` names."""
        entry = self._entries.get(name) or self._entries.get(name.strip().lower())
        if entry is None and ":" not in name:
            raise ConfigError(unknown_name(self.kind, name, self._entries))
        try:
            return (entry or EntryPoint(name, name, self.group)).load()
        except Exception as error:  # importing another package's module can raise anything
            raise ConfigError(f"the {self.kind} '{name}' cannot be imported: {error}") from error


RESOURCES = Registry("resource", "scopegate.resources")
CONFIGS = Registry("config", "scopegate.configs")
FORMATS = Registry("format", "scopegate.formats")
IMPORTERS = Registry("importer", "scopegate.importers")
TASKS = Registry("task", "scopegate.tasks")
