"""The classes that actions may use. Importing a module enters its classes in the table, parents first."""

from importlib import import_module

_MODULES = {
    "": ("basics", "exceptions", "numbers", "decimals"),
    ".text": ("characters", "strings", "patterns", "scanners", "commons"),
    ".containers": ("lists", "maps", "ordered", "helpers", "streams"),
    ".dates": ("calendars", "local_dates"),
    ".gate": ("annotations", "utils"),
}
for _package, _modules in _MODULES.items():
    for _module in _modules:
        import_module(f"{__name__}{_package}.{_module}")
