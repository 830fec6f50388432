"""How far a cue reaches by word order: for lists, forms and fragments, and for cues of time and person."""
