"""Users' own rules: over dependency paths, or in JAPE."""
