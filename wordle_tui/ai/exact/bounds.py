"""Lower bounds on a position's cost, and the order in which to try its guesses.

A cost is the total of guesses over all candidates, plus a penalty for each game past the limit.
A guess's merit is twice its number of parts, plus one if it is a candidate.
"""

import numpy as np

from wordle_tui.ai.exact.board import gather, redundant
from wordle_tui.ai.exact.counting import best_candidate, count_parts, split, stopped
from wordle_tui.ai.exact.hard_mode import legal_mask
from wordle_tui.ai.exact.jit import compiled
from wordle_tui.ai.exact.memo import make_key, recall, remember
from wordle_tui.ai.exact.state import LOSS, UNLIMITED, Board, Context, Memo
from wordle_tui.ai.patterns import Array

# A smaller board repays its making only if enough guesses are tried on enough candidates.
WORTH_A_BOARD_GUESSES, WORTH_A_BOARD_ROWS = 100, 24


@compiled
def left_after(left: int, candidates: int) -> int:
    """The guesses left for a part. A limit that cannot bind is dropped, so the memo is shared."""
    return left - 1 if 0 < left - 1 < candidates else UNLIMITED


@compiled
def bound(candidates: int, merit: int, left: int) -> int:
    """The least that a guess of this merit can cost. O(1).

    Every candidate pays for the guess. In each part, at most one word is found by the next guess,
    and the others need two more. That makes 3m - p, or one less if the guess can win at once.
    """
    parts, is_candidate = merit // 2, merit % 2
    losses = candidates - is_candidate if left == 1 else candidates - parts if left == 2 else 0
    return 3 * candidates - parts - is_candidate + LOSS * losses


@compiled
def size_bound(board: Board, candidates: int, left: int) -> int:
    """A bound from the size alone; exact for one or two candidates. O(1)."""
    return bound(candidates, 2 * min(candidates, board.ceiling[0]) + 1, left)


@compiled
def estimate(
    context: Context, memo: Memo, board: Board, rows: Array, must: Array, left: int
) -> tuple[int, int]:
    """A lower bound without searching, and the guess too if that bound is the value. O(mn)."""
    key = make_key(board.answers, rows, must, left)
    cost, guess = recall(memo, key)
    if cost:
        return cost, guess
    column, parts = best_candidate(context, board, rows)
    merit = 2 * parts + 1
    # A probe cannot win at once, so it needs two more parts to do better; or one more, when that
    # is one more game won. With the last guess, only a candidate will do.
    floor = parts if left == 2 else parts + 1
    if left != 1 and floor < len(rows):
        legal = legal_mask(board, must)
        counts, probe = count_parts(context, board, rows, legal, floor, np.bool_(True))
        if probe >= 0:
            column, merit = probe, 2 * counts[probe]
    cost = bound(len(rows), merit, left)
    # If no part has more than two words, the guess costs exactly its bound.
    if merit >= len(rows) and split(context, board, rows, column)[1][-1, 1] <= 2:
        guess = int(board.guesses[column])
    if not stopped(context):
        remember(memo, key, cost, guess)
    return cost, guess


@compiled
def expand(
    context: Context, board: Board, rows: Array, must: Array, left: int, beta: int
) -> tuple[Board, Array, Array, Array]:
    """The guesses worth trying for a cost below `beta`, best bound first. O(mn).

    Returns a board, the candidates' rows on it, and the guesses' columns and merits.
    """
    floor = max(0, 3 * len(rows) - beta - 1)
    counts, _ = count_parts(context, board, rows, legal_mask(board, must), floor, np.bool_(False))
    order, merits = _by_merit(board, rows, counts)
    wanted = _contenders(context, len(rows), merits, left, beta)
    few_are_legal = 4 * len(order) < len(counts)
    worth_it = wanted >= WORTH_A_BOARD_GUESSES and len(rows) >= WORTH_A_BOARD_ROWS
    if (worth_it or few_are_legal) and not stopped(context):
        needless = redundant(board, rows, order, context.alphabet, len(must) > 0)
        kept = 0
        for at in range(len(order)):
            if merits[at] % 2 or not needless[at]:  # a candidate can win, so it always stays
                order[kept], merits[kept] = order[at], merits[at]
                kept += 1
        context.work[0] += 200 * len(order) + kept * len(rows)
        board, merits = gather(board, rows, order[:kept], merits), merits[:kept]
        rows, order = _count_up(len(rows)), _count_up(kept)
    if left == 1:
        kept = 0
        for at in range(len(order)):
            if merits[at] % 2:
                order[kept], merits[kept] = order[at], merits[at]
                kept += 1
        merits = merits[:kept]
    wanted = _contenders(context, len(rows), merits, left, beta)
    context.work[0] += 4 * len(counts)
    return board, rows, order[:wanted], merits[:wanted]


@compiled
def _by_merit(board: Board, rows: Array, counts: Array) -> tuple[Array, Array]:
    """A counting sort, leaving out probes that are illegal or tell nothing. O(n + m)."""
    merit_of = np.empty(len(counts), np.int32)
    for column in range(len(counts)):
        merit_of[column] = 2 * counts[column]
    for row in rows:
        merit_of[board.own[row]] += 1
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
    return order, merits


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
    """O(size)."""
    numbers = np.empty(size, np.int32)
    for number in range(size):
        numbers[number] = number
    return numbers
