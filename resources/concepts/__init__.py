"""The user's own terms, the sections of a note, and what the text asserts of each mention."""
