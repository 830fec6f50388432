"""Puts drafts in place and clears away what they outdate, without ever losing what a user has changed."""

from __future__ import annotations

import logging
import os
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from scopegate.pipeline.document import Document
from scopegate.pipeline.formats import Format
from scopegate.pipeline.io.overwriting import identity
from scopegate.pipeline.io.receipts import digest_of
from scopegate.pipeline.runner.drafts import Draft, draft
from scopegate.pipeline.runner.journal import Journal, Origin, WrittenFile
from scopegate.pipeline.runner.merging import has_rows, merge_rows, row_digests
from scopegate.pipeline.runner.units import Tally

log = logging.getLogger(__name__)

NAMES_SHOWN = 20
ROWS_SHOWN = 5
_CHANGED = "%s has changed since scopegate wrote it, and is kept; --overwrite replaces it"
_FOREIGN = "%s is not on record as written by scopegate, and is kept; --overwrite replaces it"
_OUTDATED = "%s is out of date, but has changed since scopegate wrote it, and is kept; --overwrite removes it"
_AN_INPUT = "%s is an input, and is kept; write somewhere else"
_LEFT_BEHIND = "%s is from another config, or from an input that has since changed, failed or gone; it no longer counts"
_EDITED_ROWS = "%s has changed since scopegate wrote it: your edits are kept (%s), and the other rows written"


