"""Moving annotations between sets, and clearing sets."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy

from pydantic import Field, field_validator

from scopegate.pipeline import Annotation, AnnotationSet, Document, Resource
from scopegate.pipeline.document import DEFAULT_SET, GOLD_SET, MARKUP_SET, PARSE_SET

__all__ = ["AnnotationSetTransfer", "DocumentReset"]


class AnnotationSetTransfer(Resource):
    """Moves or copies annotations to another set, as GATE's Annotation Set Transfer does."""

    always_runs = True
    ids_per_document = True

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
                self._transfer(
                    annotation, names.get(annotation.type, annotation.type), source, document.annset(self.output_set)
                )

    def _transfer(self, annotation: Annotation, type: str, source: AnnotationSet, target: AnnotationSet) -> None:
        if not self.keep_originals:
            source.remove(annotation)
        # Features may refer to it by its id. Only a copy, or one from a file that numbers each set apart, may clash.
        id = target.next_id if target.get(annotation.id) else annotation.id
        features = {
            name: value if isinstance(value, str) else deepcopy(value) for name, value in annotation.features.items()
        }
        if annotation.id in source.brought and not self.keep_originals and not source.is_edit(annotation):
            # No later run could make it again, so it must not count as this resource's work, which a rerun removes.
            target.put_back(Annotation(id, type, annotation.start, annotation.end, features))
            target.brought.add(id)
        else:
            target.add(type, annotation.start, annotation.end, features, id=id)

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
    """Removes annotations, but for gold, the original markup and the parse, as GATE's Document Reset does."""

    always_runs = True

    keep_gold: bool = Field(default=True, description="Keep the set 'Key'")
    keep_markup: bool = Field(default=True, description="Keep the set 'Original markups'")
    keep_sets: tuple[str, ...] = Field(
        default=(), alias="keep-set", description="More to keep; empty is the default set"
    )
    remove_sets: tuple[str, ...] = Field(default=(), alias="remove-set", description="Clear these sets and no others")
    types: tuple[str, ...] = Field(default=(), alias="annotation-type", description="Remove only these types")

    def process(self, documents: Sequence[Document]) -> None:
        kept = {
            PARSE_SET,
            *self.keep_sets,
            *([GOLD_SET] if self.keep_gold else []),
            *([MARKUP_SET] if self.keep_markup else []),
        }
        for document in documents:
            for name, members in list(document.sets.items()):
                if name in self.remove_sets if self.remove_sets else name not in kept:
                    for type in self.types or members.types:
                        members.remove_type(type)
                    members.brought &= {one.id for one in members}
