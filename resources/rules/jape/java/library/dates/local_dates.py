"""LocalDate, and what goes with it in java.time."""

from __future__ import annotations

from calendar import isleap, monthrange
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.dates.calendars import EPOCH, DateFormat, Moment, ordering, plus
from scopegate.resources.rules.jape.java.library.dates.date_patterns import DAYS, MONTHS, DatePattern
from scopegate.resources.rules.jape.java.runtime import JavaObject, thrown

_ISO = DatePattern("yyyy-MM-dd")


class _Formatter(DateFormat):
    """A class of its own, so that no action can change a constant through SimpleDateFormat's methods."""


class _LocalDate(Moment):
    def text(self) -> str:
        return _ISO.format(self.moment)


@dataclass
class _Named(JavaObject):
    """A month, or a day of the week."""

    number: int
    name: str

    def identity(self) -> object:
        return self.number

    def text(self) -> str:
        return self.name


def _enumeration(name: str, names: list[str]) -> list[_Named]:
    values = [_Named(number, one.upper()) for number, one in enumerate(names, 1)]
    by_key = {key: one for one in values for key in (one.number, one.name)}

    def find(key: int | str, exception: str) -> _Named:
        if key not in by_key:
            raise thrown(exception, f"{key} is no {name}")
        return by_key[key]

    JavaClass(f"java.time.{name}", _Named).constants(name, **{one.name: one for one in values}).define(
        {
            f"static {name} of(int)": lambda number: find(number, "DateTimeException"),
            f"static {name} valueOf(String)": lambda text: find(text, "IllegalArgumentException"),
            "int getValue()": lambda own: own.number,
            "String name()": _Named.text,
        }
    )
    return values


_MONTHS, _DAYS = _enumeration("Month", MONTHS), _enumeration("DayOfWeek", DAYS)


def _local_date(year: int, month: int, day: int) -> _LocalDate:
    try:
        return _LocalDate(datetime(year, month, day))
    except ValueError as error:
        raise thrown("DateTimeException", str(error)) from None


def _parse_local(text: str, format: DateFormat | None = None) -> _LocalDate:
    if (moment := (format.pattern if format else _ISO).parse(text, 2000, whole=True, lenient=False)) is None:
        raise thrown("DateTimeParseException", f"Text '{text[:100]}' could not be parsed")
    return _local_date(moment.year, moment.month, moment.day)


def _shift(unit: str, sign: int) -> Callable[[_LocalDate, int], _LocalDate]:
    return lambda date, amount: _LocalDate(plus(date.moment, unit, sign * amount))


def _between(unit: str, start: Moment, end: Moment) -> int:
    first, last = start.moment, end.moment
    if first > last:
        return -_between(unit, end, start)
    months = (last.year - first.year) * 12 + last.month - first.month - (last.day < first.day)
    return {"days": (last - first).days, "weeks": (last - first).days // 7, "months": months, "years": months // 12}[
        unit
    ]


class _Period(JavaObject):
    def __init__(self, start: Moment, end: Moment) -> None:
        self.years, self.all_months = _between("years", start, end), _between("months", start, end)
        self.days = (end.moment - plus(start.moment, "months", self.all_months)).days


JavaClass("java.time.Period", _Period).define(
    {
        "static Period between(LocalDate, LocalDate)": _Period,
        "int getYears()": lambda period: period.years,
        "int getMonths()": lambda period: period.all_months - 12 * period.years,
        "int getDays()": lambda period: period.days,
        "long toTotalMonths()": lambda period: period.all_months,
    }
)
_UNITS = ("days", "weeks", "months", "years")
JavaClass("java.time.format.DateTimeFormatter", _Formatter).constants(
    "DateTimeFormatter",
    ISO_LOCAL_DATE=_Formatter(_ISO.source),
    ISO_DATE=_Formatter(_ISO.source),
    BASIC_ISO_DATE=_Formatter("yyyyMMdd"),
).define(
    {"static DateTimeFormatter ofPattern(String, Locale...)": _Formatter, "String format(LocalDate)": DateFormat.format}
)
JavaClass("java.time.LocalDate", _LocalDate, extends="Comparable<LocalDate>").define(
    {
        "static LocalDate of(int, int, int)": _local_date,
        "static LocalDate parse(String)": _parse_local,
        "static LocalDate parse(String, DateTimeFormatter)": _parse_local,
        "String format(DateTimeFormatter)": lambda date, format: format.format(date),
        "int getYear()": lambda date: date.moment.year,
        "int getMonthValue()": lambda date: date.moment.month,
        "int getDayOfMonth()": lambda date: date.moment.day,
        "static LocalDate of(int, Month, int)": lambda year, month, day: _local_date(year, month.number, day),
        "Month getMonth()": lambda date: _MONTHS[date.moment.month - 1],
        "DayOfWeek getDayOfWeek()": lambda date: _DAYS[date.moment.weekday()],
        "int getDayOfYear()": lambda date: date.moment.timetuple().tm_yday,
        "int lengthOfMonth()": lambda date: monthrange(date.moment.year, date.moment.month)[1],
        "boolean isLeapYear()": lambda date: isleap(date.moment.year),
        "LocalDate withYear(int)": lambda date, year: _shift("years", 1)(date, year - date.moment.year),
        "LocalDate withDayOfMonth(int)": lambda date, day: _local_date(date.moment.year, date.moment.month, day),
        "LocalDate plus(long, ChronoUnit)": lambda date, amount, unit: _shift(unit, 1)(date, amount),
        "LocalDate minus(long, ChronoUnit)": lambda date, amount, unit: _shift(unit, -1)(date, amount),
        "Period until(LocalDate)": _Period,
        "long until(LocalDate, ChronoUnit)": lambda start, end, unit: _between(unit, start, end),
        "long toEpochDay()": lambda date: (date.moment - EPOCH).days,
        "boolean isEqual(LocalDate)": lambda one, other: one.moment == other.moment,
        **ordering("isBefore", "isAfter", "LocalDate"),
        **{f"LocalDate plus{unit.title()}(long)": _shift(unit, 1) for unit in _UNITS},
        **{f"LocalDate minus{unit.title()}(long)": _shift(unit, -1) for unit in _UNITS},
    }
)
JavaClass("java.time.temporal.ChronoUnit", str).constants(
    "ChronoUnit", **{unit.upper(): unit for unit in _UNITS}
).define({"long between(LocalDate, LocalDate)": _between})
