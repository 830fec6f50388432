"""The error report and the view of a document."""
