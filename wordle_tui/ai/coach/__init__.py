"""Help in words, for a person."""
