"""Strings, regular expressions and formatting."""
