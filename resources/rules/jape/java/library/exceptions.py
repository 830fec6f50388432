"""Java's and GATE's exceptions."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from scopegate.resources.rules.jape.java.classes import CLASSES, JavaClass
from scopegate.resources.rules.jape.java.library.basics import write
from scopegate.resources.rules.jape.java.objects import to_string
from scopegate.resources.rules.jape.java.runtime import Array, JavaError

# Each parent, and its children.
_FAMILIES = {
    "": "java.lang.Throwable",
    "Throwable": "java.lang.Exception java.lang.Error",
    "Error": "java.lang.AssertionError",
    "Exception": "java.lang.RuntimeException java.io.IOException java.text.ParseException gate.util.GateException",
    "RuntimeException": """java.lang.ArithmeticException java.lang.ClassCastException java.lang.NullPointerException
        java.lang.IllegalArgumentException java.lang.IllegalStateException java.lang.IndexOutOfBoundsException
        java.lang.NegativeArraySizeException java.lang.UnsupportedOperationException java.util.NoSuchElementException
        java.util.ConcurrentModificationException java.util.EmptyStackException
        java.time.DateTimeException
        gate.util.GateRuntimeException gate.util.LuckyException""",
    "IllegalArgumentException": """java.lang.NumberFormatException java.util.IllegalFormatException
        java.util.regex.PatternSyntaxException""",
    "IndexOutOfBoundsException": "java.lang.ArrayIndexOutOfBoundsException java.lang.StringIndexOutOfBoundsException",
    "NoSuchElementException": "java.util.InputMismatchException",
    "IOException": "java.io.UnsupportedEncodingException",
    "DateTimeException": "java.time.format.DateTimeParseException",
    "GateException": """gate.util.InvalidOffsetException gate.jape.JapeException gate.creole.ExecutionException
        gate.creole.ResourceInstantiationException""",
    "JapeException": "gate.jape.NonFatalJapeException",
}


def _constructors(kind: type[JavaError]) -> dict[str, Callable[..., Any]]:
    return {
        "new()": kind,
        "new(String)": kind,
        "new(String, Throwable)": kind,
        "new(Throwable)": lambda cause: kind(to_string(cause), cause),
    }


def _caused_by(error: JavaError, cause: JavaError) -> JavaError:
    error.cause = cause
    return error


for _parent, _children in _FAMILIES.items():
    for _qualified in _children.split():
        _name = _qualified.rpartition(".")[2]
        _kind = JavaError.classes[_name] = type(_name, (JavaError,), {"qualified_name": _qualified})
        JavaClass(_qualified, _kind, extends=_parent).define(_constructors(_kind))

CLASSES["Throwable"].define(
    {
        "String getMessage|getLocalizedMessage()": lambda error: error.message,
        "Throwable getCause()": lambda error: error.cause,
        "Throwable initCause(Throwable)": _caused_by,
        "Object[] getStackTrace()": lambda _: Array(),
        "void printStackTrace()": lambda error: write(f"{error.place or 'JAPE'}: {error}\n"),
        "void printStackTrace(PrintStream)": lambda error, _: write(f"{error.place or 'JAPE'}: {error}\n"),
    }
)
