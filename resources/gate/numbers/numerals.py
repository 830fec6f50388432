"""Numbers that are written in digits."""

from __future__ import annotations

import re
import unicodedata
from fractions import Fraction

_VULGAR = "¼-¾⅐-⅞"
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻−", "0123456789--")
_POWER = r"\^[-+−]?[0-9]{1,3}(?![0-9])|⁻?[⁰¹²³⁴-⁹]{1,3}"
# Only the fractions of measures. Others are mostly readings, strengths or dates: 120/80, 30/500, 6/52.
_SIMPLE_FRACTION = "|".join(f"{above}[/⁄]{below}" for below in (*range(2, 11), 16) for above in range(1, below))
_MAX_DIGITS = 60


class Numerals:
    def __init__(self, decimal: str, grouping: str) -> None:
        self._decimal, self._grouping = decimal, grouping
        point, comma = re.escape(decimal), re.escape(grouping)
        whole = rf"[0-9]{{1,3}}(?:{comma}[0-9]{{3}})++(?![0-9])|[0-9]++"
        self.pattern = rf"""
            (?P<sign>(?<![\w)%/.+-])(?<![0-9%]\ )[-+−])?     # the dash of a range is no sign
            (?<!\w)(?<![0-9]{point})                        # nor is B12 a number, or the end of 1.2.3
            (?:
                (?:(?P<units>[0-9]{{1,3}})[ \xa0-])?(?<!/)(?P<fraction>{_SIMPLE_FRACTION})(?![0-9/]|{point}[0-9])
              | (?:(?P<ones>[0-9]{{1,3}})[ \xa0]?)?(?P<vulgar>[{_VULGAR}])
              | (?P<digits>(?>(?:{whole})(?:{point}[0-9]++)?|(?<!{point}){point}[0-9]++))(?!{point}[0-9])
                (?:[eE](?P<exponent>[-+−]?[0-9]{{1,3}})(?!\w) | \ ?[x×*]\ ?10(?P<tens>{_POWER}) | (?P<power>{_POWER}))?
            )
        """

    def value(self, found: re.Match[str]) -> Fraction | None:
        """None where it is too long to be meant as a number, or a power of nought."""
        if found["fraction"]:
            value = int(found["units"] or 0) + Fraction(found["fraction"].replace("⁄", "/"))
        elif found["vulgar"]:
            value = int(found["ones"] or 0) + Fraction(unicodedata.numeric(found["vulgar"])).limit_denominator(10)
        elif len(found["digits"]) > _MAX_DIGITS:
            return None
        else:
            value = Fraction(found["digits"].replace(self._grouping, "").replace(self._decimal, "."))
            if exponent := found["exponent"] or found["tens"]:
                value *= Fraction(10) ** _exponent(exponent)
            elif found["power"]:
                if not value:
                    return None
                value **= _exponent(found["power"])
        return -value if found["sign"] in ("-", "−") else value


def _exponent(written: str) -> int:
    return int(written.removeprefix("^").translate(_RAISED))
