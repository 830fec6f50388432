"""Groups the causes and effects of a corpus that name the same thing."""
