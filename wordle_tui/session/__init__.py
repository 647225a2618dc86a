"""All that a player can do, with no terminal. A front end calls an activity, and shows its state.

A state holds facts, and no sentence or key's name. `messages` makes the sentences.

Start at `session`, which holds one player's record and settings, and at `activity`, the base class.
`play` is the main game. The other activities are in `solver`, `race`, `review`, `drilling`,
`progress`, `history` and `ranks`. All of them reach the AI through `worker`.
"""
