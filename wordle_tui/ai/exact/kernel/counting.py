"""Counting the parts that guesses make. Nearly all of a search's time is spent here."""

import numpy as np

from wordle_tui.ai.exact.kernel.jit import compiled
from wordle_tui.ai.exact.kernel.state import PATTERN, SIZE, START, Context, Partition, Slab
from wordle_tui.ai.exact.kernel.vector import (
    WIDTH,
    add,
    both,
    count_bits,
    either,
    equal,
    full_like,
    largest,
    least,
    load,
    prefetch,
    shift_left,
    store,
    xor,
)
from wordle_tui.ai.model.patterns import Array

# Comparing rows is quadratic, so above so many it loses to bit sets or, for long words, marking.
MOST_COMPARED, MOST_COMPARED_IF_LONG = 120, 250
ROWS_AT_ONCE = 64  # for bit sets; so many fit in the first-level cache
SCRATCH_ROWS = 256
AHEAD = 2 * WIDTH  # how far to prefetch: there are too many rows for the processor to follow


@compiled
def stopped(context: Context) -> bool:
    return bool(context.stop[0] != 0 or context.work[0] > context.work[1])


@compiled
def count_parts(
    context: Context, slab: Slab, rows: Array, legal: Array, floor: int, best_only: np.bool_
) -> tuple[Array, int]:
    """The number of parts for each column, and the first column with the most above `floor`.

    A count above `floor` is exact; any other is only an upper bound. With `best_only`, the floor
    rises to the best so far and the scan may end early. O(mn).
    """
    patterns, ceiling, recent, work = slab.patterns, slab.ceiling, context.recent, context.work
    columns = patterns.shape[1]
    parts = np.empty(columns, patterns.dtype)
    codes = len(context.part_of)
    few = len(rows) <= (MOST_COMPARED if codes <= 256 else MOST_COMPARED_IF_LONG)
    seen = np.empty((WIDTH, 0 if few or codes <= 256 else codes), np.uint8)
    best, most = -1, floor
    for block in range(0, columns, WIDTH):
        start = min(block, columns - WIDTH)  # the last block overlaps the one before it
        # Rule 10: a guess makes no more parts here than of the larger set that the slab is for.
        if best_only and min(ceiling[start], len(rows)) <= most:
            break
        bar = most if best_only else floor
        if few:
            work[0] += _compare_rows(patterns, rows, start, legal, bar, recent, parts)
        elif stopped(context):
            parts.fill(0)
            break
        elif codes <= 256:
            work[0] += _set_bits(patterns, rows, start, legal, codes, recent, parts)
        else:
            work[0] += _mark_patterns(patterns, rows, start, legal, seen, parts)
        if largest(load(parts, start)) > most:
            for column in range(start, start + WIDTH):
                if parts[column] > most:
                    best, most = column, int(parts[column])
    return parts, best


@compiled
def _compare_rows(
    patterns: Array, rows: Array, start: int, legal: Array, bar: int, recent: Array, parts: Array
) -> int:
    """A row makes a new part where it differs from every row before it. Returns the work done.

    O(m²) vector steps for `WIDTH` guesses, for m below a fixed limit.
    """
    mask = load(legal, start)
    one = least(full_like(mask, 1), mask)  # 0 in the lanes of illegal guesses
    count, done = xor(one, one), 0
    while done < len(rows) and largest(one):
        at = rows[done] * patterns.shape[1] + start
        row = load(patterns, at)
        prefetch(patterns, at + AHEAD)
        store(recent, done * WIDTH, row)
        is_new = one
        for earlier in range(done):
            is_new = least(is_new, xor(row, load(recent, earlier * WIDTH)))
        count = add(count, is_new)
        done += 1
        # Give up once no lane could pass the bar, even if every row to come were new.
        to_come = len(rows) - done
        if to_come < bar and largest(count) + to_come <= bar:
            for _ in range(to_come):
                count = add(count, one)
            break
    store(parts, start, count)
    return done * (done + 16)


