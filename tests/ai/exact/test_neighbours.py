"""Rule 13 on its own. A bound that is too high by one seldom changes a search's result."""

from random import Random

import numpy as np
from numba import njit

from wordle_tui.ai.exact.kernel.memory import Pointer
from wordle_tui.ai.exact.kernel.neighbours import add_neighbour, most_parts
from wordle_tui.ai.exact.kernel.vector import WIDTH
from wordle_tui.ai.exact.workspace import _neighbours


@njit
def bound_and_add(neighbours, members, size, parts):
    bound = most_parts(neighbours, members, size)
    add_neighbour(neighbours, members, size, parts)
    return bound


def test_the_bound_comes_from_the_sets_that_are_still_kept():
    rng, neighbours, added = Random(0), _neighbours(2, 40), []
    for count in range(3 * WIDTH + 20):
        members = set(rng.sample(range(40), rng.randint(8, 35)))
        parts = rng.randint(len(members) // 2, len(members) - 1)
        kept = added[max(0, (count - 1) // WIDTH - 1) * WIDTH :]
        wanted = min([len(members), *(most + len(members - other) for other, most in kept)])
        pointer = Pointer(np.array(sorted(members), np.int32))
        assert bound_and_add(neighbours, pointer, len(members), parts) == wanted
        added.append((members, parts))
