"""The guesses worth trying in a position, best bound first."""

import numpy as np

from wordle_tui.ai.exact.kernel.bounds import bound
from wordle_tui.ai.exact.kernel.counting import count_parts, stopped
from wordle_tui.ai.exact.kernel.hard_mode import is_strict, legal_mask
from wordle_tui.ai.exact.kernel.jit import compiled
from wordle_tui.ai.exact.kernel.slab import gather, redundant
from wordle_tui.ai.exact.kernel.state import Choices, Context, Slab
from wordle_tui.ai.model.patterns import Array

# A smaller slab repays its making only if enough guesses are tried on enough candidates.
WORTH_A_SLAB_GUESSES, WORTH_A_SLAB_ROWS = 100, 24


@compiled
def expand(context: Context, slab: Slab, rows: Array, must: Array, left: int, beta: int) -> Choices:
    """The guesses that might cost less than `beta`. O(mn)."""
    floor = max(0, 3 * len(rows) - beta - 1)  # by rule 1, no guess with fewer parts can
    counts, _ = count_parts(context, slab, rows, legal_mask(slab, must), floor, np.bool_(False))
    choices = _by_merit(slab, rows, counts)
    wanted = _contenders(context, len(rows), choices.merits, left, beta)
    few_are_legal = 4 * len(choices.columns) < len(counts)
    worth_it = wanted >= WORTH_A_SLAB_GUESSES and len(rows) >= WORTH_A_SLAB_ROWS
    if (worth_it or few_are_legal) and not stopped(context):
        choices = _on_a_smaller_slab(context, choices, must)
    if left == 1:  # rule 11: with the last guess, only a candidate can win
        choices = _without_probes(choices, np.ones(len(choices.merits), np.bool_))
    wanted = _contenders(context, len(rows), choices.merits, left, beta)
    context.work[0] += 4 * len(counts)
    return Choices(choices.slab, choices.rows, choices.columns[:wanted], choices.merits[:wanted])


@compiled
def _on_a_smaller_slab(context: Context, choices: Choices, must: Array) -> Choices:
    """Without the probes that rules 8 and 9 make needless, here and in every later position."""
    slab, rows, kept = choices.slab, choices.rows, choices
    if not is_strict(must):  # there even an absent letter has a say in what is legal later
        needless = redundant(slab, rows, choices.columns, context.alphabet, len(must) > 0)
        kept = _without_probes(choices, needless)
    context.work[0] += 200 * len(choices.columns) + len(kept.columns) * len(rows)
    smaller = gather(slab, rows, kept.columns, kept.merits)
    return Choices(smaller, _count_up(len(rows)), _count_up(len(kept.columns)), kept.merits)


@compiled
def _without_probes(choices: Choices, needless: Array) -> Choices:
    """Drop the marked ones, in place. A candidate can win, so it always stays."""
    columns, merits, kept = choices.columns, choices.merits, 0
    for at in range(len(columns)):
        if merits[at] % 2 or not needless[at]:
            columns[kept], merits[kept] = columns[at], merits[at]
            kept += 1
    return Choices(choices.slab, choices.rows, columns[:kept], merits[:kept])


@compiled
def _by_merit(slab: Slab, rows: Array, counts: Array) -> Choices:
    """A counting sort, leaving out probes that are illegal or (rule 12) tell nothing. O(n + m)."""
    merit_of = np.empty(len(counts), np.int32)
    for column in range(len(counts)):
        merit_of[column] = 2 * counts[column]
    for row in rows:
        merit_of[slab.own[row]] += 1
    starts = np.zeros(2 * len(rows) + 2, np.int32)
    for column in range(len(counts)):
        starts[merit_of[column]] += 1
    total = 0
    for merit in range(len(starts) - 1, 2, -1):
        starts[merit], total = total, total + int(starts[merit])
    order, merits = np.empty(total, np.int32), np.empty(total, np.int32)
    for column in range(len(counts)):
        merit = int(merit_of[column])
        if merit > 2:
            order[starts[merit]], merits[starts[merit]] = column, merit
            starts[merit] += 1
    return Choices(slab, rows, order, merits)


@compiled
def _contenders(context: Context, candidates: int, merits: Array, left: int, beta: int) -> int:
    """How many guesses have a bound below `beta`, and one more: it bounds all the rest. O(n)."""
    most = min(len(merits), context.width)
    for at in range(most):
        if bound(candidates, merits[at], left) >= beta:
            return at + 1
    return most


@compiled
def _count_up(size: int) -> Array:
    numbers = np.empty(size, np.int32)
    for number in range(size):
        numbers[number] = number
    return numbers
