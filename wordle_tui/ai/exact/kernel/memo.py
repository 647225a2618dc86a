"""Rule 7: what is known of positions, which is a lower bound, or the value and its guess.

The hash only finds entries. Keys are compared whole, so no collision can change a result.
It needs a key that holds all that a position's cost depends on.
"""

import numpy as np

from wordle_tui.ai.exact.kernel.jit import compiled
from wordle_tui.ai.exact.kernel.state import NO_GUESS, Memo, Value
from wordle_tui.ai.model.patterns import Array

NEXT, HASH, START, LENGTH, COST, GUESS = range(6)
ENTRIES, CELLS, BUCKETS = range(3)  # in `Memo.used`
FIRST_BUCKETS = 256


def new_memo(size: int) -> Memo:
    """A memo of at most about `size` bytes. It touches, and so costs, only the pages it needs."""
    entries = max(16, size // 136)
    heads = np.empty(max(FIRST_BUCKETS, 1 << (entries // 2).bit_length()), np.int32)
    heads[:FIRST_BUCKETS] = 0
    return Memo(
        heads=heads,
        entries=np.empty((entries, 6), np.int64),
        keys=np.empty(entries * 20, np.int32),
        used=np.array([1, 0, FIRST_BUCKETS], np.int64),
    )


@compiled
def make_key(answers: Array, rows: Array, must: Array, left: int) -> Array:
    """The candidates, what hard mode demands, and the guesses left. O(m)."""
    key = np.empty(len(rows) + len(must) + 1, np.int32)
    for at in range(len(rows)):
        key[at] = answers[rows[at]]
    for at in range(len(must)):
        key[len(rows) + at] = must[at]
    key[len(key) - 1] = left
    return key


@compiled
def _find(memo: Memo, key: Array) -> tuple[int, int]:
    """The key's hash, and its entry or 0. O(m) expected."""
    mixed = 0
    for cell in key:
        mixed = (mixed + cell + 1) * 0x2545F4914F6CDD1D
    mixed >>= 32
    entry = int(memo.heads[mixed & (memo.used[BUCKETS] - 1)])
    while entry:
        if memo.entries[entry, HASH] == mixed and memo.entries[entry, LENGTH] == len(key):
            start, same = memo.entries[entry, START], 0
            while same < len(key) and memo.keys[start + same] == key[same]:
                same += 1
            if same == len(key):
                break
        entry = memo.entries[entry, NEXT]
    return mixed, entry


@compiled
def recall(memo: Memo, key: Array) -> Value:
    """What is known of a position; a cost of 0 if nothing is."""
    _, entry = _find(memo, key)
    if entry:
        return Value(memo.entries[entry, COST], memo.entries[entry, GUESS])
    return Value(0, NO_GUESS)


@compiled
def remember(memo: Memo, key: Array, cost: int, guess: int) -> None:
    mixed, entry = _find(memo, key)
    if not entry:
        if len(key) > len(memo.keys):
            return
        _make_room(memo, len(key))
        entry, start = memo.used[ENTRIES], memo.used[CELLS]
        memo.used[ENTRIES], memo.used[CELLS] = entry + 1, start + len(key)
        for at in range(len(key)):
            memo.keys[start + at] = key[at]
        memo.entries[entry, START], memo.entries[entry, LENGTH] = start, len(key)
        bucket = mixed & (memo.used[BUCKETS] - 1)
        memo.entries[entry, HASH], memo.entries[entry, NEXT] = mixed, memo.heads[bucket]
        memo.heads[bucket] = entry
    memo.entries[entry, COST], memo.entries[entry, GUESS] = cost, guess


@compiled
def _make_room(memo: Memo, cells: int) -> None:
    """Empty a full memo, or give a crowded one twice the buckets. O(1) amortised."""
    used = memo.used
    if used[ENTRIES] == len(memo.entries) or used[CELLS] + cells > len(memo.keys):
        used[ENTRIES], used[CELLS] = 1, 0
    elif used[ENTRIES] > used[BUCKETS] and used[BUCKETS] < len(memo.heads):
        used[BUCKETS] *= 2
    else:
        return
    for bucket in range(used[BUCKETS]):
        memo.heads[bucket] = 0
    for entry in range(1, used[ENTRIES]):
        bucket = memo.entries[entry, HASH] & (used[BUCKETS] - 1)
        memo.entries[entry, NEXT], memo.heads[bucket] = memo.heads[bucket], entry
