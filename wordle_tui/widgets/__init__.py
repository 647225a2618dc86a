"""Widgets draw the state that they are bound to, and ask their screen to act. None changes it."""
