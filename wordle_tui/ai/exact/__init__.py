"""The exact search: the least total of guesses from a position. docs/search.md explains it.

solvers        which solver to ask about a position: the kernel, the endgame or the adversary's
prover         the best plan for a position: shipped, remembered, or found by a search
book           the shipped trees, rankings and openers
endgame        a search in plain Python for few words, on one board or several
shortest       the shortest win against the adversary
search         one run of the kernel's search, whose state `progress` can save
pairs          the best openings of two words
tasks          a search's pieces of work, shared among cores or machines
workspace      a position as arrays, and the memory to search it in
compiling      loads the kernel; `compiler` runs `compiler_main` to compile it in the background
kernel         the only compiled code
"""

import math
from importlib.util import find_spec
from typing import NamedTuple

# Bytes of memo, over all the jobs on one machine. Only the pages in use cost anything.
LARGE_MEMO = 600_000_000
SMALL_MEMO = 8_000_000  # enough for a hint


class Limit(NamedTuple):
    """What the AI may spend on a search."""

    seconds: float = math.inf  # for one search; with 0 it does not search
    jobs: int = 1
    memory: int = LARGE_MEMO
    move_seconds: float | None = None  # for a move that someone is waiting to see
    endgame_steps: int = 1_000_000  # about two seconds
    may_compile: bool = True  # or else it uses the kernel only if that is compiled already


def installed() -> bool:
    """Whether the [exact] extra is installed. This does not import Numba, which is slow."""
    return find_spec("numba") is not None
