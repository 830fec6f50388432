"""A table of votes: a row for each vote, or a row for each item with a column for each annotator."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path
from unicodedata import normalize

from scopegate.pipeline import InputError
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.io.files import read_lines
from scopegate.pipeline.io.tables import Row, has_columns, plain_name, read_table

SUFFIXES = (".csv", ".tsv", ".tab", ".txt")

_ITEM, _TEXT = "item|item id|index|id|example|name", "text|sentence"
_VOTE = ("annotator|annotator id|worker|worker id|rater|coder", "label|vote|answer")
_SKIPS = ("", "skip", "skipped", "na", "n/a", "#n/a", "nan", "?")
_NOT_ANNOTATORS = ("note", "notes", "comment", "comments", "remark", "remarks")

Ballots = dict[str, dict[str, str]]


def read_votes(
    path: Path,
    annotators: Collection[str] = (),
    others: Collection[str] = (),
    item_column: str | None = None,
    encoding: str | None = None,
) -> tuple[Ballots, dict[str, str]]:
    """Each item's labels by annotator, and its text if the table has one.

    `annotators` limits the columns that are read. Those of `others`, such as a curator's, are read in either layout.
    """
    wanted = {*annotators, *others}
    if not any(line.strip() for line in read_lines(path, encoding)):
        raise InputError("this file is empty", path)
    long = has_columns(path, _VOTE, encoding)
    naming = item_column or (_ITEM if has_columns(path, [_ITEM], encoding) else _TEXT)
    if not item_column and not has_columns(path, [naming], encoding):
        raise InputError("no column is named 'item', 'id', 'index' or 'text'; name the items' with --item-column", path)
    item_key = naming.split("|")[0]
    typed: dict[str, dict[str, list[tuple[str, Row]]]] = defaultdict(lambda: defaultdict(list))
    texts = {}
    for row in read_table(path, [naming, *(_VOTE if long else ())], [_TEXT], encoding):
        if not long and (unknown := sorted(wanted - row.cells.keys())):
            raise InputError(unknown_name("column", unknown[0], row.cells), path)
        if not (item := row[item_key].strip()):
            raise row.fault(f"'{item_key}' is empty")
        if not long and item in typed:
            raise row.fault(f"the item '{item[:40]}' has a row already; with a row for each vote, add 'annotator'")
        if row.get("text").strip():
            texts[item] = row["text"]
        ballot = typed[item]
        for name, cell in _cells(row, long, item_key, wanted, every_column=not long and not annotators):
            if plain_name(cell) not in _SKIPS:
                ballot[name].append((cell.strip(), row))
    spelling = _spellings([vote for ballot in typed.values() for votes in ballot.values() for vote in votes])
    ballots: Ballots = {item: {} for item in typed}
    for item, ballot in typed.items():
        for name, votes in ballot.items():
            for cell, row in votes:
                if ballots[item].setdefault(name, spelling[cell]) != spelling[cell]:
                    raise row.fault(f"'{name}' gave the item '{item[:40]}' another label on line {votes[0][1].line}")
    ballots = {item: ballot for item, ballot in ballots.items() if ballot}
    if not long:
        _refuse_stray_columns(ballots, wanted, path)
    return ballots, texts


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


def _folded(label: str) -> str:
    return " ".join(normalize("NFKC", label).casefold().split()).removesuffix(".0").removesuffix(".")


def _spellings(votes: list[tuple[str, Row]]) -> dict[str, str]:
    """One spelling for each label: `neg` and `NEG` take the commoner, and `TRUE`, `yes` and `1.0` become `1`."""
    rows = {cell: Row(row.path, row.line, {"label": cell}) for cell, row in votes}
    try:
        return {cell: str(int(row.flag("label"))) for cell, row in rows.items()}
    except InputError:
        commonest: dict[str, str] = {}
        return {
            cell: commonest.setdefault(_folded(cell), cell)
            for cell, _ in Counter(cell for cell, _ in votes).most_common()
        }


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
