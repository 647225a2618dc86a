"""The parts of one guess."""

import numpy as np

from wordle_tui.ai.exact.kernel.hard_mode import tighten
from wordle_tui.ai.exact.kernel.jit import compiled
from wordle_tui.ai.exact.kernel.memory import Pointer, take
from wordle_tui.ai.exact.kernel.shares import has_equal_odds, shares_of
from wordle_tui.ai.exact.kernel.state import SPENT, UNLIMITED, Context, Node, Partition


@compiled
def split(context: Context, node: Node, column: int, smallest: int) -> Partition:
    """The partition by one guess, listing the parts of `smallest` words or more. O(m + parts²)."""
    tally, stack, size = context.tally, context.stack, node.size
    codes, found = take(stack, np.uint16, size), take(stack, np.uint16, size + 1)
    order, starts = take(stack, np.uint16, size), take(stack, np.int32, size + 1)
    members, cells = take(stack, np.int32, 2 * size), node.slab.patterns + column
    patterns = listed = 0
    for at in range(size):
        codes[at] = found[patterns] = code = cells[node.rows[at] * node.slab.columns]
        patterns += tally[code] == 0
        tally[code] += 1
    for at in range(patterns):
        order[listed] = found[at]
        listed += tally[found[at]] >= smallest
    for part in range(1, listed):
        code, place = order[part], part
        while place and tally[order[place - 1]] < tally[code]:
            order[place] = order[place - 1]
            place -= 1
        order[place] = code
    starts[0] = 0
    for part in range(listed):
        starts[part + 1] = starts[part] + tally[order[part]]
    for at in range(patterns):
        tally[found[at]] = size  # the parts that are not listed overwrite each other, out there
    for part in range(listed):
        tally[order[part]] = starts[part]
    for at in range(size):
        place = tally[codes[at]]
        members[place], tally[codes[at]] = at, place + 1
    for at in range(patterns):
        tally[found[at]] = 0
    context.work[SPENT] += 12 * size + 300
    reach = patterns
    if not has_equal_odds(node):  # `found` has the patterns in the order of their first words
        reach, part = 0, 0
        found[patterns] = context.patterns  # which no row has
        for at in range(size):
            is_first = codes[at] == found[part]
            reach += node.weights[at] if is_first else 0
            part += 1 if is_first else 0
    return Partition(reach, listed, starts, members)


@compiled
def left_after(left: int, candidates: int) -> int:
    """The guesses left for a part. A limit that cannot bind is dropped, so the memo is shared."""
    return left - 1 if 0 < left - 1 < candidates else UNLIMITED


@compiled
def child(context: Context, node: Node, column: int, partition: Partition, part: int) -> Node:
    """The position of one listed part."""
    start = partition.starts[part]
    size = partition.starts[part + 1] - start
    rows, must = take(context.stack, np.int32, size), node.must
    for at in range(size):
        rows[at] = node.rows[partition.members[start + at]]
    weights, weight = node.weights, size
    if not has_equal_odds(node):
        weights, weight = take(context.stack, np.int64, size), 0
        for at in range(size):
            weights[at] = node.weights[partition.members[start + at]]
            weight += weights[at]
    if context.demands:
        must = tighten(context, node, column, node.slab.own[rows[0]])
    return Node(node.slab, rows, size, weights, weight, must, left_after(node.left, size))


@compiled
def weight_of(node: Node, members: Pointer, size: int) -> int:
    if has_equal_odds(node):
        return size
    weight = 0
    for at in range(size):
        weight += node.weights[members[at]]
    return weight


@compiled
def reach_of(context: Context, node: Node, column: int, shift: int) -> int:
    """Of one guess, in shares. O(m)."""
    cells, last_seen, reach = node.slab.patterns + column, context.last_seen, 0
    last_seen[context.patterns] = call = last_seen[context.patterns] + 1
    is_plain = has_equal_odds(node)
    for at in range(node.size):
        code = cells[node.rows[at] * node.slab.columns]
        reach += (last_seen[code] != call) * (1 if is_plain else shares_of(node.weights[at], shift))
        last_seen[code] = call
    context.work[SPENT] += 4 * node.size
    return reach
