"""gate.Utils."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from scopegate.pipeline import Annotation
from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.containers.maps import of_pairs
from scopegate.resources.rules.jape.java.library.gate.annotations import (
    OFFSET_ORDER,
    contained,
    covering,
    create,
    first_offset,
    last_offset,
    overlapping,
    starting_at,
    strict,
)
from scopegate.resources.rules.jape.java.library.gate.documents import Annotations, Content, JavaDocument, Subset
from scopegate.resources.rules.jape.java.runtime import JavaError, thrown
from scopegate.resources.rules.jape.store import text_order
from scopegate.resources.rules.jape.values import clean_string

_Spanned = Annotation | Annotations | JavaDocument


def _start(thing: _Spanned) -> int | None:
    if isinstance(thing, JavaDocument):
        return 0
    return thing.start if isinstance(thing, Annotation) else first_offset(thing)


def _end(thing: _Spanned) -> int | None:
    if isinstance(thing, JavaDocument):
        return len(thing.document.text)
    return thing.end if isinstance(thing, Annotation) else last_offset(thing)


def _span(thing: _Spanned) -> tuple[int, int]:
    start, end = _start(thing), _end(thing)
    if start is None or end is None:
        raise thrown("NullPointerException", "an empty annotation set has no offsets")
    return start, end


def _length(thing: _Spanned) -> int:
    start, end = _span(thing)
    return end - start


def _unchecked(function: Callable[..., Any]) -> Callable[..., Any]:
    """Utils reports bad offsets by an exception that need not be caught."""

    def call(*values: Any) -> Any:
        try:
            return function(*values)
        except JavaError.classes["InvalidOffsetException"] as error:
            raise JavaError.classes["GateRuntimeException"](error.message, error) from None

    return call


@_unchecked
def _string_for(document: JavaDocument, *place: Any) -> str:
    return Content(document.document.text).between(*(place if len(place) == 2 else _span(*place))).string


def _around(query: Callable[[Annotations, int, int, str | None], Subset]) -> Callable[..., Subset]:
    def select(annotations: Annotations, place: Annotation | Annotations, type: str | None = None) -> Subset:
        if isinstance(place, Annotations) and not len(place):
            return Subset(annotations.document, [])
        return query(annotations, *_span(place), type or None)

    return select


def _only(annotations: Annotations) -> Annotation:
    if len(annotations) != 1:
        raise thrown("GateRuntimeException", f"the annotation set holds {len(annotations)} annotations, not exactly 1")
    return next(iter(annotations))  # type: ignore[no-any-return]


def _members(things: tuple[Any, ...]) -> list[Annotation]:
    return [one for thing in things for one in ([thing] if isinstance(thing, Annotation) else thing)]


def _combined(annotations: Annotations, members: list[Annotation]) -> Subset:
    return Subset(annotations.document, sorted({id(one): one for one in members}.values(), key=text_order))


def _minus(annotations: Annotations, *others: Any) -> Subset:
    gone = set(map(id, _members(others)))
    return _combined(annotations, [one for one in annotations if id(one) not in gone])


def _intersect(annotations: Annotations, *others: Any) -> Subset:
    return _minus(annotations, *(_minus(annotations, other) for other in others))


def _ending_at(annotations: Annotations, offset: int) -> Subset:
    return annotations.select(lambda index: [one for one in index.covering(offset, offset) if one.end == offset])


_QUERIES: dict[str, Callable[[Annotations, int, int, str | None], Subset]] = {
    "getContainedAnnotations": contained,
    "getCoveringAnnotations": lambda annotations, start, end, type: covering(annotations, type, start, end),
    "getOverlappingAnnotations": lambda annotations, start, end, type: overlapping(annotations, type, start, end),
    "getCoextensiveAnnotations": strict,
}
_UTILS = JavaClass("gate.Utils").constants("OffsetComparator", OFFSET_COMPARATOR=OFFSET_ORDER)
for _kind in ("SimpleAnnotation", "AnnotationSet", "Document"):
    _UTILS.define(
        {
            f"static Long start({_kind})": _start,
            f"static Long end({_kind})": _end,
            f"static int length({_kind})": _length,
            f"static long lengthLong({_kind})": _length,
        }
    )
for _place in ("SimpleAnnotation", "AnnotationSet", "Long, Long"):
    _UTILS.define(
        {
            f"static String stringFor(Document, {_place})": _string_for,
            f"static String cleanStringFor(Document, {_place})": lambda *given: clean_string(_string_for(*given)),
            f"static DocumentContent contentFor(Document, {_place})": lambda *given: Content(_string_for(*given)),
        }
    )
for _place in ("Annotation", "AnnotationSet"):
    for _name, _query in _QUERIES.items():
        _UTILS.define({f"static AnnotationSet {_name}(AnnotationSet, {_place})": _around(_query)})
        _UTILS.define({f"static AnnotationSet {_name}(AnnotationSet, {_place}, String)": _around(_query)})
    _UTILS.define(
        {
            f"static Integer addAnn(AnnotationSet, {_place}, String, FeatureMap)": _unchecked(
                lambda target, place, *rest: create(target, *_span(place), *rest)
            )
        }
    )
_UTILS.define(
    {
        "static Integer addAnn(AnnotationSet, long, long, String, FeatureMap)": _unchecked(create),
        "static String cleanString(String)": lambda text: text and clean_string(text),
        "static Annotation getOnlyAnn(AnnotationSet)": _only,
        "static List<Annotation> inDocumentOrder(AnnotationSet)": lambda annotations: list(annotations or ()),
        "static AnnotationSet getAnnotationsAtOffset(AnnotationSet, Long)": starting_at,
        "static AnnotationSet getAnnotationsEndingAtOffset(AnnotationSet, Long)": _ending_at,
        "static FeatureMap featureMap(Object...)": of_pairs,
        "static FeatureMap toFeatureMap(Map)": dict,
        "static AnnotationSet minus(AnnotationSet, Object...)": _minus,
        "static AnnotationSet plus(AnnotationSet, Object...)": lambda own, *more: _combined(
            own, _members((own, *more))
        ),
        "static AnnotationSet intersect(AnnotationSet, Collection...)": _intersect,
    }
)
