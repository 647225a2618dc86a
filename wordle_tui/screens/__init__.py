"""Screens turn keys into calls on `session`, and put the state that comes back in one reactive."""
