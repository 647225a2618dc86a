"""The memory that compiled code works in: slabs to share, and a workspace for each thread."""

from typing import NamedTuple

import numpy as np

from wordle_tui.ai.exact.kernel import entry, neighbours
from wordle_tui.ai.exact.kernel.memo import new_memo
from wordle_tui.ai.exact.kernel.memory import TOP, Pointer, new_stack
from wordle_tui.ai.exact.kernel.slab import FEWEST_RENUMBERED
from wordle_tui.ai.exact.kernel.state import Context, Neighbours, Node, Slab
from wordle_tui.ai.exact.kernel.vector import WIDTH
from wordle_tui.ai.model.patterns import Array
from wordle_tui.ai.model.position import Position

MOST_FOR_SLABS = 150_000_000  # bytes, for each thread
MOST_FOR_SORTING = 1_000_000  # a counter for each merit


class Root(NamedTuple):
    """A position on its first slab, and what the slab's columns stand for."""

    node: Node
    guesses: Array  # [column]: its column in the list's matrix
    merits: Array  # [column], if they are sorted by those; or else empty
    shift: int = 0  # their `halvings`


class Workspace:
    """The memory of one thread's search. Only one task at a time may use it."""

    def __init__(self, position: Position, memory: int, stop: Array) -> None:
        words, rules, size = position.words, position.rules, len(position.covered_rows)
        self.memo = new_memo(memory)
        self.is_shared = False  # whether the memo holds exact results, which a next task may use
        self._stack = _stack_for(position)
        self._bottom = self._stack[TOP]
        patterns, dtype = position.arrays.pattern_count, position.arrays.dtype
        merit_type = np.dtype(f"u{2 * dtype.itemsize}")
        self._context = Context(
            length=words.length,
            alphabet=len(words.alphabet),
            patterns=patterns,
            demands=_demands(position),
            strict=rules.difficulty.bans_letters,
            loss=position.cost_model.loss,
            beyond_totals=position.cost_model.beyond_totals,
            width=0,
            work=Pointer(np.zeros(2, np.int64)),
            stop=Pointer(stop),
            stack=self._stack,
            tally=Pointer(np.zeros(patterns, np.int32)),
            last_seen=Pointer(np.zeros(patterns + 1, np.int64)),
            family_sizes=Pointer(np.zeros(len(words.answers), np.int32)),
            numbers=Pointer(np.zeros(WIDTH * patterns, dtype)),
            merit_type=Pointer(np.empty(0, merit_type)),
        )
        blocks = 0 if rules.difficulty.limits_guesses else neighbours.BLOCKS
        self.neighbours = _neighbours(blocks, size, merit_type)  # of the whole position
        self.no_neighbours = _neighbours(0, 0, merit_type)

    def context(self, width: int, work: int) -> Context:
        """The kernel's context, reset for a new task."""
        self.clear_stack()
        self._context.work.array[:] = 0, work
        return self._context._replace(width=width)

    def clear_stack(self) -> None:
        self._stack[TOP] = self._bottom


def _neighbours(blocks: int, size: int, merit_type: np.dtype) -> Neighbours:
    return Neighbours(
        blocks,
        added=Pointer(np.zeros(1, np.int64)),
        sets=Pointer(np.empty(blocks * size * WIDTH, np.uint8)),
        reaches=Pointer(np.empty(blocks * WIDTH, merit_type)),
        narrow_reaches=Pointer(np.empty(blocks * WIDTH, np.uint8)),
    )


def _demands(position: Position) -> int:
    return (
        position.words.length + len(position.words.alphabet)
        if position.rules.difficulty.limits_guesses
        else 0
    )


