"""Reads terms from a table, a plain list, another tool's rules, or GATE's .def and .lst files."""

from __future__ import annotations

import csv
import logging
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, islice
from pathlib import Path

from scopegate.pipeline.errors import ConfigError, InputError
from scopegate.pipeline.io.files import read_lines
from scopegate.pipeline.io.sheets.workbooks import is_workbook
from scopegate.pipeline.io.tables import FLAGS, MAX_TITLE_LINES, Row, find_column, has_columns, plain_name, read_table
from scopegate.resources.concepts.terms.rules import rule_rows
from scopegate.resources.gazetteers.gate.lists import GATE_SUFFIXES, MAX_ENTRY_CHARACTERS, read_lists

log = logging.getLogger(__name__)

Term = tuple[str, Mapping[str, str | bool]]
_Rows = Iterator[tuple[int, str, Mapping[str, str]]]

_SURE_NAMES = "term|terms|literal"
TERM_COLUMN = f"{_SURE_NAMES}|phrase|keyword|synonym|pattern|text|concept|name|symptom|entity|string|str|word"
_OTHER_COLUMN = re.compile(
    r"code|id$|^id|cui|icd|snomed|type|categor|group|class|kind|label|tag|source|site|system|organ|part|area|domain"
    r"|desc|note|comment|name|term|sever|weight|score|lasting|chronic|^no$|^n$|index|number|lang|column|unnamed"
)
# The values of a column that says what kind of thing each term is.
_KINDS = frozenset({"symptom", "sign", "finding", "disease", "disorder", "condition", "diagnosis", "drug", "problem"})
# A column of one of these names would be taken for, or overwritten by, what `assertion` finds.
_RESERVED = frozenset({"label", "negated", "temporality", "experiencer", "current", "triggers", "explanation"})
_LASTING = ("lasting", "chronic")
_SEPARATORS = "\t,;|"
_QUOTED = re.compile(r'"[^"]*"')
_COMMENT = re.compile(r"^\s*(?:#(?![^\W_])|```).*|\s#\s.*")  # "#NOF" is a term
_LIST_MARKS = re.compile(r"^\s*(?:[-*•]|\d{1,3}[.)])\s+|[,;]\s*$")
_BETWEEN_SYNONYMS = re.compile(r"\||;\s")
_LEFT_MARKUP = re.compile(r"</?[a-z]+>|&nbsp;|\*\*|^```.*|\x1b\[[\d;]*m|[\x00\u200b]")
_SYNONYM_COLUMN = re.compile(r"(?:synonym|alias|abbreviation|variant)(?:e?s)?[ _]?\d*$", re.IGNORECASE)
_WITH_ACRONYM = re.compile(r"(.*\S) \(([A-Z][A-Z\d-]+s?)\)")
_NO_FEATURES: Mapping[str, str] = {}
_NAME_THE_COLUMN = "Head the terms' column 'term', or choose it by its name or number, as in --set terms.column=1"


def read_terms(path: Path, column: str = "", encoding: str | None = None) -> list[Term]:
    """Each term with its features."""
    terms: list[Term] = []
    wildcards: list[str] = []
    try:
        for line, text, cells in _rows(path, column, encoding):
            if len(text) > MAX_ENTRY_CHARACTERS:
                raise InputError(
                    f"this term has over {MAX_ENTRY_CHARACTERS} characters; put one on each line", path, line
                )
            features = _features(cells, path, line) if cells else cells
            if names := _names(text, cells):
                terms.append((names[0], features))
                terms += [(synonym, {**features, "term": names[0]}) for synonym in names[1:]]
                wildcards += [name for name in names if name[-1] == "*"]
    except InputError as error:
        advice = error.message.replace("--encoding", "--set terms.encoding=")
        advice += f". {_NAME_THE_COLUMN}" * ("no column" in advice or "as a header" in advice)
        raise ConfigError(advice, error.path or path, error.line) from error
    if not terms:
        raise ConfigError("this file holds no terms", path)
    if wildcards:
        log.warning("%s: * is no wildcard, so '%s' finds only itself; list each form of the word", path, wildcards[0])
    return terms


def _names(text: str, cells: Mapping[str, str]) -> list[str]:
    """The term, and then its synonyms: after a semicolon, in a column for them, or as an acronym in brackets."""
    names = _BETWEEN_SYNONYMS.split(_LEFT_MARKUP.sub("", text))
    for column in filter(_SYNONYM_COLUMN.match, cells):
        names += re.split("[,;|]", cells[column])
    names = [name for name in map(str.strip, names) if name]
    glossed = [_WITH_ACRONYM.fullmatch(name) for name in names if name[-1] == ")"]
    # "Arm (LEFT)" and "anemia (NOS)" name no acronym of the term.
    return names + [part for one in glossed if one and one[1][0].upper() == one[2][0] for part in one.groups()]


def _features(cells: Mapping[str, str], path: Path, line: int) -> Mapping[str, str | bool]:
    features: dict[str, str | bool] = {}
    for name, cell in cells.items():
        flag = FLAGS.get(cell.lower()) if name.lower() in _LASTING else None
        if flag is not None:
            features["lasting"] = flag
        elif name.lower() == "lasting":
            raise InputError(f"'{name}' is '{cell[:40]}'. Valid choices: 1, 0, true, false, yes, no", path, line)
        if name.lower() != "lasting":
            features[f"term_{name}" if name in _RESERVED else name] = cell
    return features


