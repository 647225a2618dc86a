"""The proof search: the least total of guesses from a position. docs/search.md explains it.

prover     the best plan for a position, from the book, from memory or by searching
book       the shipped trees
endgame    a search of its own for few words, which knows odds and needs no extra
shortest   the shortest win against the adversary
search     shares the work among cores or machines, and keeps the best plan so far
solver     turns a position into arrays and back
compiling  gets the kernel ready without blocking
kernel     the only compiled code
"""

from importlib.util import find_spec

# Bytes of memo, over all the jobs on one machine. Only the pages in use cost anything.
LARGE_MEMO = 600_000_000
SMALL_MEMO = 8_000_000  # enough for a hint


def installed() -> bool:
    """Whether the [exact] extra is there. Importing this package does not need it."""
    return find_spec("numba") is not None
