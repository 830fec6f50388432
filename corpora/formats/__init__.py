"""The file formats that documents are read from and written to."""
