"""The classes that actions may use. Importing a module enters its classes in the table, parents first."""

from importlib import import_module

for _module in (
    "basics",
    "exceptions",
    "numbers",
    "strings",
    "patterns",
    "lists",
    "maps",
    "streams",
    "decimals",
    "dates",
    "documents",
    "annotations",
    "utils",
):
    import_module(f"{__name__}.{_module}")
