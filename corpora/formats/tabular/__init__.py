"""Tables of documents, of results and of votes."""