def _stack_for(position: Position) -> Pointer:
    """An upper bound on the stack that a search needs, as compiled code never checks it.

    Each useful guess settles a green or a letter's count, which limits the depth.
    """
    words, rows, columns = (
        position.words,
        len(position.covered_rows),
        len(position.columns) + 2 * WIDTH,
    )
    facts = 2 * words.length * len(words.alphabet)
    for_each_turn = 8 * columns + 100 * rows + 16 * _demands(position) + 12_000
    for_a_block = WIDTH * (4 * (rows + 200) + position.arrays.pattern_count)
    for_a_moment = 80 * columns + for_a_block + 8 * facts + MOST_FOR_SORTING
    optional = min(MOST_FOR_SLABS, (3 * columns + 2 * neighbours.BLOCKS * WIDTH) * (rows + 32))
    return new_stack(optional, (min(rows, facts) + 2) * for_each_turn + for_a_moment)


def as_listed(position: Position) -> Root:
    """A position with its guesses in the list's order.

    It shares the list's matrix if every guess is on offer, and copies a part of it otherwise.
    O(mn).
    """
    arrays, rows = position.arrays, position.covered_rows
    weights = np.fromiter(position.cost_model.weights.values(), np.int64)
    is_offered = np.zeros(len(position.words.guesses), bool)
    is_offered[position.columns] = is_offered[arrays.answer_columns[rows]] = True
    columns = np.flatnonzero(is_offered)
    padding = (0, 0), (0, max(0, WIDTH - len(columns)))
    if is_offered.all() and len(columns) >= WIDTH:
        patterns, answers = arrays.matrix(rows), np.arange(len(position.words.answers))
    else:
        arrays.matrix(rows[:0])  # it refuses a list that is too large
        patterns = np.pad(arrays.block(rows, columns), padding)
        answers, rows = rows, np.arange(len(rows))
    letters = np.pad(arrays.guesses.letters[columns].T, padding)
    slab = Slab(
        words=len(columns),
        columns=patterns.shape[1],
        renumbered=False,
        patterns=Pointer(patterns),
        letters=Pointer(np.ascontiguousarray(letters)),
        ceiling=Pointer(np.full(patterns.shape[1], weights[: arrays.pattern_count].sum())),
        own=_numbers(np.searchsorted(columns, arrays.answer_columns[answers])),
        families=_numbers(arrays.families[answers]),
        answers=_numbers(np.arange(len(answers))),
        guesses=_numbers(np.arange(patterns.shape[1])),
    )
    must = Pointer(np.zeros(_demands(position), np.uint16))
    size, weight = len(rows), position.cost_model.weight
    node = Node(slab, _numbers(rows), size, Pointer(weights), weight, must, position.guesses_left)
    return Root(node, columns, np.empty(0))


def by_merit(root: Root, context: Context, prunes: bool) -> Root:
    """The same position on a slab of its own, the most promising guesses first. O(mn)."""
    node = root.node
    most = _padded(node.slab.words)
    room = Slab(
        words=0,
        columns=0,
        renumbered=node.size >= FEWEST_RENUMBERED,
        patterns=Pointer(np.empty(node.size * most, node.slab.patterns.array.dtype)),
        letters=Pointer(np.empty(context.length * most, np.uint8)),
        ceiling=Pointer(np.zeros(most, np.int64)),
        own=_numbers(np.zeros(node.size)),
        families=_numbers(np.zeros(node.size * context.length)),
        answers=_numbers(np.zeros(node.size)),
        guesses=_numbers(np.zeros(most)),
    )
    merits = np.empty(most, context.merit_type.array.dtype)
    count, shift = entry.rank(context, node, prunes, room, Pointer(merits))
    rows, columns = _numbers(np.arange(node.size)), _padded(count)
    first = room._replace(
        words=count, columns=columns, answers=rows, guesses=_numbers(np.arange(columns))
    )
    guesses = root.guesses[room.guesses.array[:count]]
    return Root(node._replace(slab=first, rows=rows), guesses, merits[:count], shift)


def _padded(columns: int) -> int:
    """A size, rounded up to whole vectors."""
    return (columns + WIDTH - 1) // WIDTH * WIDTH


def _numbers(array: Array) -> Pointer:
    return Pointer(array.astype(np.int32))