def _rows(path: Path, column: str, encoding: str | None) -> _Rows:
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if path.is_dir() or suffix in (".xml", ".yaml", ".yml", ".obo", ".owl", ".py"):
        raise ConfigError("terms come from a table, a plain list, spaCy's or medspaCy's JSON, or GATE's lists", path)
    if suffix in GATE_SUFFIXES:
        for listed in read_lists(path):
            own = listed.features
            for text, features, line in listed.entries(encoding=encoding):
                yield line, text, {**own, **features} if features else own
    elif suffix in (".json", ".jsonl", ".ndjson"):
        yield from rule_rows(path, encoding)
    elif column.isdecimal() and not has_columns(path, [column], encoding):
        yield from _table_rows(read_table(path, [column], encoding=encoding, no_header=True), column)
    elif column:
        yield from _table_rows(read_table(path, [column], encoding=encoding), column)
    elif is_workbook(path):
        yield from _sheet_rows(path)
    else:
        yield from _text_rows(path, encoding, is_csv=suffix in (".csv", ".tsv"))


def _table_rows(rows: Iterator[Row], key: str) -> _Rows:
    for row in rows:
        cells = {name: cell.strip() for name, cell in row.cells.items() if name != key and cell.strip()}
        yield row.line, row[key], cells or _NO_FEATURES


def _headed_rows(path: Path, encoding: str | None) -> _Rows:
    rows = read_table(path, [TERM_COLUMN], encoding=encoding)
    top = list(islice(rows, MAX_TITLE_LINES))
    if top and not has_columns(path, [_SURE_NAMES], encoding) and _header_is_a_row(top):
        raise InputError(f"the first line reads as a row, so this table has no header. {_NAME_THE_COLUMN}", path)
    return _table_rows(chain(top, rows), "term")


def _header_is_a_row(top: list[Row]) -> bool:
    """As "fever,symptom" is above "rash,sign", though "symptom" may head a column of terms."""
    others = [name for name in top[0].cells if name != "term"]
    if others and 2 * sum(row["term"].strip().lower() in _KINDS for row in top) > len(top):
        return True

    def is_a_name(name: str) -> bool:
        has_codes_below = not re.search(r"\d", name) and all(re.search(r"\d", row.get(name)) for row in top)
        return has_codes_below or "_" in name or _OTHER_COLUMN.search(plain_name(name)) is not None

    return next(iter(top[0].cells)) != "term" and not any(map(is_a_name, others))


def _sheet_rows(path: Path) -> _Rows:
    """A sheet of one column needs no header."""
    if has_columns(path, [TERM_COLUMN]):
        return _headed_rows(path, None)
    rows = list(read_table(path, ["1"], no_header=True))
    if len({name for row in rows for name, cell in row.cells.items() if cell.strip()}) > 1:
        return _headed_rows(path, None)  # which names the missing column
    return ((row.line, "".join(row.cells.values()), _NO_FEATURES) for row in rows)


def _text_rows(path: Path, encoding: str | None, is_csv: bool) -> _Rows:
    """Whatever its suffix, a file may be a table, a term a line, or one line of terms."""
    numbered = ((number, _COMMENT.sub("", line).strip()) for number, line in enumerate(read_lines(path, encoding), 1))
    lines = (pair for pair in numbered if pair[1])
    top = list(islice(lines, MAX_TITLE_LINES))
    bare = [_QUOTED.sub("", line).rstrip(_SEPARATORS) for _, line in top]
    separator, parted = Counter({one: sum(one in line for line in bare) for one in _SEPARATORS}).most_common(1)[0]
    # Lower down in a single column, "name" or "symptom" may be a term.
    first = next(csv.reader([top[0][1]], delimiter=separator)) if top else []
    is_headed = bool(find_column(first, TERM_COLUMN)) and (is_csv or len(first) > 1)
    if is_headed or has_columns(path, [_SURE_NAMES], encoding):
        yield from _headed_rows(path, encoding)
    elif len(top) == parted == 1:
        yield from ((top[0][0], term, _NO_FEATURES) for term in _one_line_of_terms(first, path))
    elif 2 * parted > len(top) and (is_csv or separator == "\t" or has_columns(path, [TERM_COLUMN], encoding)):
        yield from _headed_rows(path, encoding)
    elif parted > 0.8 * len(top) and separator != "|":
        fault = f"most lines hold '{separator}', so this may be a table, or several terms a line"
        advice = "Put one term on each line, in quotes if it holds that sign; or give the table a header with 'term'"
        raise InputError(f"{fault}. {advice}", path, top[0][0])
    else:
        yield from ((number, _unquoted(_LIST_MARKS.sub("", line)), _NO_FEATURES) for number, line in chain(top, lines))


def _one_line_of_terms(cells: list[str], path: Path) -> list[str]:
    if len(cells) > 2:
        return [_unquoted(cell.strip()) for cell in cells]
    fault = f"'{cells[0][:40]}' and '{cells[-1].strip()[:40]}' may be two terms, one term, or a row with no header"
    raise InputError(f"{fault}. Put one term on each line, in quotes if it holds a comma", path)


def _unquoted(text: str) -> str:
    is_quoted = len(text) > 2 and text[0] + text[-1] in ('""', "''", "“”")
    return text[1:-1].replace('""', '"') if is_quoted else text
