"""Finding phrases, dependency paths, spans and events in parsed sentences."""
