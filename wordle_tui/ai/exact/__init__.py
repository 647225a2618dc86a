"""The proof search: the least total number of guesses from a position. svar.md explains it.

search     shares the work among cores or machines, and keeps the best plan so far
solver     turns a position into arrays and back
kernel     the compiled entry points; compiling gets them ready without blocking
recursion  branch and bound: every pruning rule is here or in `bounds`
board      the part of the matrix that a position still needs
counting   how many parts each guess makes; `lanes` gives it vector instructions
memo       what is already known of positions
"""

from importlib.util import find_spec


def installed() -> bool:
    """Whether the [exact] extra is there. Importing this package does not need it."""
    return find_spec("numba") is not None
