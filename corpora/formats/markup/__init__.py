"""Inline markup: XML and HTML."""
