"""Ways of choosing a guess. `registry` has them by name."""
