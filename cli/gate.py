"""`import`."""
