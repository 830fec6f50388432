"""Causal tagging, by rules and by a trained model."""
