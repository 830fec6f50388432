"""LocalDate, and what goes with it in java.time."""

from __future__ import annotations

import re
from calendar import isleap, monthrange
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.dates.calendars import EPOCH, Moment, ordering, plus
from scopegate.resources.rules.jape.java.library.dates.date_patterns import DAYS, MONTHS, DatePattern, names_for
from scopegate.resources.rules.jape.java.runtime import JavaObject, thrown

_QUOTED = re.compile("'[^']*'")
_MOST = {"H": 24, "h": 12, "m": 59, "s": 59}


class _Formatter(DatePattern, JavaObject):
    """DateTimeFormatter. Unlike SimpleDateFormat, it holds a text to the pattern's widths and letter case."""

    letters = "yuMLdEHhmsa"

    def __init__(self, pattern: str, *_: Any, clamps: bool = True) -> None:
        super().__init__(pattern)
        self._clamps = clamps
        if re.search(r"[][{}#]", _QUOTED.sub("", pattern)):
            raise self.unsupported("try one pattern after another in place of optional parts")
        if any(count > (4 if letter in "yuMLE" else 1 if letter == "a" else 2) for letter, count in self.pieces):
            raise self.unsupported("a letter stands too many times")
        self._fields = [(letter, count) for letter, count in self.pieces if count]
        self._regex = re.compile("".join(_piece_regex(*piece) for piece in self.pieces))

    def write(self, date: Moment) -> str:
        if any(letter in "Hhmsa" for letter, _ in self._fields):
            raise thrown("DateTimeException", "a LocalDate has no time")
        return self.format(date.moment)

    def read(self, text: str) -> datetime | None:
        if not (found := self._regex.fullmatch(text)):
            return None
        values: dict[str, int] = {}
        for (letter, count), written in zip(self._fields, found.groups(), strict=True):
            names = _spelt(letter, count)
            value = names.index(written) + 1 if names else int(written) + 2000 * (letter in "yu" and count == 2)
            if values.setdefault({"u": "y", "L": "M"}.get(letter, letter), value) != value:
                return None
        year, month, day = (values.get(letter, 0) for letter in "yMd")
        if not (0 < year < 10_000 and 0 < month <= 12 and 0 < day <= 31):
            return None
        last = monthrange(year, month)[1]
        moment = datetime(year, month, min(day, last))
        if (day > last and not self._clamps) or values.get("E", moment.isoweekday()) != moment.isoweekday():
            return None
        if any(values.get(letter, 0) > most for letter, most in _MOST.items()):
            return None
        return plus(moment, "days", 1) if values.get("H") == 24 else moment


def _spelt(letter: str, count: int) -> list[str]:
    return [name[: 3 if count < 4 else None] for name in names_for(letter, count)]


def _piece_regex(letter: str, count: int) -> str:
    if not count:
        return re.escape(letter)
    if names := _spelt(letter, count):
        return f"({'|'.join(names)})"
    return f"([0-9]{{{count},{count if count in (2, 4) else 9}}})"


_ISO = _Formatter("yyyy-MM-dd", clamps=False)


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


def _parse_local(text: str, format: _Formatter = _ISO) -> _LocalDate:
    if (moment := format.read(text)) is None:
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
    ISO_LOCAL_DATE=_ISO,
    ISO_DATE=_ISO,
    BASIC_ISO_DATE=_Formatter("yyyyMMdd", clamps=False),
).define(
    {"static DateTimeFormatter ofPattern(String, Locale...)": _Formatter, "String format(LocalDate)": _Formatter.write}
).checking(_Formatter, "ofPattern")
JavaClass("java.time.LocalDate", _LocalDate, extends="Comparable<LocalDate>").define(
    {
        "static LocalDate of(int, int, int)": _local_date,
        "static LocalDate parse(String)": _parse_local,
        "static LocalDate parse(String, DateTimeFormatter)": _parse_local,
        "String format(DateTimeFormatter)": lambda date, format: format.write(date),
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
