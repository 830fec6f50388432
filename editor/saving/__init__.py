"""Writes corrections into the corpus's own files, and leaves every other byte as it was."""
