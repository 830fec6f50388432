"""Turns the parser's refusal into a message that says what to change."""

from __future__ import annotations

import re
from pathlib import Path

from lark import Token, UnexpectedInput, UnexpectedToken

from scopegate.resources.rules.jape.errors import Fault, Place, did_you_mean

_KEYWORDS = ["MultiPhase", "Phases", "Phase", "Input", "Options", "Rule", "Priority", "Macro", "Template", "Imports"]
_WORDING = {
    "NAME": "a name",
    "STRING": "a string",
    "INTEGER": "a number",
    "PATH": "the name of a phase file",
    "OPERATOR": "an operator such as ==",
    "OPEN": "'('",
    "RPAR": "')'",
    "BRACE": "'{'",
    "END": "'}'",
    "RSQB": "']'",
    "COMMA": "','",
    "COLON": "':'",
    "DOT": "'.'",
    "EQUAL": "'='",
    "_ARROW": "'-->'",
    "_MULTIPHASE": "'MultiPhase:'",
    "_PHASES": "'Phases:'",
    "_PHASE": "'Phase:'",
    "_RULE": "'Rule:'",
}
_FOUND = re.compile(r"-+>|[\w-]{1,40}|[=!<>~&|]{1,3}|/\*|#\||\S")
_KEYWORD_BEFORE = re.compile(r"([A-Za-z]+)\s*\Z")


def syntax_fault(error: UnexpectedInput, source: str, path: Path) -> Fault:
    at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
    offset = len(source.rstrip()) if at_end else error.pos_in_stream or 0
    place = Place(path, source.count("\n", 0, offset) + 1, offset - source.rfind("\n", 0, offset))
    parser = error.interactive_parser
    held = [one for one in parser.parser_state.value_stack if isinstance(one, Token)]
    expected = set(parser.choices())  # type: ignore[no-untyped-call]
    found = "" if at_end else next((one[0] for one in _FOUND.finditer(source, offset)), "")

    if "_JAVA" in expected and (braces := [one for one in held if one.type in ("BRACE", "MACRO_JAVA")]):
        opened = Place(path, braces[0].line or 1, braces[0].column or 1)
        return Fault(opened, "this Java block is never closed", "Check its braces, quotes and comments")
    message = f"unexpected '{found}'" if found else "the file ends too early"
    before = source[max(0, offset - 200) : offset]
    hint = _usual_slip(found, before, source[offset : offset + 200], expected, held) or _unclosed(found, held)
    wanted = [wording for name, wording in _WORDING.items() if name in expected]
    return Fault(place, message, hint or f"Expected {' or '.join(wanted) or 'something else'}")


def _usual_slip(found: str, before: str, rest: str, expected: set[str], held: list[Token]) -> str:
    last = before.rstrip()[-1:]
    kinds = [one.type for one in held]
    in_action = "_ARROW" in kinds
    word = _KEYWORD_BEFORE.search(before)
    if found in ("/*", "#|"):
        return "This comment is never closed"
    if found in ("“", "”", "‘", "’", "'"):
        return 'Strings take straight double quotes: "..."'
    if found == '"' and ("STRING" in expected):
        return "This string is never closed"
    if found.lower() in map(str.lower, _KEYWORDS) and not rest.startswith(f"{found}:"):
        return f"Write '{found}:', with the colon and no space before it"
    if "_MULTIPHASE" in expected and not held:
        return "A grammar starts with 'Phase: NAME' or 'MultiPhase: NAME'"
    if found == ":" and word and word[1].lower() in map(str.lower, _KEYWORDS):
        return f"Write '{word[1]}:', with no space before the colon"
    if found == ":" and word and (keyword := did_you_mean(f"{word[1]}:", [f"{one}:" for one in _KEYWORDS])):
        return keyword
    if rest.startswith(f"{found}:") and "_RULE" in expected and found.lower() != "priority":
        return did_you_mean(f"{found}:", [f"{one}:" for one in _KEYWORDS])
    if found.lower() == "priority":
        return "'Priority:' comes once, straight after the rule's name"
    if found == "=" and "OPERATOR" in expected:
        return "Write == to compare"
    if found.startswith("=") and in_action and (last == "=" or "EQUAL" in expected):
        return "Write a single = to set a value"
    if found == "," and kinds[-1:] != ["_ARROW"] and {"_INPUT", "_OPTIONS", "_PHASES"} & set(kinds):
        return "Separate them by spaces, without commas"
    if found in ("*", "+", "?", "[", ":") and not in_action and "OPEN" in expected and last != ")":
        if re.search(r"\)\s*:\s*[\w-]+\s*\Z", before):
            return f"Put '{found}' before the label: ({{Token}})+:label"
        return f"'{found}' needs round brackets before it: ({{Token}}){found}"
    if found == "[" and in_action:
        return "A label takes no offsets. Label the part that you want, or use a Java action"
    if found in ("&&", "&"):
        return 'Separate constraints by commas: {Token.kind == word, Token.length == "2"}'
    if found in ("|", "||") and "BRACE" in kinds and not in_action:
        return "Alternatives go between braces: ({A} | {B})"
    if found.endswith("->") and found != "-->":
        return "The arrow is written -->"
    if found in (":", "{") and in_action and last == "}":
        return "Separate actions by commas"
    if found == ")" and last == "(":
        return "Round brackets cannot be empty"
    if found in ("}", ",", ".") and not in_action and {"BRACE", "NOT"} <= expected:
        return "Put a comma between two constraints"
    if in_action and "EQUAL" in expected and "BRACE" in kinds:
        return "Each feature is written name = value, with quotes round a value of several words"
    if found == ")" and "OPEN" not in kinds:
        return "No bracket is open here"
    return ""


def _unclosed(found: str, held: list[Token]) -> str:
    opened: list[Token] = []
    for token in held:
        if token.type in ("OPEN", "BRACE", "MACRO_JAVA"):
            opened.append(token)
        elif token.type in ("RPAR", "END"):
            opened.pop()
    if not opened:
        return ""
    last = opened[-1]
    if found.lower() in ("", "-->", *map(str.lower, _KEYWORDS)) or (last == "{" and found in ("(", ")", "{")):
        return f"The '{last}' at line {last.line}, column {last.column} is never closed"
    return ""
