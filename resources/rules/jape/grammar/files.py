"""Follows a grammar through its files."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

from lark import Lark, Token, Tree, UnexpectedInput

from scopegate.pipeline import InputError
from scopegate.pipeline.io.files import read_text
from scopegate.resources.rules.jape.errors import Fault, Place, did_you_mean
from scopegate.resources.rules.jape.grammar.building import PhaseBuilder
from scopegate.resources.rules.jape.grammar.hints import syntax_fault
from scopegate.resources.rules.jape.grammar.model import Grammar
from scopegate.resources.rules.jape.grammar.patterns import Definitions
from scopegate.resources.rules.jape.grammar.warnings import phase_warnings

MAX_CHARACTERS = 5_000_000
MAX_FILES = 2000
MAX_LIST_DEPTH = 20
MAX_UNREADABLE_RULES = 10

# The other alternatives pass over comments and strings.
_SECTION = re.compile(
    r'^[ \t]*+((?:rule|macro|template|phase):)|/\*[\s\S]*?(?:\*/|\Z)|//.*|"(?:[^"\\\n]|\\.)*+"?', re.I | re.M
)


def read_grammar(path: Path, encoding: str | None = None) -> Grammar:
    """The grammar in a file and in the phase files that it lists, with all the faults found."""
    reader = _Reader(encoding)
    reader.read(path, Place(path, 1, 1), ())
    return reader.finished()


def parse_grammar(source: str, path: Path = Path("grammar.jape")) -> Grammar:
    reader = _Reader(None)
    reader.parse(source, path, ())
    return reader.finished()


@cache
def _parser() -> Lark:
    return Lark.open("jape.lark", rel_to=__file__, parser="lalr")


class _Reader:
    def __init__(self, encoding: str | None) -> None:
        self._encoding = encoding
        self._grammar = Grammar()
        self._definitions = Definitions()
        self._characters = 0
        self._too_large = False

    def _fault(self, place: Place, message: str, hint: str = "") -> None:
        self._grammar.faults.append(Fault(place, message, hint))
        self._definitions.incomplete = True

    def finished(self) -> Grammar:
        grammar = self._grammar
        if not grammar.faults:
            grammar.warnings += [warning for phase in grammar.phases for warning in phase_warnings(phase)]
        grammar.warnings = list(dict.fromkeys(grammar.warnings))
        return grammar

    def read(self, path: Path, listed_at: Place, within: tuple[Path, ...]) -> None:
        if path.resolve() in within:
            return self._fault(listed_at, f"{path.name} lists itself, directly or through another list")
        if len(within) > MAX_LIST_DEPTH:
            return self._fault(listed_at, f"phase lists are nested over {MAX_LIST_DEPTH} deep, the limit")
        self._grammar.files.append(path)
        try:
            source = read_text(path, self._encoding)
        except InputError as error:
            return self._fault(Place(path, 1, 1), error.message.replace("--encoding", "the setting encoding"))
        return self.parse(source, path, within)

    def parse(self, source: str, path: Path, within: tuple[Path, ...]) -> None:
        self._characters += len(source)
        if self._characters > MAX_CHARACTERS or len(self._grammar.files) > MAX_FILES:
            self._too_large = True
            limits = f"{MAX_CHARACTERS:,} characters or {MAX_FILES:,} files"
            return self._fault(Place(path, 1, 1), f"the grammar is over the limit of {limits}", "Split it up")
        source = re.sub("\r(?!\n)", "\n", source)
        if (tree := self._tree(source, path)) is None:
            return None
        builder = PhaseBuilder(source, path, self._definitions, self._grammar)
        builder.transform(tree)
        for name, place in builder.listed:
            if self._too_large:
                break
            if found := _phase_file(path.parent, name):
                self.read(found, place, (*within, path.resolve()))
            else:
                hint = did_you_mean(name, (one.stem for one in path.parent.glob("*.jape")))
                where = "Phase files are looked for from the folder of the file that lists them"
                self._fault(place, f"there is no file {name.removesuffix('.jape')}.jape for this phase", hint or where)
        return None

    def _tree(self, source: str, path: Path) -> Tree[Token] | None:
        """A rule that cannot be read is reported and blanked out, so that the faults of the others are found too."""
        for _ in range(MAX_UNREADABLE_RULES):
            try:
                return _parser().parse(source)
            except UnexpectedInput as error:
                fault = syntax_fault(error, source, path)
            self._fault(*fault)
            lines = source.split("\n")
            at = sum(len(line) + 1 for line in lines[: fault.place.line - 1]) + fault.place.column - 1
            starts = [found.start(1) for found in _SECTION.finditer(source) if found[1]]
            start = max((one for one in starts if one < at), default=None)
            if start is None or source[start : start + 5].lower() != "rule:":
                break
            end = min((one for one in starts if one >= at), default=len(source))
            source = source[:start] + re.sub(".", " ", source[start:end]) + source[end:]
        return None


def _phase_file(folder: Path, name: str) -> Path | None:
    """Grammars written on Windows name their files in any letter case, and with either slash."""
    name = name.replace("\\", "/")
    found = folder
    try:
        for part in Path(name if name.lower().endswith(".jape") else f"{name}.jape").parts:
            if (found / part).exists():
                found /= part
            else:
                found = min(one for one in found.iterdir() if one.name.casefold() == part.casefold())
    except (OSError, ValueError):
        return None
    return found if found.is_file() else None