class Outputs:
    """The files of one output folder. `inputs` are the identities of files that not even `overwrite` may touch."""

    def __init__(self, journal: Journal, writer: Format, overwrite: bool, inputs: Iterable[Hashable] = ()) -> None:
        self._journal, self._writer, self._overwrite, self._inputs = journal, writer, overwrite, set(inputs)
        self._moves: list[Draft] = []
        self._folders: set[Path] = set()
        self._warnings: Counter[str] = Counter()

    def place(self, documents: Sequence[Sequence[Draft]], origin: Origin) -> Tally:
        """At `commit`, each document's drafts take their places, or none does. Counts those kept and unwritten."""
        tally = Tally()
        for drafts in documents:
            objections = {one.path: reason for one in drafts if (reason := self._objection(one))}
            for path, reason in objections.items():
                self._warn(reason, path)
            tally.kept += bool(objections)
            tally.unwritten += bool(objections) and any(map(self._is_news, drafts))
            for one in drafts:
                self._folders.add(one.path.parent)
                if objections and one.path.exists():
                    self._journal.keep(one.path, origin)
                    one.discard()
                else:
                    self._journal.add_file(one, origin)
                    self._moves.append(one)
        return tally

    def place_collection(self, new: Draft, origin: Origin, documents: int) -> Tally:
        """As `place`, for a file of that many documents. In JSON Lines, only the rows that were edited are kept."""
        objection = self._objection(new)
        merged = None
        if objection == _CHANGED and has_rows(new.path):
            merged = merge_rows(new, self._journal.row_digests(new.path))
        if merged is None:
            if not objection and has_rows(new.path):
                self._journal.record_rows(new.path, row_digests(new))
            whole = self.place([[new]], origin)
            return Tally(kept=whole.kept * documents, unwritten=whole.unwritten * documents)
        self._journal.add_file(new, origin)  # not the merged one, which must go on counting as changed
        self._journal.record_rows(new.path, merged.digests)
        new.discard()
        self._moves.append(merged.draft)
        names = ", ".join(merged.kept[:ROWS_SHOWN]) + ", ..." * (len(merged.kept) > ROWS_SHOWN)
        self._warn(_EDITED_ROWS, new.path, names or "rows of your own")
        return Tally(kept=len(merged.kept), unwritten=len(merged.unwritten))

    def _is_news(self, new: Draft) -> bool:
        """Whether this differs both from what was last written there and from what is there now."""
        written = self._journal.file(new.path)
        return (
            new.path.exists() and not (written and written.digest == new.digest) and digest_of(new.path) != new.digest
        )

    def commit(self) -> None:
        self._journal.commit()  # first, so that after a kill no file of ours looks like a user's
        moves, self._moves = self._moves, []
        for one in moves:
            one.hidden.replace(one.path)

    def _objection(self, new: Draft) -> str | None:
        if (present := identity(new.path)) is None:
            return None
        if present in self._inputs:
            return _AN_INPUT
        written = self._journal.file(new.path)
        if self._overwrite or (_is_untouched(written) if written else self._journal.vouches_for(new.path)):
            return None
        if digest_of(new.path) == new.digest or self._is_cut_short(new):
            return None
        return _CHANGED if written and written.digest else _FOREIGN

    def _is_cut_short(self, new: Draft) -> bool:
        """Whether the file is the start of the new one and breaks off inside a line, as a crash leaves it."""
        size = new.path.stat().st_size
        if not size:  # in brat, a user who deletes every annotation leaves an empty file
            return any(self._writer.assemble(self._writer.render_pieces(Document(""))))
        with new.path.open("rb") as old, new.hidden.open("rb") as whole:
            while block := old.read(1 << 20):
                if block != whole.read(len(block)):
                    return False
                last = block[-1:]
            return last != b"\n" and whole.read(1) not in b"\r\n"

    def are_whole(self, origin: Origin, expected: int) -> bool:
        """Whether that many files from there stand, with their companions. Those that a user has changed are named."""
        changed = []
        for written in self._journal.files_from(origin):
            if not os.path.isfile(written.path):
                return False
            self._folders.add(written.path.parent)
            expected -= written.path.name.endswith((self._writer.output_suffix, origin.output.name))
            status = written.path.stat()
            if (status.st_size, status.st_mtime_ns) == (written.size, written.modified):
                continue
            if (digest := digest_of(written.path)) != written.digest:
                # Whether a smaller file was edited or cut short shows only beside a new one.
                if self._overwrite or digest == written.earlier_digest or not 0 < written.size <= status.st_size:
                    return False
                changed.append(written.path)
        for path in changed if expected <= 0 else ():
            self._warn(_CHANGED, path)
        return expected <= 0

    def remove_outdated(self, origin: Origin) -> None:
        """Removes what earlier runs made of this input in this format, where the present run made no such file."""
        documents: dict[Path, list[WrittenFile]] = {}
        for written in self._journal.outdated(origin):
            documents.setdefault(written.path.with_suffix(""), []).append(written)
        for files in documents.values():
            present = [one for one in files if one.path.exists()]
            if any(identity(one.path) in self._inputs for one in present):
                continue
            if changed := [one for one in present if not (self._overwrite or _is_untouched(one))]:
                self._warn(_OUTDATED, changed[0].path)
                continue
            for one in files:
                one.path.unlink(missing_ok=True)
                self._journal.forget_file(one.path)
                self._folders.add(one.path.parent)

    def name_left_behind(self) -> None:
        """They are not deleted, since some users delete each input once it is done."""
        for output in self._journal.left_behind():
            if output.exists():
                self._warn(_LEFT_BEHIND, output)

    def finish(self) -> None:
        """Brings up to date the files that the format needs once in each folder."""
        self.commit()
        for folder in sorted(self._folders) if type(self._writer).render_folder is not Format.render_folder else ():
            origin = Origin("", folder / "*", self._writer.output_suffix, stamp=os.urandom(8).hex())
            if files := sorted(folder.glob(f"[!.]*{self._writer.output_suffix}")):
                shared = self._writer.render_folder(files)
                self.place([[draft(folder / name, [content])] for name, content in shared.items()], origin)
            self.remove_outdated(origin)
        self.commit()
        for folder in sorted(self._folders, reverse=True):
            with suppress(OSError):
                folder.rmdir()  # only if nothing is left in it

    def count_unnamed(self) -> None:
        for message, count in self._warnings.items():
            if count > NAMES_SHOWN:
                log.warning(message.replace(" (%s)", ""), f"each of {count - NAMES_SHOWN:,} more files")

    def _warn(self, message: str, path: Path, *details: str) -> None:
        self._warnings[message] += 1
        if self._warnings[message] <= NAMES_SHOWN:
            log.warning(message, path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path, *details)


def _is_untouched(written: WrittenFile) -> bool:
    """By content, since copying a folder changes its times, and a correction may leave both size and time alone."""
    return digest_of(written.path) in (written.digest, written.earlier_digest)
