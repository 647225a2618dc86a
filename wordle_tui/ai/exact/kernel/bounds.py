"""Lower bounds on a position's cost.

A cost is the total of guesses over all candidates, plus a penalty for each game past the limit.
A guess's merit is twice its number of parts, plus one if it is a candidate.
"""

import numpy as np

from wordle_tui.ai.exact.kernel.counting import best_candidate, count_parts, split, stopped
from wordle_tui.ai.exact.kernel.hard_mode import legal_mask
from wordle_tui.ai.exact.kernel.jit import compiled
from wordle_tui.ai.exact.kernel.memo import make_key, recall, remember
from wordle_tui.ai.exact.kernel.state import LOSS, SIZE, UNLIMITED, Context, Memo, Slab, Value
from wordle_tui.ai.model.patterns import Array


@compiled
def left_after(left: int, candidates: int) -> int:
    """The guesses left for a part. A limit that cannot bind is dropped, so the memo is shared."""
    return left - 1 if 0 < left - 1 < candidates else UNLIMITED


@compiled
def bound(candidates: int, merit: int, left: int) -> int:
    """The least that a guess of this merit can cost.

    Rule 1, if all answers count equally: every candidate pays for the guess. In each part, at most
    one word is found by the next guess, and the others need two more. That makes 3m - p, or one
    less if the guess can win at once.

    Rule 2, likewise: with two guesses left it wins at most p games, and with one at most one.
    """
    parts, is_candidate = merit // 2, merit % 2
    losses = candidates - is_candidate if left == 1 else candidates - parts if left == 2 else 0
    return 3 * candidates - parts - is_candidate + LOSS * losses


@compiled
def size_bound(slab: Slab, candidates: int, left: int) -> int:
    """A bound from the size alone; exact for one or two candidates. O(1)."""
    return bound(candidates, 2 * min(candidates, slab.ceiling[0]) + 1, left)


@compiled
def estimate(
    context: Context, memo: Memo, slab: Slab, rows: Array, must: Array, left: int
) -> Value:
    """A lower bound without searching, and the guess too if that bound is the value. O(mn)."""
    key = make_key(slab.answers, rows, must, left)
    cost, guess = recall(memo, key)
    if cost:
        return Value(cost, guess)
    column, parts = best_candidate(context, slab, rows)
    merit = 2 * parts + 1
    # A probe cannot win at once, so it needs two more parts to do better; or one more, when that
    # is one more game won. With the last guess, only a candidate will do.
    floor = parts if left == 2 else parts + 1
    if left != 1 and floor < len(rows):
        legal = legal_mask(slab, must)
        counts, probe = count_parts(context, slab, rows, legal, floor, np.bool_(True))
        if probe >= 0:
            column, merit = probe, 2 * counts[probe]
    cost = bound(len(rows), merit, left)
    # Rule 5: if no part has more than two words, the guess costs exactly its bound. That needs
    # candidates to be legal always.
    if merit >= len(rows) and split(context, slab, rows, column).parts[-1, SIZE] <= 2:
        guess = int(slab.guesses[column])
    if not stopped(context):
        remember(memo, key, cost, guess)
    return Value(cost, guess)
