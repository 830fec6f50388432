"""Saved GATE applications, read as data and turned into configs."""
