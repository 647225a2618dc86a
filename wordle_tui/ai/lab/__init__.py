"""Playing strategies against whole lists."""
