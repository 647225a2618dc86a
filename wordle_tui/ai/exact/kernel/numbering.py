"""Numbering each column's patterns in its own way, so that the common ones come first."""

import numpy as np

from wordle_tui.ai.exact.kernel.jit import compiled
from wordle_tui.ai.exact.kernel.memory import TOP, Pointer, clear, take
from wordle_tui.ai.exact.kernel.state import SPENT, Context, Node
from wordle_tui.ai.exact.kernel.vector import WIDTH, full, prefetch, store

FEWEST_SAMPLED = 1000  # rows; only so large a slab is scanned often enough to repay a sample
OFTEN = 7  # sightings in a sample that make a pattern common


@compiled
def renumber(context: Context, node: Node, start: int, target: Pointer, stride: int) -> None:
    """Number each column's patterns as they first appear. O(m) for each column.

    The rows of this block go to `target`, `stride` apart. They are taken from all over the list,
    so that common patterns get the low numbers.
    """
    numbers, mark, step = context.numbers, context.stack[TOP], 1 + node.size // 32
    counts = take(context.stack, target, WIDTH)
    used, uses = take(context.stack, np.int32, WIDTH * min(node.size, context.patterns)), 0
    store(counts, full(counts, 0))
    if node.size >= FEWEST_SAMPLED:
        uses = _number_the_common(context, node, start, counts, used)
    for first in range(step):
        for at in range(first, node.size, step):
            source = node.slab.patterns + node.rows[at] * node.slab.columns + start
            written = target + at * stride
            prefetch(source + WIDTH)
            for lane in range(WIDTH):
                cell = lane * context.patterns + source[lane]
                number = numbers[cell]
                if not number:
                    numbers[cell] = counts[lane] = number = counts[lane] + 1
                    used[uses] = cell
                    uses += 1
                written[lane] = number - 1
    for at in range(uses):
        numbers[used[at]] = 0
    context.work[SPENT] += 3 * WIDTH * node.size
    context.stack[TOP] = mark


@compiled
def _number_the_common(
    context: Context, node: Node, start: int, counts: Pointer, used: Pointer
) -> int:
    """In half of the rows, number each pattern once it is seen often. Returns how many were."""
    numbers, step, uses = context.numbers, 1 + node.size // 32, 0
    seen = take(context.stack, np.uint8, WIDTH * context.patterns)
    clear(seen, WIDTH * context.patterns)
    for first in range(0, step, 2):
        for at in range(first, node.size, step):
            source = node.slab.patterns + node.rows[at] * node.slab.columns + start
            prefetch(source + WIDTH)
            for lane in range(WIDTH):
                cell = lane * context.patterns + source[lane]
                seen[cell] += 1
                if seen[cell] == OFTEN and not numbers[cell]:
                    numbers[cell] = counts[lane] = counts[lane] + 1
                    used[uses] = cell
                    uses += 1
    return uses
