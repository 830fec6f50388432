"""Finding how far each trigger reaches."""
