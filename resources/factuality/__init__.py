"""How a text presents an event or a thing. A sentence goes through `repairs`, `tree`, `linear` and `verdicts`."""
