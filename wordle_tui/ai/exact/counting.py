"""Counting the parts that guesses make. Nearly all of a search's time is spent here."""

import numpy as np

from wordle_tui.ai.exact.jit import compiled
from wordle_tui.ai.exact.lanes import WIDTH, add, largest, least, load, ones_like, store, xor
from wordle_tui.ai.exact.state import Board, Context
from wordle_tui.ai.patterns import Array

MOST_COMPARED = 220  # above this, marking patterns off beats comparing rows; must stay below 256


@compiled
def stopped(context: Context) -> bool:
    return bool(context.stop[0] != 0 or context.work[0] > context.work[1])


@compiled
def count_parts(
    context: Context, board: Board, rows: Array, legal: Array, floor: int, best_only: bool
) -> tuple[Array, int]:
    """The number of parts for each column, and the first column with the most above `floor`.

    A count above `floor` is exact; any other is only an upper bound. With `best_only`, the floor
    rises to the best so far and the scan may end early. O(mn).
    """
    patterns, ceiling, recent, work = board.patterns, board.ceiling, context.recent, context.work
    columns = patterns.shape[1]
    parts = np.empty(columns, patterns.dtype)
    seen = np.empty((WIDTH, len(context.part_of) if len(rows) > MOST_COMPARED else 0), np.uint8)
    best, most = -1, floor
    for block in range(0, columns, WIDTH):
        start = min(block, columns - WIDTH)  # the last block overlaps the one before it
        # A guess makes no more parts here than it made of the larger set that the board is for.
        if best_only and min(ceiling[start], len(rows)) <= most:
            break
        bar = most if best_only else floor
        if len(rows) <= MOST_COMPARED:
            work[0] += _compare_rows(patterns, rows, start, legal, bar, recent, parts)
        elif stopped(context):
            parts.fill(0)
            break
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
    one = least(ones_like(mask), mask)  # 0 in the lanes of illegal guesses
    count, done = xor(one, one), 0
    while done < len(rows) and largest(one):
        row = load(patterns, rows[done] * patterns.shape[1] + start)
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
def _mark_patterns(
    patterns: Array, rows: Array, start: int, legal: Array, seen: Array, parts: Array
) -> int:
    """Mark off each pattern as it comes. Returns the work done. O(m + 3^k) for each guess."""
    seen.fill(0)
    for row in rows:
        block = patterns[row, start : start + WIDTH]
        for lane in range(WIDTH):
            seen[lane, block[lane]] = 1
    for lane in range(WIDTH):
        count = 0
        for pattern in range(seen.shape[1]):
            count += seen[lane, pattern]
        parts[start + lane] = count if legal[start + lane] else 0
    return int(WIDTH * (len(rows) + seen.shape[1] // 8))


@compiled
def best_candidate(context: Context, board: Board, rows: Array) -> tuple[int, int]:
    """The column of the candidate that makes the most parts, and how many. O(m²)."""
    patterns, marks = board.patterns, context.part_of
    best, most = -1, 0
    for at in range(len(rows)):
        column, parts = int(board.own[rows[at]]), 0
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
                marks[patterns[row, board.own[guess]]] = 0
    return best, most


@compiled
def split(context: Context, board: Board, rows: Array, column: int) -> tuple[Array, Array]:
    """The partition by one guess, without the part that it wins at once. O(m + parts²).

    Returns the rows part by part, and (start, size, pattern) for each part, the smallest first.
    """
    part_of, solved = context.part_of, len(context.part_of) - 1
    codes = np.empty(len(rows), np.int32)
    parts = np.empty((min(len(rows), len(part_of)), 3), np.int32)
    count = 0
    for at in range(len(rows)):
        codes[at] = pattern = board.patterns[rows[at], column]
        part_of[pattern] += 1
        if part_of[pattern] == 1 and pattern != solved:
            parts[count, 2] = pattern
            count += 1
    for part in range(count):
        pattern, place = parts[part, 2], part
        while place and part_of[parts[place - 1, 2]] > part_of[pattern]:
            parts[place, 2] = parts[place - 1, 2]
            place -= 1
        parts[place, 2] = pattern
    end = 0
    for part in range(count):
        size = part_of[parts[part, 2]]
        parts[part, 0], parts[part, 1], part_of[parts[part, 2]] = end, size, end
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
    return members, parts[:count]
