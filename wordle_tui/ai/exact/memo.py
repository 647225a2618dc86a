"""What is known of positions: a lower bound, or the value and its guess.

The hash only finds entries. Keys are compared whole, so no collision can change a result.
"""

import numpy as np

from wordle_tui.ai.exact.jit import compiled
from wordle_tui.ai.exact.state import NO_GUESS, Memo
from wordle_tui.ai.patterns import Array

NEXT, START, LENGTH, COST, GUESS = range(5)


def new_memo(size: int) -> Memo:
    """A memo of at most about `size` bytes. Pages that it never uses cost nothing."""
    entries = max(16, size // 128)
    return Memo(
        heads=np.zeros(1 << (entries // 2).bit_length(), np.int32),
        entries=np.empty((entries, 5), np.int64),
        keys=np.empty(entries * 20, np.int32),
        used=np.array([1, 0], np.int64),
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
    """The key's bucket, and its entry or 0. O(m) expected."""
    mixed = 0
    for cell in key:
        mixed = (mixed + cell + 1) * 0x2545F4914F6CDD1D
    bucket = (mixed >> 32) & (len(memo.heads) - 1)
    entry = int(memo.heads[bucket])
    while entry:
        if memo.entries[entry, LENGTH] == len(key):
            start, same = memo.entries[entry, START], 0
            while same < len(key) and memo.keys[start + same] == key[same]:
                same += 1
            if same == len(key):
                break
        entry = memo.entries[entry, NEXT]
    return bucket, entry


@compiled
def recall(memo: Memo, key: Array) -> tuple[int, int]:
    """A cost and a guess. Without a guess the cost is a lower bound; 0 if nothing is known.

    O(m) expected.
    """
    _, entry = _find(memo, key)
    if entry:
        return memo.entries[entry, COST], memo.entries[entry, GUESS]
    return 0, NO_GUESS


@compiled
def remember(memo: Memo, key: Array, cost: int, guess: int) -> None:
    """O(m) expected. A full memo forgets everything, which costs time but no correctness."""
    bucket, entry = _find(memo, key)
    if not entry:
        if len(key) > len(memo.keys):
            return
        if memo.used[0] == len(memo.entries) or memo.used[1] + len(key) > len(memo.keys):
            memo.heads.fill(0)
            memo.used[0], memo.used[1] = 1, 0
        entry, start = memo.used[0], memo.used[1]
        memo.used[0], memo.used[1] = entry + 1, start + len(key)
        for at in range(len(key)):
            memo.keys[start + at] = key[at]
        memo.entries[entry, START], memo.entries[entry, LENGTH] = start, len(key)
        memo.entries[entry, NEXT], memo.heads[bucket] = memo.heads[bucket], entry
    memo.entries[entry, COST], memo.entries[entry, GUESS] = cost, guess
