"""Finds the files that a saved application names, its own and its plugins'."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from scopegate.pipeline import ConfigError
from scopegate.pipeline.config import ImportOptions
from scopegate.resources.gate.applications.plugins import FETCHABLE, Plugins, plugin_name, unpacked
from scopegate.resources.gazetteers.gate.lists import find_in_any_case

_RELATIVE = "$relpath$"
_MAVEN = re.compile(r"creole://[^;/]*;(?P<plugin>[\w.-]+);(?P<version>[^/]*)/*(?P<name>.*)")
_SURELY_IN_PLUGIN = (
    _MAVEN,
    re.compile(r"jar:.*[/$](?P<plugin>[\w.-]+\.jar)!/(?P<name>.+)"),
    re.compile(r"(?:\$gatehome\$/?plugins/|\$gateplugins\$/?)(?P<plugin>[\w.-]+)/(?P<name>.+)"),
)
# A path into a GATE on the machine where the application was saved.
_PERHAPS_IN_PLUGIN = (
    re.compile(r".*[/$]plugins/(?P<plugin>[\w.-]+)/(?P<name>.+)"),
    re.compile(r".*?[/$](?P<plugin>[\w.-]+)(?:/src/main/resources)?/(?P<name>resources/.+)"),
)


class PluginFile(NamedTuple):
    plugin: str
    name: str
    """Its path under the plugin's resources."""
    version: str = ""


class MissingPluginError(ConfigError):
    """No known copy of the plugin has the file."""

    def __init__(self, wanted: PluginFile) -> None:
        owner = "ANNIE's" if wanted.plugin == "annie" else f"the plugin {wanted.plugin}'s"
        super().__init__(f"needs {owner} {wanted.name}")
        self.plugin = wanted.plugin


class Locations:
    def __init__(self, application: Path, plugins: Sequence[str], options: ImportOptions) -> None:
        self._folder = application.resolve().parent
        own = [folder.resolve() for folder in map(self._local, plugins) if folder]
        self._plugins = Plugins(self._folder, own, options.plugins, options.annie)
        self._versions = {one["plugin"]: one["version"] for one in map(_MAVEN.fullmatch, reversed(plugins)) if one}

    def in_plugin(self, url: str) -> PluginFile | None:
        """None where the application has its own copy, which may have been changed."""
        if self._local(url):
            return None
        for pattern in (*_SURELY_IN_PLUGIN, *_PERHAPS_IN_PLUGIN):
            found = pattern.fullmatch(unquote(url).replace("\\", "/"))
            if found and (pattern in _SURELY_IN_PLUGIN or plugin_name(found["plugin"]) in FETCHABLE):
                plugin = plugin_name(found["plugin"])
                name = found["name"].removeprefix("src/main/resources/").removeprefix("resources/")
                return PluginFile(plugin, name, found.groupdict().get("version") or self._versions.get(plugin, ""))
        return None

    def file(self, url: str) -> Path:
        if wanted := self.in_plugin(url):
            if found := self._plugins.file(*wanted):
                return found
            if wanted.plugin == "annie" and self._plugins.named_annie:
                raise ConfigError(f"ANNIE's folder {self._plugins.named_annie} has no {wanted.name}")
            raise MissingPluginError(wanted)
        if found := self._local(url):
            return found.resolve()
        if path := self._path(url):
            raise ConfigError(f"there is no file {os.path.normpath(path)}")
        raise ConfigError(f"{url} is not a file on this machine; put a copy beside the application, as $relpath$NAME")

    def _path(self, url: str) -> Path | None:
        if url.startswith(_RELATIVE):
            return self._folder / unquote(url.removeprefix(_RELATIVE)).replace("\\", "/").lstrip("/")
        if found := re.fullmatch(r"file:(?://(?:localhost)?)?(/[^/].*)", url):
            return Path(unquote(re.sub(r"^/(?=[A-Za-z]:)", "", found[1])))
        return None

    def _local(self, url: str) -> Path | None:
        if url.startswith("jar:"):
            outer, _, inner = url.removeprefix("jar:").partition("!/")
            jar = None if outer.startswith("jar:") else self._local(outer)
            return jar and find_in_any_case(unpacked(jar) / unquote(inner).lstrip("/"))
        path = self._path(url)
        return path and find_in_any_case(path)
