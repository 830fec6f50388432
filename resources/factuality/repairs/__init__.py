"""Named corrections to the parse, made once, on a copy. `benchmarks/repairs.py` counts what each one changes."""
