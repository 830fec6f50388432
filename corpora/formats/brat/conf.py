"""The `annotation.conf` for a folder of `.ann` files. brat drops an attribute that this file does not declare."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from scopegate.pipeline.labels import LABELS

# Where one value is in use, a correction may need any of the others.
_CHOICES = {
    "label": LABELS,
    "temporality": ("recent", "historical", "hypothetical"),
    "experiencer": ("patient", "other"),
    "phenomenon": ("negation", "modality", "causality"),
    "sense": ("cause", "purpose", "condition", "negative-condition"),
    "polarity": ("promotes", "inhibits"),
}
_NUMBERED = re.compile(r"[0-9]+$")  # an event's second Theme is Theme2


class _Declarations:
    def __init__(self) -> None:
        self.entities: set[str] = set()
        self.events: dict[str, set[str]] = defaultdict(set)
        self.relations: dict[str, str] = {}
        self.holders: dict[str, set[str]] = defaultdict(set)
        self.values: dict[str, set[str]] = defaultdict(set)

    def read(self, ann: str) -> None:
        heads = [words for line in ann.split("\n") if len(words := " ".join(line.split("\t")[:2]).split()) > 1]
        types = {name: type.partition(":")[0] for name, type, *_ in heads}
        for name, first, *rest in heads:
            type, roles = first.partition(":")[0], [word.partition(":")[0] for word in rest]
            if name[0] == "T":
                self.entities.add(type)
            elif name[0] == "E":
                self.events[type].update(_NUMBERED.sub("", role) for role in roles)
            elif name[0] == "R":
                self.relations[type] = ", ".join(f"{role}:<ANY>" for role in roles)
            elif name == "*":
                self.relations[type] = "Arg1:<ANY>, Arg2:<ANY>, <REL-TYPE>:symmetric-transitive"
            elif name[0] in "AM" and rest and rest[0] in types:
                self.holders[type].add(types[rest[0]])
                self.values[type].update(rest[1:2])

    def lines(self) -> Iterator[str]:
        # An annotator must be able to add the event that a run missed, and to tick what no concept has yet.
        self.entities.add("Event")
        self.holders["label"].add("Event")
        if concepts := self.holders.get("temporality"):
            self.holders["negated"] |= concepts
        yield "[entities]"
        yield from sorted(self.entities - self.events.keys())
        yield "\n[relations]\n<OVERLAP>\tArg1:<ANY>, Arg2:<ANY>, <OVL-TYPE>:<ANY>"
        yield from (f"{type}\t{arguments}" for type, arguments in sorted(self.relations.items()))
        yield "\n[events]"
        for type, roles in sorted(self.events.items()):
            yield f"{type}\t{', '.join(f'{role}*:<ANY>' for role in sorted(roles))}".rstrip()
        yield "\n[attributes]"
        for name, holders in sorted(self.holders.items()):
            used, usual = self.values[name], _CHOICES.get(name, ())
            values = [*usual, *sorted(used - set(usual))] if name == "label" or used & set(usual) else sorted(used)
            yield f"{name}\tArg:{'|'.join(sorted(holders))}" + (f", Value:{'|'.join(values)}" if values else "")


def annotation_conf(anns: Iterable[str]) -> str:
    """Declares every type, attribute and value in these files' contents."""
    declarations = _Declarations()
    for ann in anns:
        declarations.read(ann)
    return "\n".join(declarations.lines()) + "\n"
