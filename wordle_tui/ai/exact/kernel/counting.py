"""Counting the reach of every guess. Most of a search's time is spent here."""

from typing import NamedTuple

import numpy as np

from wordle_tui.ai.exact.kernel.jit import compiled
from wordle_tui.ai.exact.kernel.memory import TOP, Pointer, take
from wordle_tui.ai.exact.kernel.shares import MOST_SHARES, halvings, has_equal_odds, shares_of
from wordle_tui.ai.exact.kernel.splitting import reach_of
from wordle_tui.ai.exact.kernel.state import INFINITE, SPENT, Context, Node
from wordle_tui.ai.exact.kernel.vector import (
    FULL_BYTE,
    WIDTH,
    Lanes,
    add,
    add_up_to_full,
    any_above,
    as_bytes,
    convert,
    count_bits,
    count_nonzero,
    either,
    find,
    full,
    high_bit,
    largest,
    least,
    load,
    low_bit,
    multiply,
    prefetch,
    store,
    subtract,
    subtract_down_to_zero,
    xor,
)

# Comparing rows is quadratic, so above so many it loses to the other ways of counting.
MOST_COMPARED, MOST_COMPARED_IF_RENUMBERED = 140, 24
SET_BITS = 32
FEW_LANES = 3  # so few are counted one by one sooner than in another round
FULL = 65_535  # fits any lane that holds a reach, and no reach is more
AHEAD = 256  # how far to prefetch: there are too many rows for the processor to follow


class Scan(NamedTuple):
    column: int  # the first with the most reach, if that is above the floor; or else -1
    reach: int  # its reach, or else the floor
    end: int  # the columns from here on were not looked at


class Block(NamedTuple):
    """So many columns as a vector has lanes."""

    start: int
    one: Lanes  # but 0 in the lanes of illegal guesses
    shift: int  # the node's `halvings`
    shares: int  # of all its words
    bar: int  # a lane that cannot pass so many shares needs only an upper bound


@compiled
def count_reach(
    context: Context, node: Node, legal: Pointer, floor: int, margin: int, doubled: Pointer
) -> Scan:
    """Write twice the reach of each legal column, in shares, and 0 for the others. O(mn).

    Exact are those above `floor`, and less than `margin` below the most. The others are upper
    bounds. Unless `margin` is INFINITE, the scan may end early.
    """
    slab, stack, shift = node.slab, context.stack, halvings(node)
    mark, best, most, end, shares = stack[TOP], -1, floor, 0, node.weight
    if shift:
        shares = 0
        for at in range(node.size):
            shares += shares_of(node.weights[at], shift)
    scratch = take(stack, slab.patterns, WIDTH * MOST_COMPARED)
    as_read = take(stack, np.uint8, WIDTH * node.size)  # a block's rows, in bytes
    few = node.size <= (MOST_COMPARED_IF_RENUMBERED if slab.renumbered else MOST_COMPARED)
    while end < slab.columns:
        start = min(end, slab.columns - WIDTH)  # the last block overlaps the one before it
        bar = max(floor, most - margin)
        # Rule 10: a guess has no more reach here than in the larger set that the slab is for.
        if margin < INFINITE and min(slab.ceiling[start], node.weight) <= bar:
            break
        one = full(scratch, 1)
        if context.demands:
            one = least(one, convert(scratch, load(legal + start)))
        block = Block(start, one, shift, shares, min(bar >> shift, MOST_SHARES))
        if not any_above(one, 0):
            reach = convert(doubled, one)
        elif few and has_equal_odds(node):
            reach = convert(doubled, _compare_rows(context, node, block, scratch))
        elif few:
            reach = _compare_weighted_rows(context, node, block, scratch)
        elif slab.renumbered or context.patterns <= 256:
            reach = _set_bits(context, node, block, as_read)
        else:  # long words have too many patterns for bits, unless the common ones come first
            is_legal = convert(doubled, one)
            reach = _count_one_by_one(context, node, block, is_legal, is_legal)
        store(doubled + start, add(reach, reach))
        if most < node.weight and any_above(reach, min(most >> shift, FULL)):
            leading = largest(reach)
            best, most = start + find(reach, leading), min(node.weight, leading << shift)
        end = start + WIDTH
    stack[TOP] = mark
    return Scan(best, most, end)


@compiled
def _is_new(node: Node, block: Block, at: int, recent: Pointer) -> Lanes:
    """1 where this row differs from every row before it, and so is the first of a part."""
    cells = node.slab.patterns + node.rows[at] * node.slab.columns + block.start
    row, is_new = load(cells), block.one
    prefetch(cells + AHEAD)
    store(recent + at * WIDTH, row)
    for earlier in range(at):
        is_new = least(is_new, xor(row, load(recent + earlier * WIDTH)))
    return is_new


