"""The OrthoMatcher's definition file, and the lists that it names."""

from __future__ import annotations

import re
from collections import defaultdict
from pathlib import Path

from scopegate.pipeline import ConfigError
from scopegate.resources.gazetteers.gate.lists import find_in_any_case, read_lines

_PUNCTUATION = re.compile(r"[\W_]+")


def suffix_key(text: str) -> str:
    return _PUNCTUATION.sub(" ", text.lower()).strip()


class NameLists:
    """All names are held in lower case."""

    def __init__(self, definition: Path, encoding: str | None, least_likelihood: float) -> None:
        self.files = [definition]
        self.suffixes: set[str] = set()
        self.aliases: dict[str, str] = {}
        self.spurious: dict[str, str] = {}
        self.nicknames: dict[str, set[str]] = defaultdict(set)
        for number, line in enumerate(map(str.strip, read_lines(definition)), 1):
            if not line or line.startswith("#"):
                continue
            name, colon, role = (part.strip() for part in line.rpartition(":"))
            if not colon:
                raise ConfigError(f"'{line[:60]}' is not of the form file:role", definition, number)
            if role not in ("cdg", "alias", "spur_match", "nickname"):
                continue
            file = find_in_any_case(definition.parent / name.replace("\\", "/"))
            if file is None:
                raise ConfigError(f"there is no list file {definition.parent / name}", definition, number)
            self.files.append(file)
            self._read(file, role, encoding, least_likelihood)

    def _read(self, file: Path, role: str, encoding: str | None, least_likelihood: float) -> None:
        for number, line in enumerate(read_lines(file, encoding), 1):
            if not (line := line.strip().lower()):
                continue
            if role == "cdg":
                self.suffixes.add(suffix_key(line))
            elif role != "nickname":
                name, sign, group = line.partition("£")
                if not sign:
                    raise ConfigError(f"'{line[:60]}' is not of the form name£group", file, number)
                (self.aliases if role == "alias" else self.spurious)[name.strip()] = group.strip()
            elif not line.startswith("#"):
                try:
                    nickname, formal, likelihood = line.split()[:3]
                    likely = float(likelihood) >= least_likelihood
                except ValueError as error:
                    raise ConfigError("give a nickname, a formal name and a likelihood", file, number) from error
                if likely:
                    self.nicknames[nickname].add(formal)
                    self.nicknames[formal].add(nickname)

    def alike(self, first: str, second: str) -> bool:
        first, second = first.lower(), second.lower()
        return first == second or second in self.nicknames.get(first, ())
