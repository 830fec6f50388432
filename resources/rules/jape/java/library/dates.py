"""Dates that a text states. There is no clock: a result must not depend on the day of the run."""

from __future__ import annotations

from calendar import monthrange
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.date_patterns import DatePattern, rolled
from scopegate.resources.rules.jape.java.runtime import JavaObject, thrown

# Java counts the century of a two-digit year back from today; this is fixed.
FIRST_SHORT_YEAR = 1946
_EPOCH = datetime(1970, 1, 1)
_ISO = DatePattern("yyyy-MM-dd")


class _Moment(JavaObject):
    def __init__(self, moment: datetime = _EPOCH) -> None:
        self.moment = moment

    def identity(self) -> object:
        return self.moment

    def milliseconds(self) -> int:
        return (self.moment - _EPOCH) // timedelta(milliseconds=1)


class _Date(_Moment):
    def text(self) -> str:
        return DatePattern("EEE MMM dd HH:mm:ss 'UTC' yyyy").format(self.moment)


class _LocalDate(_Moment):
    def text(self) -> str:
        return _ISO.format(self.moment)


class _Format(JavaObject):
    def __init__(self, pattern: str, *_: Any) -> None:
        self.pattern, self.lenient = DatePattern(pattern), True

    def parse(self, text: str) -> _Date:
        if (moment := self.pattern.parse(text, FIRST_SHORT_YEAR, whole=False, lenient=self.lenient)) is None:
            raise thrown("ParseException", f'Unparseable date: "{text[:100]}"')
        return _Date(moment)

    def format(self, date: _Moment) -> str:
        return self.pattern.format(date.moment)


def _plus(moment: datetime, unit: str, amount: int) -> datetime:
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


class _Calendar(JavaObject):
    """Unlike Java's, it starts unset, and cannot be read until it has been given a date."""

    def __init__(self, *date: int) -> None:
        self._moment: datetime | None = None
        if date:
            self.set_date(*date)

    @property
    def moment(self) -> datetime:
        if self._moment is None:
            raise thrown("IllegalStateException", "an action has no clock, so set the calendar's date first")
        return self._moment

    def identity(self) -> object:
        return self.moment

    def set_time(self, date: _Moment) -> None:
        self._moment = date.moment

    def set_date(self, year: int, month: int, *rest: int) -> None:
        self._moment = rolled(year, month + 1, *rest)

    def get(self, field: int) -> int:
        return _field(field)[1](self.moment)

    def add(self, field: int, amount: int) -> None:
        self._moment = _plus(self.moment, _field(field)[0], amount)

    def set(self, field: int, value: int) -> None:
        self._moment = self._moment or _EPOCH
        self.add(field, value - self.get(field))


def _field(number: int) -> tuple[str, Callable[[datetime], int]]:
    for known, unit, read in _FIELDS.values():
        if known == number:
            return unit, read
    raise ValueError(f"the field {number} is not supported")


def _ordering(before: str, after: str, type: str) -> dict[str, Callable[..., Any]]:
    return {
        f"boolean {before}({type})": lambda one, other: one.moment < other.moment,
        f"boolean {after}({type})": lambda one, other: one.moment > other.moment,
    }


