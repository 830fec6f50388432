"""Calls into the library: overloads are narrowed by type at load, and checked against the values on each call."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from scopegate.resources.rules.jape.errors import LimitError
from scopegate.resources.rules.jape.java.classes import BOXES, CONSTRUCTOR, UNKNOWN, Method, Type, unboxed
from scopegate.resources.rules.jape.java.conversions import CASTS, accepts, class_name, cost, is_instance, mismatch
from scopegate.resources.rules.jape.java.objects import JavaSet
from scopegate.resources.rules.jape.java.runtime import ITEM_BYTES, Array, JavaError, budget, thrown
from scopegate.resources.rules.jape.regexes import MAX_SECONDS, RegexError
from scopegate.resources.rules.jape.values import WHOLE_BOXES, Whole

_VARIADIC_COST = 50
_MADE = {"String", "[]", "List", "Set", "Collection", "Map", "FeatureMap", "Stream", "Iterator"}
_GROWING = {"addAll", "putAll"}
_TRANSLATED: list[tuple[type[Exception], str]] = [
    (RegexError, "PatternSyntaxException"),
    (LookupError, "IndexOutOfBoundsException"),
    (ArithmeticError, "ArithmeticException"),
    (ValueError, "IllegalArgumentException"),
    (RuntimeError, "ConcurrentModificationException"),
]


def _parameters(method: Method, count: int) -> Sequence[Type] | None:
    fixed = len(method.parameters) - method.variadic
    if count == fixed or (method.variadic and count > fixed):
        return [*method.parameters[:fixed], *method.parameters[fixed:] * (count - fixed)]
    return None


def fitting(methods: Iterable[tuple[Method, Type]], arguments: Sequence[Type]) -> list[tuple[Method, Type]]:
    """Those that can take the arguments, best first."""
    ranked = []
    for method, result in methods:
        if (parameters := _parameters(method, len(arguments))) is None:
            continue
        given = list(arguments)
        if method.variadic and len(given) == len(method.parameters) and given[-1].name == "[]":
            given[-1] = UNKNOWN
        costs = [one for pair in zip(given, parameters, strict=True) if (one := cost(*pair)) is not None]
        if len(costs) == len(given):
            ranked.append((sum(costs) + _VARIADIC_COST * method.variadic, method, result))
    return [(method, result) for _, method, result in sorted(ranked, key=lambda one: one[0])]


def takes_objects(methods: Iterable[Method], count: int) -> list[bool]:
    """For each of so many arguments, whether a number has to be boxed for any of the methods."""
    lists = [_parameters(method, count) or () for method in methods]
    return [any(unboxed(one) not in BOXES for one in column) for column in zip(*lists, strict=True)]


def invoker(methods: Sequence[Method]) -> Callable[..., Any]:
    """A function of the values of a call, the receiver first unless the method is static."""
    chosen: dict[object, Callable[..., Any]] = {}

    def invoke(*values: Any) -> Any:
        kinds = type(values[0]) if len(values) == 1 else (*map(type, values),)
        function = chosen.get(kinds)
        if function is None:
            function = chosen[kinds] = _choose(methods, values)
        try:
            return function(*values)
        except (JavaError, LimitError, RecursionError):
            raise
        except TimeoutError:
            raise LimitError(f"a regular expression took over {MAX_SECONDS:g} seconds") from None
        except (TypeError, AttributeError):
            if any(value is None for value in values):
                raise thrown("NullPointerException", f"null was given to {methods[0]}") from None
            raise thrown("ClassCastException", f"{methods[0]} met a value of the wrong class") from None
        except (LookupError, ArithmeticError, ValueError, RuntimeError) as error:
            name = next(name for kind, name in _TRANSLATED if isinstance(error, kind))
            raise thrown(name, f"in {methods[0]}: {error}") from None

    return invoke


def _choose(methods: Sequence[Method], values: Sequence[Any]) -> Callable[..., Any]:
    refusal = None
    for method in methods:
        if not method.static and not is_instance(Type(method.owner.name), type(values[0])):
            continue
        arguments = values[not method.static :]
        if (parameters := _parameters(method, len(arguments))) is None:
            continue
        spread = method.variadic and len(arguments) == len(method.parameters) and type(arguments[-1]) is Array
        pairs = list(zip(arguments, parameters, strict=True))[: -1 if spread else None]
        if wrong := [(value, parameter) for value, parameter in pairs if not accepts(parameter, type(value))]:
            refusal = refusal or mismatch(*wrong[0])
            continue
        function = _metered(method)
        if spread:
            return lambda *given: function(*given[:-1], *given[-1])
        # A boxed offset must not end up in an annotation.
        casts = [
            CASTS.get(one.name) or (int if isinstance(value, Whole) and unboxed(one) in WHOLE_BOXES else None)
            for value, one in pairs
        ]
        return _widening(function, casts if method.static else [None, *casts])
    if refusal:
        raise refusal
    if values[0] is None:
        raise thrown("NullPointerException", f"{methods[0].name}() was called on null")
    raise thrown("ClassCastException", f"{class_name(values[0])} has no method {methods[0]}")


def _widening(function: Callable[..., Any], casts: list[Callable[[Any], Any] | None]) -> Callable[..., Any]:
    if not any(casts):
        return function
    return lambda *given: function(*[cast(one) if cast else one for cast, one in zip(casts, given, strict=True)])


def _metered(method: Method) -> Callable[..., Any]:
    """Counts the memory that the method takes against the action's budget."""
    function = method.function

    def making(*values: Any) -> Any:
        made = function(*values)
        if isinstance(made, str):
            budget().allocate(len(made))
        elif isinstance(made, list | dict | JavaSet):
            budget().allocate(len(made) * ITEM_BYTES)
        return made

    def growing(*values: Any) -> Any:
        budget().allocate(len(values[-1]) * ITEM_BYTES)
        return function(*values)

    if method.name in _GROWING and not method.variadic:
        return growing
    return making if not method.shared and (method.result.name in _MADE or method.name == CONSTRUCTOR) else function
