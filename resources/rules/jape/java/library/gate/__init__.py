"""GATE's own classes."""
