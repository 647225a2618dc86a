"""The public functions, which `wordle_tui` hands out. docs/python.md describes them."""
