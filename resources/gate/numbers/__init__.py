"""Numbers and their values: our own tagger, and GATE's."""
