"""Rule 16: with three guesses left, a guess loses a game if it keeps too much of a trap together.

A trap is a set in which no guess makes more than r parts, though it has more than r words. With
two guesses, only r of them can be won. Each trap that refutes one guess refutes many others, which
are struck out together. It needs the same guesses to be legal everywhere, so normal mode. It is
used only under equal odds, where a reach is a number of parts.
"""

from wordle_tui.ai.exact.kernel.jit import compiled
from wordle_tui.ai.exact.kernel.memory import TOP, Pointer, take
from wordle_tui.ai.exact.kernel.shares import has_equal_odds
from wordle_tui.ai.exact.kernel.state import INFINITE, SPENT, Choices, Context, Node
from wordle_tui.ai.exact.kernel.vector import (
    FULL_BYTE,
    WIDTH,
    any_above,
    at_least,
    both,
    convert,
    equal,
    full,
    greatest,
    load,
    store,
    subtract,
)


@compiled
def looks_for_traps(context: Context, choices: Choices, best: int) -> bool:
    """Whether the rule holds here, and only a loss could refute a guess."""
    node, allows_no_loss = choices.node, choices.hopeless < INFINITE
    holds = node.left == 3 and allows_no_loss and has_equal_odds(node) and not context.demands
    return holds and best > context.beyond_totals // 2


@compiled
def strike_by_trap(context: Context, trap: Node, reach: int, hopeful: Pointer) -> None:
    """Set the guesses to 0 that leave more than `reach` of the trap's words in one part. O(m²n)."""
    if trap.size > FULL_BYTE:
        return
    slab, mark = trap.slab, context.stack[TOP]
    rows = take(context.stack, slab.patterns, WIDTH * trap.size)
    for block in range(0, slab.columns, WIDTH):
        start = min(block, slab.columns - WIDTH)
        merits = load(hopeful + start)
        if not any_above(merits, 0):
            continue
        for at in range(trap.size):
            store(rows + at * WIDTH, load(slab.patterns + trap.rows[at] * slab.columns + start))
        most = full(rows, 0)
        for first in range(trap.size - reach):  # so large a part has one of these
            pattern, together = load(rows + first * WIDTH), full(rows, 0)
            for at in range(first, trap.size):
                together = subtract(together, equal(pattern, load(rows + at * WIDTH)))  # by -1
            most = greatest(most, together)
        store(hopeful + start, both(merits, at_least(full(merits, reach), convert(merits, most))))
    context.work[SPENT] += slab.columns * trap.size // 16
    context.stack[TOP] = mark