JavaClass("java.util.Date", _Date, extends="Comparable<Date>").define(
    {
        "new(long)": lambda milliseconds: _Date(_plus(_EPOCH, "milliseconds", milliseconds)),
        "long getTime()": _Moment.milliseconds,
        **_ordering("before", "after", "Date"),
    }
)
JavaClass("java.text.DateFormat", _Format).define(
    {
        "Date parse(String)": _Format.parse,
        "String format(Date)": _Format.format,
        "void setLenient(boolean)": lambda own, lenient: setattr(own, "lenient", lenient),
    }
)
JavaClass("java.text.SimpleDateFormat", _Format, extends="DateFormat").define(
    {
        "new(String)": _Format,
        "new(String, Locale)": _Format,
        "void applyPattern(String)": lambda own, pattern: setattr(own, "pattern", DatePattern(pattern)),
        "String toPattern()": lambda own: own.pattern.source,
    }
)
JavaClass("java.util.Calendar", _Calendar, extends="Comparable<Calendar>").constants(
    "int",
    **{name: number for name, (number, _, _) in _FIELDS.items()},
    **{DatePattern("MMMM").format(datetime(1, month + 1, 1)).upper(): month for month in range(12)},
).define(
    {
        "static Calendar getInstance()": _Calendar,
        "void setTime(Date)": _Calendar.set_time,
        "void clear()": lambda own: own.set_time(_Date()),
        "Date getTime()": lambda own: _Date(own.moment),
        "long getTimeInMillis()": lambda own: _Date(own.moment).milliseconds(),
        "int get(int)": _Calendar.get,
        "void set(int, int)": _Calendar.set,
        "void set(int, int, int, int...)": _Calendar.set_date,
        "void add(int, int)": _Calendar.add,
        **_ordering("before", "after", "Calendar"),
    }
)
JavaClass("java.util.GregorianCalendar", _Calendar, extends="Calendar").define(
    {"new()": _Calendar, "new(int, int, int, int...)": _Calendar}
)


def _local_date(year: int, month: int, day: int) -> _LocalDate:
    try:
        return _LocalDate(datetime(year, month, day))
    except ValueError as error:
        raise thrown("DateTimeException", str(error)) from None


def _parse_local(text: str, format: _Format | None = None) -> _LocalDate:
    if (moment := (format.pattern if format else _ISO).parse(text, 2000, whole=True, lenient=False)) is None:
        raise thrown("DateTimeParseException", f"Text '{text[:100]}' could not be parsed")
    return _local_date(moment.year, moment.month, moment.day)


def _shift(unit: str, sign: int) -> Callable[[_LocalDate, int], _LocalDate]:
    return lambda date, amount: _LocalDate(_plus(date.moment, unit, sign * amount))


def _between(unit: str, start: _Moment, end: _Moment) -> int:
    first, last = start.moment, end.moment
    if first > last:
        return -_between(unit, end, start)
    months = (last.year - first.year) * 12 + last.month - first.month - (last.day < first.day)
    return {"days": (last - first).days, "weeks": (last - first).days // 7, "months": months, "years": months // 12}[
        unit
    ]


_UNITS = ("days", "weeks", "months", "years")
JavaClass("java.time.format.DateTimeFormatter", _Format).constants(
    "DateTimeFormatter", ISO_LOCAL_DATE=_Format(_ISO.source), ISO_DATE=_Format(_ISO.source)
).define({"static DateTimeFormatter ofPattern(String, Locale...)": _Format, "String format(LocalDate)": _Format.format})
JavaClass("java.time.LocalDate", _LocalDate, extends="Comparable<LocalDate>").define(
    {
        "static LocalDate of(int, int, int)": _local_date,
        "static LocalDate parse(String)": _parse_local,
        "static LocalDate parse(String, DateTimeFormatter)": _parse_local,
        "String format(DateTimeFormatter)": lambda date, format: format.format(date),
        "int getYear()": lambda date: date.moment.year,
        "int getMonthValue()": lambda date: date.moment.month,
        "int getDayOfMonth()": lambda date: date.moment.day,
        "long toEpochDay()": lambda date: (date.moment - _EPOCH).days,
        "boolean isEqual(LocalDate)": lambda one, other: one.moment == other.moment,
        **_ordering("isBefore", "isAfter", "LocalDate"),
        **{f"LocalDate plus{unit.title()}(long)": _shift(unit, 1) for unit in _UNITS},
        **{f"LocalDate minus{unit.title()}(long)": _shift(unit, -1) for unit in _UNITS},
    }
)
JavaClass("java.time.temporal.ChronoUnit", str).constants(
    "ChronoUnit", **{unit.upper(): unit for unit in _UNITS}
).define({"long between(LocalDate, LocalDate)": _between})
