"""Hard and strict mode in arrays.

`must` holds, for each place, its green letter plus one (or 0); then a cell for each letter; and
last, whether the mode is strict. In normal mode it is empty. A letter's cell has the copies that a
guess needs, and in strict mode a bit for each place that it is banned from, and one that
bans more copies.
"""

import numpy as np

from wordle_tui.ai.exact.kernel.jit import compiled
from wordle_tui.ai.exact.kernel.state import Slab
from wordle_tui.ai.model.patterns import Array

COPIES, NO_MORE, BANNED = 15, 16, 32


def no_demands(length: int, alphabet: int, hard: bool, strict: bool) -> Array:
    return np.array([*[0] * (length + alphabet), strict] * hard, np.uint16)


@compiled
def is_strict(must: Array) -> bool:
    return bool(len(must) > 0 and must[len(must) - 1] != 0)


@compiled
def tighten(must: Array, letters: Array, column: int, pattern: int) -> Array:
    """What is demanded after one more clue. O(k + alphabet)."""
    if not len(must):
        return must
    length, strict = len(letters), is_strict(must)
    after = np.zeros(len(must), np.uint16)
    for place in range(length):
        letter, mark = letters[place, column], pattern % 3
        pattern //= 3
        if mark == 2:
            after[place] = letter + 1
        if mark > 0:
            after[length + letter] += 1
        if strict and mark < 2:
            after[length + letter] |= BANNED << place | (NO_MORE if mark == 0 else 0)
    for at in range(len(must)):
        if at < length:
            after[at] = max(after[at], must[at])
        else:
            copies = max(after[at] & COPIES, must[at] & COPIES)
            flags = (after[at] | must[at]) // NO_MORE * NO_MORE
            # Where an absent letter was tried says nothing more, and would only split the memo.
            after[at] = flags + copies if copies else flags & NO_MORE
    return after


@compiled
def legal_mask(slab: Slab, must: Array) -> Array:
    """`LEGAL` for each column that may be played, and 0 for the others. O(nk²), vectorised."""
    if not len(must):
        return slab.real
    letters, legal = slab.letters, slab.real.copy()
    length, columns = letters.shape
    for place in range(length):
        if must[place]:
            green = np.uint8(must[place] - 1)
            for column in range(columns):
                legal[column] = legal[column] if letters[place, column] == green else 0
    for at in range(length, len(must) - 1):
        letter, least, greens = np.uint8(at - length), np.uint8(must[at] & COPIES), 0
        for place in range(length if least else 0):
            greens += must[place] == letter + 1
        if must[at] > greens:
            most = least if must[at] & NO_MORE else np.uint8(COPIES)
            copies = np.zeros(columns, np.uint8)
            for place in range(length):
                # A copy in a banned place counts as too many.
                weight = np.uint8(NO_MORE if must[at] & BANNED << place else 1)
                for column in range(columns):
                    copies[column] += weight if letters[place, column] == letter else np.uint8(0)
            for column in range(columns):
                legal[column] = legal[column] if least <= copies[column] <= most else 0
    return legal
