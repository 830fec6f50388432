"""Java's values in Python, its exceptions, and the budget that ends runaway code.

A String is a `str`, an int or long an `int`, a double a `float`, a List a `list` and a FeatureMap a `dict`, so
features need no conversion.
"""

from __future__ import annotations

import math
import struct
import time
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, ClassVar

from scopegate.pipeline import Annotation
from scopegate.resources.rules.jape.errors import LimitError, Place
from scopegate.resources.rules.jape.limits import for_text
from scopegate.resources.rules.jape.store import Workspace

MAX_CALL_DEPTH = 50
ITEM_BYTES = 16
_STEPS_BETWEEN_CLOCKS = 32


class Char(int):
    __slots__ = ()


class Float(float):
    """Java's 32-bit float."""

    __slots__ = ()

    @staticmethod
    def of(number: float) -> Float:
        try:
            return Float(struct.unpack("f", struct.pack("f", number))[0])
        except OverflowError:
            return Float(math.copysign(math.inf, number))

    def shortest(self) -> float:
        """The double with the fewest digits that rounds to this."""
        near = (float(f"{self:.{digits}g}") for digits in range(1, 10))
        return next((number for number in near if Float.of(number) == self), float(self))


class Array(list[Any]):
    __slots__ = ()


class Function:
    """A lambda, a method reference, a comparator, or an object of a class that the action declares."""

    __slots__ = ("call", "members", "parameters")

    def __init__(self, call: Callable[..., Any], parameters: int = 2) -> None:
        self.call = call
        self.parameters = parameters  # tells a comparator from a sort key, where a method takes either
        self.members: dict[str, Any] = {}  # fields by name, and methods as "name/number of parameters"


class JavaObject:
    """The base of the library's own classes, with Java's three universal methods."""

    __slots__ = ()

    def text(self) -> str:
        return type(self).__name__

    def identity(self) -> object:
        """Two objects of one class are equal if these are."""
        return id(self)

    def rank(self) -> object:
        """What `compareTo` goes by."""
        return self.identity()


class JavaError(Exception):
    """A Java exception. The library makes a subclass for each of Java's."""

    classes: ClassVar[dict[str, type[JavaError]]] = {}
    qualified_name = "java.lang.Throwable"
    place: Place | None = None

    def __init__(self, message: str | None = None, cause: JavaError | None = None) -> None:
        super().__init__(message)
        self.message, self.cause = message, cause

    def __str__(self) -> str:
        return type(self).__name__ + ("" if self.message is None else f": {self.message}")


def thrown(name: str, message: str | None = None) -> JavaError:
    return JavaError.classes[name](message)


def wrapped(number: int, bits: int) -> int:
    half = 1 << bits - 1
    return number if -half <= number < half else (number + half) % (half << 1) - half


def truncated(number: float, bits: int) -> int:
    """A cast to int or long."""
    if isinstance(number, int):
        return wrapped(int(number), bits)
    half = 1 << bits - 1
    return 0 if math.isnan(number) else int(max(-half, min(half - 1, number)))


class Budget:
    """What the Java actions may still use, on one document and in the present firing."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self._limits = workspace, workspace.limits
        limits, text = workspace.limits, workspace.document.text
        self._bytes_in_document = self._document_bytes_left = for_text(limits.action_megabytes << 20, text)
        self.reached: dict[int, Annotation] = {}  # by identity: those whose features an action may have changed
        self.start_firing()

    def reach(self, annotation: Annotation) -> dict[str, Any]:
        self.reached[id(annotation)] = annotation
        return annotation.features

    def start_firing(self) -> None:
        self.new_maps: dict[int, object] = {}  # by id: no pattern of this phase can see them
        self._steps = self.depth = 0
        self._bytes_left = self._limits.action_megabytes << 20
        self._started: float | None = None
        self._next_clock = 0.0

    def tick(self) -> None:
        self._steps += 1
        if self._steps % _STEPS_BETWEEN_CLOCKS == 0:
            self._check_time()

    def _check_time(self) -> None:
        limits = self._limits
        if self._steps > limits.action_steps:
            raise LimitError(f"its action took over {limits.action_steps:,} steps", "max-action-steps")
        if (now := time.monotonic()) < self._next_clock:  # the processor's clock is dearer to read
            return
        self._next_clock = now + 0.05
        if self._started is None:
            self._started = time.thread_time()
        elif time.thread_time() - self._started > limits.action_seconds:
            raise LimitError(f"its action ran for over {limits.action_seconds:g} seconds", "max-action-seconds")

    def allocate(self, size: int) -> None:
        self.expect(size)
        self._bytes_left -= size
        self._document_bytes_left -= size

    def expect(self, size: int) -> None:
        """Refuses, before it is made, a value of this many bytes that would pass the limit."""
        if size > self._bytes_left or size > self._document_bytes_left:
            most = self._limits.action_megabytes if size > self._bytes_left else self._bytes_in_document >> 20
            raise LimitError(f"its action made over {most:,} MB of strings and collections", "max-action-megabytes")


BUDGET: ContextVar[Budget] = ContextVar("budget")
budget = BUDGET.get
