"""Rule 13 on its own. A bound that is too high by one seldom changes a search's result."""

from random import Random

import numpy as np
import pytest
from numba import njit

from tests.ai.exact.test_weights import weighed
from tests.helpers import CLASSIC
from wordle_tui import Position, Rules, WordList
from wordle_tui.ai.exact.kernel.memory import Pointer
from wordle_tui.ai.exact.kernel.neighbours import add_neighbour, out_of_reach
from wordle_tui.ai.exact.kernel.vector import WIDTH
from wordle_tui.ai.exact.tasks import _among
from wordle_tui.ai.exact.workspace import _neighbours, as_listed


@njit
def bound_and_add(choices, members, size, reach):
    bound = out_of_reach(choices, members, size)
    add_neighbour(choices, members, size, reach)
    return bound


@pytest.mark.parametrize(
    ("classes", "rounding"), [([1], 0), ([1, 3, 20], 0), ([999, 54_321, 10**6], 50_000)]
)
def test_the_bound_comes_from_the_sets_that_are_still_kept(classes, rounding):
    rng, added, words = Random(0), [], WordList.of(CLASSIC.answers[:40])
    start = weighed(words, Rules(), {word: rng.choice(classes) for word in words.answers})
    weights, merits = list(start.cost_model.weights.values()), np.zeros(1, np.uint16)
    choices = _among(as_listed(start).node, merits, 0, _neighbours(2, 40, merits.dtype))

    def weigh(members):
        return sum(weights[member] for member in members)

    for count in range(3 * WIDTH + 20):
        members = set(rng.sample(range(40), rng.randint(8, 35)))
        reach = rng.randint(weigh(members) // 2, weigh(members) - 1)
        kept = added[max(0, (count - 1) // WIDTH - 1) * WIDTH :]
        wanted = max([0, *(weigh(members & other) - most for other, most in kept)])
        pointer = Pointer(np.array(sorted(members), np.int32))
        assert wanted - rounding <= bound_and_add(choices, pointer, len(members), reach) <= wanted
        added.append((members, reach))


def test_sets_may_have_more_words_than_a_byte_counts():
    start, merits = Position(WordList.of(CLASSIC.answers[:700])), np.zeros(1, np.uint16)
    choices = _among(as_listed(start).node, merits, 0, _neighbours(1, 700, merits.dtype))
    everyone = Pointer(np.arange(700, dtype=np.int32))
    assert bound_and_add(choices, everyone, 600, 140) == 0
    assert bound_and_add(choices, everyone + 50, 650, 300) == 550 - 140
    assert bound_and_add(choices, everyone + 400, 200, 100) == 200 - 140
