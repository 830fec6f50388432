"""Reads and writes dates by patterns such as `dd/MM/yyyy`, in English. Times are read into UTC."""

from __future__ import annotations

import re
from datetime import datetime, timedelta

from scopegate.resources.rules.jape.errors import UnsupportedError

MONTHS = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
]
DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
_PIECE = re.compile(r"([a-zA-Z])\1*|'((?:[^']|'')*)'|.", re.DOTALL)
_NUMBER = re.compile(r"[ \t]*(-?[0-9]{1,9})")
_ZONE = re.compile(r"(?:UTC|GMT)?([-+])([0-9]{2}):?([0-9]{2})?|UTC|GMT|Z")
_ZONE_NAME = re.compile(r"[A-Z]{2,3}T\b")
_UTC = {"Z": "+0000", "X": "Z", "z": "UTC"}
_MOST_CHARACTERS = 200


class DatePattern:
    """SimpleDateFormat's."""

    letters = "yMLdEHhmsSaZXz"

    def __init__(self, pattern: str) -> None:
        self.source = pattern
        # Each is a letter and its count, or else text and 0.
        self.pieces = [
            (piece[1], len(piece[0]))
            if piece[1]
            else (piece[0] if piece[2] is None else piece[2].replace("''", "'") or "'", 0)
            for piece in _PIECE.finditer(pattern[:_MOST_CHARACTERS])
        ]
        if len(pattern) > _MOST_CHARACTERS or any(count and one not in self.letters for one, count in self.pieces):
            raise self.unsupported(f"its letters may be {self.letters}")

    def unsupported(self, reason: str) -> UnsupportedError:
        return UnsupportedError(f"the date pattern {self.source[:40]} is not supported; {reason}")

    def format(self, moment: datetime) -> str:
        return "".join(_written(moment, letter, count) if count else letter for letter, count in self.pieces)

    def parse(self, text: str, first_year: int, lenient: bool) -> datetime | None:
        """Two digits mean a year of the hundred from `first_year`. If `lenient`, 31 April is 1 May."""
        fields, at = {"y": 1970, "M": 1, "d": 1}, 0
        for number, (letter, count) in enumerate(self.pieces):
            if not count:
                if not text.startswith(letter, at):
                    return None
                at += len(letter)
                continue
            if letter in _UTC:
                if not (zone := _ZONE.match(text, at)):
                    if letter != "X" and (name := _ZONE_NAME.match(text, at)):
                        raise UnsupportedError(f"the time zone {name[0]} is not supported, only UTC, GMT and offsets")
                    return None
                sign, hours, minutes = zone.groups("0")
                at, letter, value = zone.end(), "Z", (int(hours) * 60 + int(minutes)) * (-1 if sign == "-" else 1)
            elif names := names_for(letter, count):
                forms = [(form, value) for value, name in enumerate(names, 1) for form in (name, name[:3])]
                found = next((one for one in forms if text[at : at + len(one[0])].lower() == one[0].lower()), None)
                if found is None:
                    return None
                at, value = at + len(found[0]), found[1]
            else:
                abuts = any(
                    size and next not in _UTC and not names_for(next, size)
                    for next, size in self.pieces[number + 1 : number + 2]
                )
                if not (digits := _NUMBER.match(text, at, at + count if abuts else len(text))):
                    return None
                at, value = digits.end(), int(digits[1])
                if letter == "y" and count <= 2 and len(digits[1]) == 2 and value >= 0:
                    value = first_year + (value - first_year) % 100
            fields["M" if letter == "L" else letter] = value
        clock = fields.get("h", 12)
        hour = fields.get("H", (0 if clock == 12 else clock) + 12 * (fields.get("a") == 2))
        given = fields["y"], fields["M"], fields["d"], hour, fields.get("m", 0), fields.get("s", 0)
        try:
            moment = rolled(*given) if lenient else datetime(*given)
        except (ValueError, OverflowError):
            if lenient:
                raise UnsupportedError(f"the date {text[:40]} is not supported, only the years 1 to 9999") from None
            return None
        is_other_day = ("d" in dict(self.pieces)) and fields.get("E", moment.isoweekday()) != moment.isoweekday()
        if not lenient and (is_other_day or not 1 <= clock <= 12):
            return None
        return moment + timedelta(milliseconds=fields.get("S", 0), minutes=-fields.get("Z", 0))


def rolled(year: int, month: int, day: int, hour: int = 0, minute: int = 0, second: int = 0) -> datetime:
    """A field that is too large carries over."""
    years, month = divmod(month - 1, 12)
    return datetime(year + years, month + 1, 1) + timedelta(day - 1, second, hours=hour, minutes=minute)


def names_for(letter: str, count: int) -> list[str]:
    return DAYS if letter == "E" else ["AM", "PM"] if letter == "a" else MONTHS if letter in "ML" and count > 2 else []


def _written(moment: datetime, letter: str, count: int) -> str:
    if letter in _UTC:
        return _UTC[letter]
    year = moment.year % 100 if count == 2 else moment.year
    value = {
        **{"y": year, "u": year, "M": moment.month, "L": moment.month, "d": moment.day, "E": moment.isoweekday()},
        **{"H": moment.hour, "h": moment.hour % 12 or 12, "a": 1 + moment.hour // 12, "m": moment.minute},
        **{"s": moment.second, "S": moment.microsecond // 1000},
    }[letter]
    names = names_for(letter, count)
    return names[value - 1][: 3 if count < 4 else None] if names else str(value).zfill(count)
