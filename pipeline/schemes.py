"""The rules know one scheme of dependency relations, Universal Dependencies v2. A parse in another is refused."""

from __future__ import annotations

from collections.abc import Collection

from scopegate.pipeline.document import Document
from scopegate.pipeline.errors import InputError
from scopegate.pipeline.layers import made_layers

__all__ = ["check_relations", "discard_parse"]

_UD_V2 = (
    "acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse dislocated expl fixed"
    " flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct reparandum root vocative xcomp"
)
RELATIONS = frozenset(_UD_V2.split())
"""Any of them may have a subtype, as in `nsubj:pass`."""
_accepted: set[object] = set()  # spares nearly every sentence a look at each of its relations
_PARSE_FEATURES = ("upos", "xpos", "feats", "lemma", "head", "deprel")


def check_relations(deprels: Collection[object]) -> None:
    """Raises `InputError` at relations of spaCy's English models, of UD v1 or of any other scheme."""
    if _accepted.issuperset(deprels):
        return
    unknown = sorted({str(one) for one in deprels if one and str(one).partition(":")[0] not in RELATIONS})
    if not unknown:
        _accepted.update(deprels)
    else:
        raise InputError(
            f"the parse has relations that are not Universal Dependencies v2 ({', '.join(unknown[:8])}), so labels"
            " would be wrong. To parse its tokens again, add --reparse to `scopegate run` with a config that has a"
            " UD v2 parser, such as default; in Python, call scopegate.pipeline.schemes.discard_parse(document) first"
        )


def discard_parse(document: Document) -> None:
    """Drops the tags, lemmas, relations and verb groups that came from elsewhere. Tokens and sentences stay."""
    ours = made_layers(document)
    foreign = [feature for feature in _PARSE_FEATURES if f"Token.{feature}" not in ours]
    if "deprel" in foreign:
        foreign.append("deps")
    for token in document.annotations.of_type("Token"):
        for feature in foreign:
            token.features.pop(feature, None)
    if "VerbGroup" not in ours:
        document.annotations.remove_type("VerbGroup")
    document.views.clear()
