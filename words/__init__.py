"""The word lists that wordle-tui bundles. README.md gives their sources."""
