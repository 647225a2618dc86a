"""The screens. Each shows one activity's state, and runs a table of actions on it."""
