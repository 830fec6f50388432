"""Finds the files that a saved application names, its own and ANNIE's."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from scopegate.pipeline import ConfigError
from scopegate.pipeline.io.cache import cache_folder
from scopegate.resources.gazetteers.gate.lists import find_in_any_case

ANNIE_VARIABLE = "SCOPEGATE_ANNIE"
ANNIE = "creole://uk.ac.gate.plugins;annie;/resources/"
"""The start of the address of one of ANNIE's own files."""

_RELATIVE = "$relpath$"
_IN_ANNIE = re.compile(r"(?:(?:^|[/$])ANNIE|;annie;[^/]*|/annie-[^/]*\.jar!)/resources/(.+)", re.IGNORECASE)
_PLACES_OF_RESOURCES = (".", "resources", "src/main/resources/resources", "plugins/ANNIE/resources")


class NoAnnieError(ConfigError):
    """One of ANNIE's files is needed, and no folder of them is known."""


class Locations:
    def __init__(self, application: Path, plugins: Sequence[str], annie: Path | None) -> None:
        self._folder, self._plugins = application.resolve().parent, plugins
        named = annie or os.environ.get(ANNIE_VARIABLE)
        self._named_annie = _resources_in(Path(named).expanduser()) if named else None
        if named and not self._named_annie:
            hint = "Unzip a .jar first" if str(named).endswith(".jar") else "It should hold NE/ and gazetteer/"
            raise ConfigError(f"{named} is not a folder of ANNIE's resources. {hint}")

    @cached_property
    def annie(self) -> Path | None:
        """The folder that the user named, or else a copy that came with the application, or else the fetched one."""
        if self._named_annie:
            return self._named_annie
        plugins = [self._local(url) for url in self._plugins if url.rstrip("/").lower().endswith("annie")]
        beside = [self._folder] if any(self._folder.glob("ANNIE_with_defaults.*gapp")) else []
        folders = (*filter(None, plugins), *beside, cache_folder() / "annie")
        return next(filter(None, map(_resources_in, folders)), None)

    def annies_own(self, url: str) -> str | None:
        """The name under ANNIE's resources, unless the application has its own copy, which may have been changed."""
        found = _IN_ANNIE.search(unquote(url))
        return found[1] if found and not self._local(url) else None

    def file(self, url: str) -> Path:
        if name := self.annies_own(url):
            if self.annie is None:
                raise NoAnnieError(name)
            if found := find_in_any_case(self.annie / name):
                return found.resolve()
            raise ConfigError(f"ANNIE's folder {self.annie} has no {name}")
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
        path = self._path(url)
        return path and find_in_any_case(path)


def _resources_in(folder: Path) -> Path | None:
    places = (folder / place for place in _PLACES_OF_RESOURCES)
    return next((place for place in places if (place / "NE").is_dir() or (place / "gazetteer").is_dir()), None)
