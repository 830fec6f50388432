"""A cell's value as Excel shows it under a number format, so that the code 007 is not 7, nor a date 45352."""

from __future__ import annotations

import math
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

# Excel shows its two standard formats in the reader's own order of day and month. ISO's order is not ambiguous.
LOCAL_DATES = {14: "yyyy-mm-dd", 22: "yyyy-mm-dd hh:mm"}

_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|e[-+]0+|(?<=s)\.0+|y+|m+|d+|h+|s+|.', re.I | re.S)
_DIGITS = ("0", "#", "?")
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_DAY_ZERO = datetime(1899, 12, 30)
_ROUNDING = Context(prec=700, rounding=ROUND_HALF_UP)


def shown(value: object, number_format: str = "General") -> str:
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _general(value) if number_format == "General" else _number(value, _sections(number_format))
    if isinstance(value, timedelta):
        value = _DAY_ZERO + value
    elif isinstance(value, time):
        value = datetime.combine(_DAY_ZERO, value)
    if not isinstance(value, date) or number_format == "General":
        return str(value)
    return _moment(value if isinstance(value, datetime) else datetime.combine(value, time()), number_format)


@lru_cache(maxsize=1024)
def _sections(number_format: str) -> list[list[str]]:
    """The tokens for positive numbers, and perhaps for negative ones and for zero."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format[:255]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if token.startswith("["):  # a colour or a condition, or a currency such as [$€-407]
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": ""}.get(token[0], token)


def _general(value: float) -> str:
    """All the digits, where a narrow column would show 1.2E+11."""
    return str(value) if isinstance(value, int) else f"{value:.15g}"


def _number(value: float, sections: list[list[str]]) -> str:
    has_conditions = any(token[:2] in ("[<", "[>", "[=") for token in sections[0])
    at = 1 if value < 0 else 2 if value == 0 else 0
    own_section = 0 < at < len(sections)
    tokens = sections[at if own_section else 0]
    if has_conditions or not tokens or not math.isfinite(value) or "@" in tokens or {"?", "/"} <= set(tokens):
        return _general(value)
    sign = "-" if value < 0 and not own_section else ""
    if not any(token in _DIGITS for token in tokens):
        return sign + "".join(_general(abs(value)) if one.lower() == "general" else _literal(one) for one in tokens)
    point = tokens.index(".") if "." in tokens else len(tokens)
    places = sum(token in _DIGITS for token in tokens[point:])
    if any(token[:2].lower() in ("e+", "e-") for token in tokens):
        return f"{value:.{places}E}"
    pattern = "".join(token for token in tokens if token in (*_DIGITS, ",", "."))
    scale = 2 * tokens.count("%") - 3 * (len(pattern) - len(pattern.rstrip(",")))
    rounded = _ROUNDING.quantize(Decimal(_general(abs(value))).scaleb(scale), Decimal(1).scaleb(-places))
    whole, _, fraction = f"{rounded:f}".partition(".")
    before = _whole_part(whole.lstrip("0"), tokens[:point], grouped="," in pattern.rstrip(","))
    return (sign * bool(rounded) + before + _fraction_part(fraction.rstrip("0"), tokens[point:])).strip()


def _whole_part(digits: str, tokens: list[str], *, grouped: bool) -> str:
    """Places fill from the right, as in 000-00-0000, and the first takes the digits that are left."""
    places = [at for at, token in enumerate(tokens) if token in _DIGITS]
    left = list(digits.zfill(tokens.count("0")))
    if grouped:
        left = [digit + "," * ((after := len(left) - at - 1) > 0 and after % 3 == 0) for at, digit in enumerate(left)]
    pieces = ["" if token in (*_DIGITS, ",") else _literal(token) for token in tokens]
    for at in reversed(places[1:]):
        pieces[at] = left.pop() if left else ""
    pieces.insert(places[0] if places else len(pieces), "".join(left))
    return "".join(pieces)


def _fraction_part(digits: str, tokens: list[str]) -> str:
    left = iter(digits)
    return "".join(next(left, "0" * (one == "0")) if one in _DIGITS else _literal(one) for one in tokens if one != ",")


def _moment(value: datetime, number_format: str) -> str:
    tokens = _sections(number_format)[0]
    if not any(token.startswith(".0") for token in tokens):
        value = value.replace(microsecond=0) + timedelta(seconds=value.microsecond >= 500_000)
    codes = [token.lower() for token in tokens]
    hour = (value.hour - 1) % 12 + 1 if "am/pm" in codes else value.hour
    elapsed = int((value - _DAY_ZERO).total_seconds())
    units = [(at, code.strip("[")[0]) for at, code in enumerate(codes) if re.fullmatch(r"\[?[ymdhs]+\]?", code)]
    pieces = list(map(_literal, tokens))
    for place, (at, unit) in enumerate(units):
        width = len(codes[at].strip("[]"))
        follows_hours = place > 0 and units[place - 1][1] == "h"
        precedes_seconds = place + 1 < len(units) and units[place + 1][1] == "s"
        if codes[at].startswith("["):
            pieces[at] = str(elapsed // {"h": 3600, "m": 60}.get(unit, 1)).zfill(width)
        elif unit == "y":
            pieces[at] = str(value.year)[-2 if width < 3 else 0 :]
        elif unit in "md" and width > 2:
            name = _MONTHS[value.month - 1] if unit == "m" else _DAYS[value.weekday()]
            pieces[at] = name[:3] if width == 3 else name
        else:
            month_or_minute = value.minute if follows_hours or precedes_seconds else value.month
            number = {"m": month_or_minute, "d": value.day, "h": hour, "s": value.second}[unit]
            pieces[at] = str(number).zfill(min(width, 2))
    for at, code in enumerate(codes):
        if code == "am/pm":
            pieces[at] = "AM" if value.hour < 12 else "PM"
        elif code.startswith(".0"):
            pieces[at] = f".{value.microsecond:06}"[: len(code)]
    return "".join(pieces).strip()
