"""Moving annotations between sets, and clearing sets."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy

from pydantic import Field, field_validator

from scopegate.pipeline import Annotation, AnnotationSet, Document, Resource
from scopegate.pipeline.document import DEFAULT_SET, GOLD_SET, MARKUP_SET

__all__ = ["AnnotationSetTransfer", "DocumentReset"]


class AnnotationSetTransfer(Resource):
    """Moves or copies annotations to another set, as GATE's Annotation Set Transfer does."""

    input_set: str = DEFAULT_SET
    output_set: str = DEFAULT_SET
    types: tuple[str, ...] = Field(default=(), alias="annotation-type", description="Old=New renames. By default, all")
    keep_originals: bool = Field(default=False, description="Copy rather than move")
    within: str = Field(default="", description="Take only what lies inside an annotation of this type")
    within_set: str = Field(default=MARKUP_SET, description="The set that holds that type")
    all_unless_found: bool = Field(default=True, description="Take everything where the document lacks that type")

    @field_validator("types")
    @classmethod
    def _well_formed(cls, types: tuple[str, ...]) -> tuple[str, ...]:
        if not all(part.strip() for type in types for part in type.split("=", 1)):
            raise ValueError("give a type, or Old=New")
        return types

    def process(self, documents: Sequence[Document]) -> None:
        names = {old.strip(): (new or old).strip() for old, _, new in (type.partition("=") for type in self.types)}
        for document in documents:
            source = document.sets.get(self.input_set)
            if source is None:
                continue
            for annotation in self._chosen(document, source, list(names)):
                target = document.annset(self.output_set)
                if not self.keep_originals:
                    source.remove(annotation)
                target.add(
                    names.get(annotation.type, annotation.type),
                    annotation.start,
                    annotation.end,
                    deepcopy(annotation.features) if self.keep_originals else annotation.features,
                    id=None if target.get(annotation.id) else annotation.id,
                )

    def _chosen(self, document: Document, source: AnnotationSet, types: list[str]) -> list[Annotation]:
        chosen = [one for one in source if not types or one.type in types]
        if not self.within:
            return chosen
        bounds = document.sets[self.within_set].of_type(self.within) if self.within_set in document.sets else []
        if not bounds:
            return chosen if self.all_unless_found else []
        inside = {one.id for bound in bounds for one in source.within(bound.start, bound.end)}
        return [one for one in chosen if one.id in inside]


class DocumentReset(Resource):
    """Removes annotations, but for gold and the original markup, as GATE's Document Reset does."""

    keep_gold: bool = Field(default=True, description="Keep the set 'Key'")
    keep_markup: bool = Field(default=True, description="Keep the set 'Original markups'")
    keep_sets: tuple[str, ...] = Field(
        default=(), alias="keep-set", description="More to keep; empty is the default set"
    )
    remove_sets: tuple[str, ...] = Field(default=(), alias="remove-set", description="Clear these sets and no others")
    types: tuple[str, ...] = Field(default=(), alias="annotation-type", description="Remove only these types")

    def process(self, documents: Sequence[Document]) -> None:
        kept = {*self.keep_sets, *([GOLD_SET] if self.keep_gold else []), *([MARKUP_SET] if self.keep_markup else [])}
        for document in documents:
            for name, members in list(document.sets.items()):
                if name in self.remove_sets if self.remove_sets else name not in kept:
                    for type in self.types or members.types:
                        members.remove_type(type)
                    if not self.types:
                        members.next_id = 0
                        if name != DEFAULT_SET:
                            del document.sets[name]
            document.views.clear()
