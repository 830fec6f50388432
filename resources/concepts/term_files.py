"""Reads terms from a table, a plain list, or GATE's .def and .lst files."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path

from scopegate.pipeline.errors import ConfigError, InputError
from scopegate.pipeline.io.files import read_lines
from scopegate.pipeline.io.tables import MAX_TITLE_LINES, find_column, has_columns, read_table
from scopegate.resources.gazetteers.gate.lists import GATE_SUFFIXES, MAX_ENTRY_CHARACTERS, read_lists

Term = tuple[str, Mapping[str, str]]

TERM_COLUMN = "term|terms|literal|phrase|keyword|synonym|pattern|text|concept|name|symptom|entity|string|str|word"
# A column of one of these names would be taken for, or overwritten by, what `assertion` finds.
_RESERVED = frozenset({"label", "negated", "temporality", "experiencer", "triggers", "explanation"})
_TABLES = (".csv", ".tsv")
_QUOTED = re.compile(r'"[^"]*"')
_NO_FEATURES: Mapping[str, str] = {}


def read_terms(path: Path, column: str = "", encoding: str | None = None) -> Iterator[Term]:
    """Each term with its features."""
    count = 0
    try:
        for line, term, features in _rows(path, column, encoding):
            if len(term) > MAX_ENTRY_CHARACTERS:
                raise ConfigError(
                    f"this term has over {MAX_ENTRY_CHARACTERS} characters; put one on each line", path, line
                )
            if term := term.strip():
                count += 1
                if not _RESERVED.isdisjoint(features):
                    features = {f"term_{name}" if name in _RESERVED else name: one for name, one in features.items()}
                yield term, features
    except InputError as error:
        advice = error.message.replace("--encoding", "--set terms.encoding=")
        if "no column" in advice:
            advice += ". Head the terms' column 'term', or name it with --set terms.column=NAME"
        raise ConfigError(advice, error.path or path, error.line) from error
    if not count:
        raise ConfigError("this file holds no terms", path)


def _rows(path: Path, column: str, encoding: str | None) -> Iterator[tuple[int, str, Mapping[str, str]]]:
    suffix = path.suffix.lower()
    if path.is_dir() or suffix in (".xlsx", ".xls", ".ods", ".json", ".jsonl", ".xml"):
        raise ConfigError("terms come from a CSV or TSV file, a plain list of one a line, or a GATE .def or .lst", path)
    if suffix in GATE_SUFFIXES:
        for listed in read_lists(path):
            own = listed.features
            for text, features, line in listed.entries(encoding=encoding):
                yield line, text, {**own, **features} if features else own
    elif _is_table(path, column, encoding):
        wanted = column or TERM_COLUMN
        key = wanted.partition("|")[0]
        for row in read_table(path, [wanted], encoding=encoding):
            cells = {name: cell.strip() for name, cell in row.cells.items() if name != key and cell.strip()}
            yield row.line, row[key], cells or _NO_FEATURES
    else:
        for line, text in enumerate(read_lines(path, encoding), 1):
            if not text.lstrip().startswith("#"):
                yield line, text.strip().strip('"') if suffix in _TABLES else text, _NO_FEATURES


def _is_table(path: Path, column: str, encoding: str | None) -> bool:
    """A file of one column needs no header, whatever its suffix."""
    top = [line.strip() for line in islice(read_lines(path, encoding), MAX_TITLE_LINES) if line.strip()]
    if column or not top:
        return bool(top)
    is_csv = path.suffix.lower() in _TABLES
    unquoted = [_QUOTED.sub("", line) for line in top]
    if 2 * sum(any(one in line for one in ("\t,;|" if is_csv else "\t")) for line in unquoted) > len(top):
        return True
    # Lower down in a single column, "name" or "symptom" may be a term.
    is_headed = is_csv and bool(find_column([top[0].strip('"')], TERM_COLUMN))
    return is_headed or has_columns(path, ["term|terms"], encoding)
