"""brat stand-off files."""
