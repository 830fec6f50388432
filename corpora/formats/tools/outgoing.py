"""Which annotations go to a tool that knows only labelled spans."""

from __future__ import annotations

from collections.abc import Sequence

from scopegate.corpora.export.type_rows import chosen_annotations, result_sets
from scopegate.corpora.formats.tools.gold import RELATION
from scopegate.pipeline import Annotation, AnnotationSet, Document
from scopegate.pipeline.document import PARSE_SET

_WORKINGS = {
    *("Token", "SpaceToken", "MultiwordToken", "Split", "Sentence", "VerbGroup"),
    *("Trigger", "Scope", "Section", "CausalRelation", RELATION),
}


def findings(members: AnnotationSet | None, types: Sequence[str] = ()) -> list[Annotation]:
    wanted = {type.rpartition(":")[2].lower() for type in types}
    found = [one for one in (members.of_type() if members else []) if one.type not in _WORKINGS and one.start < one.end]
    return [one for one in found if not wanted or one.type.lower() in wanted]


def results(document: Document, types: Sequence[str]) -> list[Annotation]:
    """Those of `--type`, or else all that was found, without the syntax and the cues that it rests on. Never gold."""
    made = {members.name: members for members in result_sets(document) if members.name != PARSE_SET}
    if types:
        return [one for members, one in chosen_annotations(document, types) if members.name in made]
    return [one for members in made.values() for one in findings(members)]


def left_out(document: Document, written: Sequence[Annotation], also_written: Sequence[str]) -> list[str]:
    kept = set(map(id, written))
    types = {one.type for members in document.sets.values() for one in members if id(one) not in kept}
    return [f"{type} annotations" for type in sorted(types.difference(also_written))]
