"""Each task as `report` and `compare` see it: its counts, and the likely cause of each error."""
