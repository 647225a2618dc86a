"""Branch and bound over guesses, and reading the best plan back out."""

from typing import NamedTuple

import numpy as np

from wordle_tui.ai.exact.kernel.bounds import bound, bound_for_merit, price_of_a_miss
from wordle_tui.ai.exact.kernel.choices import expand, next_merit, next_with, on_a_smaller_slab
from wordle_tui.ai.exact.kernel.estimating import estimate
from wordle_tui.ai.exact.kernel.jit import compiled
from wordle_tui.ai.exact.kernel.memo import make_key, remember
from wordle_tui.ai.exact.kernel.memory import TOP, Pointer, take
from wordle_tui.ai.exact.kernel.neighbours import SMALLEST_SET, add_neighbour, out_of_reach
from wordle_tui.ai.exact.kernel.shares import halvings, useless_merit
from wordle_tui.ai.exact.kernel.splitting import child, left_after, split, weight_of
from wordle_tui.ai.exact.kernel.state import (
    ALLOWED,
    INFINITE,
    NO_GUESS,
    SPENT,
    Choices,
    Context,
    Memo,
    Node,
    Partition,
    Value,
)
from wordle_tui.ai.exact.kernel.traps import looks_for_traps, strike_by_trap

WELL_BOUNDED = 0.4  # of a part's weight, known to be out of reach
HARD_MODE_STRETCH = 3  # there a small part often costs far more than its size suggests


class PartBounds(NamedTuple):
    total: int  # for the guess
    bounds: Pointer  # [part]
    unsolved: Pointer  # [part]: whether its bound may be less than its value


@compiled
def stopped(context: Context) -> bool:
    return context.stop[0] != 0 or context.work[SPENT] > context.work[ALLOWED]


@compiled
def best_of(context: Context, memo: Memo, choices: Choices, floor: int, beta: int) -> Value:
    """The least cost below `beta` and its guess; or else a lower bound and `NO_GUESS`.

    `floor` is a known lower bound. The result means nothing once the search is stopped.
    Exponential in the worst case: O(n^t) positions at O(mn) each.
    """
    stack, shift, useless = context.stack, halvings(choices.node), useless_merit(choices.node)
    best, best_guess, lowest, tries = beta, NO_GUESS, choices.hopeless, 0
    merit, column = choices.top, -1
    while merit > useless and best > floor and tries < context.width and not stopped(context):
        # Rule 3, as the guesses come best bound first: once one cannot win, none of the rest can.
        at_least = bound_for_merit(context, choices.node, merit, shift)
        if at_least >= best:
            lowest = min(lowest, at_least)
            break
        is_slab_due = column < 0 and tries > 0 and context.work[SPENT] > choices.slab_due
        if is_slab_due and not looks_for_traps(context, choices, best):  # those end it too soon
            choices = on_a_smaller_slab(context, choices)
        column = next_with(choices, merit, column + 1)
        # Rule 11: the last guess must be a candidate, and those have the odd merits.
        if column < 0 or (choices.node.left == 1 and merit % 2 == 0):
            merit, column = next_merit(choices, merit), -1
            continue
        node, mark = choices.node, stack[TOP]
        partition = split(context, node, column, 3)
        cost, bounds, unsolved = _bound_parts(context, memo, choices, column, partition, best)
        first = _first_part(context, node, partition, best - cost)
        before_parts, listed = stack[TOP], partition.listed
        # First each part is asked for only its portion of the slack, and then for all that is left.
        to_ask = _words_to_ask(context, partition, unsolved, best - cost)
        for turn in range(0 if to_ask else listed, 2 * listed):
            part = _part_at(turn if turn < listed else turn - listed, first)
            if cost < best and unsolved[part]:
                # Rule 6, as a guess costs the sum of its parts: a part need not be valued exactly
                # if it costs more than the slack allows.
                inner, slack = child(context, node, column, partition, part), best - cost
                if turn < listed:
                    slack = _portion(context, slack, inner.size, to_ask)
                    to_ask -= inner.size
                limit = bounds[part] + slack
                value = best_of(context, memo, expand(context, inner, limit), bounds[part], limit)
                if stopped(context):
                    return value
                remember(memo, make_key(context, inner), value)
                cost += value.cost - bounds[part]
                bounds[part], unsolved[part] = value.cost, value.guess == NO_GUESS
                stack[TOP] = before_parts
        lowest = min(lowest, cost)
        tries += 1
        stack[TOP] = mark
        if cost < best:
            best, best_guess = cost, node.slab.guesses[column]
    reach = min(choices.node.weight, choices.top >> 1 << shift)
    return Value(lowest if best_guess == NO_GUESS else best, best_guess, reach)


@compiled
def _words_to_ask(context: Context, partition: Partition, unsolved: Pointer, slack: int) -> int:
    """The words of the unsolved parts, which share the slack. 0 if there is none to share."""
    words = 0
    if 0 < slack <= context.beyond_totals // 2:
        for part in range(partition.listed):
            words += unsolved[part] * (partition.starts[part + 1] - partition.starts[part])
    return words


@compiled
def _portion(context: Context, slack: int, words: int, of_words: int) -> int:
    """A part's portion of the slack.

    The last steps up to a part's value take the most work. So it is quicker to raise every part's
    bound somewhat than to solve a few. Only the speed depends on this.
    """
    stretch = HARD_MODE_STRETCH if context.demands else 1
    return min(slack, 1 + int(slack * min(1.0, stretch * words / of_words)))


