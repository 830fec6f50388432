"""Files, tables and XML, read within limits and written atomically."""
