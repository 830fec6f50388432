"""The names under which GATE XML and a document hold what the other has no place for."""

RELATIONS_FEATURE = "gate.relations"
"""The document feature that keeps GATE's relation sets: a list of relations for each annotation set's name."""
# GATE XML has no place for these two. They are written as attributes, which GATE and gatenlp pass over.
NAME_ATTRIBUTE = "scopegate.name"
NULLS_ATTRIBUTE = "scopegate.nulls"
