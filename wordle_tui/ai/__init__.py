"""The AI. Front ends ask `engine`, and get the plain values of `analysis` and `coach.results`.

modes       how each mode is played, advised on and graded
lab         benchmarks and sweeps, for a solver's author
coach       nudges, reviews and drills, for a player
people      a model of how people play
rl          agents trained by reinforcement learning
strategies  every way of choosing a guess, by name
exact       the search that proves the best move
model       what a strategy knows: a variant, a position, patterns, plans and evaluations

Importing a package, `analysis`, `model.variant` or `strategies.registry` does not import NumPy.
`core` defines the terms.
"""
