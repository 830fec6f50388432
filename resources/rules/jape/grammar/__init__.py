"""Reads JAPE files into phases and rules. Java blocks stay as text."""

from scopegate.resources.rules.jape.grammar.files import parse_grammar, read_grammar

__all__ = ["parse_grammar", "read_grammar"]
