"""Learning spans, features and classes from a user's gold. Only `encoder_export` and `fine_tuning` need torch."""
