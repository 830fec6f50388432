"""A local page for correcting gold annotations."""
