"""Which encoding a file is read in when the user names none, and telling the user where that is a guess.

No detector can tell Windows-1252 from Mac Roman or cp850 by a few characters, so none but the usual three are tried.
"""

from __future__ import annotations

import codecs
import logging
import re
from pathlib import Path

log = logging.getLogger(__name__)

_ASCII = bytes(range(128))
_REMEDY = "If that is wrong, name the file's encoding with --encoding (or, for a list, the setting 'encoding')"
# Any but a lone rare letter inside a word: in Windows-1252, "É’" and "×½" are the UTF-8 of such letters.
_ORDINARY_CHARACTER = re.compile("(?<![0-9A-Za-z])[^\0-\x7f]|[^\0-\x7f\u0180-\u02ff\u0400-\u07ff]")

_first_seen_in: dict[tuple[Path, int], Path] = {}


def encoding_of(data: bytes, path: Path) -> str:
    """UTF-8, UTF-16 or Windows-1252."""
    from charset_normalizer import from_bytes

    if data.isascii():
        return "utf-8"
    # An empty sample turns off the guessing by how tidy a text looks, which goes wrong on short texts.
    match = from_bytes(data, 1, 0, cp_isolation=["utf_8", "utf_16", "cp1252"], preemptive_behaviour=False).best()
    if match is None or (match.encoding == "cp1252" and _is_mostly_utf8(data)):
        return "utf-8"  # decoding then names the byte that does not fit
    if match.encoding == "cp1252":
        _tell_of_guess(data, path, "cp1252", "is not UTF-8, so it is read as Windows-1252")
    elif match.encoding == "utf_8" and not _ORDINARY_CHARACTER.search(str(match)) and not match.bom:
        _tell_of_guess(data, path, "utf-8", "may be Windows-1252, but is read as UTF-8")
    return match.encoding.replace("_", "-")


def _is_mostly_utf8(data: bytes) -> bool:
    """Whether more of its bytes beyond ASCII form UTF-8 than do not, and not by chance."""
    valid = data.decode("utf-8", "ignore")
    faulty = len(data) - len(valid.encode())
    return 2 * faulty < len(data.translate(None, _ASCII)) and bool(_ORDINARY_CHARACTER.search(valid))


def declared_codec(declared: str, data: bytes, path: Path) -> str | None:
    """For the encoding that markup declares. None where the bytes must tell: it is unknown, ASCII or Unicode."""
    try:
        name = codecs.lookup(declared).name
        b"a".decode(name, "replace")  # some codecs are not for text
    except (LookupError, ValueError):
        return None
    if name.startswith(("utf", "ascii")):
        return None
    if _is_mostly_utf8(data):
        message = "%s is read as %s, which it declares, but it looks like UTF-8. If it is, add --encoding utf-8"
        log.warning(message, path, declared, extra={"once": True})
    return "cp1252" if name == "iso8859-1" else name  # as browsers do: no text means Latin-1's control codes


def _tell_of_guess(data: bytes, path: Path, encoding: str, verdict: str) -> None:
    """Shows a word to judge the guess by. In a folder, only the first file with each character is named."""
    beyond_ascii = set(data.translate(None, _ASCII))
    if new := [byte for byte in beyond_ascii if _first_seen_in.setdefault((path.parent, byte), path) == path]:
        at = min(map(data.index, new))
        before, after = data[max(0, at - 20) : at], data[at : at + 20]
        word = (re.split(rb"\s", before)[-1] + after.split()[0]).decode(encoding, "ignore")
        log.warning("%s %s, which gives '%s'. %s", path, verdict, word, _REMEDY, extra={"once": True})
