"""brat's relations, events and normalisations, which a document keeps as their lines."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

LINK_LINE = re.compile(r"[REANM#*][0-9]*\s+\S.*")

_HEAD = re.compile(r"\S+\s+[^\t]*")  # free text follows the next tab
_WORD = re.compile(r"\S+")


def _references(line: str) -> list[tuple[int, int]]:
    """Where the line names other annotations. A value that only looks like an id, as in `UMLS:T047`, names none."""
    head = _HEAD.match(line)
    words = list(_WORD.finditer(head[0] if head else ""))[1:]
    if line[0] in "RE":  # Type:T1 Role:T2
        return [(word.start() + word[0].rindex(":") + 1, word.end()) for word in words if word[0].partition(":")[2]]
    return [word.span() for word in (words[1:] if line[0] == "*" else words[1:2])]


def renamed(line: str, new_names: Mapping[str, str]) -> str:
    for start, end in reversed(_references(line)):
        line = line[:start] + new_names.get(line[start:end], line[start:end]) + line[end:]
    return line


def still_whole(lines: list[str], spans: Iterable[str]) -> list[str]:
    """The lines that rest, however indirectly, on nothing but these spans."""
    names = [line.split()[0] for line in lines]
    users = defaultdict(list)
    for at, line in enumerate(lines):
        for start, end in _references(line):
            users[line[start:end]].append(at)
    gone, broken = list(users.keys() - {*spans, *names}), set()
    for name in gone:
        for at in users.pop(name, ()):
            broken.add(at)
            gone.append(names[at])
    return [line for at, line in enumerate(lines) if at not in broken]
