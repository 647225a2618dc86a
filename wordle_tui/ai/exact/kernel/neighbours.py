"""Rule 13: a set's reach, bounded by that of a set like it.

If no guess has more reach than r in Q, none has more than r + the weight of P - Q in P. The guesses
of one position leave much the same large parts, so this refutes most of them with no counting. It
needs the same guesses to be legal in both sets, so normal mode.
"""

import numpy as np

from wordle_tui.ai.exact.kernel.jit import compiled
from wordle_tui.ai.exact.kernel.memory import Pointer, clear
from wordle_tui.ai.exact.kernel.shares import halvings, has_equal_odds, shares_of
from wordle_tui.ai.exact.kernel.state import Choices
from wordle_tui.ai.exact.kernel.vector import (
    FULL_BYTE,
    WIDTH,
    Lanes,
    add,
    convert,
    full,
    greatest,
    largest,
    load,
    multiply,
    subtract_down_to_zero,
)

BLOCKS = 1024 // WIDTH
# With fewer candidates there is little to save. With more, the sets would crowd the stack.
FEWEST_CANDIDATES, MOST_CANDIDATES = 20, 2000
SMALLEST_SET = 8


@compiled
def _shift(choices: Choices) -> int:
    """No merit is kept here, so the shares can be four times as fine."""
    return max(0, halvings(choices.node) - 2)


@compiled
def add_neighbour(choices: Choices, members: Pointer, size: int, reach: int) -> None:
    """Once every block is full, the oldest block of sets makes room."""
    neighbours, cells = choices.neighbours, choices.node.size * WIDTH
    if not neighbours.blocks or size < SMALLEST_SET:
        return
    added = neighbours.added[0]
    number, lane = added // WIDTH % neighbours.blocks, added % WIDTH
    block = neighbours.sets + number * cells
    if not lane:
        clear(block, cells)
    for at in range(size):
        block[members[at] * WIDTH + lane] = 1
    neighbours.reaches[number * WIDTH + lane] = shares_of(reach, _shift(choices))
    neighbours.narrow_reaches[number * WIDTH + lane] = min(reach, FULL_BYTE)
    neighbours.added[0] = added + 1


@compiled
def out_of_reach(choices: Choices, members: Pointer, size: int) -> int:
    """Every guess leaves so much of these words' weight. O(m) vector steps for each block."""
    node, neighbours = choices.node, choices.neighbours
    blocks = min(neighbours.blocks, (neighbours.added[0] + WIDTH - 1) // WIDTH)
    if not blocks:
        return 0
    if size > FULL_BYTE or not has_equal_odds(node):
        return _weight_out_of_reach(choices, blocks, members, size)
    most = full(np.uint8, 0)
    for number in range(blocks):
        shared = _in_common(neighbours.sets + number * node.size * WIDTH, members, size)
        reaches = load(neighbours.narrow_reaches + number * WIDTH)
        most = greatest(most, subtract_down_to_zero(shared, reaches))
    return int(largest(most))


@compiled
def _weight_out_of_reach(choices: Choices, blocks: int, members: Pointer, size: int) -> int:
    """The same in wide lanes: a class of equal weights at a time, and no more than fit a byte."""
    node, wide, shift = choices.node, choices.neighbours.reaches, _shift(choices)
    most = full(wide, 0)
    for number in range(blocks):
        block, shared, at = choices.neighbours.sets + number * node.size * WIDTH, full(wide, 0), 0
        while at < size:
            weight, end = node.weights[members[at]], at + 1
            while end < min(size, at + FULL_BYTE) and node.weights[members[end]] == weight:
                end += 1
            in_class = convert(wide, _in_common(block, members + at, end - at))
            shared, at = add(shared, multiply(in_class, full(wide, weight >> shift))), end
        most = greatest(most, subtract_down_to_zero(shared, load(wide + number * WIDTH)))
    return int(largest(most) << shift)


@compiled
def _in_common(block: Pointer, members: Pointer, size: int) -> Lanes:
    """How many of the members each set has."""
    shared = full(np.uint8, 0)
    for at in range(size):
        shared = add(shared, load(block + members[at] * WIDTH))
    return shared