@compiled
def _part_at(turn: int, first: int) -> int:
    """`first` comes first, then the larger parts, and last the smaller."""
    return first - turn if turn <= first else turn


@compiled
def _first_part(context: Context, node: Node, partition: Partition, slack: int) -> int:
    """The part to solve first.

    Small parts raise the cost the most for their work. But if only a loss would do, that lies in a
    large part; except in hard mode, whose traps are small.
    """
    part, starts = partition.listed - 1, partition.starts
    if slack > context.beyond_totals // 2 and not context.demands:
        # Three guesses seldom win half as many words as there are patterns.
        likely_lost = context.patterns // 2 if node.left == 4 else node.size
        while part > 0 and starts[part + 1] - starts[part] < likely_lost:
            part -= 1
    return part


@compiled
def _bound_parts(
    context: Context, memo: Memo, choices: Choices, column: int, partition: Partition, best: int
) -> PartBounds:
    """Rule 4: bound every part cheaply before any is solved. Most guesses go no further. O(mn)."""
    node, stack, starts, listed = choices.node, context.stack, partition.starts, partition.listed
    bounds, unsolved = take(stack, np.int64, listed), take(stack, np.uint8, listed)
    won = _own_weight(node, column) if choices.merits[column] % 2 else 0
    cost = bound(context, node.weight, node.left, partition.reach, won)
    # Each part is in `cost` as if its heaviest word told the others apart. The large ones do worse.
    large = 0
    while large < listed and cost < best and starts[large + 1] - starts[large] >= SMALLEST_SET:
        members, size = partition.members + starts[large], starts[large + 1] - starts[large]
        too_heavy = weight_of(node, members, size) - node.slab.ceiling[0]
        unreached = max(too_heavy, out_of_reach(choices, members, size))
        bounds[large] = unreached * price_of_a_miss(context, left_after(node.left, size))
        cost += bounds[large]
        large += 1
    if cost >= best:
        return PartBounds(cost, bounds, unsolved)
    order, mark = _counting_order(context, node, partition, bounds, large), stack[TOP]
    wants_a_trap = looks_for_traps(context, choices, best)
    for turn in range(listed):
        if cost >= best:
            break
        part = listed - 1 - turn if wants_a_trap else order[turn]  # a small trap is found sooner
        inner = child(context, node, column, partition, part)
        flawless = bound(context, inner.weight, inner.left, inner.weight, inner.weights[0])
        bounds[part] = flawless + bounds[part] if part < large else flawless
        lower, guess, reach = estimate(context, memo, inner, best - cost + bounds[part])
        if lower > bounds[part]:
            if 0 < reach < inner.weight:
                add_neighbour(choices, partition.members + starts[part], inner.size, reach)
                if wants_a_trap:
                    strike_by_trap(context, inner, reach, choices.hopeful)
            cost += lower - bounds[part]
            bounds[part] = lower
        unsolved[part] = guess == NO_GUESS
        stack[TOP] = mark
    return PartBounds(cost, bounds, unsolved)


@compiled
def _counting_order(
    context: Context, node: Node, partition: Partition, bounds: Pointer, large: int
) -> Pointer:
    """The largest parts first. Last come those that rule 13 bounds well, as a count adds little."""
    order: Pointer = take(context.stack, np.int32, partition.listed)
    early, late = 0, partition.listed
    for part in range(partition.listed):
        start, end = partition.starts[part], partition.starts[part + 1]
        weight = weight_of(node, partition.members + start, end - start) if part < large else 0
        if part < large and bounds[part] >= WELL_BOUNDED * weight:
            late -= 1
            order[late] = part
        else:
            order[early] = part
            early += 1
    return order


@compiled
def _own_weight(node: Node, column: int) -> int:
    """What this guess wins at once."""
    for at in range(node.size):
        if node.slab.own[node.rows[at]] == column:
            return node.weights[at]
    return 0


PARENT, GUESS, WINS, STEP_FIELDS = range(4)


@compiled
def trace(context: Context, memo: Memo, node: Node, guess: int, steps: Pointer, at: int) -> int:
    """Write the best plan that begins with `guess`, from step `at` on. Returns where it ends.

    A step is a guess, whether it can win, and the step before it, which the caller fills in. The
    node is on the first slab. The memo has the guesses, unless it was full meanwhile. O(mt).
    """
    stack, step, end = context.stack, steps + at * STEP_FIELDS, at + 1
    step[GUESS], step[WINS] = guess, False
    partition = split(context, node, guess, 1)
    mark = stack[TOP]
    for part in range(partition.listed):
        inner = child(context, node, guess, partition, part)
        following = node.slab.own[inner.rows[0]]
        if following == guess:
            step[WINS] = True
            continue
        if inner.size > 2:
            floor, following, _ = estimate(context, memo, inner, INFINITE)
            if following == NO_GUESS:
                choices = expand(context, inner, INFINITE)
                following = best_of(context, memo, choices, floor, INFINITE).guess
        if stopped(context):
            break
        steps[end * STEP_FIELDS + PARENT] = at
        end = trace(context, memo, inner, following, steps, end)
        stack[TOP] = mark
    return end
