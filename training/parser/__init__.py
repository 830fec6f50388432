"""Training and exporting the joint tagger and parser."""