@compiled
def _compare_rows(context: Context, node: Node, block: Block, recent: Pointer) -> Lanes:
    """Under equal odds the count fits the narrow lanes. O(m²) vector steps."""
    one, bar = block.one, block.bar
    parts, done = full(one, 0), 0
    while done < node.size:
        parts = add(parts, _is_new(node, block, done, recent))
        done += 1
        # Give up once no lane could pass the bar, even if every row to come were new.
        to_come = node.size - done
        if to_come < bar and not any_above(parts, bar - to_come):
            parts = add(parts, multiply(one, full(one, to_come)))
            break
    context.work[SPENT] += done * (done + 16) * WIDTH // 128
    return parts


@compiled
def _compare_weighted_rows(context: Context, node: Node, block: Block, recent: Pointer) -> Lanes:
    """Likewise. The light words come last, so most are never looked at."""
    wide, bar, to_come = context.merit_type, block.bar, block.shares
    reach, done = full(wide, 0), 0
    while done < node.size:
        shares = shares_of(node.weights[done], block.shift)
        is_new = convert(wide, _is_new(node, block, done, recent))
        reach = add(reach, multiply(is_new, full(wide, shares)))
        done += 1
        to_come -= shares
        if to_come < bar and not any_above(reach, bar - to_come):
            reach = add(reach, multiply(convert(wide, block.one), full(wide, to_come)))
            break
    context.work[SPENT] += done * (done + 24) * WIDTH // 128
    return reach


@compiled
def _set_bits(context: Context, node: Node, block: Block, as_read: Pointer) -> Lanes:
    """Keep each guess's patterns as bits, 32 patterns in a round. O(m) vector steps for each.

    A row whose pattern comes later is at most one more part. On a renumbered slab those rows are
    few, so that a round or two show that most lanes cannot pass the bar. The other lanes are
    counted one by one. So even a long word needs only the patterns that fit a byte.

    The bits are counted after each class of words that have the same shares.
    """
    wide, shift, byte = context.merit_type, block.shift, full(np.uint8, 1)
    is_legal = convert(wide, block.one)
    reach = unknown = full(wide, 0)
    for first in range(0, min(context.patterns, FULL_BYTE), SET_BITS):
        lower, upper = full(byte, first), full(byte, first + SET_BITS // 2)
        last = full(byte, min(first + SET_BITS, FULL_BYTE) - 1)
        a = b = c = d = counted = full(byte, 0)
        unknown, at = full(wide, 0), 0
        while at < node.size:
            shares, later = shares_of(node.weights[at], shift), full(byte, 0)
            end = _end_of_class(node, at, shares, shift)
            for member in range(at, end):
                if first:
                    row = load(as_read + member * WIDTH)
                else:
                    cells = node.slab.patterns + node.rows[member] * node.slab.columns + block.start
                    row = as_bytes(load(cells))
                    prefetch(cells + AHEAD)
                    store(as_read + member * WIDTH, row)
                low, high = subtract(row, lower), subtract(row, upper)
                a, b = either(a, low_bit(low)), either(b, high_bit(low))
                c, d = either(c, low_bit(high)), either(d, high_bit(high))
                later = add(later, least(byte, subtract_down_to_zero(row, last)))
            parts = add(add(count_bits(a), count_bits(b)), add(count_bits(c), count_bits(d)))
            each = multiply(is_legal, full(wide, shares))
            reach = add(reach, multiply(convert(wide, subtract(parts, counted)), each))
            unknown = add_up_to_full(unknown, multiply(convert(wide, later), each))
            context.work[SPENT] += (12 * (end - at) + 60) * WIDTH // 128
            counted, at = parts, end
        if count_nonzero(_undecided(block, reach, unknown)) <= FEW_LANES:
            break
    at_most = add_up_to_full(reach, unknown)
    return _count_one_by_one(context, node, block, _undecided(block, reach, unknown), at_most)


@compiled
def _undecided(block: Block, reach: Lanes, unknown: Lanes) -> Lanes:
    """1 in the lanes that may pass the bar, and are not yet exact."""
    above = subtract_down_to_zero(add_up_to_full(reach, unknown), full(reach, block.bar))
    return least(least(above, unknown), full(reach, 1))


@compiled
def _end_of_class(node: Node, at: int, shares: int, shift: int) -> int:
    """A class is cut short, so that a count of its rows fits a byte."""
    end = min(node.size, at + FULL_BYTE)
    if has_equal_odds(node):
        return end
    while at < end and shares_of(node.weights[at], shift) == shares:
        at += 1
    return at


@compiled
def _count_one_by_one(
    context: Context, node: Node, block: Block, chosen: Lanes, others: Lanes
) -> Lanes:
    """The reach of the lanes where `chosen` is 1, and `others` elsewhere. O(m) for each."""
    if not any_above(chosen, 0):
        return others
    mark, flags = context.stack[TOP], take(context.stack, context.merit_type, 2 * WIDTH)
    reaches = flags + WIDTH
    store(flags, chosen)
    store(reaches, others)
    for lane in range(WIDTH):
        if flags[lane]:
            reaches[lane] = reach_of(context, node, block.start + lane, block.shift)
    context.stack[TOP] = mark
    return load(reaches)
