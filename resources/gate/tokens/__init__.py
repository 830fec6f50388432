"""Cutting a text into tokens as GATE does."""
