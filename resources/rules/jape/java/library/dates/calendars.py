"""Date, Calendar and SimpleDateFormat."""

from __future__ import annotations

from calendar import monthrange
from collections.abc import Callable
from copy import copy
from datetime import datetime, timedelta
from typing import Any

from scopegate.resources.rules.jape.errors import UnsupportedError
from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.basics import nothing
from scopegate.resources.rules.jape.java.library.dates.date_patterns import DAYS, MONTHS, DatePattern, rolled
from scopegate.resources.rules.jape.java.runtime import Array, JavaObject, thrown, wrapped

# Java counts the century of a two-digit year back from today; this is fixed.
FIRST_SHORT_YEAR = 1946
EPOCH = datetime(1970, 1, 1)


class Moment(JavaObject):
    def __init__(self, moment: datetime = EPOCH) -> None:
        self.moment = moment

    def identity(self) -> object:
        return self.moment

    def milliseconds(self) -> int:
        return (self.moment - EPOCH) // timedelta(milliseconds=1)


class _Date(Moment):
    def text(self) -> str:
        return DatePattern("EEE MMM dd HH:mm:ss 'UTC' yyyy").format(self.moment)


class DateFormat(JavaObject):
    def __init__(self, pattern: str, *_: Any) -> None:
        self.pattern, self.lenient = DatePattern(pattern), True

    def parse(self, text: str) -> _Date:
        if (moment := self.pattern.parse(text, FIRST_SHORT_YEAR, lenient=self.lenient)) is None:
            raise thrown("ParseException", f'Unparseable date: "{text[:100]}"')
        return _Date(moment)

    def format(self, date: Moment) -> str:
        return self.pattern.format(date.moment)


def plus(moment: datetime, unit: str, amount: int) -> datetime:
    if unit not in ("months", "years"):
        return moment + timedelta(**{unit: amount})
    first = rolled(moment.year, moment.month + amount * (12 if unit == "years" else 1), 1)
    return moment.replace(first.year, first.month, min(moment.day, monthrange(first.year, first.month)[1]))


