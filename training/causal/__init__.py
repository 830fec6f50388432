"""Training and export of causal models."""
