"""Stanza in place of the built-in syntax resources."""