@compiled
def _set_bits(
    patterns: Array, rows: Array, start: int, legal: Array, codes: int, recent: Array, parts: Array
) -> int:
    """Keep each guess's patterns as a bit set, one byte of all the sets at a time. O(m 3^k / 8).

    `recent` holds, for each row in hand, its patterns' byte and bit; and after those, the sets.
    """
    mask, sets, set_bytes = load(legal, start), 2 * ROWS_AT_ONCE * WIDTH, (codes + 7) // 8
    count = full_like(mask, 0)
    for byte in range(set_bytes + 1):
        store(recent, sets + byte * WIDTH, count)
    for first in range(0, len(rows) if largest(mask) else 0, ROWS_AT_ONCE):
        in_hand = min(ROWS_AT_ONCE, len(rows) - first)
        for row in range(in_hand):
            at = rows[first + row] * patterns.shape[1] + start
            pattern = load(patterns, at)
            prefetch(patterns, at + AHEAD)
            bit = both(pattern, full_like(mask, 7))
            store(recent, 2 * row * WIDTH, xor(pattern, bit))
            store(recent, (2 * row + 1) * WIDTH, shift_left(full_like(mask, 1), bit))
        for byte in range(0, set_bytes, 2):  # two bytes share each pair of loads
            low, high = load(recent, sets + byte * WIDTH), load(recent, sets + (byte + 1) * WIDTH)
            low_byte, high_byte = full_like(mask, 8 * byte), full_like(mask, 8 * byte + 8)
            for row in range(in_hand):
                its_byte, bit = load(recent, 2 * row * WIDTH), load(recent, (2 * row + 1) * WIDTH)
                low = either(low, both(bit, equal(its_byte, low_byte)))
                high = either(high, both(bit, equal(its_byte, high_byte)))
            store(recent, sets + byte * WIDTH, low)
            store(recent, sets + (byte + 1) * WIDTH, high)
    for byte in range(set_bytes):
        count = add(count, count_bits(load(recent, sets + byte * WIDTH)))
    store(parts, start, least(count, mask))
    return 3 * set_bytes * len(rows)


@compiled
def _mark_patterns(
    patterns: Array, rows: Array, start: int, legal: Array, seen: Array, parts: Array
) -> int:
    """Mark off each pattern as it comes. Returns the work done. O(m + 3^k) for each guess."""
    seen.fill(0)
    for row in rows:
        block = patterns[row, start : start + WIDTH]
        prefetch(patterns, row * patterns.shape[1] + start + AHEAD)
        for lane in range(WIDTH):
            seen[lane, block[lane]] = 1
    for lane in range(WIDTH):
        count = 0
        for pattern in range(seen.shape[1]):
            count += seen[lane, pattern]
        parts[start + lane] = count if legal[start + lane] else 0
    return int(WIDTH * (len(rows) + seen.shape[1] // 8))


@compiled
def best_candidate(context: Context, slab: Slab, rows: Array) -> tuple[int, int]:
    """The column of the candidate that makes the most parts, and how many. O(m²)."""
    patterns, marks = slab.patterns, context.part_of
    best, most = -1, 0
    for at in range(len(rows)):
        column, parts = int(slab.own[rows[at]]), 0
        for row in rows:
            pattern = patterns[row, column]
            parts += marks[pattern] != at + 1
            marks[pattern] = at + 1
        if parts > most:
            best, most = column, parts
        if most == len(rows):
            break
    if len(marks) < len(rows) ** 2:
        marks.fill(0)
    else:
        for guess in rows:
            for row in rows:
                marks[patterns[row, slab.own[guess]]] = 0
    return best, most


@compiled
def split(context: Context, slab: Slab, rows: Array, column: int) -> Partition:
    """The partition by one guess. O(m + parts²)."""
    part_of, solved = context.part_of, len(context.part_of) - 1
    codes = np.empty(len(rows), np.int32)
    parts = np.empty((min(len(rows), len(part_of)), 3), np.int32)
    count = 0
    for at in range(len(rows)):
        codes[at] = pattern = slab.patterns[rows[at], column]
        part_of[pattern] += 1
        if part_of[pattern] == 1 and pattern != solved:
            parts[count, PATTERN] = pattern
            count += 1
    for part in range(count):
        pattern, place = parts[part, PATTERN], part
        while place and part_of[parts[place - 1, PATTERN]] > part_of[pattern]:
            parts[place, PATTERN] = parts[place - 1, PATTERN]
            place -= 1
        parts[place, PATTERN] = pattern
    end = 0
    for part in range(count):
        size = part_of[parts[part, PATTERN]]
        parts[part, START], parts[part, SIZE], part_of[parts[part, PATTERN]] = end, size, end
        end += size
    part_of[solved] = end
    members = np.empty(len(rows), np.int32)
    for at in range(len(rows)):
        members[part_of[codes[at]]] = rows[at]
        part_of[codes[at]] += 1
    for pattern in codes:
        part_of[pattern] = 0
    part_of[solved] = 0
    context.work[0] += 20 * len(rows) + 500
    return Partition(members, parts[:count])
