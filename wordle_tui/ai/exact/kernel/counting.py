"""Counting the parts that guesses make. Most of a search's time is spent here."""

from typing import NamedTuple

import numpy as np

from wordle_tui.ai.exact.kernel.hard_mode import legal_mask
from wordle_tui.ai.exact.kernel.jit import compiled
from wordle_tui.ai.exact.kernel.memory import TOP, Pointer, take
from wordle_tui.ai.exact.kernel.numbering import renumber
from wordle_tui.ai.exact.kernel.state import INFINITE, SPENT, Context, Node
from wordle_tui.ai.exact.kernel.vector import (
    WIDTH,
    Lanes,
    add,
    add_up_to_full,
    any_above,
    as_bits,
    at_least,
    both,
    convert,
    count_bits,
    either,
    find,
    full,
    largest,
    least,
    load,
    prefetch,
    store,
    subtract,
    subtract_down_to_zero,
    xor,
)

# Comparing rows is quadratic, so above so many it loses to the other ways of counting.
MOST_COMPARED, MOST_COMPARED_IF_RENUMBERED = 140, 24
SET_BITS = 31  # of 32; the last stands for every other pattern
AHEAD = 2 * WIDTH  # how far to prefetch: there are too many rows for the processor to follow


class Scan(NamedTuple):
    column: int  # the first with the most parts, if those are above the floor; or else -1
    parts: int  # its parts, or else the floor
    end: int  # the columns from here on were not looked at


@compiled
def count_parts(context: Context, node: Node, floor: int, margin: int, doubled: Pointer) -> Scan:
    """Write twice the number of parts of each legal column, and 0 for the others. O(mn).

    Exact are the counts that are above `floor`, and less than `margin` below the most. The others
    are upper bounds. Unless `margin` is INFINITE, the scan may end early.
    """
    slab, stack = node.slab, context.stack
    mark, best, most, end = stack[TOP], -1, floor, 0
    legal = legal_mask(context, node) if context.demands else slab.letters
    scratch = take(stack, slab.patterns, WIDTH * MOST_COMPARED)
    few = node.size <= (MOST_COMPARED_IF_RENUMBERED if slab.renumbered else MOST_COMPARED)
    while end < slab.columns:
        start = min(end, slab.columns - WIDTH)  # the last block overlaps the one before it
        bar = min(max(floor, most - margin), context.patterns)
        # Rule 10: a guess makes no more parts here than of the larger set that the slab is for.
        if margin < INFINITE and min(slab.ceiling[start], node.size) <= bar:
            break
        one = full(scratch, 1)  # but 0 in the lanes of illegal guesses
        if context.demands:
            one = least(one, convert(scratch, load(legal + start)))
        if not any_above(one, 0):
            counts = one
        elif few:
            counts = _compare_rows(context, node, start, one, bar, scratch)
        elif slab.renumbered or context.patterns <= 256:
            counts = _set_bits(context, node, start, one, bar)
        else:
            counts = both(renumber(context, node, start, scratch, 0), at_least(one, full(one, 1)))
        wide = convert(doubled, counts)
        store(doubled + start, add(wide, wide))
        if any_above(counts, min(most, context.patterns)):
            most = largest(counts)
            best = start + find(counts, most)
        end = start + WIDTH
    stack[TOP] = mark
    return Scan(best, most, end)


@compiled
def _compare_rows(
    context: Context, node: Node, start: int, one: Lanes, bar: int, recent: Pointer
) -> Lanes:
    """A row makes a new part where it differs from every row before it. O(m²) vector steps."""
    block, counts, done = node.slab.patterns + start, xor(one, one), 0
    while done < node.size:
        at = block + node.rows[done] * node.slab.columns
        row, is_new = load(at), one
        prefetch(at + AHEAD)
        store(recent + done * WIDTH, row)
        for earlier in range(done):
            is_new = least(is_new, xor(row, load(recent + earlier * WIDTH)))
        counts = add(counts, is_new)
        done += 1
        # Give up once no lane could pass the bar, even if every row to come were new.
        to_come = node.size - done
        if to_come < bar and not any_above(counts, bar - to_come):
            counts = add(counts, both(full(one, to_come), at_least(one, full(one, 1))))
            break
    context.work[SPENT] += done * (done + 16)
    return counts


@compiled
def _set_bits(context: Context, node: Node, start: int, one: Lanes, bar: int) -> Lanes:
    """Keep each guess's patterns as a bit set, 31 patterns at a time. O(m 3^k / 31) vector steps.

    A row whose pattern comes later is at most one more part. On a renumbered slab those rows are
    few, so that one or two rounds show that no lane can pass the bar.
    """
    block, mask, counts = node.slab.patterns + start, at_least(one, full(one, 1)), xor(one, one)
    for first in range(0, context.patterns, SET_BITS):
        seen, later = full(np.uint32, 0), xor(one, one)
        offset, last = full(one, first), full(one, min(first + SET_BITS, context.patterns) - 1)
        for at in range(node.size):
            cells = block + node.rows[at] * node.slab.columns
            row = load(cells)
            prefetch(cells + AHEAD)
            seen = either(seen, as_bits(least(subtract(row, offset), full(one, SET_BITS))))
            later = add_up_to_full(later, least(one, subtract_down_to_zero(row, last)))
        context.work[SPENT] += 16 * node.size
        seen = both(seen, full(seen, (1 << SET_BITS) - 1))
        counts = add(counts, both(mask, count_bits(one, seen)))
        at_most = add_up_to_full(counts, later)
        if not (any_above(later, 0) and any_above(at_most, bar)):
            return at_most
    return counts
