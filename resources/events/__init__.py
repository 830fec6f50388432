"""Finding a document's events, and labelling them by the scopes that hold them."""
