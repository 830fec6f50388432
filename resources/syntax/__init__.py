"""Sentences, tokens, tags, lemmas, the dependency parse and verb groups."""
