"""A player's games as the history keeps them, and the figures that follow from them."""
