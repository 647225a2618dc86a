"""The compiled search. Its pruning rules are numbered as in docs/search.md.

entry      the two ways in from Python
recursion  branch and bound over guesses, and reading the best plan back out
bounds     lower bounds on what a position and a guess can cost
choices    the guesses worth trying in a position, best first
slab       the part of the matrix that a position still needs
counting   how many parts each guess makes; `vector` gives it vector instructions
memo       what is already known of positions
"""
