"""GATE's formats: Bdoc JSON and GATE XML."""