# Calendar's fields: the number of each, its unit, and how it is read.
_FIELDS: dict[str, tuple[int, str, Callable[[datetime], int]]] = {
    "YEAR": (1, "years", lambda moment: moment.year),
    "MONTH": (2, "months", lambda moment: moment.month - 1),
    "WEEK_OF_YEAR": (3, "weeks", lambda moment: moment.isocalendar().week),
    "DATE": (5, "days", lambda moment: moment.day),
    "DAY_OF_MONTH": (5, "days", lambda moment: moment.day),
    "DAY_OF_YEAR": (6, "days", lambda moment: moment.timetuple().tm_yday),
    "DAY_OF_WEEK": (7, "days", lambda moment: moment.isoweekday() % 7 + 1),
    "HOUR": (10, "hours", lambda moment: moment.hour % 12),
    "HOUR_OF_DAY": (11, "hours", lambda moment: moment.hour),
    "MINUTE": (12, "minutes", lambda moment: moment.minute),
    "SECOND": (13, "seconds", lambda moment: moment.second),
    "MILLISECOND": (14, "milliseconds", lambda moment: moment.microsecond // 1000),
}


# Those that `rolled` takes, in its order.
_SETTABLE = [_FIELDS[name][0] for name in ("YEAR", "MONTH", "DATE", "HOUR_OF_DAY", "MINUTE", "SECOND")]


class _Calendar(JavaObject):
    """Unlike Java's, it starts unset, and cannot be read until it has been given a date."""

    def __init__(self, *date: int) -> None:
        self._moment: datetime | None = None
        self._changes: dict[int, int] = {}  # they take effect together, so 31 can be set before March
        self.lenient = True
        self.set_date(*date)

    @property
    def moment(self) -> datetime:
        if self._changes:
            base = self._moment or EPOCH
            year, month, *rest = (self._changes.get(field, _field(field)[1](base)) for field in _SETTABLE)
            self._moment = (rolled if self.lenient else datetime)(year, month + 1, *rest).replace(
                microsecond=base.microsecond
            )
            self._changes = {}
        if self._moment is None:
            raise UnsupportedError("an action has no clock, so set the calendar's date first")
        return self._moment

    def identity(self) -> object:
        return self.moment

    def set_time(self, date: Moment) -> None:
        self._moment, self._changes = date.moment, {}

    def set_date(self, *values: int) -> None:
        self._changes = self._changes | dict(zip(_SETTABLE, values, strict=False))

    def get(self, field: int) -> int:
        return _field(field)[1](self.moment)

    def add(self, field: int, amount: int) -> None:
        self._moment = plus(self.moment, _field(field)[0], amount)

    def set(self, field: int, value: int) -> None:
        if field in _SETTABLE:
            self._changes = self._changes | {field: value}
        else:
            self._moment = self._moment or EPOCH
            self.add(field, value - self.get(field))

    def maximum(self, field: int) -> int:
        if field != _FIELDS["DATE"][0]:
            raise UnsupportedError("getActualMaximum supports only DAY_OF_MONTH")
        return monthrange(self.moment.year, self.moment.month)[1]


def _field(number: int) -> tuple[str, Callable[[datetime], int]]:
    for known, unit, read in _FIELDS.values():
        if known == number:
            return unit, read
    raise UnsupportedError(f"the calendar's field {number} is not supported")


def ordering(before: str, after: str, type: str) -> dict[str, Callable[..., Any]]:
    return {
        f"boolean {before}({type})": lambda one, other: one.moment < other.moment,
        f"boolean {after}({type})": lambda one, other: one.moment > other.moment,
    }


def _date_at(milliseconds: int) -> _Date:
    return _Date(plus(EPOCH, "milliseconds", milliseconds))


def _zone(name: str) -> str:
    if name not in ("UTC", "GMT"):
        raise UnsupportedError(f"the time zone {name[:40]} is not supported, only UTC")
    return name


def _convert(target: int, amount: int, source: int) -> int:
    return wrapped(abs(amount) * source // target * (-1 if amount < 0 else 1), 64)


_MILLISECONDS = {"Millis": 1, "Seconds": 1000, "Minutes": 60_000, "Hours": 3_600_000, "Days": 86_400_000}
JavaClass("java.util.concurrent.TimeUnit", int).constants(
    "TimeUnit", MILLISECONDS=1, **{name.upper(): size for name, size in _MILLISECONDS.items() if size > 1}
).define(
    {
        "long convert(long, TimeUnit)": _convert,
        **{
            f"long to{name}(long)": lambda unit, amount, size=size: _convert(size, amount, unit)
            for name, size in _MILLISECONDS.items()
        },
    }
)
JavaClass("java.util.TimeZone", str).define({"static TimeZone getTimeZone(String)": _zone}).checking(
    _zone, "getTimeZone"
)
JavaClass("java.text.DateFormatSymbols", JavaObject).define(
    {
        "new(Locale...)": lambda *_: JavaObject(),
        "String[] getMonths()": lambda _: Array([*MONTHS, ""]),
        "String[] getShortMonths()": lambda _: Array(name[:3] for name in [*MONTHS, ""]),
    }
)
JavaClass("java.util.Date", _Date, extends="Comparable<Date>").define(
    {
        "new(long)": _date_at,
        "Date clone()": copy,
        "int getYear()": lambda date: date.moment.year - 1900,
        "int getMonth()": lambda date: date.moment.month - 1,
        "int getDate()": lambda date: date.moment.day,
        "long getTime()": Moment.milliseconds,
        **ordering("before", "after", "Date"),
    }
)
JavaClass("java.text.DateFormat", DateFormat).define(
    {
        "Date parse(String)": DateFormat.parse,
        "String format(Date)": DateFormat.format,
        "void setLenient(boolean)": lambda own, lenient: setattr(own, "lenient", lenient),
        "void setTimeZone(TimeZone)": nothing,
    }
)
JavaClass("java.text.SimpleDateFormat", DateFormat, extends="DateFormat").define(
    {
        "new(String)": DateFormat,
        "new(String, Locale)": DateFormat,
        "void applyPattern(String)": lambda own, pattern: setattr(own, "pattern", DatePattern(pattern)),
        "String toPattern()": lambda own: own.pattern.source,
    }
).checking(DatePattern, "new", "applyPattern")
JavaClass("java.util.Calendar", _Calendar, extends="Comparable<Calendar>").constants(
    "int",
    **{name: number for name, (number, _, _) in _FIELDS.items()},
    **{name.upper(): number for number, name in enumerate(MONTHS)},
    **{name.upper(): number % 7 + 1 for number, name in enumerate(DAYS, 1)},
).define(
    {
        "static Calendar getInstance(Object...)": lambda *_: _Calendar(),
        "Calendar clone()": copy,
        "void setLenient(boolean)": lambda own, lenient: setattr(own, "lenient", lenient),
        "void setTimeInMillis(long)": lambda own, milliseconds: own.set_time(_date_at(milliseconds)),
        "int getActualMaximum(int)": _Calendar.maximum,
        "void setTime(Date)": _Calendar.set_time,
        "void clear()": lambda own: own.set_time(_Date()),
        "Date getTime()": lambda own: _Date(own.moment),
        "long getTimeInMillis()": lambda own: _Date(own.moment).milliseconds(),
        "int get(int)": _Calendar.get,
        "void set(int, int)": _Calendar.set,
        "void set(int, int, int, int...)": _Calendar.set_date,
        "void add(int, int)": _Calendar.add,
        **ordering("before", "after", "Calendar"),
    }
)
JavaClass("java.util.GregorianCalendar", _Calendar, extends="Calendar").define(
    {"new()": _Calendar, "new(int, int, int, int...)": _Calendar}
)
