"""Screens turn keys into the next state, and put it in a reactive that their widgets observe."""
