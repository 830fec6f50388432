"""Dates that a text states. There is no clock: a result must not depend on the day of the run."""
