"""The public functions that need the AI. `wordle_tui` hands them out; see docs/python.md."""
