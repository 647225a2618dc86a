"""Branch and bound over guesses, and reading the best plan back out."""

import numpy as np

from wordle_tui.ai.exact.kernel.bounds import bound, estimate, left_after, size_bound
from wordle_tui.ai.exact.kernel.choices import expand
from wordle_tui.ai.exact.kernel.counting import split, stopped
from wordle_tui.ai.exact.kernel.hard_mode import tighten
from wordle_tui.ai.exact.kernel.jit import compiled
from wordle_tui.ai.exact.kernel.memo import make_key, remember
from wordle_tui.ai.exact.kernel.state import (
    INFINITE,
    LOSS,
    NO_GUESS,
    SIZE,
    Choices,
    Context,
    Memo,
    PartBounds,
    Partition,
    Slab,
    Value,
)
from wordle_tui.ai.model.patterns import Array


@compiled
def best_of(
    context: Context, memo: Memo, choices: Choices, must: Array, left: int, floor: int, beta: int
) -> Value:
    """The least cost below `beta` and its guess; or else a lower bound and `NO_GUESS`.

    `floor` is a known lower bound. The result means nothing once the search is stopped.
    Exponential in the worst case: O(n^t) positions at O(mn) each.
    """
    slab, rows, order, merits = choices
    best, best_guess, lowest = beta, NO_GUESS, INFINITE
    for at in range(len(order)):
        cost = bound(len(rows), merits[at], left)
        # Rule 3, as the guesses come best bound first: once one cannot win, none of the rest can.
        if cost >= best:
            lowest = min(lowest, cost)
            break
        members, parts = partition = split(context, slab, rows, int(order[at]))
        cost, bounds, unsolved = _bound_parts(
            context, memo, slab, partition, int(order[at]), must, left, best
        )
        # Small parts are solved first: they raise the cost the most for the work they take.
        for part in range(len(parts)):
            if cost >= best:
                break
            if unsolved[part]:
                start, size, pattern = parts[part]
                part_rows, part_left = members[start : start + size], left_after(left, size)
                part_must = tighten(must, slab.letters, int(order[at]), int(pattern))
                # Rule 6, as a guess costs the sum of its parts: a part need not be valued exactly
                # if it costs more than the slack allows.
                limit = best - cost + bounds[part]
                inner = expand(context, slab, part_rows, part_must, part_left, limit)
                value, guess = best_of(
                    context, memo, inner, part_must, part_left, bounds[part], limit
                )
                if stopped(context):
                    break
                key = make_key(slab.answers, part_rows, part_must, part_left)
                remember(memo, key, value, guess)
                cost += value - bounds[part]
        if stopped(context):
            break
        lowest = min(lowest, cost)
        if cost < best:
            best, best_guess = cost, int(slab.guesses[order[at]])
            if best <= floor:
                break
    return Value(lowest if best_guess == NO_GUESS else best, best_guess)


@compiled
def _bound_parts(
    context: Context,
    memo: Memo,
    slab: Slab,
    partition: Partition,
    column: int,
    must: Array,
    left: int,
    best: int,
) -> PartBounds:
    """Rule 4: bound every part cheaply before any is solved. Most guesses go no further. O(mn)."""
    members, parts = partition
    bounds, unsolved = np.empty(len(parts), np.int64), np.zeros(len(parts), np.bool_)
    cost = len(members)
    for part in range(len(parts)):
        size = parts[part, SIZE]
        bounds[part] = size_bound(slab, int(size), left_after(left, size))
        cost += bounds[part] + (LOSS * size if left == 1 else 0)
    for part in range(len(parts)):
        start, size, pattern = parts[part]
        if size > 2 and cost < best:
            part_must = tighten(must, slab.letters, column, int(pattern))
            part_rows, part_left = members[start : start + size], left_after(left, size)
            lower, guess = estimate(context, memo, slab, part_rows, part_must, part_left)
            cost += lower - bounds[part]
            bounds[part], unsolved[part] = lower, guess == NO_GUESS
    return PartBounds(cost, bounds, unsolved)


@compiled
def trace(
    context: Context, memo: Memo, slab: Slab, rows: Array, must: Array, left: int, guess: int
) -> list[tuple[int, int]]:
    """The best plan that begins with `guess`, as (row, guess) in the order of play.

    `slab` is the first slab. The memo has the guesses, unless it was full meanwhile. O(mt).
    """
    moves = [(0, 0) for _ in range(0)]
    stack = [(rows, must, left, guess)]
    while stack and not stopped(context):
        rows, must, left, guess = stack.pop()
        if guess == NO_GUESS and len(rows) <= 2:
            guess = int(slab.own[rows[0]])
        if guess == NO_GUESS:
            floor, guess = estimate(context, memo, slab, rows, must, left)
            if guess == NO_GUESS:
                infinite = int(np.int64(INFINITE))
                choices = expand(context, slab, rows, must, left, infinite)
                _, guess = best_of(context, memo, choices, must, left, floor, infinite)
        if guess == NO_GUESS:
            break
        for row in rows:
            moves.append((int(row), guess))
        members, parts = split(context, slab, rows, guess)
        for part in range(len(parts)):
            start, size, pattern = parts[part]
            part_must = tighten(must, slab.letters, guess, int(pattern))
            stack.append(
                (members[start : start + size], part_must, left_after(left, size), NO_GUESS)
            )
    return moves
