"""GATE's Annotation, AnnotationSet, Node and Document, and the context of an action."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from scopegate.pipeline import Annotation
from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.containers.maps import subsumes
from scopegate.resources.rules.jape.java.library.gate.documents import (
    ActionContext,
    Annotations,
    Content,
    Corpus,
    DocumentSet,
    JavaDocument,
    Node,
    RhsAction,
    Snapshot,
    Subset,
    check_span,
)
from scopegate.resources.rules.jape.java.objects import HashMap, HashSet, compare
from scopegate.resources.rules.jape.java.runtime import Function, JavaObject, budget, thrown
from scopegate.resources.rules.jape.store import text_order


def first_offset(annotations: Annotations) -> int | None:
    return min((index.ordered[0].start for index in annotations.indexes() if index.ordered), default=None)


def last_offset(annotations: Annotations) -> int | None:
    return max((end for index in annotations.indexes() if (end := index.last_end()) is not None), default=None)


def _node(offset: int | None) -> Node | None:
    return None if offset is None else Node(offset)


def _unless_blank(type: str | None) -> str | None:
    return type if type and not type.isspace() else None


def contained(annotations: Annotations, start: int, end: int, type: str | None = None) -> Subset:
    return annotations.select(lambda index: index.contained(start, end), type)


def covering(annotations: Annotations, type: str | None, start: int, end: int) -> Subset:
    return annotations.select(lambda index: index.covering(start, end) if start <= end else (), _unless_blank(type))


def overlapping(annotations: Annotations, type: str | None, start: int, end: int) -> Subset:
    return annotations.select(lambda index: index.overlapping(start, end), _unless_blank(type))


def starting_at(annotations: Annotations, offset: int, type: str | None = None) -> Subset:
    return annotations.select(lambda index: index.starting(offset, offset), type)


def strict(annotations: Annotations, start: int, end: int, type: str | None = None) -> Subset:
    return annotations.select(lambda index: [one for one in index.starting(start, start) if one.end == end], type)


def _next_start(annotations: Annotations, offset: int) -> int | None:
    starts = [index.next_start(offset) for index in annotations.indexes()]
    return min((start for start in starts if start is not None), default=None)


def _from_offset(annotations: Annotations, offset: int) -> Subset:
    start = _next_start(annotations, offset)
    return starting_at(annotations, -1 if start is None else start)


def _next_node(annotations: Annotations, node: Node) -> Node | None:
    ends = [one.end for one in overlapping(annotations, None, node.offset, node.offset + 1)]
    start = _next_start(annotations, node.offset + 1)
    return _node(min([*ends, *([] if start is None else [start])], default=None))


def _where(annotations: Annotations, type: str | None, test: Callable[[dict[str, Any]], bool]) -> Subset:
    return annotations.select(lambda index: [one for one in index.ordered if test(one.features)], type)


def _with_features(
    annotations: Annotations, type: str | None, wanted: dict[str, Any], offset: int | None = None
) -> Subset:
    source = annotations if offset is None else _from_offset(annotations, offset)
    return _where(source, type, lambda features: subsumes(features, wanted))


def _types(annotations: Annotations) -> HashSet:
    if isinstance(annotations, Subset):
        return HashSet(one.type for one in annotations)
    return HashSet(index.ordered[0].type for index in annotations.indexes() if index.ordered)


def create(annotations: Annotations, start: int, end: int, type: str, features: Any, id: int | None = None) -> int:
    check_span(annotations.document.document.text, start, end)
    if not type:
        raise thrown("NullPointerException", "an annotation needs a type")
    return annotations.create(type, start, end, {} if features is None else features, id).id


def _set_document_features(own: JavaDocument, features: dict[str, Any]) -> None:
    new = dict(features)
    own.document.features.clear()
    own.document.features.update(new)


def _set_features(owner: Annotation, features: dict[str, Any] | None) -> None:
    budget().workspace.note_change([None])
    budget().reach(owner)
    owner.features = {} if features is None else features


def _same_span(one: Annotation, other: Annotation | None) -> bool:
    return other is not None and (one.start, one.end) == (other.start, other.end)


def _overlap(one: Annotation, other: Annotation | None) -> bool:
    return other is not None and other.start < one.end and one.start < other.end


def _compatible(placed: Callable[[Annotation, Annotation], bool]) -> Callable[..., bool]:
    return lambda one, other, names=None: placed(one, other) and subsumes(other.features, one.features, names)


JavaClass("gate.Node", Node).define({"Long getOffset()": lambda node: node.offset, "Integer getId()": Node.identity})
JavaClass("gate.SimpleAnnotation", extends="Comparable")
JavaClass("gate.Annotation", Annotation, extends="SimpleAnnotation").define(
    {
        "Integer getId()": lambda annotation: annotation.id,
        "shared String getType()": lambda annotation: annotation.type,
        "shared FeatureMap getFeatures()": lambda annotation: budget().reach(annotation),
        "void setFeatures(FeatureMap)": _set_features,
        "Node getStartNode()": lambda annotation: Node(annotation.start),
        "Node getEndNode()": lambda annotation: Node(annotation.end),
        "boolean coextensive(Annotation)": _same_span,
        "boolean overlaps(Annotation)": _overlap,
        "boolean withinSpanOf(Annotation)": lambda one, other: other.start <= one.start and one.end <= other.end,
        "boolean isCompatible(Annotation, Set...)": _compatible(_same_span),
        "boolean isPartiallyCompatible(Annotation, Set...)": _compatible(_overlap),
    }
)
JavaClass("gate.annotation.AnnotationImpl", Annotation, extends="Annotation")
JavaClass("gate.SimpleAnnotationSet", extends="Set<Annotation>")
JavaClass("gate.AnnotationSet", Subset, Snapshot, DocumentSet, extends="SimpleAnnotationSet").define(
    {
        "AnnotationSet get()": lambda own: own.of_types(None),
        "AnnotationSet get(String)": lambda own, type: own.of_types([type] if type else []),
        "AnnotationSet get(Set)": lambda own, types: own.of_types({one for one in types if isinstance(one, str)}),
        "Annotation get(Integer)": lambda own, id: own.by_id(id),
        "AnnotationSet get(Long)": _from_offset,
        "AnnotationSet get(Long, Long)": lambda own, start, end: overlapping(own, None, start, end),
        "AnnotationSet get(String, Long, Long)": overlapping,
        "AnnotationSet get(String, FeatureMap)": _with_features,
        "AnnotationSet get(String, FeatureMap, Long)": _with_features,
        "AnnotationSet get(String, Set)": lambda own, type, names: _where(
            own, type, lambda features: all(name in features for name in names)
        ),
        "AnnotationSet getContained(Long, Long)": contained,
        "AnnotationSet getCovering(String, Long, Long)": covering,
        "AnnotationSet getStrict(Long, Long)": strict,
        "AnnotationSet getStartingAt(long)": starting_at,
        "Set<String> getAllTypes()": _types,
        "List<Annotation> inDocumentOrder()": list,
        "Node firstNode()": lambda own: _node(first_offset(own)),
        "Node lastNode()": lambda own: _node(last_offset(own)),
        "Node nextNode(Node)": _next_node,
        "String getName()": lambda own: own.name,
        "Document getDocument()": lambda own: own.document,
        "Integer add(Node, Node, String, FeatureMap)": lambda own, a, b, *rest: create(own, a.offset, b.offset, *rest),
        "Integer add(Long, Long, String, FeatureMap) throws InvalidOffsetException": create,
        "void add(Integer, Long, Long, String, FeatureMap) throws InvalidOffsetException": (
            lambda own, id, start, end, type, features: create(own, start, end, type, features, id)
        ),
    }
)
JavaClass("gate.annotation.AnnotationSetImpl", Subset, Snapshot, DocumentSet, extends="AnnotationSet").define(
    {
        "new(Document)": lambda document: Subset(document, [], writable=True),
        "new(Document, String)": lambda document, _: Subset(document, [], writable=True),
        "new(AnnotationSet)": lambda other: Subset(other.document, list(other), writable=True),
    }
)
JavaClass("gate.annotation.ImmutableAnnotationSetImpl", Subset, Snapshot, extends="AnnotationSet").define(
    {"new(Document, Collection)": lambda document, items: Subset(document, sorted(items or (), key=text_order))}
)
OFFSET_ORDER = Function(lambda one, other: compare(one.start, other.start) or compare(one.end, other.end))
JavaClass("gate.util.OffsetComparator", Function, extends="Comparator<Annotation>").define(
    {"new()": lambda: OFFSET_ORDER}
)


class _Address(JavaObject):
    """Where the document says that it came from. It is only text: nothing opens it."""

    def __init__(self, address: str) -> None:
        self.address = address

    def text(self) -> str:
        return self.address


def _source(own: JavaDocument) -> _Address:
    return _Address(str(own.document.features.get("gate.SourceURL") or f"file:/{own.document.name}"))


def _named_sets(own: JavaDocument) -> HashMap:
    return HashMap({name: own.annotations(name) for name in list(own.document.sets) if name})


def _remove_set(own: JavaDocument, name: str) -> None:
    if name and name in own.document.sets:
        annotations = own.annotations(name)
        for annotation in annotations:
            annotations.discard(annotation)
        own.removed_sets.add(name)


JavaClass("java.net.URL", _Address).define(
    {
        "String toExternalForm()": _Address.text,
        "String getPath|getFile()": lambda url: url.address.removeprefix("file:"),
    }
)
JavaClass("gate.DocumentContent", Content).define(
    {
        "shared String toString()": Content.text,
        "Long size()": lambda content: len(content.string),
        "DocumentContent getContent(Long, Long) throws InvalidOffsetException": Content.between,
    }
)
JavaClass("gate.Document", JavaDocument).define(
    {
        "String getName()": lambda own: own.document.name,
        "URL getSourceUrl()": _source,
        "DocumentContent getContent()": lambda own: Content(own.document.text),
        "shared FeatureMap getFeatures()": lambda own: own.document.features,
        "void setFeatures(FeatureMap)": _set_document_features,
        "AnnotationSet getAnnotations()": JavaDocument.annotations,
        "AnnotationSet getAnnotations(String)": JavaDocument.annotations,
        "Map<String,AnnotationSet> getNamedAnnotationSets()": _named_sets,
        "Set<String> getAnnotationSetNames()": lambda own: HashSet(_named_sets(own)),
        "void removeAnnotationSet(String)": _remove_set,
    }
)
for _name in ("gate.SimpleDocument", "gate.TextualDocument", "gate.corpora.DocumentImpl"):
    JavaClass(_name, JavaDocument, extends="Document")


def _end_phase(context: ActionContext) -> bool:
    context.phase_ended = True
    return True


JavaClass("gate.Corpus", Corpus).define({"shared FeatureMap getFeatures()": lambda corpus: corpus.features})
JavaClass("gate.jape.ActionContext", ActionContext).define(
    {
        "boolean endPhase()": _end_phase,
        "Corpus getCorpus()": lambda context: context.corpus,
        "String getPRName()": lambda context: context.name,
        "shared FeatureMap getPRFeatures()": lambda context: context.features,
        "boolean isPREnabled()": lambda _: True,
        "boolean isDebuggingEnabled()": lambda _: False,
    }
)
JavaClass("gate.jape.RhsAction", RhsAction).define(
    {
        "String ruleName()": lambda action: action.rule,
        "String phaseName()": lambda action: action.phase,
        "ActionContext getActionContext()": lambda action: action.context,
    }
)
_TYPES = ("Token", "Sentence", "Lookup", "Person", "Organization", "Location", "Date", "Money")
JavaClass("gate.creole.ANNIEConstants").constants(
    "String",
    **{f"{type.upper()}_ANNOTATION_TYPE": type for type in _TYPES},
    **{f"TOKEN_{name.upper()}_FEATURE_NAME": name for name in ("string", "category", "kind", "length", "orth")},
    SPACE_TOKEN_ANNOTATION_TYPE="SpaceToken",
    LOOKUP_MAJOR_TYPE_FEATURE_NAME="majorType",
    LOOKUP_MINOR_TYPE_FEATURE_NAME="minorType",
    PERSON_GENDER_FEATURE_NAME="gender",
    ANNOTATION_COREF_FEATURE_NAME="matches",
    DOCUMENT_COREF_FEATURE_NAME="MatchesAnnots",
    **{f"LOOKUP_{name.upper()}_FEATURE_NAME": name for name in ("language", "ontology", "class")},
    LOOKUP_INSTANCE_FEATURE_NAME="inst",
)
JavaClass("gate.GateConstants").constants("String", ORIGINAL_MARKUPS_ANNOT_SET_NAME="Original markups")
JavaClass("gate.creole.numbers.AnnotationConstants").constants(
    "String",
    NUMBER_ANNOTATION_NAME="Number",
    **{f"{name.upper()}_FEATURE_NAME": name for name in ("type", "value", "hint")},
)
