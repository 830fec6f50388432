"""A table of votes: a row for each vote, or a row for each item with a column for each annotator."""

from __future__ import annotations

import logging
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path

from scopegate.pipeline import InputError
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.io.files import read_lines
from scopegate.pipeline.io.sheets.workbooks import is_workbook
from scopegate.pipeline.io.tables import Row, has_columns, plain_name, read_table
from scopegate.pipeline.votes import annotator_spellings, as_spelt, folded, label_spellings, quoted, variants

log = logging.getLogger(__name__)

SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xls", ".ods", ".parquet")

_ITEM, _TEXT = "item|item id|index|id|example|name", "text|sentence"
_VOTE = ("annotator|annotator id|worker|worker id|rater|coder", "label|vote|answer")
_SKIPS = ("", "skip", "skipped")
_LIKELY_SKIPS = ("na", "n/a", "#n/a", "nan", "?")
_TOTALS = ("total", "totals", "grand total", "sum")
_NOT_ANNOTATORS = ("note", "notes", "comment", "comments", "remark", "remarks")

Ballots = dict[str, dict[str, str]]
_Typed = dict[str, dict[str, list[tuple[str, Row]]]]


def is_vote_table(path: Path, encoding: str | None = None) -> bool:
    """Label Studio's CSV has the columns of one, but holds documents."""
    is_export = path.suffix.lower() in (".csv", ".tsv") and has_columns(path, ["annotation_id", "lead_time"], encoding)
    return path.suffix.lower() in SUFFIXES and not is_export


def read_votes(
    path: Path,
    annotators: Collection[str] = (),
    others: Collection[str] = (),
    item_column: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> tuple[Ballots, dict[str, str]]:
    """Each item's labels by annotator, and its text if the table has one.

    `annotators` limits the columns that are read. Those of `others`, such as a curator's, are read in either layout.
    """
    wanted: set[str] | None = None
    if not is_workbook(path) and not any(line.strip() for line in read_lines(path, encoding)):
        raise InputError("this file is empty", path)
    long = has_columns(path, _VOTE, encoding, sheet)
    naming = item_column or (_ITEM if has_columns(path, [_ITEM], encoding, sheet) else _TEXT)
    if not item_column and not has_columns(path, [naming], encoding, sheet):
        raise InputError("no column is named 'item', 'id', 'index' or 'text'; name the items' with --item-column", path)
    item_key = naming.split("|")[0]
    typed: _Typed = defaultdict(lambda: defaultdict(list))
    texts = {}
    for row in read_table(path, [naming, *(_VOTE if long else ())], [_TEXT], encoding, sheet=sheet):
        if wanted is None:
            wanted = {as_spelt(name, row.cells) for name in (*annotators, *others)}
            if not long and (unknown := sorted(wanted - row.cells.keys())):
                raise InputError(unknown_name("column", unknown[0], row.cells), path)
        if not (item := row[item_key].strip()):
            raise row.fault(f"'{item_key}' is empty")
        if not long and folded(item).rstrip(":") in _TOTALS and not row.get("text").strip():
            log.warning("%s", f"{path}:{row.line}: the row '{item}' is left out, as it is no item")
            continue
        if not long and item in typed:
            raise row.fault(f"the item '{item[:40]}' has a row already; with a row for each vote, add 'annotator'")
        if row.get("text").strip():
            texts[item] = row["text"]
        ballot = typed[item]
        for name, cell in _cells(row, long, item_key, wanted, every_column=not long and not annotators):
            if cell.strip():
                ballot[name].append((cell.strip(), row))
    for group in variants(typed):
        if len(group) > 1 and long:
            log.warning("%s", f"{path}: {quoted(group)} are read as different items")
    if not (ballots := _ballots(typed, long)):
        raise InputError("this table has no votes below its header; agreement needs two annotators", path)
    if not long:
        _refuse_stray_columns(ballots, wanted or (), path)
    return ballots, texts


def _ballots(typed: _Typed, long: bool) -> Ballots:
    votes = [(item, name, *vote) for item, ballot in typed.items() for name, own in ballot.items() for vote in own]
    skips = _skips(Counter(cell for _, _, cell, _ in votes))
    votes = [vote for vote in votes if vote[2] not in skips]
    labels = label_spellings((cell for _, _, cell, _ in votes), as_digits=True)
    names = annotator_spellings((name for _, name, _, _ in votes), () if long else typed.values())
    ballots: Ballots = defaultdict(dict)
    lines: dict[tuple[str, str], int] = {}
    for item, name, cell, row in votes:
        line = lines.setdefault((item, names[name]), row.line)
        if ballots[item].setdefault(names[name], labels[cell]) != labels[cell]:
            raise row.fault(f"'{name}' gave the item '{item[:40]}' another label on line {line}")
    return dict(ballots)


def _skips(cells: Counter[str]) -> set[str]:
    """Dashes are labels where plus signs are. A mark that might be a label is not dropped in silence."""
    signed = any(set(folded(cell)) <= set("+-/()") and "+" in folded(cell) for cell in cells)
    marks = {cell: folded(cell) if signed and "-" in folded(cell) else plain_name(folded(cell)) for cell in cells}
    skips = [cell for cell, mark in marks.items() if mark in _SKIPS + _LIKELY_SKIPS]
    if doubtful := [f"'{cell}' ({cells[cell]})" for cell in skips if not folded(cell).startswith("skip")]:
        log.warning("%s", f"read as skips, not as labels: {', '.join(doubtful)}")
    return set(skips)


def _cells(
    row: Row, long: bool, item_key: str, wanted: Collection[str], every_column: bool
) -> Iterator[tuple[str, str]]:
    if long:
        if not row["annotator"].strip():
            raise row.fault("'annotator' is empty")
        yield row["annotator"].strip(), row["label"]
    for name, cell in row.cells.items():
        if name in wanted or (
            every_column and name not in (item_key, "text") and plain_name(name) not in _NOT_ANNOTATORS
        ):
            yield name, cell


def _refuse_stray_columns(ballots: Ballots, wanted: Collection[str], path: Path) -> None:
    """A column that shares no label with any other is more likely a date or a source than an annotator."""
    used: dict[str, set[str]] = defaultdict(set)
    for ballot in ballots.values():
        for name, label in ballot.items():
            used[name].add(label)
    users = Counter(label for labels in used.values() for label in labels)
    for name, labels in used.items():
        if len(used) > 2 and name not in wanted and all(users[label] == 1 for label in labels):
            raise InputError(f"the column '{name}' shares no label with the others; choose with --annotator", path)
