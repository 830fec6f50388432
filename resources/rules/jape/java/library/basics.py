"""Object, the interfaces of lambdas, and printing."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any

from scopegate.pipeline.io.display import terminal_text
from scopegate.resources.rules.jape.errors import UnsupportedError
from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.text.formatting import check_format, formatted
from scopegate.resources.rules.jape.java.objects import compare, equal, hash_code, to_string
from scopegate.resources.rules.jape.java.runtime import Array, Function, JavaObject, budget, thrown
from scopegate.resources.rules.jape.values import WHOLE_BOXES

_PRINTED_BYTE_COST = 100  # so that a loop cannot fill a terminal or a log


def itself(value: Any, *_: Any) -> Any:
    return value


def nothing(*_: Any) -> None:
    return None


def _required(value: Any, message: str | None = None) -> Any:
    if value is None:
        raise thrown("NullPointerException", message)
    return value


JavaClass("java.lang.Object").define(
    {
        "new()": JavaObject,
        "String toString()": to_string,
        "boolean equals(Object)": equal,
        "int hashCode()": hash_code,
    }
)
JavaClass("java.io.Serializable", str, int, float, bool, *WHOLE_BOXES.values())
JavaClass("java.lang.Comparable<T>").define({"int compareTo(T)": compare})
JavaClass("java.lang.[]<E>", Array).define({"E[] clone()": Array})
JavaClass("java.util.Objects").define(
    {
        "static boolean equals(Object, Object)": equal,
        "static boolean isNull(Object)": lambda value: value is None,
        "static boolean nonNull(Object)": lambda value: value is not None,
        "static String toString(Object)": to_string,
        "static String toString(Object, String)": lambda value, other: other if value is None else to_string(value),
        "static int hashCode(Object)": hash_code,
        "static int hash(Object...)": lambda *values: hash_code(list(values)),
        "static T requireNonNull(T)": _required,
        "static T requireNonNull(T, String)": _required,
        "static T requireNonNullElse(T, T)": lambda value, other: other if value is None else value,
        "static int compare(T, T, Comparator)": lambda one, other, order: order.call(one, other),
    }
)


def _apply(function: Function, *values: Any) -> Any:
    return function.call(*values)


def _test(function: Function, *values: Any) -> bool:
    return bool(function.call(*values))


for _declaration, _signature in {
    "java.lang.Runnable": "void run()",
    "java.util.function.Supplier<R>": "R get()",
    "java.util.function.Consumer<T>": "void accept(T)",
    "java.util.function.BiConsumer<T,U>": "void accept(T, U)",
    "java.util.function.BiFunction<T,U,R>": "R apply(T, U)",
    "java.util.function.UnaryOperator<T>": "T apply(T)",
    "java.util.function.BinaryOperator<T>": "T apply(T, T)",
    "java.util.function.ToIntFunction<T>": "int applyAsInt(T)",
    "java.util.function.ToLongFunction<T>": "long applyAsLong(T)",
    "java.util.function.ToDoubleFunction<T>": "double applyAsDouble(T)",
    "java.util.function.IntFunction<R>": "R apply(int)",
    "java.util.function.IntPredicate": "boolean test(int)",
    "java.util.function.IntUnaryOperator": "int applyAsInt(int)",
    "java.util.function.IntBinaryOperator": "int applyAsInt(int, int)",
}.items():
    JavaClass(_declaration, Function).define({_signature: _apply})
JavaClass("java.util.function.BiPredicate<T,U>", Function).define({"boolean test(T, U)": _test})
JavaClass("java.util.function.Function<T,R>", Function).define(
    {
        "R apply(T)": _apply,
        "Function andThen(Function)": lambda first, then: Function(lambda value: then.call(first.call(value))),
        "Function compose(Function)": lambda then, first: Function(lambda value: then.call(first.call(value))),
        "static Function identity()": lambda: Function(itself),
    }
)
JavaClass("java.util.function.Predicate<T>", Function).define(
    {
        "boolean test(T)": _test,
        "Predicate<T> negate()": lambda test: Function(lambda value: not test.call(value)),
        "static Predicate not(Predicate)": lambda test: Function(lambda value: not test.call(value)),
        "Predicate<T> and(Predicate)": lambda one, other: Function(lambda value: one.call(value) and other.call(value)),
        "Predicate<T> or(Predicate)": lambda one, other: Function(lambda value: one.call(value) or other.call(value)),
    }
)


def reversed_order(order: Function | None = None) -> Function:
    return Function(lambda one, other: (order.call if order else compare)(other, one))


def comparing(key: Function, order: Function | None = None) -> Function:
    return Function(lambda one, other: (order.call if order else compare)(key.call(one), key.call(other)))


def _then(first: Function, second: Function) -> Function:
    def order(one: Any, other: Any) -> Any:
        budget().tick()
        if found := first.call(one, other):
            return found
        return second.call(one, other) if second.parameters == 2 else compare(second.call(one), second.call(other))

    return Function(order)


def _nulls(side: int) -> Callable[[Function], Function]:
    return lambda order: Function(
        lambda one, other: side * ((one is None) - (other is None)) if None in (one, other) else order.call(one, other)
    )


JavaClass("java.util.Comparator<T>", Function).define(
    {
        "int compare(T, T)": lambda order, one, other: int(order.call(one, other)),
        "Comparator<T> reversed()": reversed_order,
        "Comparator<T> thenComparing|thenComparingInt|thenComparingLong|thenComparingDouble(Comparator)": _then,
        "Comparator<T> thenComparing(Function, Comparator)": lambda first, *second: _then(first, comparing(*second)),
        "static Comparator nullsFirst(Comparator)": _nulls(-1),
        "static Comparator nullsLast(Comparator)": _nulls(1),
        "static Comparator comparing|comparingInt|comparingLong|comparingDouble(Function)": comparing,
        "static Comparator comparing(Function, Comparator)": comparing,
        "static Comparator naturalOrder()": lambda: Function(compare),
        "static Comparator reverseOrder()": reversed_order,
    }
)


class Printer(JavaObject):
    pass


def write(text: str) -> None:
    """Standard output is for results, so all that an action prints goes to standard error."""
    budget().allocate((len(text) + 10) * _PRINTED_BYTE_COST)
    sys.stderr.write(terminal_text(text))


def _printing(ending: str) -> Callable[..., None]:
    return lambda value="": write(to_string(value) + ending)


def _copy_array(source: Array, start: int, target: Array, at: int, count: int) -> None:
    if min(start, at, count) < 0 or start + count > len(source) or at + count > len(target):
        raise thrown("ArrayIndexOutOfBoundsException", "arraycopy passes the end of an array")
    target[at : at + count] = source[start : start + count]


JavaClass("java.io.PrintStream", Printer).define(
    {
        "void print(Object)": lambda _, value: write(to_string(value)),
        "void println(Object)": lambda _, value: write(to_string(value) + "\n"),
        "void println()": lambda _: write("\n"),
        "void printf|format(String, Object...)": lambda _, *arguments: write(formatted(*arguments)),
        "void flush()": nothing,
    }
).checking(check_format, "printf", "format")
JavaClass("java.lang.System").constants("PrintStream", out=Printer(), err=Printer()).define(
    {"static String lineSeparator()": lambda: "\n", "static void arraycopy(Object, int, Object, int, int)": _copy_array}
)
for _name in ("Out", "Err"):
    JavaClass(f"gate.util.{_name}").define(
        {
            "static void pr|print(Object)": _printing(""),
            "static void prln|println(Object)": _printing("\n"),
            "static void prln|println()": _printing("\n"),
            "static PrintStream getPrintWriter()": Printer,
        }
    )
_ENGLISH = JavaObject()


def _locale(language: str, *_: str) -> JavaObject:
    if language != "en":
        raise UnsupportedError(f"the language '{language[:20]}' is not supported, only 'en'")
    return _ENGLISH


JavaClass("java.util.Locale", JavaObject).define(
    {"new(String, String...)": _locale, "static Locale getDefault()": lambda: _ENGLISH}
).checking(_locale, "new").constants("Locale", **dict.fromkeys(["ROOT", "ENGLISH", "UK", "US", "CANADA"], _ENGLISH))
