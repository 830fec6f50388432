"""Lists, sets, maps and streams."""
