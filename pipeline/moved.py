"""Keeps a module importable by the path that it was released under, without loading it before it is asked for."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType


class _MovedModules(Loader):
    def __init__(self, new_paths: Mapping[str, str]) -> None:
        self._new_paths = new_paths
        self._old_packages = {old.rpartition(".")[0] for old in new_paths}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name in self._new_paths:
            return ModuleSpec(name, self)
        return ModuleSpec(name, None, is_package=True) if name in self._old_packages else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(self._new_paths[module.__name__])


def keep_released_paths(package: str, moves: Mapping[str, str]) -> None:
    """`moves` gives the present path of each released one, both within `package`. A real module always wins."""
    sys.meta_path.append(_MovedModules({f"{package}.{old}": f"{package}.{new}" for old, new in moves.items()}))
