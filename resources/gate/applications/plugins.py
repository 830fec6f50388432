"""Finds the user's copies of GATE's plugins: checkouts, folders of GATE 8.4, jars and Maven repositories."""

from __future__ import annotations

import hashlib
import os
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from scopegate.pipeline import ConfigError
from scopegate.pipeline.io.cache import cache_folder
from scopegate.pipeline.io.xmlfiles import parse_xml
from scopegate.resources.gazetteers.gate.lists import find_in_any_case

ANNIE_VARIABLE, PLUGINS_VARIABLE = "SCOPEGATE_ANNIE", "SCOPEGATE_PLUGINS"
FETCHABLE = ("annie", "tools", "tagger-numbers", "tagger-np-chunking", "twitter", "lang-romanian")
MAX_UNPACKED_BYTES = 2**30

_PLACES_OF_RESOURCES = ("resources", "src/main/resources/resources", ".", "src/main/resources")
_IN_ANNIE = ("NE", "gazetteer", "othomatcher", "regex-splitter", "sentenceSplitter", "heptag")
_DECORATION = re.compile(r"^gateplugin-|-(?:\d.*|main|master)$|\.jar$")
_MAVEN_GROUP = "uk/ac/gate/plugins"


def plugin_name(written: str) -> str:
    """Maven's name for it: Tagger_Numbers, gateplugin-Tagger_Numbers and tagger-numbers-8.6.jar are tagger-numbers."""
    return _DECORATION.sub("", written.lower()).replace("_", "-")


class Plugins:
    def __init__(self, home: Path, own: Sequence[Path], folders: Sequence[Path], annie: Path | None) -> None:
        """`home` is the application's folder, and `own` the plugins that it loads from folders."""
        self._home, self._own = home, own
        listed = folders or filter(None, os.environ.get(PLUGINS_VARIABLE, "").split(os.pathsep))
        self._folders = [Path(folder).expanduser() for folder in listed]
        if missing := [folder for folder in self._folders if not os.path.exists(folder)]:
            raise ConfigError("there is no such folder of plugins", missing[0])
        named = annie or os.environ.get(ANNIE_VARIABLE)
        self.named_annie = _annies_folder(Path(named).expanduser()) if named else None
        self._names: dict[Path, set[str]] = {}

    def file(self, plugin: str, name: str, version: str = "") -> Path | None:
        """From the first copy that has it. `name` is its path under the plugin's resources."""
        for copy in self._copies(plugin, version):
            if copy.is_file() and not _jar_holds(copy, name):
                continue
            if found := _resource(unpacked(copy) if copy.is_file() else copy, name):
                return found.resolve()
        return None

    def _copies(self, plugin: str, version: str) -> Iterator[Path]:
        """Those that came with the application go first, as GATE would load them."""
        if plugin == "annie" and self.named_annie:
            yield self.named_annie
            return
        around = (self._home, *self._home.parents)
        yield from (folder for folder in self._own if self._is(folder, plugin))
        for folder in (folder for folder in around if self._is(folder, plugin)):
            if plugin != "annie" or _resource(folder, "NE"):  # a user's own project may well be called annie
                yield folder
        if plugin == "annie" and any(self._home.glob("ANNIE_with_defaults.*gapp")):
            yield self._home
        caches = (folder / "maven-cache.gate" for folder in around)
        for folder in (self._home, *caches, *self._folders, Path("~/.m2/repository").expanduser(), cache_folder()):
            found = [folder] if self._is(folder, plugin) else []
            for place in (folder, folder / "plugins", folder / _MAVEN_GROUP):
                for child in (child for child in _children(place) if self._is(child, plugin)):
                    found += [child, *child.glob(f"*/{plugin}-*.jar")]
            yield from sorted(found, key=lambda copy: _preference(copy, version), reverse=True)

    def _is(self, path: Path, plugin: str) -> bool:
        if path not in self._names:
            is_copy = os.path.isdir(path) or (path.suffix.lower() == ".jar" and os.path.isfile(path))
            self._names[path] = {plugin_name(path.name), *_maven_names(path)} if is_copy else set()
        return plugin in self._names[path]


def _children(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def _maven_names(folder: Path) -> Iterator[str]:
    """What a checkout or an unzipped jar calls itself, whatever its folder is called."""
    for group in _children(folder / "META-INF/maven"):
        yield from (artifact.name for artifact in _children(group))
    if os.path.isfile(folder / "pom.xml"):
        with suppress(ConfigError):
            yield (parse_xml(folder / "pom.xml", ConfigError).findtext("{*}artifactId") or "").strip()


def _preference(copy: Path, version: str) -> tuple[bool, list[int]]:
    """The version that the application was saved with, or else the latest."""
    is_wanted = bool(version) and copy.name.removesuffix(".jar").endswith(f"-{version}")
    return is_wanted, [int(number) for number in re.findall(r"\d+", copy.name)]


def _resource(folder: Path, name: str) -> Path | None:
    return next(filter(None, (find_in_any_case(folder / place / name) for place in _PLACES_OF_RESOURCES)), None)


def _annies_folder(named: Path) -> Path:
    root = unpacked(named) if named.suffix.lower() == ".jar" else named
    for folder in (root, root / "plugins/ANNIE"):
        if any(_resource(folder, name) for name in _IN_ANNIE):
            return folder
    raise ConfigError(f"{named} is not a folder of ANNIE's resources. It should hold NE/ and gazetteer/")


def _jar_holds(jar: Path, name: str) -> bool:
    try:
        with zipfile.ZipFile(jar) as archive:
            return not {name.lower(), f"resources/{name.lower()}"}.isdisjoint(map(str.lower, archive.namelist()))
    except (OSError, zipfile.BadZipFile) as error:
        raise ConfigError(f"the jar {jar} cannot be read: {error}") from error


def unpacked(jar: Path) -> Path:
    """A folder in the cache with all that the jar holds but its Java classes."""
    try:
        with jar.open("rb") as stream:
            checksum = hashlib.file_digest(stream, "sha256").hexdigest()
        folder = cache_folder().absolute() / "jars" / f"{jar.stem}-{checksum[:12]}"
        if not folder.is_dir():
            _unpack(jar, folder)
    except (OSError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
        raise ConfigError(f"the jar {jar} cannot be unpacked into {cache_folder()}: {error}") from error
    return folder


def _unpack(jar: Path, folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(jar) as archive, tempfile.TemporaryDirectory(dir=folder.parent) as draft:
        members = [member for member in archive.infolist() if not member.filename.endswith(".class")]
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise ConfigError(f"the jar {jar} holds over {MAX_UNPACKED_BYTES >> 30} GB; unzip it yourself")
        whole = Path(draft, "whole")
        whole.mkdir()
        archive.extractall(whole, members)  # it drops ".." and a leading "/" from the names
        try:
            whole.rename(folder)
        except OSError:
            if not folder.is_dir():  # or else another run was quicker
                raise
